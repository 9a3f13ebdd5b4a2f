// Package bot drives cars. A bot gives the same inputs as a person and knows only
// what a person would: what is on its screen and in its line of sight, and the
// rough positions on the minimap. It needs no waypoints, so it plays any level.
//
// A bot picks a goal (goal.go, and a file for each mode), finds a route to it (chart.go, search.go),
// follows that (steer.go, ramp.go) round what is in the way (dodge.go) and clear of pits and
// hazards (caution.go), and meanwhile shoots (gunner.go), springs triggers (trap.go) and
// uses its move (move.go). Like the simulation, it uses integers only.
package bot

import (
	"cmp"
	"math/rand/v2"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

// thinkTicks is how many ticks pass between a bot's looks at the road and for targets.
const thinkTicks = 4

// Bot drives one car.
type Bot struct {
	chart   *Chart
	world   *sim.World
	id      sim.CarID
	skill   *skillLevel
	style   Style
	tactics tactics
	random  *rand.Rand

	// state and car are those of the call to Drive that is under way.
	state *sim.State
	car   *sim.Car
	// clock counts the ticks driven. Bots start it apart, so that they do not all think in one tick.
	clock sim.Tick

	// health is what the car had when it last thought, and hurt whether that was less than at the one before.
	health int16
	hurt   bool

	goal   goal
	trail  trail
	driver driver
	gunner gunner
	// input is kept here, because whatever is handed to a hook lives on the heap.
	input sim.Input
}

// New returns a bot for a car. The same seed and states give the same inputs.
func New(chart *Chart, id sim.CarID, skill Skill, seed int32) *Bot {
	return &Bot{
		chart: chart, world: chart.world, id: id, skill: &skillLevels[skill],
		tactics: cmp.Or(modeTactics[chart.world.Mode], tactics(fighter{})),
		random:  rand.New(rand.NewPCG(uint64(seed), uint64(id))),
		clock:   sim.Tick(id),
		driver:  driver{way: make([]fixed.Vec, 0, usualWay)},
		gunner:  gunner{target: sim.NoCar},
	}
}

// Drive returns the bot's input for the next tick. Call it once a tick.
func (b *Bot) Drive(s *sim.State) sim.Input {
	b.state, b.car = s, &s.Cars[b.id]
	b.clock++
	if !b.car.Alive() || s.Match.Phase == sim.Countdown {
		b.goal, b.trail, b.driver = goal{}, trail{}, driver{way: b.driver.way[:0]}
		b.gunner = gunner{target: sim.NoCar, aim: b.car.Heading}
		return sim.Input{Aim: b.gunner.aim}
	}
	b.layTrail()
	if b.clock%thinkTicks == 0 {
		b.pickTarget()
		b.pickTrigger()
		b.pickGoal()
		b.readRoad()
		b.takeCare()
		b.hurt, b.health = b.car.Health < b.health, b.car.Health
	}
	in := b.driver.escape
	if !b.driver.escaping {
		in = b.steer(b.car)
	}
	b.input = in
	b.shoot(&b.input)
	b.useMove(&b.input)
	b.tactics.amend(b, &b.input)
	return b.input.Legal()
}

// enemies ranges over the living cars that the bot may shoot at.
func (b *Bot) enemies(yield func(sim.CarID, *sim.Car) bool) {
	for i := range b.state.Cars {
		if c := &b.state.Cars[i]; c.Alive() && b.world.Hostile(b.car, c) && !b.spares(sim.CarID(i)) && !yield(sim.CarID(i), c) {
			return
		}
	}
}

// onScreen reports whether a place is in the picture that a player in this car would have.
func (b *Bot) onScreen(p fixed.Vec) bool { return sim.InView(b.car.Pos, p, 0) }

// sees reports whether a place is on screen with nothing hiding it.
func (b *Bot) sees(p fixed.Vec) bool {
	return b.onScreen(p) && b.chart.clear(collision.Sight, b.car.Pos, p, 0)
}

// blip returns where the minimap shows a car.
func blip(c *sim.Car) fixed.Vec { return c.Pos.Snap(fixed.One) }

func (b *Bot) model() rules.Car { return b.world.Figures(b.car) }

func (b *Bot) ground() *rules.Surface {
	return b.world.Rules.Surface(b.world.Arena.SurfaceAt(b.car.Pos))
}

// between returns a random number from lo to hi.
func between[T ~int | ~int32](b *Bot, lo, hi T) T { return lo + T(b.random.IntN(int(hi-lo)+1)) }

// degrees returns d degrees in the units of fixed.Angle.
func degrees(d int) int { return d * int(fixed.HalfTurn) / 180 }
