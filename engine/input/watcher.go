package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Watcher tells which device an action came from, seated or not, for screens on which players join.
type Watcher struct {
	everyone  *Seats
	down, was map[press]bool
}

type press struct {
	Device
	action Action
}

// NewWatcher returns a watcher. It takes the keyboard for two devices.
func NewWatcher(bindings *Bindings) *Watcher {
	keyboard := NewSeats(bindings, Device{Scheme: Keyboard}, Device{Scheme: SecondKeys})
	return &Watcher{everyone: keyboard, down: map[press]bool{}, was: map[press]bool{}}
}

// In menus the d-pad steers, and both it and the left stick go up and down, whatever they are bound to.
var inMenus = [ActionCount][2]Control{
	SteerLeft: {button(ebiten.StandardGamepadButtonLeftLeft)}, SteerRight: {button(ebiten.StandardGamepadButtonLeftRight)},
	AimUp: {button(ebiten.StandardGamepadButtonLeftTop), leftStickUp}, AimDown: {button(ebiten.StandardGamepadButtonLeftBottom), leftStickDown},
}

// Update reads the devices. Call it once per tick.
func (w *Watcher) Update() {
	s := w.everyone
	s.pads, s.seats = s.hardware.appendPads(s.pads[:0]), s.seats[:2]
	for _, pad := range s.pads {
		s.seats = append(s.seats, seat{Device: Device{Gamepad, pad}})
	}
	w.was, w.down = w.down, w.was
	clear(w.down)
	for _, seat := range s.seats {
		for action := range ActionCount {
			p, pressure := press{seat.Device, action}, s.pressure(seat.Device, action)
			for _, control := range inMenus[action] {
				if seat.Scheme == Gamepad {
					pressure += s.hardware.pressure(control, seat.Pad)
				}
			}
			w.down[p] = pressure > 1.5*pressed || w.was[p] && pressure > pressed
		}
	}
}

// Pressed returns the devices on which one of the actions began in this tick.
func (w *Watcher) Pressed(actions ...Action) (devices []Device) {
	for _, seat := range w.everyone.seats {
		began := func(action Action) bool {
			return w.down[press{seat.Device, action}] && !w.was[press{seat.Device, action}]
		}
		if slices.ContainsFunc(actions, began) {
			devices = append(devices, seat.Device)
		}
	}
	return devices
}

// Connected reports whether a device is there to be used.
func (w *Watcher) Connected(device Device) bool { return w.everyone.taken(device) }
