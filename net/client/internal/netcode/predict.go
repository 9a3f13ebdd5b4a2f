package netcode

import (
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
)

// tick plays the client's next tick, with what its players are doing now.
func (m *predictor) tick() {
	t := m.commandAt(m.current.Tick + 1)
	*t = command{Command: snapshot.Command{Tick: m.current.Tick + 1, Shown: m.confirmed.Tick}}
	if m.match.Drivers != nil {
		m.compose(&m.shown, &m.current)
		m.overlay(&m.shown, thisTick)
	}
	for seat, id := range m.match.Seats {
		t.Seats[seat] = m.inputOf(seat, &m.shown)
		// The server will make this very call, so the two agree unless either car is dead by then.
		if beam, fires := m.match.World.Beam(&m.current, id, t.Seats[seat]); fires {
			t.verdicts[seat] = m.decoder.Picture().Judge(m.match.World, beam, &m.current, m.own)
			t.Shoved[seat] = m.shoved(seat)
		}
	}

	m.previous = m.current
	m.predict()
	for id := range m.fades {
		if m.own.Has(sim.CarID(id)) {
			m.fades[id].decay()
		} else {
			m.fades[id].steer()
		}
	}
	m.ballFade.decay()
	for _, e := range m.events {
		m.predictedEvent(e, true)
	}
	m.Stats.Ticks++
}

// shoved reports whether prediction has a seat's car anywhere but where its own driving leads.
func (m *predictor) shoved(seat int) bool {
	id := m.match.Seats[seat]
	m.alone = m.confirmed.Cars[id]
	for tick := m.confirmed.Tick + 1; tick <= m.current.Tick; tick++ {
		m.match.World.Forecast(&m.alone, m.commandAt(tick).Seats[seat])
	}
	return m.alone.Pos != m.current.Cars[id].Pos
}

// predict steps the prediction by one tick: own cars by their recorded commands,
// and the others by what their drivers were last heard doing.
func (m *predictor) predict() {
	ahead := m.current.Tick - m.confirmed.Tick
	for id := range m.frame.Inputs {
		m.frame.Inputs[id] = snapshot.Assume(&m.confirmed.Cars[id], ahead)
	}
	t := m.commandAt(m.current.Tick + 1)
	for seat, id := range m.match.Seats {
		// A tick that the clock jumped over has no command, and the server will repeat the last.
		m.frame.Verdicts[id] = sim.Verdict{Judged: true}
		if t.Tick == m.current.Tick+1 {
			m.frame.Inputs[id], m.frame.Verdicts[id].Hits = t.Seats[seat], t.verdicts[seat].Hits
		}
	}
	m.events = m.match.World.Predict(&m.current, &m.frame, m.events[:0])
}

// reconcile starts the prediction again from the newest snapshot, and replays it up to the client's tick.
func (m *predictor) reconcile() {
	if !m.stale {
		return
	}
	now, jumped := m.current.Tick, m.jumpTo != 0
	if jumped {
		now = m.jumpTo
	}
	m.stale, m.jumpTo = false, 0
	before := [2][sim.MaxCars]sim.Car{lastTick: m.previous.Cars, thisTick: m.current.Cars}

	ballBefore := [2]sim.Ball{lastTick: m.previous.Ball, thisTick: m.current.Ball}
	m.current = m.confirmed
	m.setAside()
	m.previous = m.current
	for m.current.Tick < now {
		if m.current.Tick == now-1 {
			m.previous = m.current
		}
		m.predict()
		for _, e := range m.events {
			m.predictedEvent(e, false)
		}
	}

	for id := range m.fades {
		moved := m.fades[id].absorb(&before[lastTick][id], &before[thisTick][id], &m.previous.Cars[id], &m.current.Cars[id])
		if !m.own.Has(sim.CarID(id)) {
			continue
		}
		if m.fades[id].dropBeyond(ownPopDistance); moved > noticeable {
			m.Stats.Corrections++
		}
	}
	m.ballFade.absorb(ballBefore, [2]sim.Ball{lastTick: m.previous.Ball, thisTick: m.current.Ball})
	m.showMissedGunfire()
}

// setAside takes out of a fresh prediction what must have no part in it: the cars
// whose places are only roughly known, and what the client has chosen not to count on.
func (m *predictor) setAside() {
	for id := range m.current.Cars {
		if car := &m.current.Cars[id]; car.Alive() && !m.seen.Has(sim.CarID(id)) {
			car.Life = sim.Waiting
		}
	}
	m.withholdDoubtfulPickups()
}
