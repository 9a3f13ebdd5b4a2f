package roster

import (
	"errors"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// Saved is a roster as plain data.
type Saved struct {
	Members []Record
	Bots    []protocol.Seated
	LastID  protocol.MemberID
	Seating Seating
}

// Seating is the part that matters only to a match that goes on.
type Seating struct {
	Sides   map[sim.CarID]levels.Team               `json:",omitempty"`
	Vacated map[protocol.MemberID][]protocol.Seated `json:",omitempty"`
}

// Save returns a copy of the roster.
func (r *Roster) Save() Saved {
	saved := Saved{LastID: r.lastID, Seating: Seating{map[sim.CarID]levels.Team{}, map[protocol.MemberID][]protocol.Seated{}}}
	for _, m := range r.Members() {
		record := m.Record
		record.Member = *m.Entry()
		saved.Members = append(saved.Members, record)
		for _, d := range m.vacated {
			saved.Seating.Vacated[m.ID] = append(saved.Seating.Vacated[m.ID], d.Seated)
		}
	}
	for d := range r.Drivers {
		if d.IsBot() {
			saved.Bots = append(saved.Bots, d.Seated)
		}
		if d.side != levels.NoTeam {
			saved.Seating.Sides[d.Car] = d.side
		}
	}
	return saved
}

// Restore fills an empty roster. Whoever was connected is taken to have dropped.
func (r *Roster) Restore(saved Saved) error {
	r.lastID = saved.LastID
	place := func(seat protocol.Seated, m *Member) *Driver {
		if seat.Car < 0 || seat.Car >= sim.MaxCars || r.drivers[seat.Car] != nil {
			return nil
		}
		r.drivers[seat.Car] = &Driver{Seated: seat, Member: m, side: saved.Seating.Sides[seat.Car]}
		return r.drivers[seat.Car]
	}
	var drivers []*Driver
	for _, record := range saved.Members {
		m := &Member{Record: record}
		m.Seats, m.Presence = nil, max(m.Presence, protocol.Dropped)
		m.Host, m.Owner, m.InCharge = false, false, false
		for _, seat := range record.Seats {
			m.Drivers = append(m.Drivers, place(seat, m))
		}
		r.absent, drivers = append(r.absent, m), append(drivers, m.Drivers...)
	}
	for _, seat := range saved.Bots {
		drivers = append(drivers, place(seat, nil))
	}
	if slices.Contains(drivers, nil) {
		return errors.New("the register has a car that does not exist, or one with two drivers")
	}
	for _, m := range r.absent {
		for _, seat := range saved.Seating.Vacated[m.ID] {
			if d := place(CleanSeat(seat), m); d != nil {
				m.vacated = append(m.vacated, d)
			}
		}
	}
	return nil
}

// CleanSeat holds a seat from another machine to the limits of the protocol.
func CleanSeat(seat protocol.Seated) protocol.Seated {
	seat.Name, seat.Colour = protocol.CleanName(seat.Name), seat.Colour%scene.Colours
	seat.Model, seat.Team, seat.Handicap = seat.Model%rules.ModelCount, min(seat.Team, levels.Blue), min(seat.Handicap, rules.MaxHandicap)
	return seat
}

// ResumeMatch is BeginMatch for a match that another server began. The cars wait on the field for their drivers.
func (r *Roster) ResumeMatch(world *sim.World, state *sim.State) Changes {
	r.begin(world, state)
	r.resuming = true
	r.changes.Orders = slices.DeleteFunc(r.changes.Orders, func(o sim.Order) bool {
		return o.Kind == sim.Join && state.Cars[o.Car].Life != sim.Absent && state.Cars[o.Car].Rank == rules.NoRank
	})
	for id, d := range r.drivers {
		switch {
		case state.Cars[id].Life == sim.Absent || state.Cars[id].Rank != rules.NoRank:
		case d == nil:
			r.order(sim.Order{Kind: sim.Leave, Car: sim.CarID(id)})
		default:
			d.takeSide(state.Cars[id].Team, 0)
			if d.Entered = true; !d.HoldsSeat() || d.Idle {
				r.park(d)
			}
		}
	}
	return r.take()
}

// StragglersFor is how long the cars of a resumed match wait.
const StragglersFor = 5 * time.Second

// awaitStragglers parks the cars of those who have not followed the match here in time.
func (r *Roster) awaitStragglers() {
	if r.resumedAt == nil {
		r.resumedAt = new(r.now)
		for _, m := range r.absent {
			m.absentSince = r.now
		}
	}
	if r.resuming = r.now-*r.resumedAt < StragglersFor; !r.resuming {
		for _, m := range r.absent {
			r.park(m.Drivers...)
		}
	}
}
