package trial

import (
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
	"github.com/badsector-game/badsector/net/protocol"
)

func player(t *testing.T) *match.Player {
	t.Setenv("BADSECTOR_HOME", t.TempDir())
	return match.OpenPlayer(slog.New(slog.DiscardHandler))
}

func watch(t *testing.T, source scene.Source, what string, met func(*scene.Scene) bool) {
	t.Helper()
	var now scene.Scene
	require.Eventually(t, func() bool {
		source.Observe(&now)
		return now.Level != nil && met(&now)
	}, time.Minute, 5*time.Millisecond, what)
}

func TestADriveStartsBesideTheWallThatThePointerIsIn(t *testing.T) {
	level := levelstest.Level(t, 40, 40)
	level.Markers = nil // which an import may well lack
	pointer := render.Vec{X: 39.5, Y: 10.5}
	drive, err := StartDrive(player(t), level, Settings{}, render.Vec{X: 5, Y: 30}, "")
	require.NoError(t, err)
	defer drive.Close()
	require.NoError(t, drive.EnterCar(pointer))
	watch(t, drive, "the car at the pointer", func(now *scene.Scene) bool {
		return len(now.Seats) == 1 && now.Current.Match.Phase == sim.Playing && now.Current.Cars[now.Seats[0]].Pos.Within(pointer.Fixed(), fixed.Int(2))
	})
	assert.Empty(t, level.Markers)
}

func TestAFriendJoinsAndGetsEachNewVersion(t *testing.T) {
	level := levelstest.Level(t, 24, 24)
	drive, err := StartDrive(player(t), level, Settings{Bots: 1}, render.Vec{}, "127.0.0.1:0")
	require.NoError(t, err)
	defer drive.Close()
	require.NoError(t, drive.EnterCar(render.Vec{X: 12, Y: 12}))
	friend, err := player(t).Join(t.Context(), drive.Addresses[0], match.Party{Seats: []protocol.Seat{{Name: "Ann"}}})
	require.NoError(t, err)
	defer friend.Close()
	plays := func(level *levels.Level) func(*scene.Scene) bool {
		hash := level.Hash()
		return func(now *scene.Scene) bool {
			return len(now.Seats) == 1 && now.Current.Cars[now.Seats[0]].Alive() && now.Level.Hash() == hash
		}
	}
	watch(t, friend, "the first version", plays(level))

	drive.LeaveCar()
	changed := level.Clone()
	changed.Paint(10, 10, level.ThemeTileset().Tile("rock"))
	require.ErrorContains(t, drive.Reload(changed, Settings{Mode: levels.Race}, render.Vec{}), "checkpoint")
	require.NoError(t, drive.Reload(changed, Settings{}, render.Vec{}))
	watch(t, friend, "the second version", plays(changed))
	require.NoError(t, drive.EnterCar(render.Vec{X: 12, Y: 12}))
	watch(t, drive, "the host back in a car", plays(changed))
	assert.Equal(t, 1, drive.Friends())
}

func TestTheSurveyCatchesUpWithTheLevel(t *testing.T) {
	level := levelstest.Level(t, 24, 24)
	breached := level.Clone()
	for y := 10; y < 14; y++ {
		breached.Erase(levels.Object, 0, y)
	}
	var s Surveyor
	s.Follow(level, time.Now())
	require.Eventually(t, func() bool {
		s.Follow(breached, time.Now())
		return s.Level == breached
	}, time.Minute, time.Millisecond)
	assert.Contains(t, s.Problems[0].Message, "gap")
	assert.NotNil(t, s.Problems[0].At)
}

func TestTheModeFollowsWhatTheLevelHolds(t *testing.T) {
	level := levelstest.Level(t, 20, 20)
	add := func(kind levels.MarkerKind) levels.Mode {
		level.Markers = append(level.Markers, levels.Marker{Kind: kind})
		return ModeFor(level)
	}
	assert.Equal(t, levels.Deathmatch, add(levels.Flag))
	assert.Equal(t, levels.CaptureTheFlag, add(levels.Flag))
	level.Modes = []levels.Mode{levels.Race}
	assert.Equal(t, levels.Deathmatch, add(levels.Checkpoint), "an unfinished track can still be driven")
	assert.Equal(t, levels.Race, add(levels.Checkpoint))
	level.Modes = []levels.Mode{levels.Teams, levels.Race}
	assert.Equal(t, levels.Teams, ModeFor(level))
}

func TestTheAuthorsLapIsTheBestOnTheTrackAsItIs(t *testing.T) {
	level, err := levels.Open("speedway")
	require.NoError(t, err)
	match := scenetest.New(level, levels.Trial, 1)
	assert.Zero(t, BestLap(&match.Scene))
	match.Unleash()
	match.Run(30 * rules.TickRate)
	lap := BestLap(&match.Scene)
	assert.Equal(t, levels.AuthorMedal, rules.MedalFor(lap, match.Current.Scores[0].BestLap), "the designer has their own medal")
	assert.Equal(t, levels.Gold, rules.MedalFor(lap, match.Current.Scores[0].BestLap+1))

	level.AuthorLap.Seconds = lap.Seconds - fixed.One
	assert.False(t, Improves(lap, level))
	level.AuthorLap.Course++
	assert.True(t, Improves(lap, level), "the quicker lap was driven before a change")
	level.Markers = append(level.Markers, levels.Marker{Kind: levels.Ramp, At: fixed.Cell(40, 19)})
	assert.False(t, Improves(lap, level), "and now so was this")
}
