// Package playtest lets bots play a level at full speed and reports how it went:
// whether they score, where they drive, die and get stuck, what wins, and whether it is fair.
package playtest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Options say what to play.
type Options struct {
	Mode levels.Mode
	// Bots is rounded up to an even number in a mode with teams. In waves they are the defenders.
	Bots int
	// Skills are dealt to the bots in turn, or with teams to each pair of opponents. With none, all are normal.
	Skills []bot.Skill
	// Length is the simulated time. Matches follow one another, by the rules' limits, until it is up.
	// With teams it has two halves, and the second plays the first's matches again with the sides swapped.
	Length time.Duration
	Seed   int32
	// Routes asks for Result.Routes, in a mode with flags.
	Routes bool
	// Progress, if set, is told the share done after each simulated second.
	Progress func(done float64)
}

// Result is what a playtest found.
type Result struct {
	Kills int `json:"kills"`
	// Objectives are captures, laps, rounds, goals or waves cleared.
	Objectives int `json:"objectives"`
	// StuckPercent is the share of living time that cars spent within two tiles of where they were five seconds before.
	// The first five seconds of a life have no such place, and count neither way.
	StuckPercent float64 `json:"stuck_percent"`
	StateHash    string  `json:"state_hash"`

	// MeanLife is the time that cars spent on the field, for each that was lost, in seconds.
	MeanLife float64 `json:"mean_life_s"`
	// DrivingKillsPercent is the share of kills made by rams, slams, moves, and by walls, pits and hazards with somebody to credit.
	DrivingKillsPercent float64 `json:"driving_kills_percent"`
	// UnforcedDeathsPercent is the share of all deaths that came by a pit or a hazard, with nobody to credit.
	UnforcedDeathsPercent float64 `json:"unforced_deaths_percent"`
	// Jumps counts the launches from ramps.
	Jumps int `json:"jumps"`
	// DeathsByCause counts every car that was lost, whether or not somebody got the kill.
	DeathsByCause map[string]int `json:"deaths_by_cause"`

	// Bots is how many played.
	Bots int `json:"bots"`
	// These are zero in a mode without teams. The wins are those of finished matches.
	ObjectivesByTeam ByTeam[int] `json:"objectives_by_team"`
	KillsByTeam      ByTeam[int] `json:"kills_by_team"`
	WinsByTeam       ByTeam[int] `json:"wins_by_team"`
	PickupsByTeam    ByTeam[int] `json:"pickups_by_team"`
	Routes           []Route     `json:"routes"`
	// Advantages is empty for a level that seems fair.
	Advantages []Advantage `json:"advantages"`

	// BestLap and MedianLap are in seconds, and 0 if nobody finished a lap.
	BestLap   float64 `json:"best_lap_s"`
	MedianLap float64 `json:"median_lap_s"`
	// WavesCleared has an entry for each match of waves that was played to its end.
	WavesCleared []int `json:"waves_cleared"`
	// Pickups runs parallel to the arena's.
	Pickups []PickupRecord `json:"pickups"`

	// The wins are those of finished matches without teams.
	WinsByCar    map[string]int `json:"wins_by_car"`
	WinsBySkill  map[string]int `json:"wins_by_skill"`
	KillsByCause map[string]int `json:"kills_by_cause"`

	// Traffic and Stuck count the ticks spent in each cell, and Deaths the cars lost there.
	Traffic Heat `json:"-"`
	Stuck   Heat `json:"-"`
	Deaths  Heat `json:"-"`
	// Spawns runs parallel to the arena's.
	Spawns []SpawnRecord `json:"-"`
}

// Heat is a count for each cell of a level, row by row.
type Heat []int32

// PickupRecord is how often one pickup was taken.
type PickupRecord struct {
	Item        levels.Item `json:"item"`
	At          [2]float64  `json:"at"`
	Taken       int         `json:"taken"`
	TakenByTeam ByTeam[int] `json:"taken_by_team"`
}

// SpawnRecord is how the lives that began at one spawn went.
type SpawnRecord struct {
	Lives int
	Lived time.Duration
}

// Survival returns the mean length of those lives, or 0 if there were none.
func (r SpawnRecord) Survival() time.Duration { return r.Lived / time.Duration(max(1, r.Lives)) }

// Run plays until the time is up. It fails only if the options are out of range or ctx ends,
// and in the second case still returns what it had found.
func Run(ctx context.Context, arena *levels.Arena, figures *rules.Rules, o Options) (Result, error) {
	if o.Bots < 1 || o.Bots > sim.MaxCars {
		return Result{}, fmt.Errorf("a playtest takes 1 to %d bots, not %d", sim.MaxCars, o.Bots)
	}
	if len(o.Skills) == 0 {
		o.Skills = []bot.Skill{bot.Normal}
	}
	world := sim.NewWorld(arena, figures, sim.Settings{Mode: o.Mode, Limits: figures.Limits(o.Mode)})
	chart, notes := bot.NewChart(world), newObserver(arena)
	if notes.Bots = o.Bots; world.HasTeams() {
		notes.Bots += o.Bots % 2
	}
	if o.Bots = notes.Bots; o.Routes && o.Mode.Info().Flags {
		notes.Routes = append(notes.Routes, timeRoutes(ctx, world)...)
	}
	m := newMatch(world, chart, o, 0, false)
	total := rules.TicksIn(o.Length)
	for tick := sim.Tick(1); tick <= total && ctx.Err() == nil; tick++ {
		if world.HasTeams() && tick == total/2+1 {
			m = newMatch(world, chart, o, 0, true)
		} else if m.state.Match.Phase == sim.Results {
			m = newMatch(world, chart, o, m.number+1, m.swapped)
		}
		m.step()
		notes.watch(m)
		if o.Progress != nil && tick%rules.TickRate == 0 {
			o.Progress(float64(tick) / float64(total))
		}
	}
	return notes.result(m), ctx.Err()
}

type match struct {
	number  int
	swapped bool
	world   *sim.World
	state   *sim.State
	bots    []*bot.Bot
	horde   *bot.Horde
	skills  []bot.Skill
	frame   sim.Frame
	events  []sim.Event
}

func newMatch(world *sim.World, chart *bot.Chart, o Options, number int, swapped bool) *match {
	seed := o.Seed*1009 + int32(number)
	m := &match{number: number, swapped: swapped, world: world, state: world.NewState(seed), horde: bot.NewHorde(chart)}
	// Cars are dealt in shuffled sets, so that no model keeps a seat or a skill.
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	var models []int
	// With teams, each car and skill that is dealt goes to both.
	sides := []levels.Team{levels.NoTeam}
	if world.HasTeams() {
		sides = []levels.Team{levels.Orange, levels.Blue}
	}
	if swapped {
		slices.Reverse(sides)
	}
	for i := range o.Bots / len(sides) {
		if i%rules.ModelCount == 0 {
			models = random.Perm(rules.ModelCount)
		}
		for _, team := range sides {
			id, skill := sim.CarID(len(m.bots)), o.Skills[i%len(o.Skills)]
			m.bots, m.skills = append(m.bots, bot.New(chart, id, skill, seed)), append(m.skills, skill)
			m.frame.Orders = append(m.frame.Orders, sim.Order{Kind: sim.Join, Car: id, Model: rules.Model(models[i%rules.ModelCount]), Team: team})
		}
	}
	return m
}

func (m *match) step() {
	m.horde.Drive(m.state, &m.frame)
	for i, b := range m.bots {
		m.frame.Inputs[i] = b.Drive(m.state)
	}
	m.events = m.world.Step(m.state, &m.frame, m.events[:0])
	m.frame.Orders = nil
}

// sideOf returns a car's team, in a mode whose sides can be compared.
func (m *match) sideOf(id sim.CarID) levels.Team {
	if !m.world.HasTeams() {
		return levels.NoTeam
	}
	return m.state.Cars[id].Team
}
