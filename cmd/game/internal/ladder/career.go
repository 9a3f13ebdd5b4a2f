package ladder

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
)

// Career is one player's way up the Ladder.
type Career struct {
	// Seed and Day settle all that is offered.
	Seed int32 `toml:"seed"`
	// Day counts the events that are over, and Wins those that were won.
	Day  int `toml:"day"`
	Wins int `toml:"wins"`
	// Beaten counts the champions.
	Beaten  int `toml:"beaten"`
	Credits int `toml:"credits"`
	Points  int `toml:"points"`
	// Car is the one in use, of the Cars that are owned.
	Car  rules.Model   `toml:"car"`
	Cars []rules.Model `toml:"cars"`
	// Stake is how many sectors go on each event.
	Stake int `toml:"stake"`
	// Reformats is the garage's count when it was last seen.
	Reformats int   `toml:"reformats"`
	Drive     Drive `toml:"drive"`
	// Rivals holds the points of each, by name.
	Rivals map[string]int `toml:"rivals"`
	// Recent names the latest events, which are not offered.
	Recent []string `toml:"recent"`
	// Entered is set while an event is being played. One that is found in a file was given up.
	Entered *Entry `toml:"entered,omitempty"`
}

// Entry is the event that is being played.
type Entry struct {
	// Offer is its place among the day's.
	Offer int `toml:"offer"`
	// Staked are sectors of the Drive.
	Staked []int `toml:"staked"`
}

// New returns a career at the foot of the Ladder.
func New(seed int32, car rules.Model) *Career {
	c := &Career{Seed: seed, Credits: Content().Credits, Car: car, Cars: []rules.Model{car}, Rivals: map[string]int{}}
	for _, r := range Content().Rival {
		c.Rivals[r.Name] = r.Points
	}
	return c
}

// Clone returns a copy that shares nothing which changes.
func (c *Career) Clone() *Career {
	clone := *c
	clone.Cars, clone.Drive.Bad, clone.Rivals = slices.Clone(c.Cars), slices.Clone(c.Drive.Bad), maps.Clone(c.Rivals)
	return &clone
}

// Finished reports whether the last champion has been beaten. Play may go on.
func (c *Career) Finished() bool { return c.Beaten == len(Content().Division) }

// Division returns the one that the player is in, from 0.
func (c *Career) Division() int { return min(c.Beaten, len(Content().Division)-1) }

// The purposes for which chance is drawn, so that none changes another's.
const (
	forOffers = iota
	forStake
	forRivals
	forMatch
)

func (c *Career) random(purpose uint64) *rand.Rand {
	return rand.New(rand.NewPCG(uint64(c.Seed), uint64(c.Day)<<8|purpose))
}

// Line is one driver's on the Ladder.
type Line struct {
	// Rival is nil for the player.
	Rival            *Rival
	Division, Points int
	// Champion holds the top of a division, whatever the points.
	Champion bool
}

// Standings returns the whole Ladder, from the top.
func (c *Career) Standings() (lines []Line) {
	d := Content()
	for i := range d.Rival {
		r, division := &d.Rival[i], i/DivisionSize
		lines = append(lines, Line{r, division, c.Rivals[r.Name], r == d.Champion(division) && division >= c.Beaten})
	}
	lines = append(lines, Line{nil, c.Division(), c.Points, c.Finished()})
	tier := func(l Line) int {
		if l.Champion {
			return 2*l.Division + 1
		}
		return 2 * l.Division
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return cmp.Or(tier(b)-tier(a), b.Points-a.Points) })
	return lines
}

// Rank returns the player's place, from 1.
func (c *Career) Rank() int {
	return 1 + slices.IndexFunc(c.Standings(), func(l Line) bool { return l.Rival == nil })
}

// MayDuel reports whether only the champion is ahead in the division.
func (c *Career) MayDuel() bool { return !c.Finished() && c.Standings()[c.Rank()-2].Champion }
