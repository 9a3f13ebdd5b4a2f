package client

import (
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
)

// tick plays the client's next tick, with what its players are doing now.
func (m *match) tick() {
	t := m.turnAt(m.current.Tick + 1)
	*t = turn{Command: snapshot.Command{Tick: m.current.Tick + 1, Shown: m.heard.Tick}}
	if m.drivers != nil {
		m.compose(&m.shown, &m.current, thisTick)
	}
	for seat, id := range m.seats {
		t.Seats[seat] = m.inputOf(seat, &m.shown)
		// The server will make this very call, so the two agree unless either car is dead by then.
		if beam, fires := m.world.Beam(&m.current, id, t.Seats[seat]); fires {
			t.verdicts[seat] = m.decoder.Picture().Judge(m.world, beam, &m.current, m.own)
			t.Shoved[seat] = m.shoved(seat)
		}
	}

	m.previous = m.current
	m.predict()
	for id := range m.fades {
		m.fades[id].decay()
	}
	for _, e := range m.events {
		m.foresaw(e, true)
	}
	m.report.ticks++
}

// inputOf returns what a seat's player is doing, or what its driver does on seeing a state.
func (m *match) inputOf(seat int, shown *sim.State) sim.Input {
	if m.drivers != nil {
		return m.drivers[seat].Drive(shown).Legal()
	}
	return m.controls[seat].take().Legal()
}

// shoved reports whether prediction has a seat's car anywhere but where its own driving leads.
func (m *match) shoved(seat int) bool {
	id := m.seats[seat]
	m.alone = m.heard.Cars[id]
	for tick := m.heard.Tick + 1; tick <= m.current.Tick; tick++ {
		m.world.Forecast(&m.alone, m.turnAt(tick).Seats[seat])
	}
	return m.alone.Pos != m.current.Cars[id].Pos
}

// predict steps the prediction by one tick: own cars by their recorded commands,
// and the others by what their drivers were last heard doing.
func (m *match) predict() {
	ahead := m.current.Tick - m.heard.Tick
	for id := range m.frame.Inputs {
		m.frame.Inputs[id] = snapshot.Assume(&m.heard.Cars[id], ahead)
	}
	t := m.turnAt(m.current.Tick + 1)
	for seat, id := range m.seats {
		// A tick that the clock jumped over has no command, and the server will repeat the last.
		m.frame.Verdicts[id] = sim.Verdict{Judged: true}
		if t.Tick == m.current.Tick+1 {
			m.frame.Inputs[id], m.frame.Verdicts[id].Hits = t.Seats[seat], t.verdicts[seat].Hits
		}
	}
	m.events = m.world.Predict(&m.current, &m.frame, m.events[:0])
}

// reconcile starts the prediction again from the newest snapshot, and replays it up to the client's tick.
func (m *match) reconcile() {
	if !m.stale {
		return
	}
	now, jumped := m.current.Tick, m.jumpTo != 0
	if jumped {
		now = m.jumpTo
	}
	m.stale, m.jumpTo = false, 0
	before := [2][sim.MaxCars]sim.Car{lastTick: m.previous.Cars, thisTick: m.current.Cars}

	m.current = m.heard
	m.setAside()
	m.previous = m.current
	for m.current.Tick < now {
		if m.current.Tick == now-1 {
			m.previous = m.current
		}
		m.predict()
		for _, e := range m.events {
			m.foresaw(e, false)
		}
	}

	for id := range m.fades {
		moved := m.fades[id].absorb(&before[lastTick][id], &before[thisTick][id], &m.previous.Cars[id], &m.current.Cars[id])
		if m.own.Has(sim.CarID(id)) && moved > noticeable {
			m.report.Corrections++
		}
	}
	m.showMissedGunfire()
}

// setAside takes out of a fresh prediction what must have no part in it: the cars
// whose places are only roughly known, and what the client has chosen not to count on.
func (m *match) setAside() {
	for id := range m.current.Cars {
		if car := &m.current.Cars[id]; car.Alive() && !m.seen.Has(sim.CarID(id)) {
			car.Life = sim.Waiting
		}
	}
	m.withholdDoubtfulPickups()
}
