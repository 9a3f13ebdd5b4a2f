package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// This file brings on the waves' cars. They take ordinary slots, from the last one down, and
// are driven through the frame as any other, so the network and the replays know nothing special of them.

// maxEnemies is the most that are on the field at once.
const maxEnemies = 16

// enemyModels holds the cars that each rank comes in.
var enemyModels = [rules.RankCount][]rules.Model{
	rules.Runner: {rules.Buggy, rules.Buggy, rules.Muscle},
	rules.Heavy:  {rules.Van, rules.Wrecker, rules.Interceptor},
	rules.Boss:   {rules.Truck},
}

// bossWeapons are had by the bosses in turn. A boss never runs out.
var bossWeapons = [...]levels.Item{levels.Rockets, levels.Mortar, levels.Flamethrower, levels.Missile, levels.Ricochet, levels.Railgun}

// census counts the defenders, and the enemies that are still driving.
func (s *State) census() (defenders, enemies int) {
	for _, c := range s.seated {
		if c.Rank == rules.NoRank {
			defenders++
		} else if c.Alive() {
			enemies++
		}
	}
	return defenders, enemies
}

// waveSize returns how many cars the present wave has, and how many of them come at once. Both follow the defenders as those come and go.
func (w *World) waveSize(s *State) (total, atOnce int) {
	const lastToGrow = 200
	figures := &w.Rules.Waves
	defenders, _ := s.census()
	scale, past := fixed.One+figures.PerDefender*fixed.Num(min(defenders, maxEnemies)-1), fixed.Num(min(lastToGrow, s.Wave.Number-1))
	count := func(first, more fixed.Num) int {
		return max(1, int(int64(first+more*past)*int64(scale)>>(2*fixed.FractionBits)))
	}
	return min(maxCount, count(figures.First, figures.More)), min(maxEnemies, count(figures.AtOnce, figures.MoreAtOnce))
}

// EnemiesLeft returns how many of the present wave have yet to be wrecked.
func (w *World) EnemiesLeft(s *State) int {
	if s.Wave.Number == 0 || s.Wave.ClearedAt != 0 {
		return 0
	}
	total, _ := w.waveSize(s)
	_, driving := s.census()
	return driving + max(0, total-int(s.Wave.Sent))
}

// BossWave reports whether the wave with that number has a boss.
func (w *World) BossWave(number int) bool { return number%w.Rules.Waves.BossEvery == 0 }

// sendEnemy brings on the wave's next car, and reports whether there was a slot for it.
func (t *step) sendEnemy() bool {
	id := CarID(MaxCars - 1)
	// A score without a car is that of somebody who may come back.
	for id != NoCar && (t.Cars[id].Life != Absent || t.Scores[id] != Score{}) {
		id--
	}
	if id == NoCar {
		return false
	}
	figures, number, rank := &t.Rules.Waves, int(t.Wave.Number), rules.Runner
	defenders, _ := t.census()
	// The field holds only so many, so a large team's enemies also harden sooner.
	hardened := int(int64(figures.Hardening) * int64((number-1)*(8+defenders)) / 10 >> fixed.FractionBits)
	boons := Boons(0).with(rules.Plating, hardened).with(rules.Firepower, hardened)
	switch addTo(&t.Wave.Sent, 1); {
	case t.BossWave(number) && t.Wave.Sent == 1:
		rank, boons = rules.Boss, boons.with(rules.Plating, 3*(defenders-1))
	case number >= figures.HeavyFrom && int(t.Wave.Sent)%figures.HeavyEvery == 0:
		rank = rules.Heavy
	}
	models := enemyModels[rank]
	t.Cars[id] = Car{Life: Waiting, Model: models[t.roll(forEnemy, t.Tick, id, len(models))], Team: Rival(Defenders), Rank: rank}
	t.Scores[id].Boons = boons
	t.spawn(id)
	return true
}

func (t *step) armEnemy(c *Car) {
	c.Shield = 0
	switch c.Rank {
	case rules.Runner:
		c.Special, c.Ammo = levels.NoItem, 0
	case rules.Boss:
		t.give(c, t.substitute(bossWeapons[(int(t.Wave.Number)/t.Rules.Waves.BossEvery+len(bossWeapons)-1)%len(bossWeapons)]))
	}
}

// enemySpawn returns a spawn from which the defenders can be reached: by preference a free one, just out of their sight.
func (t *step) enemySpawn(id CarID) levels.Marker {
	const best, whim, taken, cutOff = 24 * fixed.One, 14, 64 * fixed.One, 2048 * fixed.One
	chosen, least := t.Arena.Spawns[0], fixed.Max
	for i, spawn := range t.Arena.Spawns {
		nearest := cutOff
		for _, c := range t.players {
			if c.Alive() && t.Ground.Part(c.Pos) == t.Ground.Part(spawn.At) {
				nearest = min(nearest, c.Pos.Dist(spawn.At))
			}
		}
		cost := max(nearest-best, 2*(best-nearest)) + fixed.Int(t.roll(forSpawn, t.Tick+Tick(i), id, whim))
		if t.carNear(spawn.At, spawnClearance) {
			cost += taken
		}
		if cost < least {
			chosen, least = spawn, cost
		}
	}
	return chosen
}
