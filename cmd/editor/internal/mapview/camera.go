package mapview

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
)

const (
	// stepsPerDoubling is how many notches of the wheel double the zoom.
	stepsPerDoubling = 3
	maxZoom          = 4
	// keySpeed is how fast the arrow keys pan, in units a tick.
	keySpeed = 14
)

// pan is the state of a drag that moves the camera.
type pan struct {
	active, moved bool
	from, last    render.Vec
	// clicked is set for one tick when the right button is let go without a drag.
	clicked bool
	// wheel gathers the small steps of a touchpad.
	wheel float64
}

func (v *View) cursor() render.Vec { return render.Vec(v.kit.Pointer()).Scale(v.kit.Scale()) }

// steer lets the mouse and the arrow keys move the camera, and reports whether the mouse is doing so.
func (v *View) steer(over bool) bool {
	p, cursor := &v.pan, v.cursor()
	space := ebiten.IsKeyPressed(ebiten.KeySpace) && !v.kit.WantsKeys() && !v.bench.Busy()
	buttons := []ebiten.MouseButton{ebiten.MouseButtonRight, ebiten.MouseButtonMiddle}
	if space {
		buttons = append(buttons, ebiten.MouseButtonLeft)
	}
	if over && slices.ContainsFunc(buttons, inpututil.IsMouseButtonJustPressed) {
		*p = pan{active: true, from: cursor, last: cursor}
	}
	if p.clicked = false; p.active {
		if p.moved = p.moved || cursor.Sub(p.from).Len() > 4*v.kit.Scale(); p.moved {
			v.Camera.Pan(cursor.Sub(p.last))
			p.last = cursor
		}
		p.active = slices.ContainsFunc(buttons, ebiten.IsMouseButtonPressed)
		p.clicked = !p.moved && inpututil.IsMouseButtonJustReleased(ebiten.MouseButtonRight)
	}
	if swipe, wheel := v.kit.PanAndZoom(); over {
		if swipe != (ui.Point{}) {
			v.Camera.Pan(render.Vec(swipe).Scale(v.kit.Scale()))
		}
		p.wheel += wheel
		if steps := int(p.wheel); steps != 0 {
			p.wheel -= float64(steps)
			v.zoomAt(cursor, max(-2, min(2, steps)))
		}
	}
	if !v.kit.WantsKeys() {
		for key, way := range arrows {
			if ebiten.IsKeyPressed(key) {
				v.Camera.Pan(way.Scale(keySpeed * v.kit.Scale()))
			}
		}
	}
	size := render.PointOf(v.bench.Level().Bounds().Max)
	v.Camera.Centre = render.Vec{X: max(0, min(size.X, v.Camera.Centre.X)), Y: max(0, min(size.Y, v.Camera.Centre.Y))}
	return p.active || space
}

var arrows = map[ebiten.Key]render.Vec{
	ebiten.KeyArrowLeft: {X: 1}, ebiten.KeyArrowRight: {X: -1}, ebiten.KeyArrowUp: {Y: 1}, ebiten.KeyArrowDown: {Y: -1},
}

// Zoom goes some steps nearer, or further for less than 0.
func (v *View) Zoom(steps int) { v.zoomAt(render.BoxOf(v.Camera.Viewport).Centre(), steps) }

// zoomAt keeps to a ladder of scales that has the powers of two on it, at which the art is sharpest.
func (v *View) zoomAt(point render.Vec, steps int) {
	rung := math.Round(math.Log2(v.Camera.Scale)*stepsPerDoubling) + float64(steps)
	v.Camera.ZoomAt(point, min(maxZoom*v.kit.Scale(), max(v.fitted().Scale*0.75, math.Exp2(rung/stepsPerDoubling))))
}

// Fit shows the whole level.
func (v *View) Fit() { v.Camera = v.fitted() }

func (v *View) fitted() render.Camera {
	camera := v.Camera
	camera.Fit(v.bench.Level().Width(), v.bench.Level().Height())
	camera.Scale *= 0.96
	return camera
}

// GoTo shows a place from near by, and points it out.
func (v *View) GoTo(at fixed.Vec) {
	v.Camera.Centre, v.Camera.Scale = render.VecOf(at), max(v.Camera.Scale, 1)
	v.beacon, v.beaconAt = v.Camera.Centre, v.kit.Seconds()
}

// Minimap shows the whole level in r, with the part that is in sight. A click or a drag goes there.
func (v *View) Minimap(r ui.Rect) {
	k, survey := v.kit, v.survey.Survey
	k.Fill(r, ui.Ink)
	c := k.Control(r, "Minimap")
	if survey.Level == nil {
		return
	}
	box := r.Inset(4)
	box = box.Centred(min(box.W, 2*box.H), min(box.W/2, box.H))
	kit.Fitted(k, box, survey.Minimap, func() image.Image { return survey.Minimap })
	ground := render.BoxOf(survey.Level.GroundBounds())
	scale := box.W / ground.Size().X
	place := func(at render.Vec) ui.Point {
		return ui.Point(at.Project().Sub(ground.Min).Scale(scale).Add(render.Vec{X: box.X, Y: box.Y}))
	}
	if c.Held {
		v.Camera.Centre = render.Vec{X: k.Pointer().X - box.X, Y: k.Pointer().Y - box.Y}.Scale(1 / scale).Add(ground.Min).Unproject()
	}
	k.Clip(r)
	for _, m := range survey.Level.Markers {
		if colour, shown := markerColour(m); shown {
			k.Circle(place(render.VecOf(m.At)), 1.6, colour)
		}
	}
	sight := render.BoxOf(v.Camera.Viewport)
	from, to := place(v.Camera.ToGround(sight.Min)), place(v.Camera.ToGround(sight.Max))
	k.Frame(ui.Box(from.X, from.Y, to.X-from.X, to.Y-from.Y).Intersect(r), 1, ui.Fade(ui.Amber, 0.9))
	k.Unclip()
}
