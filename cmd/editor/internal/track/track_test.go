package track

import (
	"cmp"
	"flag"
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/stamps"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/playtest"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

var seeds = flag.Int("seeds", 3, "how many tracks of each theme to draw and race")

// requireLapped has eight bots race for a minute, and wants a lap for each.
func requireLapped(t *testing.T, level *levels.Level) {
	t.Helper()
	assert.Empty(t, level.Check())
	result, err := playtest.Run(t.Context(), level.Arena(), rules.Standard(), playtest.Options{Mode: levels.Race, Bots: 8, Length: time.Minute, Seed: 1})
	require.NoError(t, err)
	assert.GreaterOrEqual(t, result.Objectives, 8)
	t.Logf("%d laps, the best in %.1f s; stuck %.2f%%", result.Objectives, result.BestLap, result.StuckPercent)
}

func TestEverySeedGivesATrackThatBotsLap(t *testing.T) {
	for _, theme := range levels.Themes() {
		for seed := range int32(*seeds) {
			t.Run(fmt.Sprint(theme, seed), func(t *testing.T) {
				level, err := Generate(theme, seed)
				require.NoError(t, err)
				assert.Len(t, level.Arena().Spawns, 16)
				requireLapped(t, level)
			})
		}
	}
}

func TestASeedAlwaysGivesTheSameTrack(t *testing.T) {
	hash := func(seed int32) levels.Hash {
		level, err := Generate("City", seed)
		require.NoError(t, err)
		return level.Hash()
	}
	first := hash(-7)
	assert.Equal(t, first, hash(-7))
	assert.NotEqual(t, first, hash(7))
	_, err := Generate("habour", 1)
	assert.EqualError(t, err, `unknown theme "habour": did you mean "harbour"?`)
}

func TestEachThemeHasAllThatItsDressingNames(t *testing.T) {
	for _, name := range levels.Themes() {
		theme, err := levels.OpenTileset(name)
		require.NoError(t, err)
		d := dressings[name]
		for _, style := range []string{"track", "river", lineStyle, gridStyle, d.mainStyle, d.otherStyle} {
			assert.NotNil(t, theme.Style(style), "%s/%s", name, style)
		}
		for _, tile := range slices.Concat(d.watchers, d.signs, d.woods, d.litter, []string{d.slick, cmp.Or(d.gantry, "boost-pad")}) {
			assert.NotNil(t, theme.Tile(tile), "%s/%s", name, tile)
		}
		shipped, err := stamps.Shipped(name)
		require.NoError(t, err)
		for _, id := range slices.Concat(d.behind, d.country) {
			assert.True(t, slices.ContainsFunc(shipped, func(s stamps.Stamp) bool { return s.ID == id }), "%s/%s", name, id)
		}
	}
}

func drawn(t *testing.T, style string, closed bool, points ...image.Point) (*levels.Level, levels.Path) {
	city, err := levels.OpenTileset("city")
	require.NoError(t, err)
	level, err := levels.New("Drawn", 96, 96, city)
	require.NoError(t, err)
	path := levels.Path{Closed: closed}
	for _, p := range points {
		path.Points = append(path.Points, levels.PathPoint{At: fixed.Cell(p.X, p.Y), Width: city.Style(style).Width, Style: city.Style(style)})
	}
	require.NoError(t, level.SetPaths([]levels.Path{path}))
	return level, path
}

func TestAnyFairLoopBecomesARace(t *testing.T) {
	for name, points := range map[string][]image.Point{
		"a ring":            {{48, 30}, {66, 48}, {48, 66}, {30, 48}},
		"the other way":     {{20, 20}, {20, 70}, {50, 76}, {50, 45}, {76, 24}},
		"a figure of eight": {{16, 30}, {30, 16}, {66, 80}, {80, 66}, {66, 52}, {30, 44}},
	} {
		for _, style := range []string{"track", "road"} {
			t.Run(name+" of "+style, func(t *testing.T) {
				level, path := drawn(t, style, true, points...)
				require.NoError(t, MakeRace(level, path))
				once := level.Encode()
				require.NoError(t, MakeRace(level, path))
				assert.Equal(t, string(once), string(level.Encode()), "a second time replaces the first")
				assert.NotEmpty(t, level.Arena().Pickups)
				require.NoError(t, Dress(level, path, 1))
				requireLapped(t, level)
			})
		}
	}
}

func TestDressingLeavesWhatIsThere(t *testing.T) {
	level, path := drawn(t, "track", true, image.Pt(48, 30), image.Pt(66, 48), image.Pt(48, 66), image.Pt(30, 48))
	yard := image.Rect(40, 12, 60, 22)
	level.Fill(yard, level.ThemeTileset().Tile("pavement"))
	before := edit.Copy(level, yard, edit.AllLayers()).Pieces
	require.NoError(t, Dress(level, path, 1))
	assert.Equal(t, before, edit.Copy(level, yard, edit.AllLayers()).Pieces)
	assert.Equal(t, "grass", level.Stack(levels.Road, 48, 30)[0].Tile.Family)
}

func TestWhatCannotBeARaceSaysWhy(t *testing.T) {
	square := []image.Point{{20, 20}, {60, 20}, {60, 60}, {20, 60}}
	refusal := func(style string, closed bool, points ...image.Point) error {
		return MakeRace(drawn(t, style, closed, points...))
	}
	assert.ErrorContains(t, refusal("track", false, square...), "close the path")
	assert.ErrorContains(t, refusal("wall", true, square...), `"wall" has no road`)
	assert.ErrorContains(t, refusal("track", true, append(square, image.Pt(-9, 40))...), "leaves the level at 3, ")
	assert.ErrorContains(t, refusal("track", true, image.Pt(20, 20), image.Pt(26, 20), image.Pt(23, 26)), "at least 48 tiles")
	assert.ErrorContains(t, refusal("track", true, image.Pt(20, 20), image.Pt(20, 20), image.Pt(20, 20)), "this one is 0")
}

func TestDressingAgainClearsATrackThatHasMoved(t *testing.T) {
	level, path := drawn(t, "track", true, image.Pt(48, 30), image.Pt(66, 48), image.Pt(48, 66), image.Pt(30, 48))
	require.NoError(t, MakeRace(level, path))
	require.NoError(t, Dress(level, path, 1))
	path.Points[0].At, path.Points[3].At = fixed.Cell(48, 14), fixed.Cell(14, 48)
	require.NoError(t, level.SetPaths([]levels.Path{path}))
	blocked := func() bool {
		grid := level.Arena().Grid
		return slices.ContainsFunc(path.Stations(), func(s levels.Station) bool { return grid.Overlaps(collision.Car, s.At, fixed.Int(4)) })
	}
	require.True(t, blocked())
	level.Markers = nil
	require.NoError(t, Dress(level, path, 1))
	assert.False(t, blocked())
}

func TestNoGateStandsInACrossingOrBesideAShortCut(t *testing.T) {
	level, eight := drawn(t, "track", true, image.Pt(10, 26), image.Pt(26, 10), image.Pt(70, 86), image.Pt(86, 70), image.Pt(84, 56), image.Pt(12, 40))
	require.NoError(t, MakeRace(level, eight))
	for _, m := range level.Markers {
		assert.False(t, m.At.Within(fixed.Cell(48, 48), fixed.Int(6)), m)
	}

	level, loop := drawn(t, "track", true, image.Pt(16, 16), image.Pt(80, 16), image.Pt(80, 50), image.Pt(60, 82), image.Pt(40, 50), image.Pt(16, 50))
	cut := levels.Path{Points: []levels.PathPoint{loop.Points[2], loop.Points[4]}}
	require.NoError(t, level.SetPaths([]levels.Path{loop, cut}))
	require.NoError(t, MakeRace(level, loop))
	for _, gate := range level.Arena().Checkpoints {
		assert.False(t, gate.At.Y > fixed.Int(52) && gate.At.X > fixed.Int(41), gate)
	}
	requireLapped(t, level)
}

func TestDressingKeepsGroundOfTheLevelsOwnArt(t *testing.T) {
	_, path := drawn(t, "track", true, image.Pt(48, 30), image.Pt(66, 48), image.Pt(48, 66), image.Pt(30, 48))
	level := levelstest.Level(t, 96, 96)
	ground := level.Stack(levels.Road, 48, 30)
	require.NoError(t, level.SetPaths([]levels.Path{path}))
	require.NoError(t, Dress(level, path, 1))
	assert.Equal(t, ground, level.Stack(levels.Road, 48, 30))
}

func TestDressingAnArenaLeavesItsFieldAsItIs(t *testing.T) {
	level, wall := drawn(t, "wall", true, image.Pt(30, 30), image.Pt(66, 30), image.Pt(66, 66), image.Pt(30, 66))
	field := image.Rect(32, 32, 64, 64)
	before, all := edit.GroupIn(level, field, edit.AllLayers()).Pieces, len(edit.GroupIn(level, level.Bounds(), edit.AllLayers()).Pieces)
	require.NoError(t, Dress(level, wall, 1))
	assert.Equal(t, before, edit.GroupIn(level, field, edit.AllLayers()).Pieces)
	assert.Greater(t, len(edit.GroupIn(level, level.Bounds(), edit.AllLayers()).Pieces), all+100)
}
