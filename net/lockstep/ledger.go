package lockstep

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
)

// Ledger is the host's record of a match's latest ticks. Each is coded once, for all players.
type Ledger struct {
	world *sim.World
	// first is the tick at which the record began, and tick the newest in it.
	first, tick sim.Tick
	frames      ring[[]byte]
	last        frame
	// checkpoints holds one for every checkpointEvery ticks since first. Any other is worked out from them.
	checkpoints [memory / checkpointEvery][]byte
}

const checkpointEvery = 64

// NewLedger starts a record from the state of a match.
func NewLedger(world *sim.World, state *sim.State) *Ledger {
	l := &Ledger{world: world, first: state.Tick, tick: state.Tick}
	l.checkpoints[0] = pack(state, &l.last.Inputs)
	return l
}

// Record enters a step: its frame, which has at most MaxOrders and no verdicts, and the state that it led to.
func (l *Ledger) Record(played *sim.Frame, state *sim.State) {
	before := l.last.Inputs
	for id, in := range played.Inputs {
		l.last.Inputs[id] = in.Legal()
	}
	l.last.Orders = append(l.last.Orders[:0], played.Orders...)
	l.tick, l.last.check = state.Tick, checksum(partAt(state.Tick), state)

	s := bitpack.Writer(*l.frames.at(l.tick))
	l.last.code(&s, before)
	*l.frames.at(l.tick) = s.Bytes()
	if (l.tick-l.first)%checkpointEvery == 0 {
		*l.checkpointBefore(l.tick) = pack(state, &l.last.Inputs)
	}
}

func (l *Ledger) checkpointBefore(tick sim.Tick) *[]byte {
	return &l.checkpoints[int((tick-l.first)/checkpointEvery)%len(l.checkpoints)]
}

// Checkpoint returns what a Follower starts from, or is repaired with: the match
// as it stood after a tick, or as it stands if that tick is not on record.
func (l *Ledger) Checkpoint(tick sim.Tick) ([]byte, error) {
	if tick < l.first || tick > l.tick || l.tick-tick >= memory-checkpointEvery {
		tick = l.tick
	}
	var r replica
	err := r.unpack(*l.checkpointBefore(tick))
	for err == nil && r.state.Tick < tick {
		err = r.step(l.world, *l.frames.at(r.state.Tick + 1))
	}
	return pack(&r.state, &r.last.Inputs), err
}
