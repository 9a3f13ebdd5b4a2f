package studio

import (
	"fmt"
	"image"
	"image/color"
	"reflect"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
)

// obstacles is what a tile or a cell puts in the way on each channel.
type obstacles = [collision.Channels]collision.Obstacle

// allChannels is the choice to change the three as one.
const allChannels collision.Channel = collision.Channels

type shapeTool uint8

const (
	moveTool shapeTool = iota
	boxTool
	circleTool
	wallTool
	paintTool
	rubTool
)

var shapeTools = [...]struct {
	name   string
	icon   kit.Icon
	advice string
}{
	moveTool:   {"Move", kit.IconSelect, "Drag a shape, or its corners. A small dot on a side makes another corner."},
	boxTool:    {"Box", kit.IconBox, "Drag from one corner to the opposite one."},
	circleTool: {"Circle", kit.IconCircle, "Drag from the middle outwards."},
	wallTool:   {"Wall", kit.IconLine, "Drag from one end to the other."},
	paintTool:  {"Paint", kit.IconBrush, "Paint what is solid. The mask covers the one outlined cell."},
	rubTool:    {"Rub out", kit.IconEraser, "Rub out what is not solid."},
}

// shaper edits collision on an easel. It replaces slices and masks, and never writes to them.
type shaper struct {
	channel collision.Channel
	tool    shapeTool
	// brush is the mask brush's width, in the mask's pixels.
	brush float64
	// selected is the index of a shape, or -1.
	selected int
	// drag, while the button is down, returns the obstacle for where the pointer is.
	drag func(at render.Vec) collision.Obstacle
}

func newShaper(all obstacles) shaper {
	s := shaper{brush: 6, channel: collision.Car}
	if alike(all) {
		s.channel = allChannels
	}
	return s
}

func alike(all obstacles) bool {
	return reflect.DeepEqual(all[0], all[1]) && reflect.DeepEqual(all[0], all[2])
}

// shown returns the channel that is edited. That of the cars stands for all three.
func (s *shaper) shown() collision.Channel { return s.channel % allChannels }

func (s *shaper) replace(all *obstacles, o collision.Obstacle) {
	if len(o.Shapes) == 0 {
		o.Shapes = nil
	}
	if all[s.shown()] = o; s.channel == allChannels {
		*all = obstacles{o, o, o}
	}
}

func (s *shaper) showSettings(k *kit.Kit, box *ui.Rect, all *obstacles) {
	k.Section(box, "What it stops")
	kit.Segments(k, kit.Row(box), &s.channel, append(kit.ChannelNames[:len(kit.ChannelNames):len(kit.ChannelNames)], "All three")...)
	about := [...]string{
		collision.Car: "Leave only this for a low barrier that can be shot over.", collision.Bullet: "Clear this to let shots through.",
		collision.Sight: "Hides cars from bots, missile locks and name tags.", allChannels: "Changes apply to cars, bullets and sight alike.",
	}[s.channel]
	if s.channel == allChannels && !alike(*all) {
		about = "They differ now. A change makes bullets and sight the same as cars."
	}
	k.Paragraph(about, box.CutTop(38), ui.Caption)

	tools := func(first, last shapeTool) {
		var row ui.Rect
		for tool := first; tool <= last; tool++ {
			if tool%2 == 0 {
				row = kit.Row(box)
			}
			if k.Action(row.Column(int(tool%2), 2, 3), shapeTools[tool].icon, shapeTools[tool].name, tool == s.tool) {
				s.tool = tool
			}
		}
	}
	k.Section(box, "Shapes")
	tools(moveTool, wallTool)
	k.Section(box, "Mask")
	tools(paintTool, rubTool)
	k.Slider(kit.Row(box), "Brush", &s.brush, 1, 24, 1, fmt.Sprintf("%.0f px", s.brush))
	box.CutTop(ui.Gap)

	o, row := all[s.shown()], kit.Row(box)
	remove := kit.Command{
		Name: "Delete shape", Icon: kit.IconDelete, Keys: kit.DeleteKeys, Disabled: s.selected < 0 || s.selected >= len(o.Shapes) || s.drag != nil,
		Run: func() {
			s.replace(all, collision.Obstacle{Shapes: slices.Concat(o.Shapes[:s.selected], o.Shapes[s.selected+1:]), Mask: o.Mask})
			s.selected = -1
		},
	}
	kit.Obey(remove)
	k.Labelled(row.Column(0, 2, 3), remove)
	k.Labelled(row.Column(1, 2, 3), kit.Command{Name: "Clear", Icon: kit.IconClose, About: "Let it all pass.", Run: func() { s.replace(all, collision.Obstacle{}) }})
}

func (s *shaper) showCanvas(k *kit.Kit, e *easel, c ui.Control, all *obstacles) {
	at := e.ground(k.Pointer())
	if c.Activated && c.Hovered {
		s.drag = s.press(all[s.shown()], at, handleReach/e.zoom)
	}
	if s.drag != nil {
		if o := s.drag(at); !reflect.DeepEqual(o, all[s.shown()]) {
			s.replace(all, o)
		}
		if !c.Held {
			if s.drag = nil; s.tool < paintTool && s.selected < len(all[s.shown()].Shapes) {
				s.tool = moveTool
			}
		}
	}

	o, colour := all[s.shown()], kit.ChannelColours[s.shown()]
	k.Obstacle(o, colour, 2, e.place)
	if s.tool >= paintTool {
		k.Outline(2, ui.White, e.corners(image.Rect(0, 0, 1, 1))...)
		if c.Hovered {
			k.Ring(k.Pointer(), s.brush*e.zoom/2, 1.5, ui.White)
		}
	} else if s.selected >= 0 && s.selected < len(o.Shapes) {
		for _, h := range handlesOf(o.Shapes[s.selected]) {
			radius := [...]float64{corner: 5.5, side: 3.5, rim: 5.5}[h.kind]
			k.Circle(e.place(h.at), radius+1.5, ui.Ink)
			k.Circle(e.place(h.at), radius, [...]color.NRGBA{corner: ui.White, side: ui.White, rim: ui.Amber}[h.kind])
		}
	}
	advise(k, e.box, shapeTools[s.tool].advice)
}
