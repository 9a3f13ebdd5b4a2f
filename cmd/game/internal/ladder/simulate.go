package ladder

import (
	"context"
	"math/rand/v2"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Simulator lets a bot play the Ladder at full speed. It never stakes a sector.
type Simulator struct {
	Skill bot.Skill

	arenas map[string]*levels.Arena
	// form is how well it has lately done at each risk, in per cent of the rivals beaten.
	form [3]int
}

// Run plays a fresh career until it is won or so many events are over. Each outcome is shown to watch.
func (s *Simulator) Run(ctx context.Context, seed int32, events int, watch func(*Career, *Outcome)) (*Career, error) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	c := New(seed, rules.Model(random.IntN(rules.ModelCount)))
	for s.form = [3]int{70, 50, 30}; c.Day < events && !c.Finished() && ctx.Err() == nil; {
		shop(c, random)
		offers := c.Offers()
		chosen := s.choose(c, &offers)
		report, err := s.Play(c, &offers[chosen])
		if err != nil {
			return nil, err
		}
		c.Enter(chosen)
		outcome := c.Settle(report)
		// Doing well at one risk is a reason to try the next.
		for risk := range s.form {
			s.form[risk] = (3*s.form[risk] + max(0, outcome.beaten(outcome.Place)+15*(chosen-risk))) / 4
		}
		watch(c, outcome)
	}
	return c, nil
}

// shop buys the cheapest programs, and keeps enough for the dearest fee.
func shop(c *Career, random *rand.Rand) {
	for _, i := range random.Perm(rules.ProgramCount) {
		least, program := MaxVersion, rules.Program(i)
		for _, version := range c.Drive.Versions {
			least = min(least, version)
		}
		if price, forSale := c.Price(program); forSale && c.Drive.Versions[program] == least && c.Credits-price >= c.Offers()[1].Fee {
			c.Buy(program)
		}
	}
}

// choose takes a duel, or else the offer that should bring the most points.
func (s *Simulator) choose(c *Career, offers *[3]Offer) (best int) {
	for i, o := range offers {
		if o.Duel || o.Fee <= c.Credits && s.form[i] >= 35 && o.Points*s.form[i] > offers[best].Points*s.form[best] {
			best = i
		}
	}
	return best
}

// Play plays an offer as the game's server would, and changes nothing in the career.
func (s *Simulator) Play(c *Career, o *Offer) (Report, error) {
	if s.arenas[o.Level] == nil {
		level, err := levels.Open(o.Level)
		if err != nil {
			return Report{}, err
		}
		if s.arenas == nil {
			s.arenas = map[string]*levels.Arena{}
		}
		s.arenas[o.Level] = level.Arena()
	}
	plan, referee := c.Plan(o)
	referee.Arena = s.arenas[o.Level]
	world := sim.NewWorld(referee.Arena, plan.OwnRules, sim.Settings{Mode: o.Mode, Limits: rules.Limits{TimeLimit: rules.TicksIn(o.TimeLimit), ScoreLimit: o.ScoreLimit}})
	state, chart, player := world.NewState(*plan.Seed), bot.NewChart(world), Rival{Car: c.Car, Skill: s.Skill, programs: plan.Programs}
	chart.MarkPeople(sim.CarSet(0).With(sim.CarID(len(o.Rivals))))
	var frame sim.Frame
	var bots []*bot.Bot
	for i, r := range append(plan.Rivals, player.bot(PlayerTeam)) {
		bots = append(bots, bot.New(chart, sim.CarID(i), r.Skill, state.Seed).Styled(r.Style))
		frame.Orders = append(frame.Orders, sim.Order{Kind: sim.Join, Car: sim.CarID(i), Model: r.Model, Team: r.Team, Programs: r.Programs})
	}
	for events := []sim.Event(nil); state.Match.Phase != sim.Results; frame.Orders = nil {
		for i, b := range bots {
			frame.Inputs[i] = b.Drive(state)
		}
		events = world.Step(state, &frame, events[:0])
		plan.Watch(&frame, state, events)
	}
	return referee.Report(), nil
}
