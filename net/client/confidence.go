package client

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

// A guess's confidence comes from what could have happened in the time that the
// client has not heard about yet, so every doubt grows with that.

// unheard returns that time, in seconds.
func (m *match) unheard() float64 { return (m.current.Tick - m.heard.Tick).Seconds() }

// hitConfidence is how likely the server is to agree with a predicted hit. It
// judges the same picture, so a hit fails only if the shooter has been shoved,
// or if either car is dead by then.
func (m *match) hitConfidence(e sim.Event) float64 {
	return m.survival(e.Car, &m.current) * m.survival(e.By, &m.current)
}

// survival is the chance that a car is still on the field.
func (m *match) survival(id sim.CarID, s *sim.State) float64 {
	// fightDamage is the health that a car in the thick of it may lose in a second.
	const fightDamage = 40
	health := float64(s.Cars[id].Health) + float64(m.world.Rules.Gun.Damage)
	return min(1, 0.3+0.7*health/(fightDamage*m.unheard()+1))
}

// prizeConfidence is how likely an own car is to get a pickup or a flag: less so with rivals near.
func (m *match) prizeConfidence(e sim.Event) float64 {
	// A rival can be this many tiles from where it is reckoned to be, for each second unheard.
	const stray = 6
	doubt := fixed.One*3/2 + fixed.Ratio(stray*int(m.current.Tick-m.heard.Tick), rules.TickRate)
	confidence := m.survival(e.Car, &m.current)
	for id := range m.current.Cars {
		if rival := &m.current.Cars[id]; rival.Alive() && !m.own.Has(sim.CarID(id)) && rival.Pos.Within(e.At, doubt) {
			confidence *= 0.8 * rival.Pos.Dist(e.At).Div(doubt).Float()
		}
	}
	return confidence
}
