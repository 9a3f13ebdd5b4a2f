package ladder

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/levels"
)

// Offer is one of a day's events.
type Offer struct {
	Event
	// Risk counts from 0. A Duel is against the champion alone.
	Risk   int
	Duel   bool
	Rivals []*Rival
	// Prize and Points are for first place.
	Prize, Fee, Points int
	// Contract is nil for most.
	Contract *Contract
}

// PlayerTeam is the player's side, in a mode that has sides.
const PlayerTeam = levels.Blue

// TeamOf returns the side of the i-th rival. They are dealt to the other side first, so that the player makes it even.
func (o *Offer) TeamOf(i int) levels.Team {
	if !o.Mode.Info().Teams {
		return levels.NoTeam
	}
	return [...]levels.Team{levels.Orange, PlayerTeam}[i%2]
}

// Offers returns today's events, the safest first. When the champion can be challenged, the duel is the third.
func (c *Career) Offers() (offers [3]Offer) {
	d, random := Content(), c.random(forOffers)
	division := &d.Division[c.Division()]
	pool := slices.DeleteFunc(slices.Clone(d.Event), func(e Event) bool { return e.Division > c.Division()+1 || slices.Contains(c.Recent, e.Name) })
	for i, risk := range d.Risk {
		event := pool[random.IntN(len(pool))]
		pool = slices.DeleteFunc(pool, func(e Event) bool { return e == event })
		if unlike := slices.DeleteFunc(slices.Clone(pool), func(e Event) bool { return e.Mode == event.Mode }); len(unlike) >= len(offers) {
			pool = unlike
		}
		o := Offer{Event: event, Risk: i, Prize: round(division.Prize * risk.Prize / 100), Fee: round(division.Prize * risk.Fee / 100), Points: risk.Points}
		o.Rivals = field(c.Division()*DivisionSize+2*i, min(len(d.Places), cmp.Or(madeFor()[event.Level], len(d.Places)))-1, random)
		o.Contract = drawContract(&o, random)
		offers[i] = o
	}
	if last := &offers[2]; c.MayDuel() {
		*last = Offer{Event: division.Duel, Risk: 2, Duel: true, Rivals: []*Rival{d.Champion(c.Division())}, Prize: 2 * last.Prize, Points: last.Points}
	}
	return offers
}

// round leaves out odd credits.
func round(credits int) int { return (credits + 2) / 5 * 5 }

// madeFor holds how many cars each shipped level is made for, if it says.
var madeFor = sync.OnceValue(func() map[string]int {
	cars := map[string]int{}
	shipped, _ := levels.Shipped() // they are part of the program
	for _, level := range shipped {
		cars[level.ID] = level.Cars
	}
	return cars
})

// field draws so many of the seven rivals who are nearest to a strength, and returns them with the strongest first.
func field(strength, count int, random *rand.Rand) (rivals []*Rival) {
	const window = 7
	all := Content().Rival
	first := max(0, min(len(all)-window, strength-window/2))
	drawn := random.Perm(window)[:count]
	slices.Sort(drawn)
	for _, i := range slices.Backward(drawn) {
		rivals = append(rivals, &all[first+i])
	}
	return rivals
}

// Plan returns the match of an offer, and the referee who watches it.
func (c *Career) Plan(o *Offer) (match.Plan, *Referee) {
	referee := &Referee{offer: *o}
	plan := match.Plan{
		Level: o.Level, Mode: &o.Mode, OwnRules: Content().Rules, TimeLimit: &o.TimeLimit, ScoreLimit: &o.ScoreLimit,
		Seed: new(c.random(forMatch).Int32()), Attended: true, Programs: c.Drive.Programs(), Watch: referee.watch,
	}
	for i, rival := range o.Rivals {
		plan.Rivals = append(plan.Rivals, rival.bot(o.TeamOf(i)))
	}
	return plan, referee
}

// Enter pays the fee of one of today's offers, and puts up the stake. It reports whether the fee could be paid.
func (c *Career) Enter(offer int) bool {
	if c.Entered != nil || !c.pay(c.Offers()[offer].Fee) {
		return false
	}
	c.Entered = &Entry{offer, c.AtStake()}
	return true
}
