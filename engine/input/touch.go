package input

import (
	"math"
	"slices"

	"github.com/badsector-game/badsector/engine/internal/pointer"
)

// TouchButton is a round button on a touch screen. Its place is in screen heights, from the bottom right corner.
type TouchButton struct {
	Action           Action
	Label            string
	Left, Up, Radius float64
}

// TouchButtons lie in an arc round the right thumb.
var TouchButtons = []TouchButton{
	{Special, "SPECIAL", 0.11, 0.47, 0.075},
	{Move, "MOVE", 0.29, 0.44, 0.075},
	{Boost, "BOOST", 0.42, 0.30, 0.075},
	{Handbrake, "DRIFT", 0.46, 0.12, 0.075},
	{Recover, "RESET", 0.09, 0.66, 0.06},
}

// TouchTravel is how far a thumb moves for a full push, in screen heights.
const TouchTravel = 0.11

// touchTop is the part of the screen that is left to the scores and the menu's button.
const touchTop = 0.2

// Thumb is a stick that starts wherever a thumb comes down. Its places are in screen heights.
type Thumb struct {
	Down bool
	// X and Y are its middle, and PushX and PushY make a way of at most 1.
	X, Y, PushX, PushY float64
}

// follow drags the middle after a thumb that has gone past the rim, so that turning round is quick.
func (t *Thumb) follow(f pointer.Finger) {
	if f.Began {
		t.X, t.Y = f.From.X, f.From.Y
	}
	way := pointer.Point{X: t.X, Y: t.Y}.To(f.At)
	reach := max(TouchTravel, way.Len())
	t.Down, t.PushX, t.PushY = true, way.X/reach, way.Y/reach
	t.X, t.Y = f.At.X-t.PushX*TouchTravel, f.At.Y-t.PushY*TouchTravel
}

// Touch is what the fingers on a screen are doing. They work the first seat.
type Touch struct {
	// InUse is set from a touch until another device is picked up.
	InUse      bool
	Drive, Aim Thumb
	Held       [ActionCount]bool
	// Tapped is set if a finger came down in this tick, at TapX and TapY.
	Tapped     bool
	TapX, TapY float64

	// jobs holds what each finger came down on: a button's action, Accelerate for the left thumb, or Gun for the right.
	jobs map[int]Action
}

func (t *Touch) update(fingers []pointer.Finger, width float64, offered func(Action) bool) {
	if t.jobs == nil {
		t.jobs = map[int]Action{}
	}
	t.InUse, t.Drive.Down, t.Aim.Down, t.Held, t.Tapped = t.InUse || len(fingers) > 0, false, false, [ActionCount]bool{}, false
	for _, f := range fingers {
		if f.Began {
			t.jobs[f.ID], t.Tapped, t.TapX, t.TapY = jobAt(f.From, width, offered), true, f.From.X, f.From.Y
		}
		job, known := t.jobs[f.ID]
		if f.Ended {
			delete(t.jobs, f.ID)
		}
		switch {
		case !known || job == ActionCount:
			continue
		case job == Accelerate && !t.Drive.Down:
			t.Drive.follow(f)
		case job == Gun && !t.Aim.Down:
			t.Aim.follow(f)
		}
		t.Held[job] = job != Accelerate
	}
}

// jobAt returns ActionCount for a place that does nothing.
func jobAt(at pointer.Point, width float64, offered func(Action) bool) Action {
	const slack = 1.2 // a thumb hides what it aims for
	i := slices.IndexFunc(TouchButtons, func(b TouchButton) bool {
		return offered(b.Action) && at.To(pointer.Point{X: width - b.Left, Y: 1 - b.Up}).Len() < slack*b.Radius
	})
	switch {
	case i >= 0:
		return TouchButtons[i].Action
	case at.Y < touchTop && math.Abs(at.X-width/2) < 0.3:
		return Scores
	case at.Y < touchTop:
		return ActionCount
	case at.X < width/2:
		return Accelerate
	}
	return Gun
}

func (t *Touch) pressure(action Action) float64 {
	if t.Held[action] {
		return 1
	}
	thumb := &t.Drive
	if action >= AimUp {
		thumb = &t.Aim
	}
	switch {
	case !thumb.Down:
	case action == Accelerate || action == AimUp:
		return max(0, -thumb.PushY)
	case action == Brake || action == AimDown:
		return max(0, thumb.PushY)
	case action == SteerLeft || action == AimLeft:
		return max(0, -thumb.PushX)
	case action == SteerRight || action == AimRight:
		return max(0, thumb.PushX)
	}
	return 0
}

// TouchName returns what does an action on a touch screen, or "".
func TouchName(action Action) string {
	switch i := slices.IndexFunc(TouchButtons, func(b TouchButton) bool { return b.Action == action }); {
	case i >= 0:
		return TouchButtons[i].Label
	case action <= SteerRight:
		return "Left thumb"
	case action == Gun || action >= AimUp && action <= AimRight:
		return "Right thumb"
	case action == Menu:
		return "MENU"
	}
	return ""
}
