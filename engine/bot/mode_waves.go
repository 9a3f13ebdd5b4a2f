package bot

import (
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// defender revives its team-mates and chooses boons. The waves' own cars only fight.
type defender struct{ fighter }

func init() { modeTactics[levels.Waves] = defender{} }

func (defender) objective(b *Bot) (to fixed.Vec, found bool) {
	if b.car.Rank != rules.NoRank {
		return to, false
	}
	for id := range sim.CarID(sim.MaxCars) {
		if wreck := b.state.Cars[id].Pos; b.world.Revivable(b.state, id) && (!found || b.car.Pos.Within(wreck, b.car.Pos.Dist(to))) {
			to, found = wreck, true
		}
	}
	return to, found
}

// favourites are the boons that a bot wants, the most wanted first.
var favourites = [rules.BoonCount]rules.Boon{rules.SelfRepair, rules.Plating, rules.Firepower, rules.BullBar, rules.Magazine, rules.QuickMove, rules.Engine}

func (d defender) amend(b *Bot, in *sim.Input) {
	c := b.car
	if wreck, found := d.objective(b); found && c.Pos.Within(wreck, b.world.Rules.Waves.ReviveReach) && c.Vel.Len() > crawl && !b.driver.escaping {
		in.Throttle, in.Boost, in.Move = -sim.MaxThrottle, false, false
	}
	if c.Choice == sim.NoChoice {
		return
	}
	offer := b.world.Offer(b.state, b.id)
	best := slices.MinFunc(offer[:], func(x, y rules.Boon) int { return slices.Index(favourites[:], x) - slices.Index(favourites[:], y) })
	for i, button := range in.ChoiceButtons() {
		*button = c.Choice == sim.Choosing && offer[i] == best
	}
}

// Horde drives the cars that the waves bring on.
type Horde struct {
	chart *Chart
	bots  [sim.MaxCars]*Bot
}

// enemySkills are the same in every match, so that one best score can be compared with another.
var enemySkills = [rules.RankCount]Skill{rules.Runner: Easy, rules.Heavy: Normal, rules.Boss: Normal}

// NewHorde returns the drivers for a match, which have nothing to do in any other mode.
func NewHorde(chart *Chart) *Horde { return &Horde{chart: chart} }

// Drive puts their inputs into the frame of the coming step. Call it once a tick.
func (h *Horde) Drive(s *sim.State, frame *sim.Frame) {
	if s.Wave.Number == 0 {
		return
	}
	for id := range sim.CarID(sim.MaxCars) {
		c := &s.Cars[id]
		if c.Rank == rules.NoRank || !c.Alive() {
			h.bots[id] = nil
			continue
		}
		if h.bots[id] == nil {
			h.bots[id] = New(h.chart, id, enemySkills[c.Rank], s.Seed+int32(s.Tick))
		}
		frame.Inputs[id] = h.bots[id].Drive(s)
	}
}
