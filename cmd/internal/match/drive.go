package match

import (
	"time"

	"github.com/badsector-game/badsector/engine/sim"
)

// inputLife is how long an input holds. A window gives one every tick, unless it is frozen, as while it is being dragged.
const inputLife = 500 * time.Millisecond

// Drive sets what the player in a seat is doing. If no more is heard, the car coasts and holds its fire.
func (m *Match) Drive(seat int, in sim.Input) {
	if seat < 0 || seat >= len(m.lapses) {
		return
	}
	if lapse := m.lapses[seat]; lapse != nil {
		lapse.Stop()
	}
	session := m.Session
	session.Drive(seat, in)
	m.lapses[seat] = time.AfterFunc(inputLife, func() { session.Drive(seat, sim.Input{Aim: in.Aim}) })
}
