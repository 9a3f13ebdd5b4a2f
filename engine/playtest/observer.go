package playtest

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// A car is stuck while it is within stuckRadius of where it was stuckTime before.
const (
	stuckRadius = 2 * fixed.One
	stuckTime   = 5 * rules.TickRate
)

// observer takes notes on the matches.
type observer struct {
	Result
	arena *levels.Arena
	lives [sim.MaxCars]life
	// judgedTicks are those on which a car had lived for stuckTime, and so could be found stuck.
	judgedTicks, stuckTicks                     int
	livingTicks, deaths, unforced, drivingKills int
	// laps are in seconds.
	laps []float64
}

// life is a car's time on the field since it last spawned. Countdowns, in which it cannot move, are left out.
type life struct {
	// spawn is nil for a racer that was put back at a checkpoint.
	spawn *SpawnRecord
	age   int
	trail [stuckTime]fixed.Vec
}

func newObserver(arena *levels.Arena) *observer {
	cells := arena.Width * arena.Height
	pickups := make([]PickupRecord, len(arena.Pickups))
	for i, pickup := range arena.Pickups {
		pickups[i] = PickupRecord{Item: pickup.Item, At: [2]float64{pickup.At.X.Float(), pickup.At.Y.Float()}}
	}
	return &observer{arena: arena, Result: Result{
		Pickups: pickups, Routes: []Route{}, WavesCleared: []int{},
		WinsByCar: map[string]int{}, WinsBySkill: map[string]int{}, KillsByCause: map[string]int{}, DeathsByCause: map[string]int{},
		Traffic: make(Heat, cells), Stuck: make(Heat, cells), Deaths: make(Heat, cells),
		Spawns: make([]SpawnRecord, len(arena.Spawns)),
	}}
}

func (o *observer) watch(m *match) {
	for _, e := range m.events {
		o.note(m, e)
	}
	if m.state.Match.Phase != sim.Playing {
		return
	}
	for id := range m.state.Cars {
		if c := &m.state.Cars[id]; c.Alive() {
			o.follow(&o.lives[id], c.Pos)
		}
	}
}

func (o *observer) note(m *match, e sim.Event) {
	switch winner := m.state.Match.Winner; {
	case e.Kind == sim.Spawned:
		o.lives[e.Car] = life{spawn: o.spawnAt(e.At)}
	case e.Kind == sim.Destroyed:
		o.noteDeath(m, e)
	case e.Kind == sim.Jumped:
		o.Jumps++
	case e.Kind == sim.PickedUp:
		o.Pickups[e.Index].Taken++
		count(&o.Pickups[e.Index].TakenByTeam, m.sideOf(e.Car))
		count(&o.PickupsByTeam, m.sideOf(e.Car))
	case e.Kind == sim.FlagCaptured:
		o.Objectives++
		count(&o.ObjectivesByTeam, m.state.Cars[e.Car].Team)
	case e.Kind == sim.Scored:
		o.Objectives++
		count(&o.ObjectivesByTeam, e.Team)
	case e.Kind == sim.WaveCleared:
		o.Objectives++
	case e.Kind == sim.LapDone:
		o.Objectives++
		o.laps = append(o.laps, sim.Tick(e.Amount).Seconds())
	case e.Kind != sim.PhaseBegan:
	case sim.Phase(e.Index) == sim.RoundOver && m.world.Mode.Info().Rounds:
		o.Objectives++
	case sim.Phase(e.Index) == sim.Results && m.world.Mode.Info().Together:
		o.WavesCleared = append(o.WavesCleared, m.state.Wave.Cleared())
	case sim.Phase(e.Index) == sim.Results && winner != sim.NoCar:
		o.WinsByCar[m.state.Cars[winner].Model.String()]++
		o.WinsBySkill[m.skills[winner].String()]++
	case sim.Phase(e.Index) == sim.Results:
		count(&o.WinsByTeam, m.state.Match.WinningTeam)
	}
}

func (o *observer) noteDeath(m *match, e sim.Event) {
	o.deaths++
	o.Deaths[o.cellOf(e.At)]++
	o.DeathsByCause[e.Cause.String()]++
	if e.By == sim.NoCar {
		if e.Cause.Weapon().Scenery {
			o.unforced++
		}
		return
	}
	o.Kills++
	count(&o.KillsByTeam, m.sideOf(e.By))
	if o.KillsByCause[e.Cause.String()]++; e.Cause.Weapon().Driving {
		o.drivingKills++
	}
}

func (o *observer) spawnAt(p fixed.Vec) *SpawnRecord {
	for i, spawn := range o.arena.Spawns {
		if spawn.At.Within(p, fixed.One/16) {
			o.Spawns[i].Lives++
			return &o.Spawns[i]
		}
	}
	return nil
}

func (o *observer) follow(l *life, at fixed.Vec) {
	o.livingTicks++
	o.Traffic[o.cellOf(at)]++
	before := &l.trail[l.age%stuckTime]
	if l.age >= stuckTime {
		o.judgedTicks++
		if before.Within(at, stuckRadius) {
			o.stuckTicks++
			o.Stuck[o.cellOf(at)]++
		}
	}
	*before = at
	l.age++
	if l.spawn != nil {
		l.spawn.Lived += sim.Tick(1).Duration()
	}
}

func (o *observer) cellOf(p fixed.Vec) int {
	return min(o.arena.Height-1, p.Y.Floor())*o.arena.Width + min(o.arena.Width-1, p.X.Floor())
}

func (o *observer) result(last *match) Result {
	percent := func(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }
	o.StuckPercent = percent(o.stuckTicks, o.judgedTicks)
	o.DrivingKillsPercent, o.UnforcedDeathsPercent = percent(o.drivingKills, o.Kills), percent(o.unforced, o.deaths)
	o.MeanLife = float64(o.livingTicks) / rules.TickRate / float64(max(1, o.deaths))
	if len(o.laps) > 0 {
		o.BestLap, o.MedianLap = slices.Min(o.laps), median(o.laps)
	}
	o.Advantages = o.advantages(last.world.Mode)
	o.StateHash = fmt.Sprintf("%016x", last.state.Hash())
	return o.Result
}
