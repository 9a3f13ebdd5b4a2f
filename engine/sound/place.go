package sound

import "math"

// Point is a place on the ground, in tiles.
type Point struct{ X, Y float64 }

// Distances, in tiles.
const (
	closeBy  = 3  // within this a sound is at full volume
	halving  = 8  // this much farther, it is at about half
	earshot  = 30 // and here it is gone
	panWidth = 12 // this far to one side on screen, it is as far to that side as it gets
)

// inaudible is the gain under which a sound is not worth a voice.
const inaudible = 0.004

// placement is how a sound reaches the two ears.
type placement struct {
	left, right float64
	// muffle is from 0 to 1, and takes the treble off what is far away.
	muffle float64
}

var centred = placement{left: 1, right: 1}

func (p placement) loudness() float64 { return max(p.left, p.right) }

// place returns how the nearest listener hears a sound.
func place(at Point, listeners []Point, volume float64) placement {
	distance, across := float64(earshot), 0.0
	for _, l := range listeners {
		dx, dy := at.X-l.X, at.Y-l.Y
		if d := math.Hypot(dx, dy); d < distance {
			distance, across = d, (dx-dy)/math.Sqrt2
		}
	}
	beyond := max(0, distance-closeBy)
	far := beyond / (earshot - closeBy)
	gain := volume * (1 - far*far) / (1 + beyond/halving)

	// One ear alone is tiring, and on a split screen one player's left is the other's right.
	width := 0.8
	if len(listeners) > 1 {
		width = 0.4
	}
	pan := width * max(-1, min(1, across/panWidth))
	return placement{left: gain * math.Sqrt(1-pan), right: gain * math.Sqrt(1+pan), muffle: far}
}
