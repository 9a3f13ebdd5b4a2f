package tiled_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/levels"
)

// withMore returns the small map with more tilesets and layers.
func withMore(t *testing.T, more string) (path string) {
	return writeMap(t, strings.Replace(smallMap, "</map>", more+"</map>", 1))
}

func TestWhatTiledOpensIsImported(t *testing.T) {
	want, _ := mustImport(t, writeMap(t, smallMap))
	for more, notes := range map[string][]string{
		`<layer width="2" height="2"><data encoding="csv"/></layer>`: nil,
		`<layer width="2" height="2"><data><tile/></data></layer>`:   nil,
		`<tileset firstgid="90"><tile id="3"/></tileset>`:            nil,
		`<group tintcolor="reddish"/>`:                               {`values that cannot be read are left out: the tint "reddish"`},
		`<tileset firstgid="90" source=":/automap-tiles.tsx"/><tileset firstgid="99" source="gone.tsx"/>`: {
			`tilesets that are missing, and that the map does not use, are left out: ":/automap-tiles.tsx", "gone.tsx"`,
		},
	} {
		got, gotNotes := mustImport(t, withMore(t, more))
		assert.Equal(t, want.Hash(), got.Hash(), more)
		assert.Equal(t, notes, gotNotes, more)
	}
}

func TestATileOutlivesAMissingFrame(t *testing.T) {
	level, notes := mustImport(t, withMore(t, `<tileset firstgid="90" name="signs"><tile id="0"><image source="sign.png"/>
		<animation><frame tileid="7" duration="9"/><frame tileid="0" duration="9"/></animation></tile></tileset>`))
	assert.Len(t, level.Tileset("signs").Tile("sign").Frames, 1)
	assert.Equal(t, []string{`frames that their tileset does not have are left out: tile 7 of "signs"`}, notes)
}

func TestAnObjectTakesItsTilesClassUnlessThatCouldBeScenery(t *testing.T) {
	level, _ := mustImport(t, withMore(t, `<tileset firstgid="90">
		<tile id="0" type="Pickup"><properties><property name="item" value="railgun"/></properties><image source="sign.png"/></tile>
		<tile id="1" type="crate"><image source="tree.png"/></tile></tileset>
		<objectgroup><object gid="90" x="16" y="16"/><object gid="91" x="8" y="8"/></objectgroup>`))
	assert.Equal(t, []levels.Marker{{Kind: levels.Pickup, At: tenths(10, 10), Item: levels.Railgun}}, level.Markers)
	assert.Len(t, level.Sprites(levels.Object, level.Bounds()), 1)
}

func TestOldJSONKeepsItsTileProperties(t *testing.T) {
	level, _ := mustImport(t, writeMap(t, `{"orientation": "isometric", "width": 1, "height": 1, "tilewidth": 32, "tileheight": 16,
		"tilesets": [{"firstgid": 1, "tiles": {"0": {"image": "sign.png"}}, "tileproperties": {"0": {"surface": "ice"}}}],
		"layers": [{"type": "tilelayer", "data": [1]}]}`))
	assert.Equal(t, levels.Ice, level.Arena().Surfaces[0])
}

// underACrowd returns a map with a picture of some cells' width between its ground and a crowd of trees, all of which cover it.
func underACrowd(t *testing.T, cellsWide, trees int) (path string) {
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 32*cellsWide, 100))))
	return writeMap(t, fmt.Sprintf(`<map orientation="isometric" width="20" height="20" tilewidth="32" tileheight="16">
		<tileset firstgid="1"><tile id="0"><image source="tree.png"/></tile></tileset>
		<objectgroup><object gid="1" x="310" y="310"/></objectgroup>
		<imagelayer offsetx="250"><image><data encoding="base64">%s</data></image></imagelayer>
		<objectgroup>%s</objectgroup></map>`, packed(t, "", picture.Bytes()), strings.Repeat(`<object gid="1" x="48" y="48"/>`, trees)))
}

func TestACrowdedCellSpillsIntoTheNext(t *testing.T) {
	const trees = 5 * levels.MaxStack
	level, notes := mustImport(t, underACrowd(t, 4, trees))
	assert.Empty(t, notes)
	assert.Len(t, level.Sprites(levels.Object, level.Bounds()), 1+1+trees)
}

func TestAWideImageLayerLiesUnderTheCars(t *testing.T) {
	level, _ := mustImport(t, underACrowd(t, 10, 1))
	assert.Len(t, level.Sprites(levels.Road, level.Bounds()), 1)
}
