package ladder

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

func TestMain(m *testing.M) {
	// The same cases on every run, unless -rapid.seed asks for others.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func TestTheContentCanAllBePlayed(t *testing.T) {
	d, events := Content(), slices.Clone(Content().Event)
	for _, division := range d.Division {
		events = append(events, division.Duel)
	}
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	for _, e := range events {
		assert.True(t, slices.ContainsFunc(shipped, func(l levels.Summary) bool { return l.ID == e.Level && slices.Contains(l.Modes, e.Mode) }), e.Name)
		assert.Positive(t, e.TimeLimit, e.Name)
	}
	type manner struct {
		car   rules.Model
		style bot.Style
	}
	manners := map[manner]bool{}
	for _, r := range d.Rival {
		manners[manner{r.Car, r.Style}] = true
		assert.NotContains(t, []string{r.About, r.Taunt, r.Won, r.Lost}, "", r.Name)
	}
	assert.Len(t, manners, 20)
	for _, kind := range contractKinds {
		assert.Positive(t, d.Contracts[kind.name], kind.name)
	}
	assert.Zero(t, d.Risk[0].Fee)
}

func sample(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/ladder-1.toml")
	require.NoError(t, err)
	return data
}

func slotWith(data []byte) Slot { return Slot{profile.Memory{"ladder-1.toml": data}, 1} }

func TestVersion1OpensWholeAndItsUnfinishedEventIsLost(t *testing.T) {
	c, givenUp, err := slotWith(sample(t)).Load(1)
	require.NoError(t, err)
	before := givenUp.Before
	assert.Equal(t, []int{66, 18, 40}, []int{before.Rivals["Bit Rot"], before.Rivals["Floppy"], before.Rivals["Nibble"]})
	before.Rivals = nil
	assert.Equal(t, &Career{
		Seed: 77, Day: 12, Wins: 5, Beaten: 1, Credits: 640, Points: 31, Car: rules.Van, Cars: []rules.Model{rules.Muscle, rules.Van}, Stake: 4, Reformats: 1,
		Recent: []string{"Thin Ice", "Rush Hour", "Head to Head"}, Drive: Drive{[...]int{1, 0, 2, 0, 1, 0}, []int{24, 25}}, Entered: &Entry{1, []int{0, 1, 2, 3}},
	}, before)
	assert.Equal(t, len(givenUp.Offer.Rivals)+1, givenUp.Place)
	assert.Equal(t, []int{13, 640}, []int{c.Day, c.Credits})
	assert.Equal(t, sim.Programs(0).With(rules.ArmourProgram, 4).With(rules.MoveProgram, 4), c.Drive.Programs())
}

func TestAReformatTakesThePrograms(t *testing.T) {
	c, _, err := slotWith(sample(t)).Load(2)
	require.NoError(t, err)
	assert.Zero(t, c.Drive)
	assert.Equal(t, 640, c.Credits)
	require.True(t, c.Buy(rules.BoostProgram))
	c.SeeReformats(2)
	c.SeeReformats(0) // the garage was lost
	assert.Equal(t, 1, c.Drive.Versions[rules.BoostProgram])
}

func TestABadSaveNamesItsLine(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"beaten = 1", "beaten = 5"}:   "ladder-1.toml:5: beaten must be from 0 to 4, not 5",
		{"[24, 25]", "[24, 13]"}:       "sector 13 is listed twice, or holds no program",
		{"offer = 1", "offer = 3"}:     "ladder-1.toml:24: entered.offer must be from 0 to 2",
		{"version = 1", "version = 2"}: "newer",
	} {
		_, _, err := slotWith([]byte(strings.Replace(string(sample(t)), change[0], change[1], 1))).Load(0)
		assert.ErrorContains(t, err, want)
	}
}

func FuzzSave(f *testing.F) {
	f.Add(sample(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		slot := slotWith(data)
		if c, _, err := slot.Load(1); err == nil && c != nil {
			require.True(t, c.Enter(0))
			c.Settle(Report{Place: 1})
			require.NoError(t, slot.Save(c))
			_, _, err := slot.Load(1)
			require.NoError(t, err)
		}
	})
}

func TestWhateverHappensACareerSavesWholePaysOnceAndCanGoOn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, slot := New(rapid.Int32().Draw(t, "seed"), rules.Van), Slot{profile.Memory{}, 2}
		for range rapid.IntRange(1, 60).Draw(t, "days") {
			program := rules.Program(rapid.IntRange(0, rules.ProgramCount-1).Draw(t, "program"))
			[]func(rules.Program) bool{c.Buy, c.Mend}[rapid.IntRange(0, 1).Draw(t, "errand")](program)
			c.Stake = rapid.IntRange(0, MaxStake).Draw(t, "stake")
			require.True(t, c.Enter(rapid.IntRange(0, 2).Draw(t, "offer")) || c.Enter(0))
			offer, credits := c.Offers()[c.Entered.Offer], c.Credits
			report := Report{Place: rapid.IntRange(0, len(offer.Rivals)+1).Draw(t, "place")}
			for i := range offer.Rivals {
				report.Rivals[i] = i + 1
			}
			settled := c.Settle(report).Offer
			require.Equal(t, offer.Event, settled.Event)
			require.Equal(t, offer.Rivals, settled.Rivals)
			require.Nil(t, c.Settle(report))
			require.Equal(t, report.Place > 0, c.Credits > credits)
			require.NoError(t, slot.Save(c))
			loaded, givenUp, err := slot.Load(0)
			require.NoError(t, err)
			require.Nil(t, givenUp)
			require.Equal(t, c.Standings(), loaded.Standings())
			require.Equal(t, c.Drive.Programs(), loaded.Drive.Programs())
			c = loaded
		}
	})
}

func TestOnlyDuelsLeadUp(t *testing.T) {
	c := New(5, rules.Van)
	require.Equal(t, 21, c.Rank())
	for duels := 0; !c.Finished(); {
		require.Less(t, c.Day, 70)
		require.Equal(t, duels, c.Beaten)
		require.Greater(t, c.Rank(), 16-5*duels)
		require.True(t, c.Enter(2) || c.Enter(0))
		if c.Settle(Report{Place: 1, Rivals: [sim.MaxCars]int{2, 3, 4, 5, 6}}).Duel {
			duels++
		}
	}
	assert.Equal(t, 1, c.Rank())
}

func TestTheRefereeCountsTheBetterOfTwoPlayersAndATieAgainstThem(t *testing.T) {
	r := &Referee{offer: Offer{Rivals: make([]*Rival, 3)}}
	state := &sim.State{Match: sim.Match{Phase: sim.Results}}
	for id, points := range []int16{4, 9, 1, 0, 4} {
		state.Cars[id].Life, state.Scores[id].Points = sim.Driving, points
	}
	r.watch(nil, state, []sim.Event{{Kind: sim.Destroyed, Car: 1, By: 4, Cause: sim.ByRam}, {Kind: sim.Destroyed, Car: 3, By: 4}})
	assert.Equal(t, Report{Place: 3, Rivals: [sim.MaxCars]int{2, 1, 4}, Wrecked: [sim.MaxCars]int{1: 1}, Points: 4, Deaths: 1, DrivingKills: 1}, r.Report())
}

func TestALostDuelIsOfferedAgain(t *testing.T) {
	c := New(1, rules.Buggy)
	for !c.MayDuel() {
		c.Enter(0)
		c.Settle(Report{Place: 1, Rivals: [sim.MaxCars]int{2, 3, 4, 5, 6}})
	}
	for range 20 {
		require.True(t, c.Offers()[2].Duel)
		c.Enter(2)
		require.False(t, c.Settle(Report{Place: 2, Rivals: [sim.MaxCars]int{1}}).Won())
	}
}
