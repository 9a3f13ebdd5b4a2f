package roster

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// This file is what the host's controls do to the roster.

// MakeOwner gives the controls to a member who has shown that the server is theirs.
func (r *Roster) MakeOwner(m *Member) Changes {
	m.Owner = true
	r.putInCharge(m, true)
	r.say(m.Name + " has the controls")
	return r.take()
}

// HandOver gives one member's controls to another who is connected. To oneself, it takes them back from all who are not owners.
func (r *Roster) HandOver(from, to *Member) Changes {
	if to == nil || to.Away() {
		return Changes{}
	}
	for _, m := range r.connected {
		if m.InCharge && m != to && (m == from || !m.Owner) {
			r.putInCharge(m, false)
		}
	}
	r.putInCharge(to, true)
	r.say(to.Name + " has the controls")
	return r.take()
}

func (r *Roster) putInCharge(m *Member, on bool) {
	m.InCharge = on
	r.send(m.Entry())
}

// Supervised reports whether anybody is in charge.
func (r *Roster) Supervised() bool {
	return slices.ContainsFunc(r.connected, func(m *Member) bool { return m.InCharge })
}

// returnControls gives them back to the owners, if whoever had them has gone.
func (r *Roster) returnControls() {
	for _, m := range r.connected {
		if m.Owner && !r.Supervised() {
			r.putInCharge(m, true)
		}
	}
}

// person returns the driver of a car, if that is somebody who holds a seat.
func (r *Roster) person(car sim.CarID) *Driver {
	if d := r.drivers[car]; d != nil && !d.IsBot() && d.HoldsSeat() {
		return d
	}
	return nil
}

// SetHandicap gives a person one, which lasts from match to match.
func (r *Roster) SetHandicap(car sim.CarID, level uint8) Changes {
	if d := r.person(car); d != nil && level <= rules.MaxHandicap && level != d.Handicap {
		d.Handicap = level
		r.order(sim.Order{Kind: sim.SetHandicap, Car: car, Handicap: level})
		r.send(d.Member.Entry())
	}
	return r.take()
}

// MoveToTeam puts a person on a side.
func (r *Roster) MoveToTeam(car sim.CarID, side levels.Team) Changes {
	if d := r.person(car); d != nil && side != d.side && (side == levels.Orange || side == levels.Blue) {
		r.move(d, side, true)
		r.say(fmt.Sprintf("%s was moved to the %v team", d.Name, side))
	}
	return r.take()
}

// players returns the people who have a car, or are about to.
func (r *Roster) players() (people []*Driver) {
	for _, m := range r.connected {
		people = append(people, m.Drivers...)
	}
	return slices.DeleteFunc(people, func(d *Driver) bool { return d.Idle })
}

// ShuffleTeams deals the people to the two sides by chance. The bots then even out the numbers.
func (r *Roster) ShuffleTeams(random *rand.Rand) Changes {
	people := r.players()
	random.Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
	for i, d := range people {
		r.move(d, levels.Orange+levels.Team(i%2), true)
	}
	r.say("The teams were shuffled")
	return r.take()
}

// EvenTeams deals the people by how well they have been playing: the best first, each to the weaker side while that has room.
func (r *Roster) EvenTeams() Changes {
	people := r.players()
	strength := func(d *Driver) int { return d.form + r.performance(d) }
	slices.SortStableFunc(people, func(a, b *Driver) int { return strength(b) - strength(a) })
	var total, size [2]int
	for _, d := range people {
		side := 0
		if most := (len(people) + 1) / 2; size[0] == most || size[1] < most && cmp.Or(total[1]-total[0], size[1]-size[0]) < 0 {
			side = 1
		}
		total[side], size[side] = total[side]+strength(d), size[side]+1
		r.move(d, levels.Orange+levels.Team(side), true)
	}
	r.say("The teams were balanced")
	return r.take()
}

// performance returns the share of the others that a driver is ahead of in the present match, in per cent.
func (r *Roster) performance(d *Driver) (share int) {
	standings := r.world.Standings(r.state, nil)
	place := slices.Index(standings, d.Car)
	if place < 0 {
		return 0
	}
	beaten := slices.DeleteFunc(standings[place:], func(other sim.CarID) bool { return r.world.Tied(r.state, d.Car, other) })
	return 100 * len(beaten) / len(standings)
}

// noteForm keeps how everybody did in a match that has been played out.
func (r *Roster) noteForm() {
	if r.state == nil || r.state.Match.Phase != sim.Results {
		return
	}
	for d := range r.Drivers {
		if d.Entered && !d.IsBot() {
			d.form = d.form/2 + r.performance(d)
		}
	}
}
