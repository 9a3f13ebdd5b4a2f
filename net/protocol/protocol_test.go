package protocol

import (
	"encoding/hex"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/snapshot"
)

// samples has each message of the table, in order, with its bytes. They change only with Version.
var samples = []struct {
	body Body
	hex  string
}{
	{&Match{3, "Yard", levels.Hash{1, 2}, "version = 1", sim.Settings{Mode: levels.Race, Limits: rules.Limits{TimeLimit: 18000, ScoreLimit: 3}, WarmUp: -1}, []sim.CarID{5}, Lockstep}, "00030102000000000000000000000000000000000000000000000000000000000000a2cb0b9326dd995c9cda5bdb880f480c62194270122c"},
	{&WantLevel{3}, "0103"},
	{&Ready{3}, "0203"},
	{&Player{63, "Zoë", 11, true, wager.Look{}, true}, "03fe8b4df8757740"},
	{&Pings{[]Ping{{1, 104 * time.Millisecond}}}, "04020aa0"},
	{&News{3, sim.Event{Kind: sim.Destroyed, Tick: 5000, Car: 2, By: sim.NoCar, Cause: sim.ByWall, At: fixed.Cell(10, 20)}}, "05039500138c41c0521940d400"},
	{&Desync{3, 5000, snapshot.PartShots}, "060300002710c0"},
	{&Vote{3, 2}, "070380"},
	{&Pause{true}, "0880"},
	{&Chat{2, "Ada", "hi"}, "0994d0591864d0d2"},
	{&Member{2, "Ada", Dropped, false, true, []Seated{{Seat{"Ada", rules.Van, levels.Blue, 7}, 5, 3, true}}, 16, true, false}, "0a924cd0591854e2bc20"},
	{&Lobby{true, 2700, 7, 16, bot.Hard, true, 8, true, false, 2, true}, "0baa3039f44528"},
	{&Sit{[]Seat{{"Ada", rules.Van, levels.Blue, 7}}}, "0c334164615380"},
	{&Mark{true}, "0d80"},
	{&Ballot{[]Option{{"Yard", levels.Teams, 3}}}, "0e345961726420c0"},
	{&KickVote{2, true}, "0f94"},
	{&KickPoll{2, 3, 1, 2, 1200}, "1094c0822580"},
	{&WantReplay{3}, "1103"},
	{&Volunteer{}, "12"},
	{&Succession{[16]byte{1}, []Contact{{2, netip.MustParseAddrPort("10.0.0.2:40000")}}, []Contact{{3, netip.MustParseAddrPort("[fd00::3]:7")}}}, "1301000000000000000000000000000000650a0000029c4000cdfa000000000000000000000000000006000e"},
	{&State{3, []byte{0xff}}, "14038ff8"},
	{&Garage{4, wager.Look{Job: wager.Gold, Scars: [wager.JobSectors]uint8{1: 200}, BrokenHorn: true}}, "15255c70000000"},
	{&Pot{1<<63 | 5, []wager.Bet{{Member: 2, Car: 5, Team: levels.Blue, Sectors: 16, Prize: 18}, {Car: 1, Sectors: 2, Out: true}}, true}, "1680000000000000058290b7809401060000"},
	{&Horn{5}, "1714"},
	{&Pledge{1<<63 | 5, 4}, "18800000000000000520"},
	{&Control{3, SetHandicap, 2, 5, 4}, "1903a90a08"},
	{&SetUp{[]Round{{"Yard", "Standard", levels.Race, rules.Limits{TimeLimit: Usual, ScoreLimit: 3}}}, "Cup", 7, 8, bot.Hard, Lockstep, true}, "1a0d16585c9930a6e8c2dcc8c2e4c90000000012686eae01c458"},
	{&Claim{[32]byte{1, 31: 2}}, "1b0100000000000000000000000000000000000000000000000000000000000002"},
	{&Banned{[]string{"Ada"}}, "1c00cd059184"},
	{&Cup{"Cup", make([]Round, 2), 2, []scene.Standing{{Name: "Ada", Model: rules.Van, Colour: 7, Car: sim.NoCar, Points: []int{25, scene.Missed}}}}, "1d9a1bab80a100000008003080000004001806682c8c29c03400"},
	{&Recap{3, scene.Recap{Awards: []scene.Award{{Kind: scene.Nemesis, Car: 1, Other: 2, Value: 4}}}}, "1e0320085100"},
}

func TestEveryMessageKeepsItsBytes(t *testing.T) {
	require.Len(t, samples, len(messages))
	for _, sample := range samples {
		data := Pack(sample.body).data
		assert.Equal(t, sample.hex, hex.EncodeToString(data))
		got, err := Unpack(data)
		require.NoError(t, err)
		assert.Equal(t, sample.body, got)
		if len(data) > 1 {
			_, err = Unpack(data[:len(data)-1])
			assert.ErrorContains(t, err, "ends too soon")
		}
	}
}

func TestNamesAreCleaned(t *testing.T) {
	for typed, want := range map[string]string{
		"  Ada\t":                "Ada",
		"A\x1b[2Jda\r\n":         "A[2Jda",
		"\u202eadA\xff":          "adA",
		"\x00 ":                  "Player",
		strings.Repeat("車", 100): strings.Repeat("車", MaxNameLength),
	} {
		var hello Hello
		require.NoError(t, Unmarshal(Marshal(&Hello{Seats: []Seat{{Name: typed}}}), &hello))
		assert.Equal(t, want, hello.Seats[0].Name)
	}
}

func FuzzMessages(f *testing.F) {
	for _, sample := range samples {
		f.Add(Pack(sample.body).data)
	}
	f.Add(Marshal(&Hello{Seats: []Seat{{Name: "Ada"}}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, greeting := range []Body{&Hello{}, &Welcome{}} {
			if Unmarshal(data, greeting) == nil {
				require.NoError(t, Unmarshal(Marshal(greeting), greeting))
			}
		}
		if body, err := Unpack(data); err == nil {
			_, err = Unpack(Pack(body).data)
			require.NoError(t, err)
		}
	})
}
