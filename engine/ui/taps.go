package ui

import "github.com/badsector-game/badsector/engine/internal/pointer"

// taps turns fingers into the mouse. One that lifts where it came down is a click there, and one that moves scrolls what it began on.
type taps struct {
	// dragging holds where each finger that has moved was in the tick before.
	dragging map[int]float64
}

func (t *taps) follow(s *inputState, fingers []pointer.Finger) {
	const slop = 0.03 // screen heights
	if t.dragging == nil {
		t.dragging = map[int]float64{}
	}
	s.touched, s.drag = len(fingers) > 0, 0
	for _, f := range fingers {
		last, dragging := t.dragging[f.ID]
		if !dragging {
			last, dragging = f.From.Y, f.From.To(f.At).Len() > slop
		}
		if !s.click {
			s.pointer = Point{f.From.X * s.height, f.From.Y * s.height}
		}
		if dragging {
			s.drag, t.dragging[f.ID] = (f.At.Y-last)*s.height, f.At.Y
		} else if f.Ended && !f.Cancelled {
			s.click, s.buttonDown = true, true
		}
		if f.Ended {
			delete(t.dragging, f.ID)
		}
	}
}
