// Package paint holds what textures are mixed from: colours, noise and lettering.
package paint

import "math"

// Color is an amount of light in linear RGB. A surface's colour stays within 0 to 1.
type Color struct{ R, G, B float64 }

// Hex returns the colour that a screen shows for 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{linear(rgb >> 16), linear(rgb >> 8), linear(rgb)}
}

// Grey returns v in every channel.
func Grey(v float64) Color { return Color{v, v, v} }

// Add returns both lights together.
func (c Color) Add(d Color) Color { return Color{c.R + d.R, c.G + d.G, c.B + d.B} }

// Mul returns c filtered by d.
func (c Color) Mul(d Color) Color { return Color{c.R * d.R, c.G * d.G, c.B * d.B} }

// Scale returns c made k times as bright.
func (c Color) Scale(k float64) Color { return Color{c.R * k, c.G * k, c.B * k} }

// Mix returns c at t ≤ 0, d at t ≥ 1, and a blend between.
func (c Color) Mix(d Color, t float64) Color {
	t = Clamp(t)
	return Color{Lerp(c.R, d.R, t), Lerp(c.G, d.G, t), Lerp(c.B, d.B, t)}
}

// Brightness returns how bright c looks.
func (c Color) Brightness() float64 { return 0.2126*c.R + 0.7152*c.G + 0.0722*c.B }

// Display tone-maps c and returns its channels as a screen takes them, from 0 to 1.
// Ordinary colours come out as they went into Hex; brighter light rolls off towards white.
func (c Color) Display() Color {
	spill := max(0, max(c.R, c.G, c.B)-1) * 0.06
	return Color{encode(c.R + spill), encode(c.G + spill), encode(c.B + spill)}
}

// Ramp returns the colour at t, from 0 to 1, along evenly spaced stops.
func Ramp(t float64, stops ...Color) Color {
	t = Clamp(t) * float64(len(stops)-1)
	i := int(t)
	return stops[i].Mix(stops[min(i+1, len(stops)-1)], t-float64(i))
}

// Clamp limits v to between 0 and 1.
func Clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}

// Lerp returns a at t = 0 and b at t = 1.
func Lerp(a, b, t float64) float64 { return a + (b-a)*t }

// Step eases from 0, where v is from, to 1, where v is to. Either may be the greater.
func Step(from, to, v float64) float64 {
	t := Clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

// Fract returns the part of v above its floor, for patterns that repeat.
func Fract(v float64) float64 { return v - math.Floor(v) }

func linear(channel uint32) float64 {
	v := float64(channel&0xff) / 255
	if v <= 0.04045 {
		return v / 12.92
	}
	return math.Pow((v+0.055)/1.055, 2.4)
}

const (
	shoulder    = 0.75 // light above this is compressed
	brightest   = 4.0
	encodeSteps = 2048
)

// encodeTable is indexed by the square root of the light, which spends its entries on the darks.
var encodeTable = func() (table [encodeSteps + 1]float64) {
	for i := range table {
		root := float64(i) / encodeSteps
		v := root * root * brightest
		if v > shoulder {
			v = shoulder + (1-shoulder)*math.Tanh((v-shoulder)/(1-shoulder))
		}
		table[i] = v * 12.92
		if v > 0.0031308 {
			table[i] = 1.055*math.Pow(v, 1/2.4) - 0.055
		}
	}
	return table
}()

func encode(v float64) float64 {
	if !(v > 0) { // also catches the NaN of a texture gone wrong
		return 0
	}
	return encodeTable[int(math.Sqrt(Clamp(v/brightest))*encodeSteps+0.5)]
}
