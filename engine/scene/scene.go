// Package scene is the meeting point of a running match and its picture. A
// Source, such as a network client, fills a Scene; the view draws it. Neither
// needs to know the other.
package scene

import (
	"time"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

// MaxSeats is how many people can play at one machine.
const MaxSeats = 4

// Source is a match that can be watched and, if it has seats, driven.
type Source interface {
	// Drive sets what the player in a seat is doing. A press counts even if it is over before the next tick.
	Drive(seat int, in sim.Input)
	// Observe fills in the scene as it is now, reusing its memory.
	Observe(into *Scene)
}

// Scene is a match as one machine should show it at one moment.
type Scene struct {
	// Level and World are nil until the match is known, and World is a new pointer for each match.
	Level *levels.Level
	World *sim.World

	// The picture lies the fraction Blend of the way from Previous to Current,
	// which are one tick apart. Cars are already smoothed.
	Previous, Current sim.State
	Blend             float64
	// Seen holds the cars whose state is known. The others have only their life,
	// model, team and a rough position, for the minimap and arrows.
	Seen sim.CarSet

	// Events are those since the last Observe, each given once.
	Events []sim.Event

	// Seats are the cars driven from this machine. A spectator has none.
	Seats   []sim.CarID
	Players [sim.MaxCars]Player
	// Paused is set while the match stands still.
	Paused bool
	// Pot is how many sectors the match is played for, and Stake how many of them are this machine's.
	Pot, Stake int
	// Recap is nil until the server has summed the match up, and Cup outside a cup. Neither is ever changed.
	Recap *Recap
	Cup   *Cup

	// Guesses are the outcomes that the server has yet to rule on, or just has.
	Guesses []Guess
	// Ghosts are the cars in Seen as the server last told of them, and Updated is the tick of each one's newest update.
	Ghosts  [sim.MaxCars]sim.Car
	Updated [sim.MaxCars]sim.Tick
	Line    Line
}

// Player is who drives a car.
type Player struct {
	Name string
	// Colour is an index below Colours into the view's paints.
	Colour uint8
	Bot    bool
	Ping   time.Duration
	Look   wager.Look `json:",omitzero"`
	// Idle is set while they have left the controls alone for so long that they only watch.
	Idle bool `json:"-"`
}

// Colours is how many paints there are to choose from.
const Colours = 12
