package session

import (
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
)

// Part makes a match a part of something larger, such as the Ladder. It cannot be restarted, and no other follows it.
type Part struct {
	// Exit labels the way out. Cost, unless empty, is what that costs before the end, and is asked about.
	Exit, Cost string
	// Items are its own entries in the pause menu.
	Items []gui.Item
	// Bare leaves out the clock, the scores and the tips.
	Bare bool
	// Begin is called when the match is ready. An error calls it off.
	Begin func() error
	// Follow runs after the screens in every tick, and Closed once the match has been left for the main menu. Any of the three may be nil.
	Follow func(u *gui.Context, game Game)
	Closed func(u *gui.Context)
}

// Game is what a Part may ask of its match.
type Game interface {
	Scene() *scene.Scene
	// Driving reports whether no menu is over it.
	Driving(u *gui.Context) bool
	// Locate returns where the first player's view shows a place.
	Locate(u *gui.Context, at fixed.Vec) ui.Point
	// ControlName returns what does an action on the device that the first player holds, or "".
	ControlName(action input.Action) string
	Leave()
}
