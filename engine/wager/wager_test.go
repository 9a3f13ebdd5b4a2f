package wager

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func TestTheFilesFillTheDrive(t *testing.T) {
	for sector := range Sectors {
		require.True(t, FileAt(sector).Holds(sector), sector)
	}
	last := (TrophyCount - 1).File()
	assert.Equal(t, Sectors, last.First+last.Count)
}

func TestALossCorruptsExactlyTheStakeAndShows(t *testing.T) {
	for stake := 1; stake <= MaxStake; stake++ {
		var g Garage
		g.Pledge(ID{1, 1}, stake, seeded())
		g.Settle(ID{1, 1}, Lost, 0)
		var changed []int
		for sector := range Sectors {
			if g.Read(sector) != g.Intact(sector) {
				changed = append(changed, sector)
				assert.True(t, g.Used(sector), "free space goes last")
			}
		}
		require.Len(t, changed, stake)
		assert.Equal(t, g.Receipts[0].Sectors, changed)
		assert.GreaterOrEqual(t, 2*g.BadIn(g.Job.File()), stake)
		assert.NotEqual(t, Look{}, g.Look())
	}
}

func TestADriveRunsOutAndReformatKeepsTheBelongings(t *testing.T) {
	g, random := Garage{Credits: 3, Job: Gold, Trophies: []Trophy{Champion}}, seeded()
	for pot := range uint64(40) {
		g.Pledge(ID{pot, 1}, 1000, random)
		require.Len(t, g.Bad(), min(Sectors, MaxStake*int(pot+1)))
		require.NoError(t, g.Check())
	}
	assert.True(t, g.Look().BrokenHorn)
	assert.NotEqual(t, "Champion", g.Garble(Champion.File(), "Champion"))

	g.Repair(0, 0, 1, 2, 3)
	assert.Equal(t, 3, g.Bad()[0], "three credits mend three sectors")
	assert.Zero(t, g.Credits)

	g.Credits = 5
	g.Reformat()
	assert.Zero(t, g.Credits)
	assert.Equal(t, Look{Job: Gold}, g.Look())
	assert.Equal(t, []Trophy{Champion, DiskDoctor}, g.Trophies)
	assert.Equal(t, "Champion", g.Garble(Champion.File(), "Champion"))
}

func TestOnlyTheFirstVerdictCounts(t *testing.T) {
	all := []Outcome{Won, Lost, Forfeited, Void}
	for _, first := range all {
		var g Garage
		g.Pledge(ID{1, 1}, 4, seeded())
		pledged := g
		g.Settle(ID{1, 1}, first, 9)
		assert.Equal(t, first == Won || first == Void, len(g.Bad()) == 0, first)
		assert.Equal(t, first == Won, g.Credits == 9, first)
		assert.Equal(t, len(g.Bad()), g.Career.SectorsLost)
		assert.Equal(t, Open, pledged.Receipts[0].Outcome, "a copy stays as it was")

		settled := g
		for _, again := range all {
			g.Pledge(ID{1, 1}, 4, seeded())
			g.Settle(ID{1, 1}, again, 9)
			g.Settle(ID{2, 1}, again, 9)
			require.Equal(t, settled, g)
		}
	}
}

func TestWhoTakesThePot(t *testing.T) {
	const orange, blue = levels.Orange, levels.Blue
	for name, c := range map[string]struct {
		points []int16
		bets   []Bet
		teams  [2]int16
		prizes []int
	}{
		"the best who has bet": {points: []int16{1, 2, 9}, bets: []Bet{{Car: 0, Sectors: 8}, {Car: 1, Sectors: 1}}, prizes: []int{0, 9}},
		"not one who has left": {points: []int16{1, 2}, bets: []Bet{{Car: 0, Sectors: 3}, {Car: 1, Sectors: 4, Out: true}}, prizes: []int{7, 0}},
		"nor one who is away":  {points: []int16{-1}, bets: []Bet{{Car: 0, Sectors: 3}, {Car: 1, Sectors: 4}}, prizes: []int{7, 0}},
		"nobody, if all left":  {points: []int16{1}, bets: []Bet{{Car: 0, Sectors: 3, Out: true}}, prizes: []int{0}},
		"a tie shares": {
			points: []int16{2, 2, 1}, bets: []Bet{{Car: 0, Sectors: 1}, {Car: 1, Sectors: 2}, {Car: 2, Sectors: 7}}, prizes: []int{4, 6, 0},
		},
		"a team shares": {
			points: []int16{9, 1, 2}, teams: [2]int16{9, 10}, prizes: []int{0, 4, 12},
			bets: []Bet{{Car: 0, Team: orange, Sectors: 8}, {Car: 1, Team: blue, Sectors: 2}, {Car: 2, Team: blue, Sectors: 6}},
		},
	} {
		world := &sim.World{Rules: rules.Standard()}
		if c.teams != [2]int16{} {
			world.Mode = levels.Teams
		}
		state := &sim.State{Match: sim.Match{TeamPoints: c.teams}}
		for car, points := range c.points {
			state.Cars[car].Life, state.Scores[car].Points = sim.Waiting, points
		}
		pot := Pot{Bets: c.bets}
		pot.Decide(world, state)
		for i, bet := range pot.Bets {
			assert.Equal(t, c.prizes[i], bet.Prize, "%s: bet %d", name, i)
		}
	}
}

func TestABetNeedsAnOpponentAndAPerson(t *testing.T) {
	assert.False(t, Contested([]Bet{{Member: 1}}))
	assert.False(t, Contested([]Bet{{}, {}}))
	assert.False(t, Contested([]Bet{{Member: 1, Team: levels.Blue}, {Team: levels.Blue}}))
	assert.True(t, Contested([]Bet{{Member: 1, Team: levels.Blue}, {Team: levels.Orange}}))
	assert.True(t, Contested([]Bet{{Member: 1}, {}}))
}

func TestPlayEarnsTrophiesAndTheirPaint(t *testing.T) {
	var g Garage
	g.Record(Performance{Won: true, Score: sim.Score{Kills: 50}})
	require.Equal(t, Garage{}, g, "an unfinished match")
	assert.False(t, g.Owns(Gold))

	g.Record(Performance{Mode: levels.Race, Finished: true, Won: true, Score: sim.Score{Points: 3, Kills: 3}})
	assert.Equal(t, []Trophy{FirstBlood, Champion, Untouchable, Chequered}, g.Trophies)
	assert.True(t, g.Owns(Gold))
	for range 9 {
		assert.False(t, g.Has(Regular) || g.Has(ScrapDealer))
		g.Record(Performance{Mode: levels.CaptureTheFlag, Finished: true, Score: sim.Score{Points: 1, Kills: 11, Deaths: 2}})
	}
	assert.Equal(t, []Trophy{FlagRunner, Regular, ScrapDealer}, g.Trophies[4:])
	assert.Equal(t, Figures{Matches: 10, Wins: 1, Kills: 102, Deaths: 18}, g.Career.Total())
	assert.Equal(t, 3, g.Career.In(levels.Race).BestScore)
}

func TestEachDriverKeepsOneBestLapOnACourse(t *testing.T) {
	var g Garage
	dry, icy := Course{"Speedway", "Standard"}, Course{"Speedway", "Ice rink"}
	laps := []Lap{{dry, "Ann", rules.Van, 900}, {dry, "Bob", rules.Van, 850}, {dry, "Ann", rules.Buggy, 800}, {dry, "Bob", rules.Van, 999}, {icy, "Ann", rules.Van, 2000}}
	g.Record(Performance{Laps: slices.Clone(laps)})
	assert.Equal(t, []Lap{laps[2], laps[1], laps[4]}, g.Laps)
}
