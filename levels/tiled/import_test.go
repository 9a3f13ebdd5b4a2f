package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/internal/raster"
	"github.com/badsector-game/badsector/levels/tiled"
)

func mustImport(t require.TestingT, path string) (*levels.Level, []string) {
	level, notes, err := tiled.Import(path)
	require.NoError(t, err)
	return level, notes
}

func read(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

// draw renders a level with cells of the given width, cut to what is not clear.
func draw(t *testing.T, level *levels.Level, cellWidth int) *image.RGBA {
	view := level.GroundBounds().Inset(-128)
	picture, err := level.RenderView(view, view.Dx()*cellWidth/64)
	require.NoError(t, err)
	return raster.Trim(picture, picture.Rect)
}

// differing counts the pixels that differ by more than rounding.
func differing(t *testing.T, want, got *image.RGBA) (count int) {
	require.Equal(t, want.Rect.Size(), got.Rect.Size())
	for at := range raster.Points(image.Rectangle{Max: want.Rect.Size()}) {
		a, b := want.Pix[at.Y*want.Stride+4*at.X:][:4], got.Pix[at.Y*got.Stride+4*at.X:][:4]
		for i := range a {
			if max(a[i], b[i])-min(a[i], b[i]) > 4 {
				count++
				break
			}
		}
	}
	return count
}

func TestImportsLookAsTiledDrawsThem(t *testing.T) {
	// Resampling is not Tiled's to the pixel, so the edges within stretched tiles differ.
	for name, allowed := range map[string]int{"flips": 0, "fold": 0, "objects": 0, "chunks": 0, "stretched": 700} {
		t.Run(name, func(t *testing.T) {
			file, err := levels.NewImage("want.png", read(t, "testdata/"+name+".png"))
			require.NoError(t, err)
			want, err := file.Decode()
			require.NoError(t, err)
			level, _ := mustImport(t, "testdata/"+name+".tmx")
			assert.LessOrEqual(t, differing(t, raster.Trim(want, want.Rect), draw(t, level, 32)), allowed)
		})
	}
}

func TestJSONReadsAsXMLDoes(t *testing.T) {
	for _, name := range []string{"fold", "objects", "chunks", "walls"} {
		fromXML, xmlNotes := mustImport(t, "testdata/"+name+".tmx")
		fromJSON, jsonNotes := mustImport(t, "testdata/"+name+".tmj")
		assert.Equal(t, string(fromXML.Encode()), string(fromJSON.Encode()), name)
		assert.Equal(t, fromXML.Hash(), fromJSON.Hash(), name)
		assert.Equal(t, xmlNotes, jsonNotes, name)
	}
}

func TestGroundLiesUnderCarsAndWallsStand(t *testing.T) {
	level, notes := mustImport(t, "testdata/fold.tmx")
	assert.Equal(t, []string{`hidden layers and objects are left out of the picture: "hidden"`}, notes)
	for layer := range levels.Layer(levels.LayerCount) {
		sprites := level.Sprites(layer, level.Bounds())
		require.NotEmpty(t, sprites, layer)
		for _, s := range sprites {
			if s.Tile.Tileset().Name == "props" {
				assert.Equal(t, levels.Object, layer)
			}
		}
	}
	water := level.Tileset("ground").Tile("tile_3")
	require.Len(t, water.Frames, 2)
	assert.Equal(t, 300*time.Millisecond, water.Frames[1].Duration)
	assert.Equal(t, levels.Water, level.Arena().SurfaceAt(fixed.CellCentre(1, 0)))
	assert.Equal(t, "error: the level has no spawns: every mode needs at least one", level.Check()[0].String())
}

func tenths(x, y int) fixed.Vec { return fixed.Cell(x, y).Over(10) }

func TestWallsAndMarkers(t *testing.T) {
	level, notes := mustImport(t, "testdata/walls.tmx")
	grid := level.Arena().Grid
	for what, c := range map[string]struct{ solid, clear fixed.Vec }{
		"collider":                 {tenths(28, 21), tenths(21, 28)},
		"flipped collider":         {tenths(51, 28), tenths(58, 21)},
		"solid tile":               {tenths(89, 29), tenths(91, 29)},
		"collision layer":          {tenths(29, 59), tenths(75, 75)},
		"collider on hidden layer": {tenths(58, 51), tenths(51, 58)},
		"solid layer":              {tenths(85, 55), tenths(95, 55)},
		"concave polygon's arm":    {tenths(105, 105), tenths(95, 95)},
		"polygon across blocks":    {tenths(80, 85), tenths(80, 91)},
		"circle":                   {tenths(19, 105), tenths(19, 109)},
		"polyline":                 {tenths(85, 105), tenths(85, 107)},
	} {
		assert.True(t, grid.Overlaps(collision.Car, c.solid, fixed.One/32), what)
		assert.False(t, grid.Overlaps(collision.Car, c.clear, fixed.One/32), what)
	}
	assert.False(t, grid.Blocked(collision.Bullet, tenths(85, 55)), "water stops only cars")
	assert.Equal(t, []levels.Marker{
		{Kind: levels.Pickup, At: tenths(15, 15), Item: levels.Railgun},
		{Kind: levels.Spawn, At: tenths(35, 65), Team: levels.Orange, Facing: fixed.QuarterTurn},
		{Kind: levels.Checkpoint, At: tenths(40, 50), Radius: fixed.Int(2)},
	}, level.Markers)
	assert.Equal(t, []string{
		`custom properties that mean nothing to the game are left out: "gold"`,
		`objects that are neither markers nor walls are left out: "Trader"`,
		`text is left out: object 8`,
	}, notes)
}

// writeMap writes a map into a copy of the test art's folder.
func writeMap(t testing.TB, text string) (path string) {
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, os.DirFS("testdata/art")))
	path = filepath.Join(folder, "map.tmx")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

const (
	csvData  = `<data encoding="csv">1,0,2147483650,3</data>`
	smallMap = `<map orientation="isometric" width="2" height="2" tilewidth="32" tileheight="16">
<tileset firstgid="1" source="ground.tsx"/>
<layer name="floor" width="2" height="2">` + csvData + `</layer>
</map>`
)

func packed(t testing.TB, compression string, data []byte) string {
	var out bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "zlib":
		w = zlib.NewWriter(&out)
	case "gzip":
		w = gzip.NewWriter(&out)
	case "zstd":
		w, _ = zstd.NewWriter(&out)
	default:
		return base64.StdEncoding.EncodeToString(data)
	}
	_, err := w.Write(data)
	require.NoError(t, err)
	require.NoError(t, w.Close())
	return packed(t, "", out.Bytes())
}

func TestEveryEncodingGivesTheSameLevel(t *testing.T) {
	want, _ := mustImport(t, writeMap(t, smallMap))
	require.Equal(t, levels.FlipX, want.Stack(levels.Road, 0, 1)[0].Flip)
	cells, err := binary.Append(nil, binary.LittleEndian, []uint32{1, 0, 1<<31 | 2, 3})
	require.NoError(t, err)

	const jsonMap = `{"orientation": "isometric", "width": 2, "height": 2, "tilewidth": 32, "tileheight": 16,
		"tilesets": [{"firstgid": 1, "source": "ground.tsx"}], "layers": [{"type": "tilelayer", "width": 2, "height": 2, %s}]}`
	maps := []string{
		strings.Replace(smallMap, csvData, `<data><tile gid="1"/><tile/><tile gid="2147483650"/><tile gid="3"/></data>`, 1),
		"\uFEFF" + strings.ReplaceAll(smallMap, "\n", "\r\n"),
		`<?xml version="1.0" encoding="ISO-8859-1"?>` + strings.Replace(smallMap, "floor", "pav\xE9", 1),
		fmt.Sprintf(jsonMap, `"data": [1, 0, 2147483650, 3]`),
	}
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		text := packed(t, compression, cells)
		maps = append(maps,
			strings.Replace(smallMap, csvData, fmt.Sprintf("<data encoding='base64' compression='%s'>\n %s\n</data>", compression, text), 1),
			fmt.Sprintf(jsonMap, fmt.Sprintf(`"encoding": "base64", "compression": %q, "data": %q`, compression, text)))
	}
	for _, text := range maps {
		got, _ := mustImport(t, writeMap(t, text))
		assert.Equal(t, string(want.Encode()), string(got.Encode()), text)
	}
}

func TestNewerWaysToSizeATile(t *testing.T) {
	var photo bytes.Buffer
	require.NoError(t, jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 40)), nil))
	for attributes, want := range map[[2]string]image.Point{
		{``, ``}:                             {40, 40},
		{``, `x="8" width="10" height="20"`}: {10, 20},
		{`tilerendersize="grid"`, ``}:        {32, 16},
		{`tilerendersize="grid" fillmode="preserve-aspect-fit"`, ``}: {16, 16},
	} {
		tileset := fmt.Sprintf(`%s><tile id="0" %s><image format="jpg"><data encoding="base64">%s</data></image></tile></tileset>`,
			attributes[0], attributes[1], packed(t, "", photo.Bytes()))
		level, notes := mustImport(t, writeMap(t, strings.Replace(smallMap, `source="ground.tsx"/>`, tileset, 1)))
		assert.Equal(t, want, draw(t, level, 32).Rect.Size(), attributes)
		assert.Equal(t, []string{`tiles that their tileset does not have are left out: tile 1 of "", tile 2 of ""`}, notes)
	}
}

func TestAnImageLayerRepeatsAcrossTheMap(t *testing.T) {
	const layer = `<imagelayer name="sky" repeatx="1" parallaxx="0.5"><image source="sign.png"/></imagelayer></map>`
	level, notes := mustImport(t, writeMap(t, strings.Replace(smallMap, "</map>", layer, 1)))
	assert.Equal(t, 6*12, draw(t, level, 32).Rect.Dx(), "six signs of 12 px span the map's 64")
	assert.Equal(t, []string{`parallax is left out: "sky"`}, notes)
}

func TestBadMapsAreRefusedByName(t *testing.T) {
	bomb := fmt.Sprintf(`<data encoding="base64" compression="zstd">%s</data>`, packed(t, "zstd", make([]byte, 32<<20)))
	for _, c := range []struct{ old, changed, want string }{
		{`"isometric"`, `"staggered"`, `orientation is "staggered"`},
		{`"isometric"`, `"orthogonal"`, `orientation is "orthogonal"`},
		{`" width="2" height="2" tile`, `" width="513" height="2" tile`, "512×512 tiles, not 513×2"},
		{`"floor" width="2"`, `"floor" width="99999999"`, "at most 16777216 cells"},
		{`tilewidth="32"`, `tilewidth="wide"`, `map.tmx:1: "wide" is not a value that fits here`},
		{"</layer>", "", "map.tmx:4: the XML is broken"},
		{"ground.tsx", "gone.tsx", "gone.tsx: "},
		{`source="ground.tsx"/>`, `name="lost"><image source="gone.png"/></tileset>`, "gone.png: "},
		{`source="ground.tsx"/>`, `name="text"><image source="ground.tsx"/></tileset>`, "ground.tsx is not a PNG"},
		{`firstgid="1"`, `firstgid="2"`, `layer "floor": cell 0, 0: no tileset holds tile 1`},
		{",3<", "<", `layer "floor": it holds only 3 of its 4 cells`},
		{csvData, bomb, "it holds more than its 4 cells"},
		{csvData, `<data encoding="base64" compression="zlib">AAAA</data>`, "its data is damaged"},
		{"</map>", `<objectgroup><object id="7" gid="1" x="NaN"/></objectgroup></map>`, "object 7: its place or its size is out of range"},
		{"</map>", `<objectgroup><object gid="1" width="99999" height="9"/></objectgroup></map>`, "at most 8192 px a side"},
		{smallMap, "{\n\"width\": }", "map.tmx:2: the JSON is broken"},
		{"</map>", "<objectgroup>" + strings.Repeat("<object/>", 1<<19), "at most 524288 elements"},
		{smallMap, `{"layers": [` + strings.Repeat("{},", 1<<19), "at most 524288 elements"},
		{smallMap, "size = [2, 2]", "neither XML nor JSON"},
	} {
		_, _, err := tiled.Import(writeMap(t, strings.Replace(smallMap, c.old, c.changed, 1)))
		assert.ErrorContains(t, err, c.want)
	}
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(smallMap))
	for _, name := range []string{"walls.tmx", "walls.tmj", "objects.tmx", "stretched.tmx", "chunks.tmx"} {
		f.Add(bytes.ReplaceAll(bytes.ReplaceAll(read(f, "testdata/"+name), []byte("art/"), nil), []byte(`art\/`), nil))
	}
	path := writeMap(f, "")
	f.Fuzz(func(t *testing.T, data []byte) {
		require.NoError(t, os.WriteFile(path, data, 0o644))
		if level, _, err := tiled.Import(path); err == nil {
			level.Arena()
		}
	})
}
