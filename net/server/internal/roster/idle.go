package roster

import "github.com/badsector-game/badsector/engine/sim"

// WatchControls takes the car from a person who has left the controls alone for so long, and gives it back at their first touch.
// They keep their seat and their score. Waiting for a round or for the match is not idleness.
func (r *Roster) WatchControls(frame *sim.Frame, idleAfter sim.Tick) Changes {
	for _, m := range r.connected {
		for _, d := range m.Drivers {
			car, in := &r.state.Cars[d.Car], frame.Inputs[d.Car]
			touched := in != sim.Input{Aim: in.Aim}
			switch {
			case touched:
				d.still = 0
			case r.state.Match.Phase == sim.Playing && (car.Alive() || car.Respawn > 0):
				d.still++
			}
			if d.Idle && touched || !d.Idle && d.still >= idleAfter {
				r.setIdle(d, !d.Idle)
			}
		}
	}
	return r.take()
}

func (r *Roster) setIdle(d *Driver, idle bool) {
	if d.Idle = idle; idle {
		r.park(d)
	} else {
		r.enter(d)
	}
	r.send(d.Player())
	r.send(d.Member.Entry())
	r.fillWithBots()
}

func (r *Roster) countIdle() (idle int) {
	for d := range r.Drivers {
		if d.Idle && d.HoldsSeat() {
			idle++
		}
	}
	return idle
}

// Playing counts a member's seats that are not idle.
func (m *Member) Playing() (seats int) {
	for _, d := range m.Drivers {
		if !d.Idle {
			seats++
		}
	}
	return seats
}
