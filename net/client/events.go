package client

import (
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// foresaw decides what to make of a predicted event. fresh is false in a replay,
// which goes over ticks that have been shown already.
func (m *match) foresaw(e sim.Event, fresh bool) {
	switch e.Kind {
	case sim.Fired, sim.StruckWall, sim.Overheated:
		if fresh {
			m.feed.give(e)
		}
	case sim.Exploded, sim.PropBroke, sim.Crashed, sim.Rammed:
		// A correction can move one of these to another tick, or turn up a new one.
		m.feed.giveOnce(e, predicted)
	case sim.Hit:
		switch {
		case !fresh || m.own.Has(e.Car):
		case !m.own.Has(e.By):
			m.feed.give(e)
		case isBeam(e.Cause):
			m.guessHit(e)
		}
	case sim.Destroyed:
		m.guessKill(e)
	case sim.PickedUp, sim.FlagTaken:
		m.guessPrize(e)
	}
}

// told decides what to make of an event that the server vouches for.
func (m *match) told(e sim.Event) {
	if !m.plausible(&e) {
		return
	}
	if e.Kind == sim.Hit {
		e.At = m.current.Cars[e.Car].Pos
		if !m.current.Cars[e.Car].Alive() {
			e.At = m.heard.Cars[e.Car].Pos
		}
	}
	switch {
	case m.affirm(e):
	case e.Kind == sim.Fired || e.Kind == sim.Exploded || e.Kind == sim.PropBroke || e.Kind == sim.Rammed:
		m.feed.giveOnce(e, vouched)
	default:
		m.feed.give(e)
	}
}

// plausible reports whether an event names only things that exist, so that a view may index by them.
func (m *match) plausible(e *sim.Event) bool {
	index, hasCar := int(e.Index), e.Car != sim.NoCar
	switch e.Kind {
	case sim.PhaseBegan:
		return index <= int(sim.Results)
	case sim.Exploded:
		return index < sim.MaxShots
	case sim.PropBroke:
		return index < len(m.world.Arena.Props)
	case sim.PickedUp:
		return hasCar && index < len(m.world.Arena.Pickups)
	case sim.GatePassed:
		return hasCar && index < len(m.world.Arena.Checkpoints)
	case sim.Rammed:
		return hasCar && e.By != sim.NoCar
	case sim.FlagTaken, sim.FlagDropped, sim.FlagCaptured, sim.FlagReturned:
		return (hasCar || e.Kind == sim.FlagReturned) && e.Team != levels.NoTeam && m.world.Mode == levels.CaptureTheFlag
	}
	return hasCar
}

// showMissedGunfire shows one shot for a gun that the server says has fired, and
// that prediction missed: the start of a burst, or a tap between two snapshots.
func (m *match) showMissedGunfire() {
	reload := m.world.Rules.Gun.Reload
	for i := range m.heard.Cars {
		id, car := sim.CarID(i), &m.current.Cars[i]
		if m.heard.Cars[i].GunWait == 0 || m.own.Has(id) || m.feed.lastGunfire[i] > m.heard.Tick-reload {
			continue
		}
		was := *car
		car.GunWait, car.Overheated = 0, false
		if beam, ok := m.world.Beam(&m.current, id, sim.Input{Gun: true, Aim: car.Input.Aim}); ok && beam.Cause == sim.ByGun {
			m.feed.give(sim.Event{Kind: sim.Fired, Tick: m.current.Tick, Car: id, At: beam.From, To: beam.To})
		}
		*car = was
	}
}
