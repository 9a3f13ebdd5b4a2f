// Package fixed is the integer maths that the simulation runs on: numbers,
// vectors and angles that give the same bits on every processor.
//
// Floating point cannot promise that, because Go fuses multiply-add on some
// targets and math.Sin differs with it.
package fixed

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"
)

// Num is a number with 16 bits on each side of the point. Add, subtract and
// compare it, and scale it by a whole number, with Go's operators; multiply or
// divide two of them with Mul and Div.
type Num int32

// FractionBits is the number of bits behind a Num's point.
const FractionBits = 16

// Common values.
const (
	One  Num = 1 << FractionBits
	Half     = One / 2
	Max  Num = math.MaxInt32
)

// Int returns the whole number i.
func Int(i int) Num { return Num(i) << FractionBits }

// Ratio returns n/d.
func Ratio(n, d int) Num { return saturate(int64(n) << FractionBits / int64(d)) }

// FromFloat returns the Num nearest to f. It is for files and input devices;
// the simulation never calls it.
func FromFloat(f float64) Num {
	return Num(max(-float64(Max), min(float64(Max), math.Round(f*float64(One)))))
}

// Float returns n for drawing and printing.
func (n Num) Float() float64 { return float64(n) / float64(One) }

// Floor returns the greatest whole number that is not above n.
func (n Num) Floor() int { return int(n >> FractionBits) }

// Round returns the whole number nearest to n.
func (n Num) Round() int { return int((int64(n) + int64(Half)) >> FractionBits) }

// Mul returns n×m, rounded towards zero so that mirrored scenes stay mirrored.
func (n Num) Mul(m Num) Num { return saturate(int64(n) * int64(m) / int64(One)) }

// Div returns n÷m. A quotient out of range, division by zero included, is ±Max.
func (n Num) Div(m Num) Num {
	if m == 0 {
		return Max * Num(n.Sign())
	}
	return saturate(int64(n) << FractionBits / int64(m))
}

// Abs returns n without its sign.
func (n Num) Abs() Num { return max(n, -n) }

// Sign returns -1, 0 or 1.
func (n Num) Sign() int {
	switch {
	case n < 0:
		return -1
	case n > 0:
		return 1
	}
	return 0
}

// Clamp returns the value from lo to hi that is nearest to n.
func (n Num) Clamp(lo, hi Num) Num { return max(lo, min(hi, n)) }

// Lerp returns the value at the fraction t of the way from n to m.
func (n Num) Lerp(m, t Num) Num { return n + (m - n).Mul(t) }

// Snap returns the multiple of step that is nearest to n.
func (n Num) Snap(step Num) Num {
	if n < 0 {
		return -((-n + step/2) / step * step)
	}
	return (n + step/2) / step * step
}

// Sqrt returns the square root of n, and 0 for a negative n.
func (n Num) Sqrt() Num { return Num(Root(int64(n) << FractionBits)) }

// Root returns the square root of x, rounded down, and 0 for a negative x.
func Root(x int64) int64 {
	if x <= 0 {
		return 0
	}
	// Newton's method falls steadily from any first guess that is too high.
	root := int64(1) << ((bits.Len64(uint64(x)) + 1) / 2)
	for {
		next := (root + x/root) / 2
		if next >= root {
			return root
		}
		root = next
	}
}

// String returns the shortest decimal that reads back as n.
func (n Num) String() string {
	for digits := 0; ; digits++ {
		text := strconv.FormatFloat(n.Float(), 'f', digits, 64)
		var back Num
		if back.UnmarshalText([]byte(text)) == nil && back == n || digits == 5 {
			return text
		}
	}
}

// UnmarshalText reads a decimal such as 3, 3.0 or -0.25.
func (n *Num) UnmarshalText(text []byte) error {
	f, err := strconv.ParseFloat(strings.ReplaceAll(strings.TrimSpace(string(text)), "_", ""), 64)
	if err != nil || math.IsNaN(f) {
		return fmt.Errorf("%q is not a number", text)
	}
	if math.Abs(f) > Max.Float() {
		return fmt.Errorf("%s is outside ±%d", text, Max.Floor())
	}
	*n = FromFloat(f)
	return nil
}

func saturate(x int64) Num { return Num(max(-int64(Max), min(int64(Max), x))) }
