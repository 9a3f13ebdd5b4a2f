package input

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/internal/pointer"
)

// Device is what one player holds: a part of the keyboard, or one gamepad.
type Device struct {
	Scheme Scheme
	Pad    ebiten.GamepadID
}

// Seats reads the devices of the players at one machine.
type Seats struct {
	// PointToDrive makes a gamepad's left stick point where the car should go, instead of steering it.
	PointToDrive bool

	// Voting is set while a vote is open. At other times a gamepad's button for yes does Recover, unless that has one of its own.
	Voting bool
	// Racing offers a touch screen's button for Recover.
	Racing bool

	bindings *Bindings
	hardware hardware
	seats    []seat
	touch    Touch
	// pads are the gamepads that are plugged in, and hadPads those of the tick before.
	pads, hadPads    []ebiten.GamepadID
	cursorX, cursorY float64
	// mouseIdle counts the ticks since the mouse was moved or clicked.
	mouseIdle int
	started   bool
}

type seat struct {
	Device
	// anyDevice makes a lone player's Device whichever was touched last.
	anyDevice bool
	unplugged bool
	mouseAims bool
	// turret is where it last aimed.
	turret fixed.Angle
}

// NewSeats seats one player at each device. With no devices there is one
// player, who may pick up any at any time. Changes to the bindings apply at once.
func NewSeats(bindings *Bindings, devices ...Device) *Seats {
	s := &Seats{bindings: bindings, hardware: realHardware{}, mouseIdle: mouseRest, touch: Touch{InUse: pointer.Coarse()}}
	for _, device := range devices {
		s.seats = append(s.seats, seat{Device: device})
	}
	if len(devices) == 0 {
		s.seats = []seat{{anyDevice: true}}
	}
	return s
}

const (
	// pressed is the pressure from which a trigger or stick counts as a button that is down.
	pressed = 0.4
	// mouseRest is for how many ticks the mouse must lie still before firing by key takes the aim from it.
	mouseRest = 60
)

// Update follows the devices. Call it once per tick, before the other methods.
func (s *Seats) Update() {
	s.hadPads, s.pads = s.pads, s.hardware.appendPads(s.hadPads[:0])
	s.watchMouse()
	fingers, width := s.hardware.fingers()
	if s.touch.InUse && (s.mouseIdle == 0 || s.inUse(s.seats[0].Device)) {
		s.touch.InUse = false
	}
	s.touch.update(fingers, width, s.Offers)
	for i := range s.seats {
		seat := &s.seats[i]
		if seat.anyDevice {
			s.followHands(seat)
		}
		if seat.Scheme == Gamepad {
			s.replug(seat)
		}
		switch {
		case seat.Scheme != Keyboard || i == 0 && s.touch.InUse:
			seat.mouseAims = false
		case s.mouseIdle == 0:
			seat.mouseAims = true
		case s.mouseIdle > mouseRest && s.firesByKey():
			seat.mouseAims = false
		}
	}
	s.started = true
}

func (s *Seats) watchMouse() {
	x, y := s.hardware.cursor()
	moved := math.Hypot(x-s.cursorX, y-s.cursorY) > 3
	if moved || !s.started {
		s.cursorX, s.cursorY = x, y
	}
	s.mouseIdle = min(s.mouseIdle, mouseRest) + 1
	if moved && s.started || s.hardware.pressure(mouse(ebiten.MouseButtonLeft), 0) > 0 ||
		s.hardware.pressure(mouse(ebiten.MouseButtonRight), 0) > 0 {
		s.mouseIdle = 0
	}
}

func (s *Seats) firesByKey() bool {
	keyboard := Device{Scheme: Keyboard}
	return s.pressure(keyboard, Gun)+s.pressure(keyboard, Special) > 0
}

// followHands gives a lone player the device that they have picked up.
func (s *Seats) followHands(seat *seat) {
	if s.inUse(seat.Device) {
		return
	}
	if keyboard := (Device{Scheme: Keyboard}); s.inUse(keyboard) {
		seat.Device, seat.unplugged = keyboard, false
	}
	for _, pad := range s.pads {
		if device := (Device{Gamepad, pad}); s.inUse(device) {
			seat.Device, seat.unplugged = device, false
		}
	}
}

func (s *Seats) inUse(device Device) bool {
	for action := range ActionCount {
		if s.pressure(device, action) > pressed {
			return true
		}
	}
	return false
}

// replug gives a seat that has lost its gamepad the next free one that is plugged in or picked up.
func (s *Seats) replug(seat *seat) {
	seat.unplugged = seat.unplugged || !slices.Contains(s.pads, seat.Pad)
	for _, pad := range s.pads {
		device := Device{Gamepad, pad}
		if seat.unplugged && !s.taken(device) && (!slices.Contains(s.hadPads, pad) || s.inUse(device)) {
			seat.Device, seat.unplugged = device, false
		}
	}
}

func (s *Seats) taken(device Device) bool {
	return slices.ContainsFunc(s.seats, func(other seat) bool { return other.Device == device && !other.unplugged })
}

// Controls returns the controls that do an action for a seat. Those that it lacks are the zero Control.
func (s *Seats) Controls(seat int, action Action) [Slots]Control {
	return s.controls(s.seats[seat].Scheme, action)
}

func (s *Seats) controls(scheme Scheme, action Action) [Slots]Control {
	controls := s.bindings[scheme][action]
	if scheme == Gamepad && action == Recover && controls == [Slots]Control{} && !s.Voting {
		return s.bindings[scheme][VoteYes]
	}
	if scheme == Keyboard && s.taken(Device{Scheme: SecondKeys}) {
		for i, c := range controls {
			if s.bindings.uses(SecondKeys, c) {
				controls[i] = Control{}
			}
		}
	}
	return controls
}

func (s *Seats) pressure(device Device, action Action) (most float64) {
	for _, c := range s.controls(device.Scheme, action) {
		most = max(most, s.hardware.pressure(c, device.Pad))
	}
	return most
}

// Held reports whether any player is holding down an action's control.
func (s *Seats) Held(action Action) bool {
	return s.touch.pressure(action) > pressed || slices.ContainsFunc(s.seats, func(seat seat) bool { return s.pressure(seat.Device, action) > pressed })
}

// Scheme returns the kind of device that a seat is using.
func (s *Seats) Scheme(seat int) Scheme { return s.seats[seat].Scheme }

// Rumble shakes a seat's gamepad, if it has one, with a strength from 0 to 1.
func (s *Seats) Rumble(seat int, strength float64) {
	if held := s.seats[seat]; held.Scheme == Gamepad && !held.unplugged {
		s.hardware.rumble(held.Pad, strength)
	}
}

// MouseAims reports whether a seat's turret follows the cursor.
func (s *Seats) MouseAims(seat int) bool { return s.seats[seat].mouseAims }

// Unplugged returns a seat that is waiting for its gamepad, if there is one.
func (s *Seats) Unplugged() (index int, found bool) {
	index = slices.IndexFunc(s.seats, func(seat seat) bool { return seat.unplugged })
	return index, index >= 0
}

// Touch returns what the fingers are doing.
func (s *Seats) Touch() *Touch { return &s.touch }

// Offers reports whether a touch screen has the button for an action just now.
func (s *Seats) Offers(action Action) bool { return action != Recover || s.Racing }
