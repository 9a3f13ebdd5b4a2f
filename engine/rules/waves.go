package rules

import "github.com/badsector-game/badsector/collision/fixed"

// Waves holds the figures of the waves, of their cars, and of what the defenders get.
type Waves struct {
	Limits
	First       fixed.Num `toml:"first" range:"1 50"`
	More        fixed.Num `toml:"more" range:"0 10"`
	AtOnce      fixed.Num `toml:"at_once" range:"1 16"`
	MoreAtOnce  fixed.Num `toml:"more_at_once" range:"0 4"`
	PerDefender fixed.Num `toml:"per_defender" range:"0 2"`
	Hardening   fixed.Num `toml:"hardening" range:"0 4"`
	HeavyFrom   int       `toml:"heavy_from" range:"1 1000"`
	HeavyEvery  int       `toml:"heavy_every" range:"1 1000"`
	BossEvery   int       `toml:"boss_every" range:"1 1000"`
	Break       Ticks     `toml:"break" range:"3 120"`
	ReviveTime  Ticks     `toml:"revive_time" range:"0.05 4"`
	ReviveReach fixed.Num `toml:"revive_reach" range:"1 10"`
	Lives       int       `toml:"lives" range:"1 100"`

	Runner Enemy `toml:"runner"`
	Heavy  Enemy `toml:"heavy"`
	Boss   Enemy `toml:"boss"`
	Boons  Boons `toml:"boons"`
}

// Rank is the kind of one of the waves' cars.
type Rank uint8

// The ranks. A player's car has NoRank.
const (
	NoRank Rank = iota
	Runner
	Heavy
	Boss
	// RankCount is how many there are, with NoRank.
	RankCount = iota
)

// Enemy holds one rank's figures. Speed, Mass and Damage multiply those of its car.
type Enemy struct {
	Health int       `toml:"health" range:"1 1000"`
	Speed  fixed.Num `toml:"speed" range:"0.3 1.5"`
	Mass   fixed.Num `toml:"mass" range:"0.3 4"`
	Damage fixed.Num `toml:"damage" range:"0 4"`
	Points int       `toml:"points" range:"0 1000"`
}

// Enemy returns the figures of a rank, which must not be NoRank.
func (r *Rules) Enemy(rank Rank) *Enemy {
	return [RankCount]*Enemy{Runner: &r.Waves.Runner, Heavy: &r.Waves.Heavy, Boss: &r.Waves.Boss}[rank]
}

// Boon is an improvement that a car gets between waves. It can be had several times.
type Boon uint8

// The boons.
const (
	Plating Boon = iota
	Engine
	BullBar
	Firepower
	QuickMove
	SelfRepair
	Magazine
	// BoonCount is how many there are.
	BoonCount = iota
)

// Boons holds the share by which each level of a boon raises a figure. SelfRepair is armour a second.
type Boons struct {
	Most       int       `toml:"most" range:"1 15"`
	Plating    fixed.Num `toml:"plating" range:"0 1"`
	Engine     fixed.Num `toml:"engine" range:"0 0.1"`
	BullBar    fixed.Num `toml:"bull_bar" range:"0 1"`
	Firepower  fixed.Num `toml:"firepower" range:"0 1"`
	QuickMove  fixed.Num `toml:"quick_move" range:"0 1"`
	SelfRepair fixed.Num `toml:"self_repair" range:"0 50"`
	Magazine   fixed.Num `toml:"magazine" range:"0 2"`
}

// Boon returns what one level of a boon adds.
func (r *Rules) Boon(boon Boon) fixed.Num {
	b := &r.Waves.Boons
	return [BoonCount]fixed.Num{b.Plating, b.Engine, b.BullBar, b.Firepower, b.QuickMove, b.SelfRepair, b.Magazine}[boon]
}
