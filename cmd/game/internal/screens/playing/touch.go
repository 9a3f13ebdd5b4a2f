package playing

import (
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
)

// showTouch draws the sticks and buttons of a touch screen.
func (g *Game) showTouch(u *gui.Context) {
	touch, screen, label := g.Seats.Touch(), u.Bounds(), ui.Label.Sized(14).Aligned(ui.Centre).Outlined()
	if len(g.Scene().Seats) == 0 || g.showsScores(u) {
		return
	}
	stick := func(thumb input.Thumb, rest ui.Point, name string) {
		radius, knob := input.TouchTravel*screen.H, rest
		if thumb.Down {
			rest = ui.Pt(thumb.X*screen.H, thumb.Y*screen.H)
			knob, name = ui.Pt(rest.X+thumb.PushX*radius, rest.Y+thumb.PushY*radius), ""
		}
		u.Ring(rest, radius, 2, ui.Fade(ui.Paper, 0.5))
		u.Circle(knob, radius*0.62, ui.Fade(ui.Ink, 0.4))
		u.TextAt(name, knob, label)
	}
	stick(touch.Drive, ui.Pt(0.24*screen.H, 0.66*screen.H), "DRIVE")
	stick(touch.Aim, ui.Pt(screen.W-0.19*screen.H, 0.82*screen.H), "FIRE")
	for _, button := range input.TouchButtons {
		at, fill := ui.Pt(screen.W-button.Left*screen.H, (1-button.Up)*screen.H), ui.Fade(ui.Ink, 0.45)
		if touch.Held[button.Action] {
			fill = ui.Fade(ui.Amber, 0.7)
		}
		if g.Seats.Offers(button.Action) {
			u.Circle(at, button.Radius*screen.H, fill)
			u.Ring(at, button.Radius*screen.H, 2, ui.Fade(ui.Cyan, 0.8))
			u.TextAt(button.Label, at, label)
		}
	}
}

// menuTapped offers a finger the way to the menu, between the leaders and the clock.
func (g *Game) menuTapped(u *gui.Context) bool {
	if !u.Touching() || g.Over() {
		return false
	}
	place := ui.Box(208, 12, 84, 46)
	if g.View.Options.Bare {
		place.X = 14
	}
	u.PointerOnly, u.Opacity = true, 0.8
	defer func() { u.Opacity = 1 }()
	return u.Button(place, input.TouchName(input.Menu))
}
