package levels_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

func problemTexts(l *levels.Level) (texts []string) {
	for _, p := range l.Check() {
		texts = append(texts, p.String())
	}
	return texts
}

func TestANewLevelIsPlayable(t *testing.T) {
	l := levelstest.Level(t, levels.MinNewSize, levels.MinNewSize)
	assert.Equal(t, []levels.Mode{levels.Deathmatch, levels.Teams, levels.Survival, levels.Waves}, l.SupportedModes())
	assert.Equal(t, []string{
		"note: capture the flag needs a flag for team orange and one for team blue",
		"note: ball needs a goal for team orange and one for team blue",
		"note: a race needs at least 2 checkpoints, and there are 0",
	}, problemTexts(l))
	require.NoError(t, l.Supports(levels.Teams))
	assert.EqualError(t, l.Supports(levels.Race), "Plain cannot be played in mode race: a race needs at least 2 checkpoints, and there are 0")
}

func TestEachProblemIsFoundInItsPlace(t *testing.T) {
	// The level has a walled pen round the cell (15, 15).
	inPen := fixed.CellCentre(15, 15)
	add := func(markers ...levels.Marker) func(*levels.Level) {
		return func(l *levels.Level) { l.Markers = append(l.Markers, markers...) }
	}
	open := func(cells ...image.Point) func(*levels.Level) {
		return func(l *levels.Level) {
			add(levels.Marker{Kind: levels.Pickup, At: inPen, Item: levels.Repair})(l)
			for _, at := range cells {
				l.Erase(levels.Object, at.X, at.Y)
			}
		}
	}
	const unreachable = "warning: at 15.5, 15.5: no car can reach this pickup (repair)"
	const overlap = "checkpoints 1 and 2 overlap: move them apart, or make them smaller"
	gate := func(x, y int) levels.Marker {
		return levels.Marker{Kind: levels.Checkpoint, At: fixed.Cell(x, y), Radius: fixed.Int(3)}
	}
	for name, c := range map[string]struct {
		change func(*levels.Level)
		want   []string
	}{
		"nothing":         {add(), nil},
		"no spawns":       {func(l *levels.Level) { l.Markers = nil }, []string{"error: the level has no spawns: every mode needs at least one"}},
		"spawn in a wall": {add(levels.Marker{At: fixed.CellCentre(1, 9)}), []string{"error: at 1.5, 9.5: a spawn is in a wall, or too near one for a car to fit"}},
		"spawn in a pen":  {add(levels.Marker{At: inPen}), []string{"warning: at 15.5, 15.5: a spawn is walled off from the others"}},
		"off the level":   {add(levels.Marker{Kind: levels.Crate, At: fixed.Cell(-1, 3)}), []string{"error: at -1, 3: a crate is off the level"}},
		"barrel":          {add(levels.Marker{Kind: levels.Barrel, At: fixed.CellCentre(0, 3)}), []string{"warning: at 0.5, 3.5: a barrel is in a wall"}},
		"closed pen":      {open(), []string{unreachable}},
		"narrow gate":     {open(image.Pt(13, 15)), []string{unreachable}},
		"wide gate":       {open(image.Pt(13, 15), image.Pt(13, 16)), nil},
		"gaps in the fence": {open(image.Pt(13, 15), image.Pt(13, 16), image.Pt(0, 5), image.Pt(0, 6), image.Pt(9, 0), image.Pt(29, 8), image.Pt(29, 9)), []string{
			"warning: at 29.25, 9: there is a gap in the fence: cars can get out here and drive to the level's edge",
			"warning: at 0.75, 6: there is a gap in the fence: cars can get out here and drive to the level's edge",
		}},
		"flags": {func(l *levels.Level) {
			l.Modes = []levels.Mode{levels.CaptureTheFlag}
			add(levels.Marker{Kind: levels.Flag, At: inPen, Team: levels.Blue})(l)
		}, []string{"error: capture the flag needs a flag for team orange", "error: at 15.5, 15.5: no car can reach the blue flag"}},
		"checkpoints": {func(l *levels.Level) {
			l.Modes = []levels.Mode{levels.Race}
			add(levels.Marker{Kind: levels.Checkpoint, At: inPen, Radius: fixed.Int(4)}, levels.Marker{Kind: levels.Checkpoint, At: inPen, Radius: fixed.Int(2)})(l)
		}, []string{"error: at 15.5, 15.5: no car can reach checkpoint 2", "warning: at 15.5, 15.5: " + overlap}},
		"overlapping checkpoints": {add(gate(5, 5), gate(9, 5)), []string{"warning: at 5, 5: " + overlap}},
		"the last checkpoint on the first": {add(gate(5, 5), gate(20, 5), gate(5, 9)), []string{
			"warning: at 5, 9: checkpoints 3 and 1 overlap: move them apart, or make them smaller",
		}},
		"checkpoints that only meet": {add(gate(5, 5), gate(11, 5)), nil},
	} {
		l := levelstest.Level(t, 30, 30)
		l.Modes = []levels.Mode{levels.Deathmatch}
		l.Outline(image.Rect(13, 13, 18, 18), l.ThemeTileset().Joining("wall"))
		c.change(l)
		assert.Equal(t, c.want, problemTexts(l), name)
	}
}

func TestAThinFenceOnTheEdgeHasNoGap(t *testing.T) {
	l, err := levels.Empty("thin", 8, 8)
	require.NoError(t, err)
	l.Modes, l.Markers = []levels.Mode{levels.Deathmatch}, []levels.Marker{{At: fixed.Cell(2, 2)}, {At: fixed.Cell(6, 6)}}
	assert.Len(t, l.Check(), 1, "the bare edge is one gap")

	const near, far = fixed.One / 16, 8*fixed.One - fixed.One/16
	corners := []fixed.Vec{{X: near, Y: near}, {X: far, Y: near}, {X: far, Y: far}, {X: near, Y: far}, {X: near, Y: near}}
	var cell levels.Cell
	cell.Collision[collision.Car] = &collision.Obstacle{}
	for i := range 4 {
		cell.Collision[collision.Car].Shapes = append(cell.Collision[collision.Car].Shapes, collision.Shape{Points: corners[i : i+2]})
	}
	l.SetCell(0, 0, cell)
	assert.Empty(t, l.Check())
}

func TestShippedLevelsHaveNoProblems(t *testing.T) {
	summaries, err := levels.Shipped()
	require.NoError(t, err)
	for _, summary := range summaries {
		l, err := levels.Open(summary.ID)
		require.NoError(t, err)
		assert.Empty(t, problemTexts(l), summary.ID)
		assert.Equal(t, levels.Summary{
			ID: summary.ID, Name: l.Name, Modes: l.Modes, Width: l.Width(), Height: l.Height(),
			Theme: l.ThemeTileset().Name, Author: l.Author, Description: l.Description, Cars: l.Cars, AuthorLap: l.AuthorLap,
		}, summary)
		assert.Equal(t, read(t, "shipped/"+summary.ID+".toml"), string(l.Encode()), "%s is saved canonically", summary.ID)
	}
	for _, name := range levels.Themes() {
		theme, err := levels.OpenTileset(name)
		require.NoError(t, err)
		l, err := levels.New(name, levels.MinNewSize, levels.MinNewSize, theme)
		require.NoError(t, err)
		l.Modes = []levels.Mode{levels.Deathmatch}
		assert.Empty(t, problemTexts(l), "a new level in %s", name)
	}
}

func TestKeptAnswersFollowEditsAndLeaveClonesAlone(t *testing.T) {
	level := levelstest.Level(t, 20, 20)
	before := level.Clone()
	require.NoError(t, level.Supports(levels.Deathmatch))
	assert.Same(t, level.Arena().Grid, before.Arena().Grid)

	level.SetCell(3, 3, levels.Cell{Surface: new(levels.Ice)})
	assert.Equal(t, levels.Ice, level.Arena().Surfaces[3*20+3])
	assert.NotEqual(t, levels.Ice, before.Arena().Surfaces[3*20+3])

	require.NoError(t, level.Supports(levels.Deathmatch))
	for i := range level.Markers {
		level.Markers[i].Kind = levels.Crate
	}
	assert.ErrorContains(t, level.Supports(levels.Deathmatch), "no spawns")
	assert.NoError(t, before.Supports(levels.Deathmatch))
}
