package snapshot

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

// Command is what the players at one machine do in one tick. It names no car:
// the server knows which ones the connection owns.
type Command struct {
	Tick sim.Tick
	// Shown is the tick of the snapshot behind the picture that they were looking at.
	Shown sim.Tick
	Seats [scene.MaxSeats]sim.Input
	// Shoved is set for a seat that fires a beam from a car which the client has
	// predicted to be knocked off its course since that snapshot.
	Shoved [scene.MaxSeats]bool
}

// MaxCommands is how many ticks one packet can hold. Any older would come too late to use.
const MaxCommands = 15

// Inputs is the packet that a client sends 30 times a second.
type Inputs struct {
	Match uint8
	// Commands are for consecutive ticks, and repeat until the server has them.
	Commands []Command
}

// aimStep is the precision of a legal input's aim.
const aimStep fixed.Angle = 64

// Code passes the packet of a client with the given number of seats. A reader
// gives the tick that it has reached, and the Match that it is playing: a packet
// of another match is the fault ErrStale.
func (p *Inputs) Code(s *bitpack.Stream, seats int, now sim.Tick) {
	CodeMatch(s, p.Match)
	if p.Commands = bitpack.List(s, p.Commands, MaxCommands); len(p.Commands) == 0 {
		return
	}

	first := &p.Commands[0]
	before := Command{Tick: bitpack.Near(s, first.Tick, now, tickBits) - 1}
	before.Shown = bitpack.Near(s, first.Shown, now, tickBits)
	for i := range p.Commands {
		c := &p.Commands[i]
		c.Tick = before.Tick + 1
		c.Shown = before.Shown + sim.Tick(bitpack.Small(s, uint16(c.Shown-before.Shown), 0))
		for seat := range seats {
			c.Seats[seat] = CodeInput(s, before.Seats[seat], c.Seats[seat])
			c.Shoved[seat] = s.Flag(c.Shoved[seat])
		}
		before = *c
	}
}

// CodeMatch passes the start of a latest-only payload. A reader gives the match that it is playing, and any other is the fault ErrStale.
func CodeMatch(s *bitpack.Stream, match uint8) {
	if !sameMatch(uint8(s.Bits(uint64(match), matchBits)), match) {
		s.Fail(ErrStale)
	}
}

// CodeInput passes a legal input, given the one before it.
func CodeInput(s *bitpack.Stream, before, in sim.Input) sim.Input {
	out := codeControls(s, before, in)
	out.Aim = codeTurn(s, before.Aim, in.Aim, aimStep, 3)
	if out.Special {
		out.Reach = bitpack.Range(s, in.Reach, 0, sim.MaxReach)
	}
	return out
}
