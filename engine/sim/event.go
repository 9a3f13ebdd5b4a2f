package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// EventKind says what happened, and so which of an Event's fields are set.
type EventKind uint8

// The kinds of event. A new one goes at the end, and gets a row in audience.go.
const (
	// Fired: Car used the weapon Cause from At. A beam, a flame or a mortar shell ends at To.
	Fired EventKind = iota
	// StruckWall: Car's weapon Cause hit a wall or a prop At, whose normal is To.
	StruckWall
	// Hit: Car lost Amount health At, to By (or NoCar) through Cause. A shield makes Amount 0.
	Hit
	// Exploded: Car's weapon Cause blew up At, from the shot or barrel in slot Index.
	Exploded
	// Crashed: Car met a wall At, whose normal is To, at Amount tiles a second into it.
	Crashed
	// Rammed: Car and By met At, along To, closing at Amount tiles a second.
	Rammed
	// Overheated: Car's gun has jammed.
	Overheated
	// PropBroke: Car broke the prop Index, At.
	PropBroke
	// Spawned: Car appeared At.
	Spawned
	// PickedUp: Car took the pickup Index, At, and got Item.
	PickedUp
	// Destroyed: Car died At, through Cause. By gets the kill, and is NoCar if nobody does.
	Destroyed
	// FlagTaken: Car took Team's flag, At.
	FlagTaken
	// FlagDropped: Car lost Team's flag, At.
	FlagDropped
	// FlagReturned: Car, or NoCar for the clock, sent Team's flag home from At.
	FlagReturned
	// FlagCaptured: Car brought Team's flag to its own base, At.
	FlagCaptured
	// GatePassed: Car passed the checkpoint Index, At.
	GatePassed
	// LapDone: Car finished its lap number Index in Amount ticks.
	LapDone
	// PhaseBegan: the match entered the Phase Index.
	PhaseBegan
	// Jumped: Car left a ramp At, rising at Amount tiles a second.
	Jumped
	// Landed: Car came down At, at Amount tiles a second. Index is 1 if it landed straight, and earned boost.
	Landed
	// Slammed: By came down on Car, At, at Amount tiles a second.
	Slammed
	// MoveBegan: Car began its move, At.
	MoveBegan
	// Pulsed: Car's pulse went off, At.
	Pulsed
	// Reflected: Car's bulwark sent back a shot of Cause from At. A beam goes To its shooter.
	Reflected
	// Sprung: Car set off the trigger Index, At.
	Sprung
	// Recovered: Car went back to a checkpoint, or to the start, At.
	Recovered
	// Kicked: Car hit the ball At, closing at Amount tiles a second.
	Kicked
	// Bounced: the ball met a wall or the ground At, at Amount tiles a second.
	Bounced
	// Scored: Team scored At. Car is the last of that team to have touched the ball, or NoCar.
	Scored
	// BallReturned: the ball went back to its spot from At.
	BallReturned
	// Stunned: Car ran out of armour At, to By or NoCar, in a mode where that only stalls it.
	Stunned
	// WaveBegan and WaveCleared: the wave's number is Index.
	WaveBegan
	WaveCleared
	// Revived: By brought Car back At. It is NoCar for a second chance, and between waves.
	Revived
	// BoonTaken: Car chose the boon Index.
	BoonTaken
	// EventKindCount is how many there are.
	EventKindCount = iota
)

// Event is something that happened in a step, for effects, sound and the feed.
// The simulation never reads one back.
type Event struct {
	Kind    EventKind
	Tick    Tick
	Car, By CarID
	Cause   Cause
	Item    levels.Item
	Team    levels.Team
	Index   int16
	Amount  int32
	At, To  fixed.Vec
}
