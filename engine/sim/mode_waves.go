package sim

import (
	"cmp"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// waves puts all the players on one side, against cars of its own (enemy.go), with a boon between waves (boon.go).
type waves struct{ baseMode }

func init() { modes[levels.Waves] = func(*levels.Arena) mode { return waves{} } }

// Defenders is the players' team in waves.
const Defenders = levels.Blue

// Wave is the state of the waves.
type Wave struct {
	// Number counts from 1, and Sent is how many of its cars have come on.
	Number, Sent int16
	// ClearedAt and NextAt are set during the break after it.
	ClearedAt, NextAt Tick
	// Falls is how many times all the defenders have been down at once.
	Falls int16
}

// Cleared returns how many waves have been beaten.
func (w *Wave) Cleared() int {
	if w.ClearedAt != 0 {
		return int(w.Number)
	}
	return max(0, int(w.Number)-1)
}

// SecondChances returns how many more times all the defenders may be down at once.
func (w *World) SecondChances(s *State) int {
	defenders, _ := s.census()
	return max(0, w.Rules.Waves.Lives-defenders-int(s.Wave.Falls))
}

// Revivable reports whether a car is a wreck that waits for a team-mate.
func (w *World) Revivable(s *State, id CarID) bool {
	return w.Mode == levels.Waves && s.Cars[id].Life == Wrecked && s.down(id)
}

func (s *State) down(id CarID) bool { return s.Scores[id].FinishedAt != 0 }

// holdingOut reports whether any defender is not down.
func (s *State) holdingOut() bool {
	for id := range s.players {
		if !s.down(id) {
			return true
		}
	}
	return false
}

func (waves) respawnTime(*World) Tick { return rules.TickRate }

func (waves) admits(t *step, id CarID) bool { return t.Cars[id].Rank == rules.NoRank && !t.down(id) }

func (m waves) spawnPlace(t *step, id CarID) levels.Marker {
	if t.Cars[id].Rank != rules.NoRank {
		return t.enemySpawn(id)
	}
	// The team starts together.
	for other, c := range t.players {
		if c.Alive() && other != id {
			return t.nearestSpawn(c.Pos)
		}
	}
	return m.baseMode.spawnPlace(t, id)
}

// nearestSpawn prefers one that is free.
func (t *step) nearestSpawn(to fixed.Vec) levels.Marker {
	cost := func(spawn levels.Marker) fixed.Num {
		if t.carNear(spawn.At, spawnClearance) {
			return spawn.At.Dist(to) + 1024*fixed.One
		}
		return spawn.At.Dist(to)
	}
	return slices.MinFunc(t.Arena.Spawns, func(a, b levels.Marker) int { return cmp.Compare(cost(a), cost(b)) })
}

func (waves) spawned(t *step, id CarID) {
	if c := &t.Cars[id]; c.Rank != rules.NoRank {
		t.armEnemy(c)
	}
}

// reseated keeps a seat down, so that neither leaving nor a change of car revives it.
func (waves) reseated(t *step, id CarID, was Car, score Score) {
	if was.Rank == rules.NoRank && t.Cars[id].Life != Absent {
		t.Scores[id].FinishedAt = score.FinishedAt
	}
}

func (waves) wrecked(t *step, id, killer CarID) {
	switch c := &t.Cars[id]; {
	case t.Match.Phase != Playing:
	case c.Rank != rules.NoRank && killer != NoCar:
		t.award(killer, t.Rules.Enemy(c.Rank).Points)
	case c.Rank != rules.NoRank:
		addTo(&t.Match.TeamPoints[Defenders-levels.Orange], t.Rules.Enemy(c.Rank).Points)
	case t.Wave.ClearedAt != 0:
		if c.Undecided() {
			t.takeBoon(id, 0)
		}
	default:
		t.Scores[id].FinishedAt = t.Tick
		if len(t.Arena.Spawns) > 0 && (c.Vaulting || t.inPit(c.Pos)) {
			c.Pos = onWire(t.nearestSpawn(c.Pos).At) // nobody could get to it there
		}
	}
}

func (waves) upkeep(t *step) {
	const beat = rules.TickRate / 2
	for id, c := range t.seated {
		switch {
		case c.Rank != rules.NoRank && !c.Alive() && c.Respawn == 0:
			t.vacate(id)
		case c.Alive() && t.Tick%beat == 0:
			mended := ((t.gain(c, rules.SelfRepair) - fixed.One) * beat / rules.TickRate).Round()
			c.Health = int16(min(t.Figures(c).Health, int(c.Health)+mended))
		}
	}
}

func (waves) play(t *step) {
	const sendEvery = rules.TickRate / 2
	defenders, enemies := t.census()
	total, atOnce := t.waveSize(t.State)
	switch wave := &t.Wave; {
	case defenders == 0: // they may have lost their connection
	case wave.Number == 0 || wave.ClearedAt != 0:
		t.rest()
	case enemies == 0 && int(wave.Sent) >= total:
		t.clearWave()
	case !t.holdingOut() && t.SecondChances(t.State) == 0:
		t.finish()
	case !t.holdingOut():
		t.giveSecondChance()
	default:
		t.helpUp()
		if enemies < atOnce && int(wave.Sent) < total && t.Tick%sendEvery == 0 && !t.sendEnemy() && t.full() {
			t.finish()
		}
	}
}

// full reports whether the players leave no slot for an enemy.
func (s *State) full() bool {
	return !slices.ContainsFunc(s.Cars[:], func(c Car) bool { return c.Rank != rules.NoRank })
}

// rest waits for the boons to be chosen, and then begins the next wave.
func (t *step) rest() {
	const getReady = 2 * rules.TickRate
	wave, undecided := &t.Wave, false
	for id, c := range t.players {
		if c.Undecided() && t.Tick >= wave.NextAt {
			t.takeBoon(id, 0)
		}
		undecided = undecided || c.Undecided()
	}
	if !undecided {
		wave.NextAt = min(wave.NextAt, t.Tick+getReady)
	}
	if t.Tick >= wave.NextAt {
		*wave = Wave{Number: wave.Number, Falls: wave.Falls}
		addTo(&wave.Number, 1)
		t.emit(Event{Kind: WaveBegan, Car: NoCar, Index: wave.Number})
	}
}

// clearWave brings back, mends and arms every defender, and offers them a boon.
func (t *step) clearWave() {
	t.Wave.ClearedAt, t.Wave.NextAt = t.Tick, t.Tick+t.Rules.Waves.Break
	t.emit(Event{Kind: WaveCleared, Car: NoCar, Index: t.Wave.Number})
	for id, c := range t.players {
		if !c.Alive() {
			t.revive(id, NoCar)
		}
		if c.Health, c.Burning, c.Choice = int16(t.Figures(c).Health), 0, Offered; c.Special == levels.NoItem {
			t.arm(id)
		}
		c.Ammo = max(c.Ammo, uint8(t.FullAmmo(c, c.Special)))
	}
	if t.ScoreLimit > 0 && t.Wave.Cleared() >= t.ScoreLimit {
		t.finish()
	}
}

// giveSecondChance brings a small team back, once it has had a moment to see what happened.
func (t *step) giveSecondChance() {
	for id := range t.players {
		if t.Tick-t.Scores[id].FinishedAt < t.Rules.Match.Respawn {
			return
		}
	}
	addTo(&t.Wave.Falls, 1)
	for id := range t.players {
		t.revive(id, NoCar)
	}
}

// helpUp revives each wreck that a team-mate has stayed beside for long enough. The count runs back while nobody is there.
func (t *step) helpUp() {
	figures := &t.Rules.Waves
	for id, wreck := range t.players {
		if !t.Revivable(t.State, id) {
			continue
		}
		helper := NoCar
		for other, c := range t.players {
			if c.Alive() && t.touches(c, wreck.Pos, figures.ReviveReach) {
				helper = other
			}
		}
		if helper == NoCar {
			// More slowly, so that two passes do as well as one stop.
			if t.Tick%4 == 0 {
				countDown(&wreck.Revival)
			}
		} else if wreck.Revival++; Tick(wreck.Revival) >= figures.ReviveTime {
			t.revive(id, helper)
			wreck.Health -= wreck.Health / 2
		}
	}
}

func (t *step) revive(id, by CarID) {
	c := &t.Cars[id]
	place := levels.Marker{At: c.Pos, Facing: c.Heading}
	if c.Life != Wrecked {
		place = t.spawnPlace(id)
	}
	t.Scores[id].FinishedAt = 0
	t.spawnAt(id, place)
	t.emit(Event{Kind: Spawned, Car: id, At: c.Pos})
	t.emit(Event{Kind: Revived, Car: id, By: by, At: c.Pos})
}
