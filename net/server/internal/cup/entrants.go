package cup

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// Entrant is somebody who has finished a round, or a driver who may be about to.
type Entrant struct {
	scene.Standing
	// Member and Seat say who they are while the server remembers them. Key is their profile's, which outlasts that.
	Member protocol.MemberID
	Seat   int
	Key    transport.PublicKey
}

// clues are the ways to tell that a driver is an entrant, the surest first. A name alone is not one, since anybody can type it.
var clues = [...]func(driver, e *Entrant) bool{
	func(d, e *Entrant) bool { return d.Bot && e.Bot && d.Name == e.Name },
	func(d, e *Entrant) bool { return samePeople(d, e) && d.Member == e.Member && d.Name == e.Name },
	func(d, e *Entrant) bool { return samePeople(d, e) && d.Member == e.Member && d.Seat == e.Seat },
	func(d, e *Entrant) bool { return samePeople(d, e) && d.Name == e.Name },
	func(d, e *Entrant) bool { return samePeople(d, e) && d.Seat == e.Seat },
}

// samePeople reports whether both play from one profile. Two copies of the game may share one, and so may a couch.
func samePeople(d, e *Entrant) bool { return !d.Bot && !e.Bot && d.Key == e.Key }

// Recognise finds the entrants among the present drivers, and takes over their names and cars. It reports whether the standings look different.
func (c *Cup) Recognise(drivers []Entrant) (changed bool) {
	before := c.Message()
	for i := range c.Entrants {
		c.Entrants[i].Car = sim.NoCar
	}
	drivers = slices.Clone(drivers)
	for _, fits := range clues {
		drivers = slices.DeleteFunc(drivers, func(d Entrant) bool {
			i := slices.IndexFunc(c.Entrants, func(e Entrant) bool { return e.Car == sim.NoCar && fits(&d, &e) })
			if i >= 0 {
				d.Points = c.Entrants[i].Points
				c.Entrants[i] = d
			}
			return i >= 0
		})
	}
	return !reflect.DeepEqual(before, c.Message())
}

// placePoints are those of the first places. Everybody else who is there at the end gets one.
var placePoints = [...]int{protocol.MaxPoints, 20, 16, 13, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2}

// In a round with teams, everybody on a side gets the same.
const winPoints, drawPoints, lossPoints = 20, 14, 8

// earned returns the points of each car in a match that has ended.
func earned(w *sim.World, s *sim.State) map[sim.CarID]int {
	points, standings := map[sim.CarID]int{}, w.Standings(s, nil)
	for _, id := range standings {
		place := slices.IndexFunc(standings, func(other sim.CarID) bool { return w.Tied(s, other, id) })
		switch winners := s.Match.WinningTeam; {
		case !w.HasTeams() && place < len(placePoints):
			points[id] = placePoints[place]
		case !w.HasTeams():
			points[id] = 1
		case winners == levels.NoTeam:
			points[id] = drawPoints
		case winners == s.Cars[id].Team:
			points[id] = winPoints
		default:
			points[id] = lossPoints
		}
	}
	return points
}

// Score ends a round with the result of its match.
func (c *Cup) Score(drivers []Entrant, w *sim.World, s *sim.State) {
	c.Recognise(drivers)
	points := earned(w, s)
	for _, d := range drivers {
		if points[d.Car] > 0 && !slices.ContainsFunc(c.Entrants, func(e Entrant) bool { return e.Car == d.Car }) {
			d.Points = slices.Repeat([]int{scene.Missed}, c.Played)
			c.Entrants = append(c.Entrants, d)
		}
	}
	c.endRound(points)
}

// Skip ends a round with no points for anybody.
func (c *Cup) Skip() { c.endRound(nil) }

func (c *Cup) endRound(points map[sim.CarID]int) {
	c.Played++
	for i := range c.Entrants {
		e := &c.Entrants[i]
		e.Points = append(slices.Clip(e.Points), cmp.Or(points[e.Car], scene.Missed))
	}
	slices.SortStableFunc(c.Entrants, func(a, b Entrant) int { return a.Compare(b.Standing) })
	// There are never more cars than half of the limit, so those who are away can always make room, from the last up.
	for i := len(c.Entrants) - 1; len(c.Entrants) > protocol.MaxEntrants; i-- {
		if c.Entrants[i].Car == sim.NoCar {
			c.Entrants = slices.Delete(c.Entrants, i, i+1)
		}
	}
}
