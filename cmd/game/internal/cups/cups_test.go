package cups

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

const frozenCup, frozenProgress = "testdata/cup-v1.toml", "testdata/unfinished-v1.toml"

func read(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

func open(home profile.Folder, name string) (*server.Cup, error) {
	file, err := Load(home, name)
	if err != nil {
		return nil, err
	}
	return file.Open()
}

func TestTheFrozenFilesAreReadAndWrittenAsTheyWere(t *testing.T) {
	file, err := Load("", frozenCup)
	require.NoError(t, err)
	assert.Equal(t, string(read(t, frozenCup)), string(file.Encode("testdata")))
	c, err := file.Open()
	require.NoError(t, err)
	assert.Equal(t, []protocol.Round{
		{Level: "Crossfire", Rules: "Instagib", Limits: rules.Limits{TimeLimit: 180 * rules.TickRate, ScoreLimit: 10}},
		{Level: "Speedway", Rules: "Standard", Mode: levels.Race, Limits: rules.Limits{TimeLimit: protocol.Usual, ScoreLimit: protocol.Usual}},
	}, c.Message().Rounds)

	progress, err := LoadProgress(frozenProgress)
	require.NoError(t, err)
	resumed, err := progress.Open()
	require.NoError(t, err)
	assert.Equal(t, c.Message().Rounds, resumed.Message().Rounds)
	assert.Equal(t, string(read(t, frozenProgress)), string(encodeProgress(resumed, "testdata")))
}

func TestEveryShippedCupOpens(t *testing.T) {
	files, err := shipped.ReadDir("shipped")
	require.NoError(t, err)
	require.Len(t, files, len(Shipped))
	for _, name := range append([]string{"Grand Prix", "All-Nighter"}, Shipped...) {
		_, err := open("", name)
		require.NoError(t, err)
	}
}

func TestAFaultIsNamedWithItsLineBeforeTheFirstRound(t *testing.T) {
	path := filepath.Join(t.TempDir(), "cup.toml")
	for text, says := range map[string]string{
		"level = 'dowtown'":                       `"downtown"`,
		"level = 'own.toml'":                      filepath.Join(filepath.Dir(path), "own.toml"),
		"mode = 'race'\nlevel = 'crossfire'":      "race",
		"rules = 'instagbi'\nlevel = 'crossfire'": "instagib",
		"score_limit = -1\nlevel = 'crossfire'":   "score_limit",
		"levle = 'crossfire'":                     `"level"`,
	} {
		require.NoError(t, os.WriteFile(path, []byte("[[round]]\nlevel = 'crossfire'\n[[round]]\n"+text), 0o600))
		_, err := open("", path)
		assert.ErrorContains(t, err, "cup.toml:4:", text)
		assert.ErrorContains(t, err, says, text)
	}
	_, err := open("", "rokie")
	assert.ErrorContains(t, err, "rookie")
}

func TestProgressIsKeptUntilTheCupEnds(t *testing.T) {
	progress, err := LoadProgress(frozenProgress)
	require.NoError(t, err)
	c, err := progress.Open()
	require.NoError(t, err)
	k := Keeper{Home: profile.Folder(t.TempDir()), Report: func(err error) { t.Error(err) }}
	k.Keep(c.Clone())
	k.Close()
	require.Len(t, Unfinished(k.Home), 1)
	assert.Equal(t, read(t, frozenProgress), read(t, Unfinished(k.Home)[0]))
	c.Skip()
	k.Keep(c)
	k.Close()
	assert.Empty(t, Unfinished(k.Home))
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, cell := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-Ann-": "'-Ann-", "@Bo": "'@Bo", "a;=1+1": "a;'=1+1", `Zoë, "Z"`: `Zoë, "Z"`, "Jean-Luc": "Jean-Luc",
	} {
		c := protocol.Cup{Rounds: []protocol.Round{{Level: "=A1"}, {Level: "B"}}, Played: 2, Standings: []scene.Standing{{Name: name, Points: []int{scene.Missed, 25}}}}
		rows, err := csv.NewReader(bytes.NewReader(CSV(&c))).ReadAll()
		require.NoError(t, err)
		assert.Equal(t, [][]string{
			{"\ufeffplace", "name", "points", "round 1: =A1, deathmatch", "round 2: B, deathmatch"}, {"1", cell, "25", "", "25"},
		}, rows)
	}
}

func FuzzCups(f *testing.F) {
	f.Add(read(f, frozenCup))
	f.Add(read(f, frozenProgress))
	f.Fuzz(func(t *testing.T, data []byte) {
		if file, err := Parse("cup.toml", data); err == nil {
			again, err := Parse("cup.toml", file.Encode("."))
			require.NoError(t, err)
			require.Len(t, again.Round, len(file.Round))
		}
		if p, err := parseProgress("cup.toml", data); err == nil {
			c := server.Cup{Rounds: make([]server.Round, len(p.Round)), Played: p.Played, Entrants: p.Entrants}
			require.NoError(t, protocol.Unmarshal(protocol.Marshal(c.Message()), &protocol.Cup{}))
		}
	})
}
