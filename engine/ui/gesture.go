package ui

import (
	"math"
)

// gestures tells a wheel from a trackpad. No system says which it is, but only a trackpad also moves sideways.
type gestures struct {
	trackpadUntil int
	// zoomed is how many notches have lately been zoomed by.
	zoomed float64

	pan  Point
	zoom float64
}

func (g *gestures) update(tick int, sideways, wheel float64, zoomKey bool) {
	// A flick gives hundreds of notches, so no more than a hand could turn are taken.
	const trackpadLasts, notchesPerTick, burst, unitsPerNotch = 600, 0.15, 2, 14
	if sideways != 0 {
		g.trackpadUntil = tick + trackpadLasts
	}
	g.pan, g.zoom, g.zoomed = Point{}, 0, max(0, g.zoomed-notchesPerTick)
	if tick < g.trackpadUntil && !zoomKey {
		g.pan = Point{sideways * unitsPerNotch, wheel * unitsPerNotch}
		return
	}
	g.zoom = clamp(wheel, g.zoomed-burst, burst-g.zoomed)
	g.zoomed += math.Abs(g.zoom)
}

// PanAndZoom returns what the wheel or the trackpad does to a map in this tick. A wheel zooms, by so many notches.
// Two fingers pan, and zoom while Ctrl or Cmd is held.
func (u *UI) PanAndZoom() (pan Point, zoom float64) { return u.gestures.pan, u.gestures.zoom }
