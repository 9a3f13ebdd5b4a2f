package lockstep

import (
	"errors"
	"fmt"
	"time"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
)

// Machine is what a Follower plays the match to.
type Machine interface {
	// Show is given the state after each step, and its events. It must keep neither.
	Show(state *sim.State, events []sim.Event)
	// Stall stands in for Show in a tick whose frame has not come.
	Stall()
	// Command asks what the machine's players are doing now, for the host to play at a tick.
	Command(tick sim.Tick)
	// Disagree asks for the host's checkpoint of a tick, in which a part has failed its check.
	Disagree(tick sim.Tick, part snapshot.Part)
}

// Follower plays a match from the host's frames.
type Follower struct {
	world *sim.World
	// replica is nil until the first checkpoint, and running is set once the clock is.
	replica *replica
	running bool

	// frames keeps those that have been played too, for a repair. newest is the host's tick, as last heard.
	frames ring[coded]
	newest sim.Tick
	// parities holds those that are of no use yet.
	parities []coded
	buffer   buffer
	lead     lead
	// mismatch is set while a repair is awaited.
	mismatch *Mismatch
	packet   packet
}

// NewFollower prepares for the match that the host has announced under a number.
func NewFollower(world *sim.World, match uint8) *Follower {
	return &Follower{world: world, packet: packet{match: match}}
}

// Hear takes in one of a Sender's packets. One of another match does nothing.
func (f *Follower) Hear(data []byte) error {
	s, p := bitpack.Reader(data), &f.packet
	if p.code(&s); errors.Is(s.Err(), snapshot.ErrStale) {
		return nil
	} else if s.Err() != nil {
		return fmt.Errorf("a broken packet of frames: %w", s.Err())
	}
	for _, c := range p.frames {
		if c.with == 0 {
			*f.frames.at(c.tick) = c
		} else {
			f.parities, f.buffer.reserve = append(f.parities, c), 3*float64(c.with)
		}
	}
	if p.tick > f.newest {
		f.newest = p.tick
		f.lead.hear(p.tick, p.received)
	}
	f.recoverFrames()
	return nil
}

// Restore takes in a Ledger's checkpoint, and plays from it as far as it had come, so that no time
// is lost or shown twice. If the checkpoint settles a Disagree, it returns the two sides of that.
func (f *Follower) Restore(checkpoint []byte) (*Mismatch, error) {
	fresh := &replica{}
	if err := fresh.unpack(checkpoint); err != nil {
		return nil, err
	}
	settled := f.mismatch
	if f.mismatch = nil; settled != nil {
		settled.Host = fresh.state
	}
	for f.replica != nil && fresh.state.Tick < f.replica.state.Tick {
		data := f.frame(fresh.state.Tick + 1)
		if data == nil {
			return settled, nil // it has come too late, and the next failed check asks for another
		}
		if err := fresh.step(f.world, data); err != nil {
			return nil, err
		}
	}
	f.replica = fresh
	return settled, nil
}

// frame returns the bytes of a tick's frame, or nil if they are not here.
func (f *Follower) frame(tick sim.Tick) []byte {
	if c := f.frames.at(tick); c.tick == tick {
		return c.data
	}
	return nil
}

func (f *Follower) inHand() (n int) {
	for f.frame(f.replica.state.Tick+1+sim.Tick(n)) != nil {
		n++
	}
	return n
}

// Advance plays the ticks that are due by now, and returns when the next is.
func (f *Follower) Advance(now, roundTrip time.Duration, m Machine) (next time.Duration, err error) {
	if !f.running {
		f.buffer.start(now, roundTrip)
		if f.running = f.replica != nil && float64(f.inHand()) >= f.buffer.target; !f.running {
			return now + tickLength, nil
		}
	}
	for f.buffer.due(now) {
		steps := f.buffer.take(f.inHand())
		if steps == 0 {
			m.Stall()
		}
		for range steps {
			if err := f.step(m); err != nil {
				return 0, err
			}
		}
		for n := f.lead.advance(f.newest, roundTrip); n > 0; n-- {
			m.Command(f.lead.given - n + 1)
		}
	}
	return f.buffer.next, nil
}

func (f *Follower) step(m Machine) error {
	r := f.replica
	if err := r.step(f.world, f.frame(r.state.Tick+1)); err != nil {
		return err
	}
	if f.mismatch == nil && !r.inSync() {
		f.mismatch = &Mismatch{Part: partAt(r.state.Tick), Own: r.state}
		m.Disagree(r.state.Tick, f.mismatch.Part)
	}
	m.Show(&r.state, r.events)
	return nil
}

// Resume lets the clock go on from now, after a pause in which Advance was not called.
func (f *Follower) Resume(now time.Duration) { f.buffer.next = now + tickLength }

// Blend returns how far now lies between the last tick and the next.
func (f *Follower) Blend(now time.Duration) float64 {
	return max(0, min(1, 1-float64(f.buffer.next-now)/float64(f.buffer.period())))
}

// Commands returns the tick of the newest command that the host is known to have, and of the newest that was asked for.
func (f *Follower) Commands() (received, given sim.Tick) { return f.lead.received, f.lead.given }

// Corrupt damages one part of the state, as a bug would, to prove the sync check.
func (f *Follower) Corrupt(part snapshot.Part) {
	if f.replica == nil {
		return
	}
	switch s := &f.replica.state; part {
	case snapshot.PartSeed:
		s.Seed ^= 1
	case snapshot.PartCars:
		s.Cars[0].Model ^= 1
	case snapshot.PartShots:
		s.Shots[sim.MaxShots-1].Born ^= 1
	case snapshot.PartPickups:
		s.Pickups[len(s.Pickups)-1].TakenBy ^= 1
	default:
		s.Scores[0].Kills ^= 1
	}
}
