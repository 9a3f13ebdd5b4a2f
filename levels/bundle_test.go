package levels_test

import (
	"archive/tar"
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// The files under testdata/v1 are frozen: every later version must still open them whole.
func TestFrozenSamplesOpenWhole(t *testing.T) {
	for _, name := range []string{"yard.toml", "yard.sector"} {
		l, err := levels.Open(filepath.Join("testdata", "v1", name))
		require.NoError(t, err)
		assert.Equal(t, strings.Replace(read(t, "testdata/v1/yard.toml"), "yard.art/", "art/", 1), string(l.Encode()))
		assert.Equal(t, read(t, "testdata/v1/yard.art/plain/tileset.toml"), string(l.ThemeTileset().Encode()))
		assert.Equal(t, "6a0314fec9a02bfd15f349a0f323e3776803a5d982353dae30a89d57097b715c", l.Hash().String())

		arena := l.Arena()
		assert.Equal(t, `Zoë's "yard"`, l.Name)
		assert.Equal(t, []levels.Marker{{Kind: levels.Checkpoint, At: fixed.Cell(11, 9), Facing: 12345, Radius: fixed.Ratio(7, 3)}}, arena.Checkpoints)
		assert.Equal(t, levels.Ice, arena.SurfaceAt(fixed.CellCentre(8, 1)))
		assert.True(t, arena.Grid.Blocked(collision.Bullet, fixed.Cell(31, 21).Over(4)), "the rock's mask")
		_, err = l.Render(64)
		assert.NoError(t, err)
	}
}

// The files under testdata/v2 are frozen too.
func TestFrozenVersion2SamplesOpenWhole(t *testing.T) {
	for _, name := range []string{"works.toml", "works.sector"} {
		l, err := levels.Open(filepath.Join("testdata", "v2", name))
		require.NoError(t, err)
		assert.Equal(t, strings.Replace(read(t, "testdata/v2/works.toml"), "works.art/", "art/", 1), string(l.Encode()))
		assert.Equal(t, read(t, "testdata/v2/works.art/deep/tileset.toml"), string(l.ThemeTileset().Encode()))
		assert.Equal(t, "d3bda8c0c6e2005591c16ca839ce832c1bc87f2b4be8d9a7989587db6215d694", l.Hash().String())
		assert.Empty(t, l.Check())

		arena := l.Arena()
		assert.Equal(t, levels.Pit, arena.SurfaceAt(fixed.CellCentre(11, 5)), "by its tile")
		assert.Equal(t, levels.Pit, arena.SurfaceAt(fixed.CellCentre(2, 10)), "by an override")
		assert.Equal(t, levels.Marker{Kind: levels.Ramp, At: fixed.Cell(15, 8), Facing: fixed.HalfTurn, Radius: fixed.Int(2)}, arena.Ramps[1])
		require.Len(t, arena.Hazards, 7)
		assert.Equal(t, levels.Marker{
			Kind: levels.Hazard, Hazard: levels.Train, At: fixed.Cell(16, 1), Path: levels.WaypointsOf(fixed.Cell(3, 2), fixed.Vec{X: fixed.Int(3), Y: fixed.Ratio(19, 2)}),
			Period: fixed.Int(20), Delay: fixed.Half, Name: "Zoë's express",
		}, arena.Hazards[0])
		assert.True(t, arena.Triggers[0].Starts(arena.Hazards[0]) && arena.Triggers[1].Starts(arena.Hazards[1]))
		assert.Same(t, l.ThemeTileset().Tile("post"), l.ArtOf(arena.Triggers[1]))
	}
}

// archive returns a tar archive of names and contents, in turn.
func archive(t testing.TB, files ...string) []byte {
	var out bytes.Buffer
	w := tar.NewWriter(&out)
	for ; len(files) > 0; files = files[2:] {
		require.NoError(t, w.WriteHeader(&tar.Header{Name: files[0], Size: int64(len(files[1]))}))
		_, err := io.WriteString(w, files[1])
		require.NoError(t, err)
	}
	require.NoError(t, w.Close())
	return out.Bytes()
}

func compress(data []byte) []byte { return zstd.EncodeTo(nil, data) }

// pngOfSize returns a picture whose header claims a size.
func pngOfSize(t testing.TB, width, height uint32) string {
	picture, err := levels.EncodeImage("a.png", image.NewGray(image.Rect(0, 0, 1, 1)))
	require.NoError(t, err)
	data, err := picture.PNG()
	require.NoError(t, err)
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return string(data)
}

func TestBadBundlesAreRefusedInLittleMemory(t *testing.T) {
	withArt := func(tileset string, more ...string) []byte {
		return compress(archive(t, append([]string{"level.toml", sampleLevel, "art/mine.toml", tileset}, more...)...))
	}
	var hugeFile bytes.Buffer
	require.NoError(t, tar.NewWriter(&hugeFile).WriteHeader(&tar.Header{Name: "level.toml", Size: 1 << 32}))
	whole, largest := []byte(read(t, "testdata/v1/yard.sector")), pngOfSize(t, 8192, 8192)
	flipped := bytes.Clone(whole)
	flipped[len(flipped)-1] ^= 1

	for _, c := range []struct {
		bundle []byte
		want   string
	}{
		{[]byte("hello"), "a.sector: this is not a level bundle"},
		{whole[:len(whole)/2], "a.sector: the bundle is damaged or cut short"},
		{flipped, "a.sector: the bundle is damaged or cut short"},
		{compress(archive(t, "readme", "hello")), "a.sector: this archive holds no level"},
		{compress(archive(t, "bundle.toml", "version = 2")), "bundle.toml:1: this file is from a newer version"},
		{compress(hugeFile.Bytes()), "at most 64 MiB"},
		{bytes.Repeat(compress(make([]byte, 1<<20)), 4096), "at most 64 MiB"},
		{withArt(sampleTileset, "art/sheet.png", pngOfSize(t, 8193, 1)), "at most 8192 px a side"},
		{withArt(sampleTileset, "art/sheet.png", "#!/bin/sh"), "sheet.png is not a PNG picture"},
		{withArt(strings.Replace(sampleTileset, "sheet", "../../sheet", 1), "../sheet.png", largest), "must be a path inside"},
		{withArt("name = '../..'"), "a tileset's name is made of letters"},
		{
			withArt("tile = [{name='a', image='a.png'}, {name='b', image='b.png'}, {name='c', image='c.png'}]",
				"art/a.png", largest, "art/b.png", largest, "art/c.png", largest),
			"at most 134 million pixels in all",
		},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := levels.Unpack("a.sector", c.bundle)
		runtime.ReadMemStats(&after)
		assert.ErrorContains(t, err, c.want)
		assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(16<<20), c.want)
	}
}

func TestOpenSaysWhatItWasGiven(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(folder, "a.tmx"), []byte("<map/>"), 0o644))
	for path, want := range map[string]string{
		"nowhere":                                 `unknown level "nowhere"`,
		filepath.Join(folder, "gone.toml"):        "gone.toml: ",
		filepath.Join(folder, "a.tmx"):            "this is a Tiled map",
		"testdata/v1/yard.art/plain/tileset.toml": "this is a tileset, not a level",
	} {
		_, err := levels.Open(path)
		assert.ErrorContains(t, err, want)
	}
}

// exercise does to a bundle all that a client does to one from a host.
func exercise(t *testing.T, bundle []byte) {
	l, err := levels.Unpack("a.sector", bundle)
	if err != nil || l.Width()*l.Height() > 1000 {
		return
	}
	l.Check()
	l.Minimap(16)
	l.Sprites(levels.Object, l.Bounds())
	again, err := l.Pack()
	require.NoError(t, err)
	back, err := levels.Unpack("b.sector", again)
	require.NoError(t, err)
	require.Equal(t, l.Hash(), back.Hash())
}

func FuzzLevelAndTileset(f *testing.F) {
	const art = "testdata/v1/yard.art/plain/"
	sheet := read(f, art+"sheet.png")
	f.Add(sampleLevel, sampleTileset)
	f.Add(strings.Replace(read(f, "testdata/v1/yard.toml"), "yard.art/plain/tileset", "art/mine", 1), read(f, art+"tileset.toml"))
	// Hazards, paths with their styles, and goals.
	for level, set := range map[string]string{"works": "works.art/deep/tileset", "paths": "paths.art/lanes/tileset", "pitch": "works.art/deep/tileset"} {
		f.Add(strings.Replace(read(f, "testdata/v2/"+level+".toml"), set, "art/mine", 1), read(f, "testdata/v2/"+set+".toml"))
	}
	lane := read(f, "testdata/v2/paths.art/lanes/g.png")
	f.Fuzz(func(t *testing.T, level, tileset string) {
		exercise(t, compress(archive(t, "level.toml", level, "art/mine.toml", tileset, "art/sheet.png", sheet, "art/g.png", lane)))
	})
}

func FuzzBundle(f *testing.F) {
	f.Add([]byte(read(f, "testdata/v1/yard.sector")))
	f.Add(archive(f, "bundle.toml", "version = 1", "level.toml", "size = [2, 2]"))
	f.Fuzz(func(t *testing.T, data []byte) {
		exercise(t, data)
		exercise(t, compress(data))
	})
}
