package roster

import (
	"cmp"
	"slices"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

func (r *Roster) hasRoom(seats int) bool {
	people, _ := r.Census()
	return people+seats <= r.limits.MaxCars
}

// Reseat changes a member's seats, unless it reports that there is no room.
func (r *Roster) Reseat(m *Member, seats []protocol.Seat) (changes Changes, ok bool) {
	if !r.hasRoom(len(seats) - len(m.Drivers)) {
		return Changes{}, false
	}
	r.giveSeats(m, seats)
	return r.FillWithBots(), true
}

// giveSeats makes a member's drivers match a list. Those that it has, or has had in this match, keep their cars and scores.
func (r *Roster) giveSeats(m *Member, seats []protocol.Seat) {
	kept := min(len(seats), len(m.Drivers))
	r.park(m.Drivers[kept:]...)
	m.Drivers, m.vacated = slices.Clip(m.Drivers[:kept]), slices.Concat(m.Drivers[kept:], m.vacated)
	for i, seat := range seats {
		switch {
		case i < kept:
		case len(m.vacated) > 0:
			m.Drivers, m.vacated = append(m.Drivers, m.vacated[0]), m.vacated[1:]
		default:
			d := &Driver{Seated: protocol.Seated{Seat: seat, Car: r.freshCar()}, Member: m}
			d.Seat = r.distinct(d, i, seat)
			m.Drivers = append(m.Drivers, d)
			d.takeSide(seat.Team, r.now)
			r.seat(d)
			continue
		}
		r.refit(m.Drivers[i], r.distinct(m.Drivers[i], i, seat))
	}
	if len(seats) > 0 {
		m.Name = m.Drivers[0].Name
	}
}

// distinct returns the seat that a person has asked for, with a name and a paint that set it apart. A bot's paint is theirs for the asking.
func (r *Roster) distinct(d *Driver, place int, wanted protocol.Seat) protocol.Seat {
	worn := r.paintsOf(func(other *Driver) bool { return other != d && !other.IsBot() })
	wanted.Name = uniqueName(wanted.Name, r.namesBesides(d.Member, place))
	wanted.Colour = worn.Pick(wanted.Colour, d.Colour)
	return wanted
}

// refit changes a driver's seat. Another model or team costs the car its present life.
func (r *Roster) refit(d *Driver, seat protocol.Seat) {
	if seat == d.Seat {
		return
	}
	changesSides := d.takeSide(seat.Team, r.now) && r.world.HasTeams()
	if d.Entered && (seat.Model != d.Model || changesSides) {
		r.order(sim.Order{Kind: sim.Refit, Car: d.Car, Model: seat.Model, Team: d.side})
	}
	d.Seat = seat
	r.send(d.Player())
}

func (r *Roster) hasFreeCar() bool { return slices.Contains(r.drivers[:], nil) }

// freeCar returns the lowest car that nobody has, for a seat that is known to be free. If
// there is none, it takes a bot's, or else one that was given up, or else that of the member who left longest ago.
func (r *Roster) freeCar() sim.CarID {
	if people, bots := r.Census(); bots > 0 && (people+bots >= r.limits.MaxCars || !r.hasFreeCar()) {
		r.trimBots(bots - 1)
	}
	for _, m := range slices.Concat(r.absent, r.connected) {
		if !r.hasFreeCar() {
			r.freeVacated(m)
		}
	}
	for !r.hasFreeCar() {
		r.forget(r.absent[slices.IndexFunc(r.absent, func(m *Member) bool { return m.Presence == protocol.Left })])
	}
	return sim.CarID(slices.Index(r.drivers[:], nil))
}

// freshCar is freeCar for a person. In a mode with rounds it passes over a car that has had its life in this round, such as that of a bot who made room.
func (r *Roster) freshCar() sim.CarID {
	lowest, state := r.freeCar(), r.state
	if r.world.Mode.Info().Rounds && state.Match.Phase == sim.Playing {
		for id, d := range r.drivers {
			if d == nil && state.Cars[id].Life == sim.Absent && state.Scores[id].FinishedAt < state.Match.Since {
				return sim.CarID(id)
			}
		}
	}
	return lowest
}

func (r *Roster) seat(d *Driver) {
	r.drivers[d.Car] = d
	r.send(d.Player())
}

func (r *Roster) unseat(d *Driver) {
	r.drivers[d.Car] = nil
	r.order(sim.Order{Kind: sim.Leave, Car: d.Car})
}

// freeVacated lets go of the cars whose seats a member has given up.
func (r *Roster) freeVacated(m *Member) {
	for _, d := range m.vacated {
		r.unseat(d)
	}
	m.vacated = nil
}

// enter puts a driver's car into the present match, unless it is there or its player is idle.
func (r *Roster) enter(d *Driver) {
	programs, skill := r.limits.Programs, r.limits.Skill
	if d.rival != (Rival{}) {
		skill = d.rival.Skill
	}
	if d.IsBot() {
		d.bot, programs = bot.New(r.chart, d.Car, skill, r.state.Seed).Styled(d.rival.Style), d.rival.Programs
	}
	if d.side == levels.NoTeam && r.world.HasTeams() {
		d.takeSide(cmp.Or(d.Team, smallerSide(r.sides())), r.now)
	}
	if !d.Entered && !d.Idle {
		d.Entered = true
		r.order(sim.Order{Kind: sim.Join, Car: d.Car, Model: d.Model, Team: d.side, Handicap: d.Handicap, Programs: programs})
	}
}

// park takes cars out of the match. Their scores and their sides wait for them.
func (r *Roster) park(drivers ...*Driver) {
	for _, d := range drivers {
		if d.Entered {
			d.Entered = false
			r.order(sim.Order{Kind: sim.Park, Car: d.Car})
		}
	}
}

// Cars returns those of a member's seats.
func (m *Member) Cars() (cars sim.CarSet) {
	for _, d := range m.Drivers {
		cars = cars.With(d.Car)
	}
	return cars
}
