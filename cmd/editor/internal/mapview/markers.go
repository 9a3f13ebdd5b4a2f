package mapview

import (
	"image/color"
	"strconv"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// markerColour returns the colour that stands for a marker. Props have none.
func markerColour(m levels.Marker) (colour color.NRGBA, has bool) {
	switch m.Kind {
	case levels.Spawn, levels.Flag, levels.Goal, levels.KickOff:
		return color.NRGBA(render.TeamPaint(m.Team).Body.Colour()), true
	case levels.Pickup:
		return color.NRGBA(render.ItemTint(m.Item).Colour()), true
	case levels.Checkpoint:
		return ui.Success, true
	case levels.Ramp, levels.Hazard:
		return hazardColour, true
	case levels.Plate, levels.Target:
		return linkColour, true
	}
	return ui.Muted, false
}

// overlayMarkers adds what a match does not show: which way spawns face, and the order of things.
func (v *View) overlayMarkers() {
	k, level := v.kit, v.bench.Shown()
	gates := edit.OfKind(level, levels.Checkpoint)
	for n, i := range gates {
		from, to := render.VecOf(level.Markers[i].At), render.VecOf(level.Markers[gates[(n+1)%len(gates)]].At)
		if from != to {
			k.Line(v.place(from), v.place(to), 1.5, ui.Fade(ui.Success, 0.5))
			v.arrow(from.Lerp(to, 0.49), from.Lerp(to, 0.5), 1.5, ui.Success)
		}
	}
	var counts [levels.MarkerKindCount]int
	for _, m := range level.Markers {
		counts[m.Kind]++
		at := render.VecOf(m.At)
		if !v.inSight(at, 80) {
			continue
		}
		colour, _ := markerColour(m)
		switch {
		case m.Kind == levels.Checkpoint && counts[m.Kind] == 1:
			v.tag(v.place(at), "1 · Finish", colour)
		case m.Kind == levels.Checkpoint:
			v.tag(v.place(at), strconv.Itoa(counts[m.Kind]), colour)
		case v.Camera.Scale < nearScale: // where the renderer leaves markers out
			k.Circle(v.place(at), 3.5, ui.Ink)
			k.Circle(v.place(at), 2.5, colour)
		case m.Kind == levels.Spawn:
			forward := render.Polar(m.Facing.Radians(), 1)
			v.arrow(at.Add(forward.Scale(0.9)), at.Add(forward.Scale(1.6)), 2, ui.Fade(colour, 0.8))
			if len(gates) > 0 { // a race starts from the spawns in their order
				k.TextAt(strconv.Itoa(counts[m.Kind]), v.place(at.Sub(forward.Scale(1.1))), tagStyle.Outlined())
			}
		}
	}
	v.overlaySelectedMarker()
}

// handleLooks holds each kind of handle's icon and radius.
var handleLooks = [tools.HandleKindCount]struct {
	icon   kit.Icon
	radius float64
}{
	tools.TurnHandle: {kit.IconTurn, 9}, tools.SizeHandle: {kit.IconFree, 9}, tools.LinkHandle: {kit.IconLink, 9},
	tools.PointHandle: {nil, 6}, tools.BendHandle: {kit.IconPlus, 6.5},
}

func (v *View) overlaySelectedMarker() {
	m, selected := v.selectedMarker()
	if !selected {
		return
	}
	at, radius := render.VecOf(m.At), 0.85
	if edit.HasWidth(m) {
		radius = m.Size().Float()
	}
	if m.Kind == levels.Ramp {
		along, across := render.Polar(m.Facing.Radians(), levels.RampLength.Float()/2), render.Polar(m.Facing.Radians(), radius).Perp()
		v.kit.Outline(2, ui.Cyan, v.place(at.Add(along).Add(across)), v.place(at.Add(along).Sub(across)), v.place(at.Sub(along).Sub(across)), v.place(at.Sub(along).Add(across)))
	} else {
		v.ring(at, radius, 2, ui.Cyan)
	}
	if m.Kind == levels.Checkpoint {
		v.ring(at, m.Radius.Float(), 1, ui.Fade(ui.Cyan, 0.7))
	}
	for _, handle := range v.bench.Handles() {
		if handle.Kind != tools.PointHandle && handle.Kind != tools.BendHandle {
			v.kit.Line(v.place(at.Add(handle.At.Sub(at).Unit().Scale(radius))), v.place(handle.At), 1.5, ui.Cyan)
		}
		v.knob(handle)
	}
}
