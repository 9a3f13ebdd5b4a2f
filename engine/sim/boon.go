package sim

import (
	"math"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// This file is what boons and ranks do to a car, and how a driver chooses a boon.

// Boons holds a car's level of each rules.Boon.
type Boons int32

const (
	boonBits       = 4
	topLevel       = 1<<boonBits - 1
	allBoons Boons = 1<<(boonBits*rules.BoonCount) - 1
)

// Level returns how many times the car has had a boon.
func (b Boons) Level(boon rules.Boon) int { return int(b>>(boonBits*boon)) & topLevel }

func (b Boons) with(boon rules.Boon, more int) Boons {
	return b + Boons(min(more, topLevel-b.Level(boon)))<<(boonBits*boon)
}

// gain returns what a car's levels of a boon multiply its figure by.
func (w *World) gain(c *Car, boon rules.Boon) fixed.Num {
	return fixed.One + w.Rules.Boon(boon)*fixed.Num(c.Boons.Level(boon))
}

func (w *World) improve(c *Car, f *rules.Car) {
	if c.Rank != rules.NoRank {
		enemy := w.Rules.Enemy(c.Rank)
		f.Health, f.TopSpeed, f.Mass = enemy.Health, f.TopSpeed.Mul(enemy.Speed), f.Mass.Mul(enemy.Mass)
	}
	f.Health = min(maxHealth, (w.gain(c, rules.Plating) * fixed.Num(f.Health)).Round())
	engine := w.gain(c, rules.Engine)
	f.TopSpeed, f.Acceleration, f.Grip = f.TopSpeed.Mul(engine), f.Acceleration.Mul(engine).Mul(engine), f.Grip.Mul(engine)
	f.Ram = f.Ram.Mul(w.gain(c, rules.BullBar))
}

// Recharge returns how long a car's move takes to come back.
func (w *World) Recharge(c *Car) Tick {
	return Tick(fixed.Int(int(w.Rules.Move(c.Model.Move()).Recharge)).Div(w.gain(c, rules.QuickMove) + w.extra(c, rules.MoveProgram)).Round())
}

// FullAmmo returns how many rounds a pickup of a special gives a car.
func (w *World) FullAmmo(c *Car, special levels.Item) int {
	return min(math.MaxUint8, (w.gain(c, rules.Magazine) * fixed.Num(w.Rules.Special(special).Ammo)).Round())
}

// empower returns a blow's damage after the rank, the firepower and the handicap of the car that deals it.
func (t *step) empower(blow harm) int {
	by := &t.Cars[blow.by]
	share := fixed.One
	if !blow.cause.Weapon().Driving || by.Rank != rules.NoRank {
		share = t.gain(by, rules.Firepower)
	}
	if by.Rank != rules.NoRank {
		share = share.Mul(t.Rules.Enemy(by.Rank).Damage)
	}
	share = share.Mul(by.burdened(t.Rules.Handicap.Damage))
	// It is rounded by chance, or a quarter more would mean nothing to a bullet.
	return int((int64(blow.damage)*int64(share) + int64(t.roll(forRounding, t.Tick, blow.by, int(fixed.One)))) >> fixed.FractionBits)
}

// Choice is how far a driver has got with choosing a boon. Until it is NoChoice again, the three buttons that choose do nothing else.
type Choice uint8

// The stages.
const (
	NoChoice Choice = iota
	// Offered waits for the buttons to be let go, so that the wave's last shot chooses nothing.
	Offered
	Choosing
	// Chosen waits for that again.
	Chosen
)

// OfferSize is how many boons there are to choose from: by the gun's button, the special's and the move's.
const OfferSize = 3

// ChoiceButtons returns the buttons that take the boons of an offer.
func (in *Input) ChoiceButtons() [OfferSize]*bool { return [...]*bool{&in.Gun, &in.Special, &in.Move} }

// Offer returns the boons that a car may choose from after the present wave.
func (w *World) Offer(s *State, id CarID) [OfferSize]rules.Boon {
	var all [rules.BoonCount]rules.Boon
	for i := range all {
		all[i] = rules.Boon(i)
	}
	lot := func(boon rules.Boon) int {
		const lots = 1 << 16
		lot := s.roll(forBoon, Tick(s.Wave.Number)*rules.BoonCount+Tick(boon), id, lots)
		if s.Cars[id].Boons.Level(boon) >= w.Rules.Waves.Boons.Most {
			lot += lots
		}
		return lot
	}
	slices.SortStableFunc(all[:], func(a, b rules.Boon) int { return lot(a) - lot(b) })
	return [OfferSize]rules.Boon(all[:OfferSize])
}

func (t *step) choose(id CarID, in Input) {
	const guard = rules.TickRate
	c, buttons := &t.Cars[id], in.ChoiceButtons()
	switch pressed := slices.IndexFunc(buttons[:], func(held *bool) bool { return *held }); {
	case c.Choice == Offered && pressed < 0 && t.Tick >= t.Wave.ClearedAt+guard:
		c.Choice = Choosing
	case c.Choice == Choosing && pressed >= 0:
		t.takeBoon(id, pressed)
	case c.Choice == Chosen && pressed < 0:
		c.Choice = NoChoice
	}
}

func (t *step) takeBoon(id CarID, index int) {
	c, boon := &t.Cars[id], t.Offer(t.State, id)[index]
	c.Boons, c.Choice = c.Boons.with(boon, 1), Chosen
	t.Scores[id].Boons, c.Health = c.Boons, int16(t.Figures(c).Health)
	t.emit(Event{Kind: BoonTaken, Car: id, Index: int16(boon)})
}

// Undecided reports whether the car has a boon to choose.
func (c *Car) Undecided() bool { return c.Choice == Offered || c.Choice == Choosing }
