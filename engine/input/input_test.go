package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/internal/pointer"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// desk is made-up hardware, with two cars in a match.
type desk struct {
	*Seats
	match   scene.Scene
	down    map[touch]float64
	pads    []ebiten.GamepadID
	mouse   float64
	shaken  []ebiten.GamepadID
	touches []pointer.Finger
}

type touch struct {
	Control
	pad ebiten.GamepadID
}

func (d *desk) pressure(c Control, pad ebiten.GamepadID) float64    { return d.down[touch{c, pad}] }
func (d *desk) justPressed(Control, ebiten.GamepadID) bool          { return false }
func (d *desk) appendPads(to []ebiten.GamepadID) []ebiten.GamepadID { return append(to, d.pads...) }
func (d *desk) cursor() (x, y float64)                              { return d.mouse, 0 }
func (d *desk) rumble(pad ebiten.GamepadID, _ float64)              { d.shaken = append(d.shaken, pad) }

func (d *desk) fingers() ([]pointer.Finger, float64) { return d.touches, 2 }

func newDesk(devices ...Device) *desk {
	bindings := DefaultBindings()
	d := &desk{Seats: NewSeats(&bindings, devices...), pads: []ebiten.GamepadID{1, 2}}
	d.hardware = d
	d.match.World = &sim.World{Arena: simtest.Empty(40, 40)}
	d.match.Seats, d.match.Seen = []sim.CarID{0, 1}, 0b11
	d.match.Current.Cars[0] = sim.Car{Life: sim.Driving}
	d.Update()
	return d
}

var cursor = fixed.Vec{Y: 5 * fixed.One}

// read returns a seat's input while exactly these controls are pressed.
func (d *desk) read(seat int, down map[touch]float64) sim.Input {
	d.down = down
	d.Update()
	return d.Read(seat, &d.match, cursor)
}

func keys(codes ...ebiten.Key) map[touch]float64 {
	down := map[touch]float64{}
	for _, code := range codes {
		down[touch{Control: key(code)}] = 1
	}
	return down
}

var trigger = button(ebiten.StandardGamepadButtonFrontBottomRight)

func TestALonePlayerPicksUpAnyDevice(t *testing.T) {
	d := newDesk()
	assert.Equal(t, sim.Input{Throttle: 3, Steer: -7, Gun: true, Handbrake: true},
		d.read(0, keys(ebiten.KeyW, ebiten.KeyArrowLeft, ebiten.KeyJ, ebiten.KeySpace)))
	assert.Equal(t, sim.Input{Throttle: 2, Steer: 2}, d.read(0, map[touch]float64{{trigger, 2}: 0.7, {leftStickRight, 2}: 0.5}))
	assert.Equal(t, sim.Input{}, d.read(0, map[touch]float64{{leftStickRight, 2}: 0.15}), "a worn stick")
	assert.Equal(t, sim.Input{Throttle: -3}, d.read(0, keys(ebiten.KeyS)))
}

func TestTheMouseAimsOnlyWhileItIsInUse(t *testing.T) {
	d := newDesk()
	d.mouse = 50
	assert.Equal(t, fixed.QuarterTurn, d.read(0, nil).Aim)
	assert.Equal(t, fixed.QuarterTurn, d.read(0, keys(ebiten.KeyJ)).Aim, "one hand on each")
	for range mouseRest {
		d.read(0, nil)
	}
	assert.Equal(t, fixed.QuarterTurn, d.read(0, nil).Aim, "lying still is no reason")
	d.read(0, keys(ebiten.KeyJ))
	assert.Zero(t, d.settled())
}

// settled returns where the first seat's turret comes to rest by itself.
func (d *desk) settled() (aim fixed.Angle) {
	for range 30 {
		aim = d.read(0, nil).Aim
	}
	return aim
}

func TestWithoutMouseOrStickTheTurretSwingsToAnEnemyOnAnySide(t *testing.T) {
	d := newDesk()
	d.match.Current.Cars[0].Pos = fixed.Cell(20, 20)
	other := &d.match.Current.Cars[1]
	*other = sim.Car{Life: sim.Driving, Pos: fixed.Cell(14, 26)}
	assert.InDelta(t, 7*degree, float64(d.read(0, nil).Aim), degree/2, "it takes time")
	assert.InDelta(t, 135*degree, float64(d.settled()), degree/2)
	other.Team, d.match.Current.Cars[0].Team = levels.Blue, levels.Blue
	assert.Zero(t, d.settled())
	other.Team, other.Pos = levels.Orange, fixed.Cell(20, 36)
	assert.Zero(t, d.settled(), "out of reach")
}

func TestAStickIsHelpedOnlyWhenItPointsNearlyAtAnEnemy(t *testing.T) {
	d := newDesk(Device{Gamepad, 1})
	other, down := &d.match.Current.Cars[1], map[touch]float64{{rightStickDown, 1}: 1}
	*other = sim.Car{Life: sim.Driving, Pos: fixed.Vec{X: 7 * fixed.One, Y: 8 * fixed.One}}
	assert.InDelta(t, 48.8*degree, float64(d.read(0, down).Aim), degree/2)
	other.Pos.X = 5 * fixed.One
	assert.InDelta(t, 45*degree, float64(d.read(0, down).Aim), degree/2)
}

func TestAssistPassesOverEnemiesBehindWalls(t *testing.T) {
	d := newDesk()
	d.match.Current.Cars[0].Pos = fixed.Cell(5, 5)
	d.match.Current.Cars[1] = sim.Car{Life: sim.Driving, Pos: fixed.Cell(15, 6)}
	assert.NotZero(t, d.read(0, nil).Aim)
	simtest.AddBlock(d.match.World.Arena, 10, 0, 11, 20)
	assert.Zero(t, d.settled())
	d.match.Current.Cars[0].Special = levels.Mortar
	assert.NotZero(t, d.read(0, nil).Aim, "a shell flies over")
}

func TestOnlyASeatsOwnGamepadRumbles(t *testing.T) {
	d := newDesk(Device{Scheme: Keyboard}, Device{Gamepad, 2})
	d.Rumble(0, 1)
	d.Rumble(1, 1)
	d.pads = d.pads[:1]
	d.Update()
	d.Rumble(1, 1)
	assert.Equal(t, []ebiten.GamepadID{2}, d.shaken)
}

func TestSticksPointOnScreen(t *testing.T) {
	d := newDesk(Device{Gamepad, 1})
	d.PointToDrive = true
	// The car faces down and to the right, so straight down is a right turn.
	in := d.read(0, map[touch]float64{{leftStickDown, 1}: 1, {rightStickLeft, 1}: 1})
	assert.Equal(t, sim.Input{Throttle: 3, Steer: 7, Aim: fixed.QuarterTurn + fixed.QuarterTurn/2}, in)
	assert.EqualValues(t, -7, d.read(0, map[touch]float64{{leftStickRight, 1}: 1}).Steer)
}

func TestTwoShareAKeyboard(t *testing.T) {
	d := newDesk(Device{Scheme: Keyboard}, Device{Scheme: SecondKeys})
	down := keys(ebiten.KeyArrowUp, ebiten.KeyShiftRight, ebiten.KeyD)
	assert.Equal(t, sim.Input{Steer: 7}, d.read(0, down))
	assert.Equal(t, sim.Input{Throttle: 3, Boost: true}, d.read(1, down))
}

func TestASeatWaitsForItsGamepadAndTakesNobodyElses(t *testing.T) {
	d := newDesk(Device{Gamepad, 1}, Device{Gamepad, 2})
	d.pads = []ebiten.GamepadID{2}
	assert.Zero(t, d.read(0, map[touch]float64{{trigger, 2}: 1}))
	seat, waiting := d.Unplugged()
	assert.True(t, waiting)
	assert.Zero(t, seat)

	d.pads = []ebiten.GamepadID{2, 7}
	assert.EqualValues(t, 3, d.read(0, map[touch]float64{{trigger, 7}: 1}).Throttle)
	_, waiting = d.Unplugged()
	assert.False(t, waiting)
}

func TestBindingSwapsWithTheActionThatHadTheControl(t *testing.T) {
	b := DefaultBindings()
	b.Bind(Keyboard, Boost, 0, key(ebiten.KeySpace))
	assert.Equal(t, profile.Bindings{"keyboard": {"boost": {"Space", "ShiftRight"}, "handbrake": {"ShiftLeft", ""}}}, b.Changes())
}

func TestEveryControlSurvivesTheSettings(t *testing.T) {
	for scheme := range SchemeCount {
		for _, c := range scheme.controls() {
			b := DefaultBindings()
			b.Bind(scheme, Gun, 1, c)
			parsed, err := ParseBindings(b.Changes(), datafile.Place{})
			require.NoError(t, err)
			require.Equal(t, b, parsed)
		}
	}
}

func TestBadBindingsNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"[bindings.keyboard]\ngun = ['Spaec']":       `s.toml:2: unknown keyboard control "Spaec"`,
		"[bindings.gamepad]\n\ngun = ['Left click']": `s.toml:3: unknown gamepad control "Left click"`,
		"[bindings.keyboard]\nbost = []":             `s.toml:2: unknown action "bost"`,
		"[bindings.keyboard]\ngun = ['a', 'b', 'c']": "s.toml:2: an action can have 2 controls",
		"[bindings.wheel]":                           `s.toml:1: unknown device "wheel"`,
	} {
		var file struct{ Bindings profile.Bindings }
		at, err := datafile.Decode("s.toml", []byte(text), 1, &file)
		require.NoError(t, err)
		_, err = ParseBindings(file.Bindings, at.Key("bindings"))
		assert.ErrorContains(t, err, want)
	}
}

func TestEveryDeviceHasAButtonForTheMove(t *testing.T) {
	d := newDesk(Device{Scheme: Keyboard}, Device{Scheme: SecondKeys}, Device{Gamepad, 1})
	d.match.Seats = []sim.CarID{0, 0, 0}
	for seat, pressed := range []touch{{key(ebiten.KeyE), 0}, {key(ebiten.KeyComma), 0}, {button(ebiten.StandardGamepadButtonRightStick), 1}} {
		for other := range 3 {
			assert.Equal(t, sim.Input{Move: other == seat}, d.read(other, map[touch]float64{pressed: 1}))
		}
	}
}

func TestSavedBindingsKeepTheMovesControlsAndItTakesSpareOnes(t *testing.T) {
	saved := profile.Bindings{
		"keyboard": {"special": {"E", "Q"}, "horn": {"Comma", ""}},
		"gamepad":  {"boost": {"Right stick in", ""}},
	}
	b, err := ParseBindings(saved, datafile.Place{})
	require.NoError(t, err)
	saved["keyboard"]["move"] = []string{"F", "Middle click"}
	saved["second_keys"] = map[string][]string{"move": {"N", "Numpad4"}}
	saved["gamepad"]["move"] = []string{"B", ""}
	assert.Equal(t, saved, b.Changes())

	b, err = ParseBindings(profile.Bindings{"keyboard": {"move": {}}}, datafile.Place{})
	require.NoError(t, err)
	assert.Zero(t, b[Keyboard][Move], "one that was cleared stays so")
}
