package input

import (
	"math"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

const (
	// deadZone is the travel within which a worn stick or trigger counts as let go.
	deadZone = 0.18
	degree   = 65536 / 360.0
	// usualReach is how far the mortar lobs when nothing says otherwise.
	usualReach = 8 * fixed.One
)

// Read returns what the player in a seat is doing. cursor leads from the
// seat's car to the ground under the mouse.
func (s *Seats) Read(index int, match *scene.Scene, cursor fixed.Vec) sim.Input {
	seat, id := &s.seats[index], match.Seats[index]
	car := &match.Current.Cars[id]
	if seat.unplugged {
		return sim.Input{Aim: car.Input.Aim}
	}
	pressure := func(action Action) float64 { return s.pressure(seat.Device, action) }
	touched := index == 0 && s.touch.InUse
	if touched {
		pressure = s.touch.pressure
	}
	steer := beyondDeadZone(pressure(SteerRight) - pressure(SteerLeft))
	in := sim.Input{
		Throttle: steps(beyondDeadZone(pressure(Accelerate))-beyondDeadZone(pressure(Brake)), sim.MaxThrottle),
		// The curve leaves more of the stick's travel for small corrections.
		Steer: steps(steer*math.Sqrt(math.Abs(steer)), sim.MaxSteer),
		Gun:   pressure(Gun) > pressed, Special: pressure(Special) > pressed,
		Handbrake: pressure(Handbrake) > pressed, Boost: pressure(Boost) > pressed, Move: pressure(Move) > pressed,
		Recover: pressure(Recover) > pressed,
	}
	if touched {
		x, y := pressure(SteerRight)-pressure(SteerLeft), pressure(Brake)-pressure(Accelerate)
		if in.Throttle = 0; backsOut(car, x, y) {
			in.Throttle = -sim.MaxThrottle
		}
		headFor(&in, car, x, y)
	} else if s.PointToDrive && seat.Scheme == Gamepad {
		stick := func(c Control) float64 { return s.hardware.pressure(c, seat.Pad) }
		headFor(&in, car, stick(leftStickRight)-stick(leftStickLeft), stick(leftStickDown)-stick(leftStickUp))
	}

	x, y := pressure(AimRight)-pressure(AimLeft), pressure(AimDown)-pressure(AimUp)
	switch push := min(1, math.Hypot(x, y)); {
	case push > 2*deadZone:
		aim := fixed.FromRadians(iso.GroundAngle(x, y))
		in.AimAt(assist(match, id, aim, fixed.Num(push*1.5*float64(usualReach))))
	case seat.mouseAims:
		in.AimAt(cursor)
	default:
		in.AimAt(track(match, id, seat.turret, in.Special))
	}
	seat.turret = in.Aim
	return in.Legal()
}

func beyondDeadZone(v float64) float64 {
	return math.Copysign(max(0, math.Abs(v)-deadZone)/(1-deadZone), v)
}

// steps turns a value within ±1 into a whole number within ±most.
func steps(v, most float64) int8 { return int8(math.Round(max(-1, min(1, v)) * most)) }

// backsOut reports whether a car should reverse to face where a thumb points, for a touch screen has no brake. That also gets it off a wall.
func backsOut(car *sim.Car, x, y float64) bool {
	off, speed := math.Abs(float64(car.Heading.To(fixed.FromRadians(iso.GroundAngle(x, y)))))/degree, car.Heading.Vec().Dot(car.Vel).Float()
	return beyondDeadZone(math.Hypot(x, y)) > 0 && (off > 150 || off > 100 && speed < 2 || off > 60 && speed < -0.5)
}

// headFor steers towards the direction in which a stick points on screen, and
// drives there unless a trigger says otherwise.
func headFor(in *sim.Input, car *sim.Car, x, y float64) {
	in.Steer = 0
	push := beyondDeadZone(math.Hypot(x, y))
	if push == 0 {
		return
	}
	off := float64(car.Heading.To(fixed.FromRadians(iso.GroundAngle(x, y)))) / degree
	// Allowing for the turn that is under way keeps the car from swinging past.
	const spinDegrees, lookAheadTicks, fullLockDegrees = 360.0 / 4096, 6, 25
	in.Steer = steps((off-float64(car.Spin)*spinDegrees*lookAheadTicks)/fullLockDegrees, sim.MaxSteer)
	if in.Throttle == 0 {
		in.Throttle = max(1, steps(push, sim.MaxThrottle))
	}
	if car.Heading.Vec().Dot(car.Vel) < 0 && in.Throttle < 0 {
		in.Steer = -in.Steer // in reverse the nose swings the other way
	}
}
