package records

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

func frozen(t testing.TB) (string, *Ghost) {
	data, err := os.ReadFile("testdata/v1.ghost")
	require.NoError(t, err)
	ghost, err := DecodeGhost("v1.ghost", data)
	require.NoError(t, err)
	return string(data), ghost
}

func TestTheFrozenGhostOpensWholeHoweverItWasSaved(t *testing.T) {
	text, ghost := frozen(t)
	assert.Equal(t, text, string(ghost.Encode()))
	assert.Equal(t, rules.Muscle, ghost.Car)
	assert.EqualValues(t, 1220, ghost.Time())
	assert.Equal(t, fixed.FromFloat(60.14), ghost.Poses[0].At.X)

	mailed, err := DecodeGhost("v1.ghost", []byte("\ufeff"+strings.ReplaceAll(text, "\n", " \r\n")))
	require.NoError(t, err)
	assert.Equal(t, ghost, mailed)
}

func TestABrokenGhostIsRefusedWithItsLine(t *testing.T) {
	text, _ := frozen(t)
	for _, c := range []struct{ from, to, want string }{
		{"version = 1", "version = 2", "newer"},
		{`"muscle"`, `"tank"`, "a.ghost:4: "},
		{"2.733", "0.5", "a.ghost:9: "},
		{"20.333", "99", "a.ghost:20: "},
		{"60.14", "-5", "a.ghost:21: "},
		{text, "", "a.ghost"},
	} {
		_, err := DecodeGhost("a.ghost", []byte(strings.Replace(text, c.from, c.to, 1)))
		assert.ErrorContains(t, err, c.want, c.to)
	}
}

func FuzzDecodeGhost(f *testing.F) {
	text, _ := frozen(f)
	f.Add(text)
	f.Add("splits = [0.1]\nposes = [[1,1,0,0],[2,2,0,90]]")
	f.Fuzz(func(t *testing.T, text string) {
		if ghost, err := DecodeGhost("a.ghost", []byte(text)); err == nil {
			again, err := DecodeGhost("a.ghost", ghost.Encode())
			require.NoError(t, err)
			require.Equal(t, ghost.Splits, again.Splits)
			require.Equal(t, filepath.Base(ownFile(ghost)), ownFile(ghost))
		}
	})
}

// trial opens a profile's keeper in a time trial, and waits until it has read its folder.
func trial(t *testing.T, home, level, driver string) (*Keeper, *scene.Scene) {
	track, err := levels.Open(level)
	require.NoError(t, err)
	k, match := NewKeeper(profile.Folder(home), nil), &scenetest.New(track, levels.Trial, 1).Scene
	match.Players[0].Name = driver
	for k.For(match); k.loading != nil; k.For(match) {
		time.Sleep(time.Millisecond)
	}
	return k, match
}

func lapBy(driver string, ticks sim.Tick) *scene.Ghost {
	return &scene.Ghost{Driver: driver, Splits: []sim.Tick{ticks}, Poses: slices.Repeat([]scene.Pose{{}}, int(ticks/scene.PoseTicks)+1)}
}

func times(records scene.Records) (all []sim.Tick) {
	for _, ghost := range records.Ghosts {
		all = append(all, ghost.Time())
	}
	return all
}

func TestABestLapIsKeptSentToAFriendAndRaced(t *testing.T) {
	annsHome, bobsHome := t.TempDir(), t.TempDir()
	for _, ticks := range []sim.Tick{1200, 1140, 1260} {
		ann, match := trial(t, annsHome, "speedway", "../Ann")
		ann.Keep(match, lapBy("../Ann", ticks))
		require.NoError(t, ann.Close())
	}
	files, err := filepath.Glob(filepath.Join(annsHome, "ghosts", "*"))
	require.NoError(t, err)
	require.Len(t, files, 1)
	data, err := os.ReadFile(files[0])
	require.NoError(t, err)
	sent, err := DecodeGhost("sent.ghost", data)
	require.NoError(t, err)

	track, err := sent.FindTrack("", "")
	require.NoError(t, err)
	assert.Equal(t, "speedway", track)
	_, err = sent.FindTrack("", "icering")
	assert.EqualError(t, err, "the ghost was driven on Speedway, not on Ice Ring")

	bob, match := trial(t, bobsHome, track, "Bob")
	bob.Add(sent)
	bob.Keep(match, lapBy("Bob", 1320))
	require.NoError(t, bob.Close())
	bob, match = trial(t, bobsHome, track, "Bob")
	assert.Equal(t, []sim.Tick{1140, 1320}, times(bob.For(match)))
	bob, match = trial(t, bobsHome, "icering", "Bob")
	assert.Empty(t, times(bob.For(match)))
}

func TestAGhostThatCannotBeReadIsReportedAndLeftAlone(t *testing.T) {
	home := t.TempDir()
	k, match := trial(t, home, "speedway", "Ann")
	k.Keep(match, lapBy("Ann", 1200))
	require.NoError(t, k.Close())
	path := filepath.Join(k.Folder(), k.Entries()[0].File)
	require.NoError(t, os.WriteFile(path, []byte("version = 9"), 0o600))

	k, match = trial(t, home, "speedway", "Ann")
	require.ErrorContains(t, k.TakeProblem(), "newer")
	k.Keep(match, lapBy("Ann", 600))
	require.ErrorContains(t, k.Close(), "not saved")
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "version = 9", string(data))
}
