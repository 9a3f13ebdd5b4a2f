package play

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/internal/pointer"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/play/internal/hud"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// roamSpeed is how fast a spectator's view moves, in logical pixels a tick.
const roamSpeed = 14

// controls is what the view remembers of the devices.
type controls struct {
	scoresHeld, graphsHeld bool
	// cycling is set while a spectator holds a button that picks another car.
	cycling bool
	cursor  pointer.Cursor
	// screen is the size that was last drawn at.
	screen image.Point
	// hinted is what each pane's hints were made from: asking for a key's label is slow.
	hinted [scene.MaxSeats]hintSource
}

type hintSource struct {
	controls  [input.ActionCount]input.Control
	spectator bool
	// move is the name of the car's move, if it has one.
	move  string
	mode  levels.Mode
	touch bool
}

// Update reads the controls and drives the source's seats. While a menu is
// open the cars get no input, so that working the menu does not fire a gun.
func (v *View) Update(menuOpen bool) {
	seats := v.Options.Seats
	if seats == nil || v.Options.Backdrop || v.shown == 0 {
		return
	}
	graphs := seats.Held(input.Graphs)
	if graphs && !v.graphsHeld && !menuOpen {
		v.Options.Diagnostics = !v.Options.Diagnostics
	}
	v.graphsHeld = graphs
	v.scoresHeld = !menuOpen && seats.Held(input.Scores)
	idle := menuOpen || v.Options.Standings || v.moment.Current.Match.Phase == sim.Results
	x, y := ebiten.CursorPositionF()
	x, y = v.cursor.Follow(x, y, v.screen, ebiten.CursorMode() == ebiten.CursorModeCaptured)
	for i, p := range v.panes[:v.shown] {
		v.updateHints(i, p)
		car := v.moment.Car(p.Own)
		p.MouseAims = car != nil && !idle && seats.MouseAims(i)
		p.Cursor = render.Vec{X: x, Y: y}
		switch {
		case car == nil && !menuOpen:
			v.spectate(p)
		case car == nil:
		case idle:
			v.source.Drive(i, sim.Input{Aim: car.Input.Aim})
		default:
			in := seats.Read(i, &v.moment.Scene, aimOf(car, p.Camera, p.Cursor, seats.Held(input.Special)).Fixed())
			pointed, clicked := p.Pointed(), ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
			if touch := seats.Touch(); i == 0 && touch.InUse && car.Undecided() {
				// Only a tap on a card chooses, since a thumb rests on the gun.
				in.Gun, pointed = false, p.OfferAt(render.Vec{X: touch.TapX, Y: touch.TapY}.Scale(float64(v.screen.Y)))
				clicked = touch.Aim.Down || touch.Drive.Down
			}
			if pointed >= 0 && car.Undecided() && clicked {
				in.Gun = false // a click on a card takes that one
				*in.ChoiceButtons()[pointed] = true
			}
			v.source.Drive(i, in)
		}
	}
}

// Aiming reports whether the view draws a crosshair for the mouse, and so the system's cursor should be hidden.
func (v *View) Aiming() bool {
	for _, p := range v.panes[:v.shown] {
		if p.MouseAims && !v.scoresHeld {
			return true
		}
	}
	return false
}

// rumble passes the hardest blow of the frame on to a seat's gamepad.
func (v *View) rumble(seat int, own sim.CarID) {
	const faintest = 0.1
	hardest := 0.0
	for _, jolt := range v.effects.Jolts {
		if jolt.Car == own {
			hardest = max(hardest, jolt.Strength)
		}
	}
	if hardest >= faintest && own != sim.NoCar && v.Options.Seats != nil {
		v.Options.Seats.Rumble(seat, hardest)
	}
}

// aimOf returns the way from a car to what the cursor points at. Shots fly above
// the ground and must pass under the cursor there; a mortar shell must land under it.
func aimOf(car *moment.Car, camera render.Camera, cursor render.Vec, special bool) render.Vec {
	if !special || sim.WeaponOf(car.Special).Delivery != sim.AsShell {
		cursor.Y += moment.ShotHeight * iso.PixelsPerHeight * camera.Scale
	}
	return camera.ToGround(cursor).Sub(car.At)
}

// drawMortarSight shows where a shell would land.
func (v *View) drawMortarSight(p *pane) {
	car := v.moment.Car(p.Own)
	if car == nil || !car.Shown || sim.WeaponOf(car.Special).Delivery != sim.AsShell || !p.MouseAims {
		return
	}
	mortar, way := v.moment.World.Rules.Special(car.Special), aimOf(car, p.Camera, p.Cursor, true)
	at := car.At.Add(way.Unit().Scale(min(mortar.Range.Float(), max(sim.MinMortarRange.Float(), way.Len()))))
	pose, tint := p.Camera.Show(render.Disc(at, mortar.Splash.Float())), render.ItemTint(car.Special).Fade(0.6)
	const dashes = 16
	for i := range dashes {
		from := float64(i)*2*math.Pi/dashes + v.moment.Now/2
		p.stage.Arc(pose, from, from+math.Pi/dashes, render.Pen(2*p.Camera.Scale), tint)
	}
}

func (v *View) spectate(p *pane) {
	held := func(action input.Action) float64 {
		if v.Options.Seats.Held(action) {
			return 1
		}
		return 0
	}
	step := held(input.Gun) - held(input.Special)
	if step != 0 && !v.cycling {
		p.camera.cycle(&v.moment, int(step))
	}
	v.cycling = step != 0
	if way := (render.Vec{X: held(input.SteerRight) - held(input.SteerLeft), Y: held(input.Brake) - held(input.Accelerate)}); way != (render.Vec{}) {
		p.camera.roam(v.moment.Level, way.Unit().Scale(roamSpeed*(1+held(input.Boost))))
	}
}

func (v *View) updateHints(seat int, p *pane) {
	source := hintSource{spectator: p.Own == sim.NoCar, mode: v.moment.World.Mode, touch: seat == 0 && v.Options.Seats.Touch().InUse}
	if car := v.moment.Car(p.Own); car != nil && v.moment.World.Rules.Moves.Enabled {
		source.move = looks.Moves[car.Model.Move()].Title
	}
	for action := range input.ActionCount {
		for _, control := range v.Options.Seats.Controls(seat, action) {
			source.controls[action] = cmp.Or(source.controls[action], control)
		}
	}
	if source != v.hinted[seat] {
		v.hinted[seat], p.Hints = source, source.hints(v.Options.Seats.Scheme(seat))
		label := func(action input.Action) string { return source.controls[action].Label() }
		p.RecoverKey, p.ChoiceKeys = label(input.Recover), [...]string{label(input.Gun), label(input.Special), label(input.Move)}
		if source.touch { // whose buttons say what they do
			p.Hints, p.RecoverKey, p.ChoiceKeys = nil, input.TouchName(input.Recover), [...]string{"Tap", "Tap", "Tap"}
		}
	}
}

func (s *hintSource) hints(scheme input.Scheme) (hints []hud.Hint) {
	add := func(does string, actions ...input.Action) {
		hint := hud.Hint{Does: does}
		for _, action := range actions {
			// Both ways of a stick are one key cap.
			label := strings.TrimSuffix(strings.TrimSuffix(s.controls[action].Label(), " left"), " right")
			if label != "" && !slices.Contains(hint.Keys, label) {
				hint.Keys = append(hint.Keys, label)
			}
		}
		if hint.Keys != nil {
			hints = append(hints, hint)
		}
	}
	if s.spectator {
		add("Next car", input.Gun)
		add("Roam", input.Accelerate, input.SteerLeft, input.Brake, input.SteerRight)
		return hints
	}
	add("Drive, brake", input.Accelerate, input.Brake)
	add("Steer", input.SteerLeft, input.SteerRight)
	info := s.mode.Info()
	if !info.Apart {
		if add("Aim", input.AimLeft, input.AimRight); scheme == input.Keyboard {
			hints = append(hints, hud.Hint{Keys: []string{"Mouse"}, Does: "Aim"})
		}
		add("Gun", input.Gun)
		add("Special", input.Special)
	}
	add("Drift", input.Handbrake)
	add("Boost", input.Boost)
	if s.move != "" {
		add(s.move, input.Move)
	}
	if info.Apart {
		add("Restart", input.Recover)
	} else if info.Checkpoints {
		add("Back to the track", input.Recover)
	}
	add("Scores", input.Scores)
	return hints
}
