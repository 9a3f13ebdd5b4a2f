// Package display chooses how many pixels the game draws, and how large its interface is.
package display

import (
	"image"

	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/engine/profile"
)

// Display follows the settings, the window's size and the frame rate.
type Display struct {
	Settings *profile.Settings
	// Adapts lets the quality drop by itself, which it does in a browser.
	Adapts bool

	// height is the window's, in the system's points.
	height float64
	// drops counts the steps that the quality has gone down by, and slowFor the ticks since the frame rate was last good.
	drops, slowFor int
}

const (
	// phoneHeight is the least, in points, that the interface is legible in at its usual size.
	phoneHeight = 540
	leastRows   = 360
	goodRate    = 40
	mostDrops   = 4
)

// InterfaceSize returns the player's, or on a small screen the largest that fits.
func (d *Display) InterfaceSize() float64 {
	if d.height < phoneHeight {
		return 4.0 / 3
	}
	return d.Settings.InterfaceSize
}

// Sparing reports whether to leave out some particles and light.
func (d *Display) Sparing() bool { return d.Settings.Quality == profile.Low || d.drops > 0 }

// Watch takes the frame rate on each tick of driving. After two slow seconds it drops a step: first effects, and then pixels.
func (d *Display) Watch(framesPerSecond float64) {
	const patience = 120
	if d.slowFor++; !d.Adapts || framesPerSecond >= goodRate {
		d.slowFor = 0
	} else if d.slowFor > patience {
		d.drops, d.slowFor = min(mostDrops, d.drops+1), 0
	}
}

// Size returns the picture's, for a window's in points. Menus have the monitor's own pixels, and driving may have fewer.
func (d *Display) Size(width, height float64, driving bool, panes int) image.Point {
	d.height = height
	return d.reduce(window.Pixels(width, height), driving, panes)
}

func (d *Display) reduce(size image.Point, driving bool, panes int) image.Point {
	least := leastRows
	if panes > 1 {
		least = 540 // any less, and a pane's text could not be read
	}
	if !driving {
		return size
	}
	if d.Settings.Quality == profile.Low && size.Y >= 2*least {
		size = size.Add(image.Pt(1, 1)).Div(2)
	}
	for range d.drops - 1 {
		if rows := max(least, size.Y*2/3); rows < size.Y {
			size = image.Pt(size.X*rows/size.Y, rows)
		}
	}
	return size
}
