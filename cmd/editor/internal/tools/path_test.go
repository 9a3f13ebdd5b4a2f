package tools

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/editor/internal/art"
	"github.com/badsector-game/badsector/cmd/editor/internal/document"
	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

// cityBench returns the tools on a new level of 64×64, and fails the test if they refuse anything.
func cityBench(t *testing.T) *Bench {
	city, err := levels.OpenTileset("city")
	require.NoError(t, err)
	level, err := levels.New("Town", 64, 64, city)
	require.NoError(t, err)
	b := NewBench(document.New(level), 1)
	b.Refused = func(why error) { t.Error(why) }
	return b
}

func point(x, y float64) render.Vec { return render.Vec{X: x, Y: y} }

func (b *Bench) draw(style string, points ...render.Vec) {
	b.Hold(edit.Brush{Medium: edit.Paths, Style: b.Level().ThemeTileset().Style(style)})
	for _, at := range points {
		b.drag(Pointer{}, at)
	}
}

// outline describes each path by its points, as "x,y", with * after one that starts a straight.
func (b *Bench) outline() (paths []string) {
	for _, path := range b.Level().Paths() {
		var text []string
		for _, p := range path.Points {
			if text = append(text, fmt.Sprint(p.At.X, ",", p.At.Y)); p.Straight {
				text[len(text)-1] += "*"
			}
		}
		if path.Closed {
			text = append(text, "closed")
		}
		paths = append(paths, strings.Join(text, " "))
	}
	return paths
}

func TestAPathIsClickedOutAndChangedAfterwards(t *testing.T) {
	b := cityBench(t)
	b.draw("road", point(10, 10))
	b.drag(Pointer{Shift: true}, point(30, 10))
	b.draw("track", point(40.1, 30.2), point(40, 30))
	assert.Equal(t, []string{"10,10* 30,10 40,30"}, b.outline())
	assert.False(t, b.Drawing())

	b.drag(Pointer{}, point(10, 10)) // draws on from the start
	b.drag(Pointer{}, point(10, 30))
	b.drag(Pointer{}, point(40, 30))
	assert.Equal(t, []string{"10,30 10,10* 30,10 40,30 closed"}, b.outline())

	b.Use(Select)
	b.drag(Pointer{}, point(55, 55))
	b.drag(Pointer{}, point(15, 11))
	require.Equal(t, Path, b.Selection.Kind)
	b.drag(Pointer{}, point(20, 10), point(20, 6))
	b.drag(Pointer{}, point(40, 30), point(44, 34))
	b.RightClick(Pointer{At: point(10, 30), Reach: 10})
	assert.Equal(t, []string{"10,10 20,6 30,10 44,34 closed"}, b.outline())

	b.drag(Pointer{}, point(20, 6))
	edge := b.PathHandles()[len(b.PathHandles())-1].At
	b.drag(Pointer{}, edge, point(20, 6).Lerp(edge, 2))
	var styles []string
	for _, p := range b.Level().Paths()[0].Points {
		styles = append(styles, fmt.Sprint(p.Style.Name, " ", p.Width))
	}
	assert.Equal(t, []string{"road 6", "road 12", "track 6", "road 9"}, styles)
}

func TestAPathOfOnePointIsNotLeftBehind(t *testing.T) {
	b := cityBench(t)
	b.draw("road", point(10, 10))
	b.Use(Brush)
	assert.Empty(t, b.outline())
}

func TestABranchStartsOnTheCentreLine(t *testing.T) {
	b := cityBench(t)
	b.draw("road", point(10, 10.5), point(50, 10.5), point(50, 10.5))
	b.draw("road", point(20.2, 10.7), point(20, 40))
	assert.Equal(t, fixed.Int(21)/2, b.Level().Paths()[1].Points[0].At.Y)
}

func TestAReversedPathLaysTheSameGround(t *testing.T) {
	b := cityBench(t)
	b.draw("road", point(10, 10))
	b.drag(Pointer{Shift: true}, point(30, 10))
	b.draw("river", point(40, 30), point(20, 40), point(10, 10))
	before, surfaces := b.Level().Encode(), b.Level().Arena().Surfaces
	b.ReversePath()
	assert.Equal(t, []string{"20,40 40,30 30,10* 10,10 closed"}, b.outline())
	assert.Equal(t, surfaces, b.Level().Arena().Surfaces)
	b.ReversePath()
	assert.Equal(t, string(before), string(b.Level().Encode()))
}

func TestAPathGoesWithItsAreaAndIntoAStamp(t *testing.T) {
	b := cityBench(t)
	b.draw("wall", point(20, 20), point(26, 22), point(26, 22))
	b.Use(Select)
	b.drag(Pointer{Shift: true}, cell(18, 18), cell(27, 27))
	b.drag(Pointer{}, cell(19, 26), cell(22, 26))
	assert.Equal(t, []string{"23,20 29,22"}, b.outline())
	b.Mirror(levels.FlipX)
	assert.Equal(t, []string{"23,20 25,26"}, b.outline())

	stamp, err := b.MakeStamp("Wall")
	require.NoError(t, err)
	other := cityBench(t)
	other.HoldStamp(stamp)
	other.drag(Pointer{}, cell(44, 44))
	assert.Equal(t, []string{"42,42 44,48"}, other.outline())
}

func TestOwnArtMakesAStyleThatOutlastsChangesToIt(t *testing.T) {
	b, own := cityBench(t), levelstest.Tileset(t)
	b.HoldArt(own.Tile("grass"))
	b.MakeStyle(b.Brush.Tile, "turf", b.Level().ThemeTileset().Style("track"))
	b.drag(Pointer{}, point(10, 30))
	b.drag(Pointer{}, point(50, 30))
	lays := func() []string {
		floor := b.Level().Floor(30, 30)
		_, walled := b.Level().Arena().Grid.Sweep(collision.Car, fixed.Cell(30, 30), fixed.Cell(0, 9), 0)
		return []string{floor[len(floor)-1].Tile.Tileset().Name, b.Style().Parts[1].Fill, fmt.Sprint(walled)}
	}
	assert.Equal(t, []string{own.Name, "grass", "true"}, lays())

	draft, i, err := art.Revise(b.Level(), b.Level().Tileset(own.Name).Tile("grass"), art.Decoded{})
	require.NoError(t, err)
	draft.Tiles[i].Name, draft.Theme = "turf", levels.Theme{}
	level, err := draft.Install(b.Level())
	require.NoError(t, err)
	b.Document.Replace("Edit art", level)
	b.Update(Pointer{})
	assert.Equal(t, []string{own.Name, "turf", "true"}, lays())
}

func TestAFillStopsAtAWallThatIsAPath(t *testing.T) {
	b := cityBench(t)
	b.draw("wall", point(10, 10), point(24, 10), point(24, 24), point(10, 24), point(10, 10))
	region := slices.Collect(edit.Region(b.Level(), image.Pt(17, 17), b.Level().Bounds()))
	assert.Contains(t, region, image.Pt(11, 17))
	assert.NotContains(t, region, image.Pt(30, 17))
}
