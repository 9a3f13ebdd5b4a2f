package tools

import (
	"flag"
	"image"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/badsector-game/badsector/cmd/editor/internal/art"
	"github.com/badsector-game/badsector/cmd/editor/internal/document"
	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/palette"
	"github.com/badsector-game/badsector/cmd/editor/internal/symmetry"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

func TestMain(m *testing.M) {
	// The same cases on every run, unless -rapid.seed asks for others.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func newBench(t testing.TB) *Bench { return NewBench(document.New(levelstest.Level(t, 24, 20)), 1) }

func (b *Bench) holdTile(name string) {
	b.Hold(palette.EntryOf(b.Level().ThemeTileset().Tile(name)).Brush)
}

// drag presses at the first point, and lets go at the last.
func (b *Bench) drag(p Pointer, path ...render.Vec) {
	p.Over, p.Reach, p.Held = true, 10, true
	for i, at := range path {
		p.At, p.Pressed = at, i == 0
		b.Update(p)
	}
	p.Pressed, p.Held = false, false
	b.Update(p)
}

func cell(x, y int) render.Vec { return render.VecOf(fixed.CellCentre(x, y)) }

func (b *Bench) names(layer levels.Layer, x, y int) (names []string) {
	for _, p := range b.Level().Stack(layer, x, y) {
		names = append(names, p.Tile.Name)
	}
	return names
}

func TestAStrokeIsOneStepAndItsWallJoinsUp(t *testing.T) {
	b := newBench(t)
	before := b.Level().Encode()
	b.holdTile("wall_0")
	b.drag(Pointer{}, cell(8, 8), cell(12, 8), cell(12, 11))

	assert.Equal(t, levels.MinusX|levels.PlusY, b.Level().Stack(levels.Object, 12, 8)[0].Tile.Joins)
	assert.Equal(t, levels.MinusX|levels.PlusX, b.Level().Stack(levels.Object, 10, 8)[0].Tile.Joins)
	assert.Equal(t, []string{"shade"}, b.names(levels.Shadow, 10, 8))
	b.Document.Undo()
	assert.Equal(t, before, b.Level().Encode())
}

func TestFillStopsAtAWall(t *testing.T) {
	b := newBench(t)
	b.holdTile("wall_0")
	b.Use(Rectangle)
	b.drag(Pointer{}, cell(8, 8), cell(13, 12))
	b.holdTile("pond")
	b.Use(Fill)
	b.drag(Pointer{}, cell(10, 10))
	for at := range edit.Cells(b.Level().Bounds()) {
		assert.Equal(t, at.In(image.Rect(9, 9, 13, 12)), slices.Contains(b.names(levels.Road, at.X, at.Y), "pond"), at)
	}
}

func TestTheEraserKeepsToWhatItMeetsFirst(t *testing.T) {
	b := newBench(t)
	for _, name := range []string{"pond", "wall_0"} {
		b.holdTile(name)
		b.drag(Pointer{}, cell(8, 8), cell(12, 8))
	}
	b.Use(Eraser)
	b.drag(Pointer{}, cell(8, 8), cell(12, 8), cell(8, 8))
	assert.Empty(t, b.names(levels.Object, 10, 8))
	assert.Empty(t, b.names(levels.Shadow, 10, 8))
	assert.Contains(t, b.names(levels.Road, 10, 8), "pond")
}

func TestAnAreaMovesWithAllItsLayersAndMirrorsBack(t *testing.T) {
	b := newBench(t)
	for _, name := range []string{"pond", "shed"} {
		b.holdTile(name)
		b.drag(Pointer{}, cell(10, 9))
	}
	b.Hold(edit.Brush{Medium: edit.Markers, Marker: levels.Marker{Kind: levels.Barrel}})
	b.drag(Pointer{}, cell(9, 11))
	b.Use(Select)
	b.drag(Pointer{Shift: true}, cell(8, 8), cell(12, 12))
	b.drag(Pointer{}, cell(10, 10), cell(12, 11))

	assert.Equal(t, []string{"shed"}, b.names(levels.Object, 11, 10))
	assert.Contains(t, b.names(levels.Road, 12, 10), "pond")
	assert.NotContains(t, b.names(levels.Road, 10, 9), "pond")
	assert.Equal(t, fixed.CellCentre(11, 12), b.Level().Markers[len(b.Level().Markers)-1].At)

	moved := b.Level().Encode()
	for _, flip := range []levels.Flip{levels.FlipX, levels.FlipY} {
		b.Mirror(flip)
		assert.NotEqual(t, moved, b.Level().Encode())
		b.Mirror(flip)
		assert.Equal(t, string(moved), string(b.Level().Encode()))
	}
}

func TestAMarkerIsTurnedAsItIsPlacedAndThenDragged(t *testing.T) {
	b := newBench(t)
	b.Hold(edit.Brush{Medium: edit.Markers, Marker: levels.Marker{Kind: levels.Spawn}})
	b.drag(Pointer{}, cell(11, 9), cell(11, 12))
	b.drag(Pointer{}, cell(11, 9), cell(13, 9))
	assert.Equal(t, levels.Marker{Kind: levels.Spawn, At: fixed.CellCentre(13, 9), Facing: fixed.HalfTurn / 2}, b.Level().Markers[len(b.Level().Markers)-1])
}

func TestTheProbeRebounds(t *testing.T) {
	b := newBench(t)
	b.Use(Probe)
	b.drag(Pointer{}, cell(10, 10), cell(12, 10))
	hits, _ := b.Ray.Trace(b.Level().Arena().Grid)
	require.Greater(t, len(hits), 1)
	assert.Equal(t, []int{-1, 1}, []int{hits[0].Normal.X.Round(), hits[1].Normal.X.Round()})
}

// work does something that a user could do with the tools.
func work(t *rapid.T, b *Bench, brushes []edit.Brush) {
	point := rapid.Custom(func(t *rapid.T) render.Vec {
		return render.Vec{X: float64(rapid.IntRange(-8, 104).Draw(t, "x")) / 4, Y: float64(rapid.IntRange(-8, 88).Draw(t, "y")) / 4}
	})
	stroke := func(tool Tool) {
		b.Use(tool)
		b.drag(Pointer{Shift: rapid.Bool().Draw(t, "shift"), Alt: rapid.Bool().Draw(t, "alt")}, rapid.SliceOfN(point, 1, 4).Draw(t, "path")...)
	}
	if rapid.IntRange(0, 5).Draw(t, "settings") == 0 {
		b.SetSymmetry(symmetry.Symmetry{Kind: symmetry.Kind(rapid.IntRange(0, symmetry.KindCount-1).Draw(t, "symmetry"))})
		b.Spacing.Gap = fixed.Int(rapid.IntRange(0, 2).Draw(t, "gap"))
	}
	if rapid.IntRange(0, 3).Draw(t, "draws") == 0 {
		city, err := levels.OpenTileset("city")
		require.NoError(t, err)
		b.Hold(edit.Brush{Medium: edit.Paths, Style: rapid.SampledFrom(city.Styles()).Draw(t, "style")})
		for range rapid.IntRange(1, 4).Draw(t, "clicks") {
			stroke(Pen)
		}
		b.RightClick(Pointer{At: point.Draw(t, "right click"), Reach: 100})
		rapid.SampledFrom([]func(){b.Delete, b.Turn, b.Cut, b.Cancel, b.ReversePath, b.MakeRace, func() { b.Mirror(levels.FlipY) }}).Draw(t, "then")()
		b.Document.Commit()
		return
	}
	if rapid.Bool().Draw(t, "paints") {
		b.Hold(brushes[rapid.IntRange(0, len(brushes)-1).Draw(t, "brush")])
		b.Grow(rapid.IntRange(-2, 2).Draw(t, "growth"))
		stroke(Tool(rapid.IntRange(int(Brush), int(Probe)).Draw(t, "tool")))
		return
	}
	commands := []func(){
		func() { stroke(Select) }, b.Cut, b.Copy, b.Delete, b.Turn, b.SelectAll, b.Cancel, b.Symmetrise, b.SelectThings, b.SelectAlike,
		func() { b.Mirror(levels.FlipX) }, func() { b.Mirror(levels.FlipY) },
		func() {
			b.Paste()
			b.drag(Pointer{}, point.Draw(t, "paste"))
		},
	}
	stroke(Select)
	commands[rapid.IntRange(0, len(commands)-1).Draw(t, "command")]()
}

func allBrushes(level *levels.Level) (brushes []edit.Brush) {
	for _, group := range slices.Concat(palette.Of(level.ThemeTileset(), false), slices.DeleteFunc(palette.Gameplay(), func(g palette.Group) bool { return g.Name == "Pickups" })) {
		for _, entry := range group.Entries {
			brushes = append(brushes, entry.Brush)
		}
	}
	return brushes
}

// rework makes one of the changes that the dialogs do.
func rework(t *rapid.T, b *Bench) {
	if rapid.Bool().Draw(t, "resizes") {
		area := image.Rect(0, 0, rapid.IntRange(12, 30).Draw(t, "width"), rapid.IntRange(12, 30).Draw(t, "height")).Add(image.Pt(rapid.IntRange(-4, 4).Draw(t, "x"), 1))
		b.Change("Resize", func(level *levels.Level) { require.NoError(t, edit.Resize(level, area, true)) })
		return
	}
	draft, i, err := art.Revise(b.Level(), b.Level().ThemeTileset().Tile("post"), art.Decoded{})
	require.NoError(t, err)
	draft.MoveAnchor(i, image.Pt(rapid.IntRange(0, 40).Draw(t, "anchor"), 9))
	level, err := draft.Install(b.Level())
	require.NoError(t, err)
	b.Document.Replace("Edit art", level)
}

func TestAnyEditsUndoneGiveBackTheSameBytes(t *testing.T) {
	first := levelstest.Level(t, 24, 20)
	brushes := allBrushes(first)
	bytesOf := func(level *levels.Level) string {
		return string(level.Encode()) + string(level.ThemeTileset().Encode())
	}
	original := bytesOf(first)
	rapid.Check(t, func(t *rapid.T) {
		b := NewBench(document.New(first), 1)
		doc := b.Document
		// Each step's bytes are taken when it is made, so that a later edit that wrote into it would show.
		history := []string{original}
		for range rapid.IntRange(1, 25).Draw(t, "edits") {
			switch before := doc.Settled(); rapid.IntRange(0, 9).Draw(t, "kind") {
			case 0:
				if doc.Undo(); doc.Settled() != before {
					history = history[:len(history)-1]
				}
				continue
			case 1:
				rework(t, b)
			default:
				work(t, b, brushes)
			}
			history = append(history, newSteps(doc, len(history), bytesOf)...)
		}
		_, err := levels.Unpack("the result", pack(t, doc.Level()))
		require.NoError(t, err)
		for _, want := range slices.Backward(history) {
			require.Equal(t, want, bytesOf(doc.Level()))
			doc.Undo()
		}
		require.False(t, doc.Unsaved())
		for _, want := range history {
			require.Equal(t, want, bytesOf(doc.Level()))
			doc.Redo()
		}
	})
}

// newSteps returns the bytes of the document's steps after the known ones, up to the present.
func newSteps(doc *document.Document, known int, bytesOf func(*levels.Level) string) (fresh []string) {
	steps := []*levels.Level{doc.Settled()}
	for doc.Undoes() != "" {
		doc.Undo()
		steps = slices.Insert(steps, 0, doc.Settled())
	}
	for range steps[1:] {
		doc.Redo()
	}
	for _, level := range steps[known:] {
		fresh = append(fresh, bytesOf(level))
	}
	return fresh
}

func pack(t *rapid.T, level *levels.Level) []byte {
	bundle, err := level.Pack()
	require.NoError(t, err)
	return bundle
}

func TestNoToolChangesALockedLayer(t *testing.T) {
	furnished := newBench(t)
	for i, name := range []string{"pond", "wall_0", "post"} {
		furnished.holdTile(name)
		furnished.drag(Pointer{}, cell(4+3*i, 4), cell(9+3*i, 15))
	}
	first := furnished.Level()
	brushes := allBrushes(first)
	rapid.Check(t, func(t *rapid.T) {
		b, locked := NewBench(document.New(first), 1), levels.Layer(rapid.IntRange(0, int(edit.MarkerLayer)).Draw(t, "layer"))
		b.Locked[locked] = true
		for range rapid.IntRange(1, 10).Draw(t, "edits") {
			work(t, b, brushes)
		}
		if locked == edit.MarkerLayer {
			require.Equal(t, first.Markers, b.Level().Markers)
			return
		}
		require.True(t, locked != levels.Road || len(b.Level().Paths()) == 0)
		for at := range edit.Cells(first.Bounds()) {
			require.True(t, slices.Equal(first.Stack(locked, at.X, at.Y), b.Level().Stack(locked, at.X, at.Y)), at)
		}
	})
}

func TestTheSpawnsLineUpBehindAFinishThatFacesTheSecondCheckpoint(t *testing.T) {
	b := newBench(t)
	var refusal error
	b.Refused = func(why error) { refusal = why }
	b.Hold(edit.Brush{Medium: edit.Markers, Marker: levels.Marker{Kind: levels.Checkpoint, Radius: fixed.Int(3)}})
	b.drag(Pointer{}, cell(10, 10))
	b.drag(Pointer{}, cell(10, 17))
	b.LineUp()
	require.NoError(t, refusal)

	arena := b.Level().Arena()
	assert.Equal(t, fixed.QuarterTurn, arena.Checkpoints[0].Facing)
	foremost := arena.Checkpoints[0].At.Y - fixed.One
	for _, spawn := range arena.Spawns {
		assert.Equal(t, fixed.QuarterTurn, spawn.Facing)
		assert.LessOrEqual(t, spawn.At.Y, foremost)
		foremost = spawn.At.Y
	}
	assert.Len(t, b.Level().Check(), 2, "it lacks flags and goals, and nothing else")

	b.drag(Pointer{}, cell(10, 10), cell(18, 4))
	before := b.Level().Encode()
	b.LineUp()
	assert.ErrorContains(t, refusal, "no room for 8 cars")
	assert.Equal(t, before, b.Level().Encode())
}

func TestASecondCheckpointLeavesAFinishThatWasAimed(t *testing.T) {
	for name, c := range map[string]struct {
		first  []render.Vec
		second render.Vec
	}{
		"by a drag":            {[]render.Vec{cell(10, 10), cell(13, 10)}, cell(10, 17)},
		"well enough as it is": {[]render.Vec{cell(10, 10)}, cell(17, 17)},
	} {
		b := newBench(t)
		b.Hold(edit.Brush{Medium: edit.Markers, Marker: levels.Marker{Kind: levels.Checkpoint, Radius: fixed.Int(3)}})
		b.drag(Pointer{}, c.first...)
		b.drag(Pointer{}, c.second)
		require.Len(t, b.Level().Arena().Checkpoints, 2)
		assert.Zero(t, b.Level().Arena().Checkpoints[0].Facing, name)
	}
}
