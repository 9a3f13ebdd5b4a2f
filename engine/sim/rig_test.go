package sim_test

import (
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

func num(f float64) fixed.Num    { return fixed.FromFloat(f) }
func vec(x, y float64) fixed.Vec { return fixed.Vec{X: num(x), Y: num(y)} }
func deg(d float64) fixed.Angle  { return fixed.Degrees(num(d)) }
func seconds(s float64) sim.Tick { return sim.Tick(s * rules.TickRate) }
func speedOf(c *sim.Car) float64 { return c.Vel.Len().Float() }

var flatOut = sim.Input{Throttle: sim.MaxThrottle}

// rig is a match in play, whose cars a test places and drives by hand.
type rig struct {
	*sim.World
	*sim.State
	frame  sim.Frame
	events []sim.Event
}

func newRig(arena *levels.Arena, mode levels.Mode, cars int) *rig {
	figures := rules.Standard()
	figures.Start.Special, figures.Match.SpawnShield = levels.NoItem, 0
	r := &rig{World: sim.NewWorld(arena, figures, sim.Settings{Mode: mode})}
	r.State = r.NewState(1)
	for id := range sim.CarID(cars) {
		r.frame.Orders = append(r.frame.Orders, sim.Order{Kind: sim.Join, Car: id, Model: rules.Muscle})
	}
	r.run(figures.Match.Countdown + 1)
	r.events = nil
	return r
}

// duel puts car 0 at (20, 20) facing +X with a weapon, and car 1 a distance ahead of it.
func duel(arena *levels.Arena, weapon levels.Item, distance float64) *rig {
	r := newRig(arena, levels.Deathmatch, 2)
	r.place(0, vec(20, 20), 0)
	r.place(1, vec(20+distance, 20), 0)
	r.Cars[0].Special, r.Cars[0].Ammo = weapon, uint8(r.Rules.Special(weapon).Ammo)
	return r
}

func field() *levels.Arena { return simtest.Empty(120, 120) }

// walled returns a field with a wall across it from x = 24 to 25.
func walled() *levels.Arena {
	arena := field()
	simtest.AddBlock(arena, 24, 0, 25, 120)
	return arena
}

func paved(surface levels.Surface) *levels.Arena {
	arena := field()
	for i := range arena.Surfaces {
		arena.Surfaces[i] = surface
	}
	return arena
}

func (r *rig) place(id sim.CarID, at fixed.Vec, heading float64) *sim.Car {
	c := &r.Cars[id]
	c.Pos, c.Heading, c.Vel, c.Spin = at, deg(heading).Snap(16), fixed.Vec{}, 0
	return c
}

func (r *rig) run(ticks sim.Tick) {
	for range ticks {
		r.events = r.Step(r.State, &r.frame, r.events)
		r.frame.Orders = nil
	}
}

// hold gives a car an input for some ticks, and then lets go.
func (r *rig) hold(id sim.CarID, in sim.Input, ticks sim.Tick) {
	r.frame.Inputs[id] = in
	r.run(ticks)
	r.frame.Inputs[id] = sim.Input{}
}

func (r *rig) order(o sim.Order) {
	r.frame.Orders = []sim.Order{o}
	r.run(1)
}

func (r *rig) seen(kind sim.EventKind) []sim.Event {
	return slices.DeleteFunc(slices.Clone(r.events), func(e sim.Event) bool { return e.Kind != kind })
}

func (r *rig) lost(id sim.CarID) int {
	return r.Rules.Car(r.Cars[id].Model).Health - int(r.Cars[id].Health)
}

// kill has one car shoot another dead, away from everything else.
func (r *rig) kill(killer, victim sim.CarID) {
	r.Cars[victim].Health = 1
	r.place(killer, r.Cars[victim].Pos.Sub(vec(1.5, 0)), 0).GunWait = 0
	r.hold(killer, sim.Input{Gun: true}, 1)
}

// brawl is a match of bots in the yard.
type brawl struct {
	*rig
	bots  []*bot.Bot
	horde *bot.Horde
}

func newBrawl(arena *levels.Arena, figures *rules.Rules, mode levels.Mode, cars int) *brawl {
	b := &brawl{rig: &rig{World: sim.NewWorld(arena, figures, sim.Settings{Mode: mode})}}
	b.State = b.NewState(7)
	chart := bot.NewChart(b.World)
	b.horde = bot.NewHorde(chart)
	for id := range sim.CarID(cars) {
		b.bots = append(b.bots, bot.New(chart, id, bot.Normal, 7))
		b.frame.Orders = append(b.frame.Orders, sim.Order{Kind: sim.Join, Car: id, Model: rules.Model(id % rules.ModelCount)})
	}
	return b
}

func (b *brawl) think() {
	b.horde.Drive(b.State, &b.frame)
	for id, driver := range b.bots {
		b.frame.Inputs[id] = driver.Drive(b.State)
	}
	b.events = b.events[:0]
}
