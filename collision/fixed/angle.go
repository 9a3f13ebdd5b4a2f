package fixed

import "math"

// Angle is a direction on the ground in 65,536ths of a turn. Zero points along
// +X and a quarter turn along +Y, so it grows clockwise on screen. It wraps by itself.
type Angle uint16

// Common angles.
const (
	QuarterTurn Angle = 1 << 14
	HalfTurn    Angle = 1 << 15
)

const fullTurn = 1 << 16

// Degrees returns the angle nearest to d degrees.
func Degrees(d Num) Angle { return Angle((int64(d) + 360<<FractionBits*128 + 180) / 360) }

// FromRadians returns the angle nearest to r. It is for input devices; the
// simulation never calls it.
func FromRadians(r float64) Angle { return Angle(int64(math.Round(r / (2 * math.Pi) * fullTurn))) }

// Degrees returns a in degrees, from 0 up to 360.
func (a Angle) Degrees() Num { return Num(a) * 360 }

// Radians returns a for drawing, from 0 up to 2π.
func (a Angle) Radians() float64 { return float64(a) * (2 * math.Pi / fullTurn) }

// To returns the shortest turn from a to b, in the units of Angle. Positive is clockwise.
func (a Angle) To(b Angle) int { return int(int16(b - a)) }

// Turn returns a turned clockwise by the given units.
func (a Angle) Turn(by int) Angle { return a + Angle(by) }

// Snap returns the multiple of step, a power of two, that is nearest to a.
func (a Angle) Snap(step Angle) Angle { return (a + step/2) &^ (step - 1) }

// Sin returns the sine of a.
func (a Angle) Sin() Num {
	if a >= HalfTurn {
		return -(a - HalfTurn).Sin()
	}
	if a > QuarterTurn {
		a = HalfTurn - a
	}
	i, between := a/sineStep, Num(a%sineStep)
	return sines[i] + (sines[i+1]-sines[i])*between/sineStep
}

// Cos returns the cosine of a.
func (a Angle) Cos() Num { return (a + QuarterTurn).Sin() }

// Vec returns the vector of length one that points along a.
func (a Angle) Vec() Vec { return Vec{a.Cos(), a.Sin()} }

// Angle returns the direction of v, and 0 for the zero vector.
func (v Vec) Angle() Angle {
	if v == (Vec{}) {
		return 0
	}
	// Bisect the first quadrant, then mirror the answer back into v's own.
	x, y := int64(v.X.Abs()), int64(v.Y.Abs())
	var a Angle
	for step := QuarterTurn; step > 0; step /= 2 {
		if try := a + step; try <= QuarterTurn && y*int64(try.Cos()) >= x*int64(try.Sin()) {
			a = try
		}
	}
	if v.X < 0 {
		a = HalfTurn - a
	}
	if v.Y < 0 {
		a = -a
	}
	return a
}

const sineStep = 16

// sines covers a quarter turn, and one entry more to interpolate towards. It is
// summed from the Taylor series in integers, so every machine builds the same table.
var sines = func() (table [QuarterTurn/sineStep + 2]Num) {
	const one, halfPi = 1 << 30, 1686629713
	for i := range table {
		x := halfPi * int64(i*sineStep) / int64(QuarterTurn)
		var sum int64
		for term, n := x, int64(1); term != 0; n += 2 {
			sum += term
			term = -term * x / one * x / one / ((n + 1) * (n + 2))
		}
		table[i] = Num((sum + 1<<13) >> 14)
	}
	return table
}()
