package levels

import (
	"bytes"
	"cmp"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
)

const (
	// Version 2 added pits, turned sets, lettering and embers. A tileset without any is still written as version 1.
	tilesetVersion  = 2
	tilesetFileName = "tileset.toml"
)

type tilesetFile struct {
	Name    string
	Diamond intPair
	Theme   Theme
	Tile    []tileFile
	Style   []styleFile
}

type tileFile struct {
	Name, Group string
	Layer       Layer
	Tier        int
	Image       string
	Frames      []frameFile
	Anchor      *intPair
	Footprint   intPair
	Flat        bool
	Shadow      string
	Light       *struct {
		Colour         Colour
		Radius, Height fixed.Num
		Offset         numPair
	}
	Colour       Colour
	Family, Join string
	Weight       int
	Span         intPair
	Joins        Neighbours
	Turn         string
	Heading      fixed.Num
	Sided        bool
	Lettered     bool
	Surface      *Surface
	Collision    []obstacleFile
}

type frameFile struct {
	Image string
	Rect  *[4]int16
	Ms    int32
}

// openTileset reads the tileset whose file is at a path in the folder.
func (f *folder) openTileset(filePath string) (*Tileset, error) {
	data, err := f.readFile(filePath)
	if err != nil {
		return nil, err
	}
	return f.readTileset(filePath, data)
}

// readTileset is openTileset for a file that has been read.
func (f *folder) readTileset(filePath string, data []byte) (*Tileset, error) {
	file := tilesetFile{Name: defaultTilesetName(filePath), Diamond: intPair{cellWidth, cellHeight}}
	root, err := datafile.Decode(f.label(filePath), data, tilesetVersion, &file)
	if err != nil {
		return nil, err
	}
	set := &Tileset{Name: strings.TrimSpace(file.Name), Diamond: file.Diamond.point(), Theme: file.Theme, path: filePath}
	art := tileReader{folder: f, directory: path.Dir(filePath), diamond: set.Diamond, images: map[string]*Image{}}
	tiles := make([]Tile, len(file.Tile))
	for i, entry := range file.Tile {
		if tiles[i], err = art.tile(entry, root.Key("tile").Index(i)); err != nil {
			return nil, err
		}
	}
	if at, err := set.fill(tiles, root); err != nil {
		return nil, at.Errorf("%w", err)
	}
	if err := set.readStyles(file.Style, root.Key("style")); err != nil {
		return nil, err
	}
	return set, nil
}

// defaultTilesetName returns the name of a tileset whose file gives none.
func defaultTilesetName(filePath string) string {
	name := strings.TrimSuffix(path.Base(filePath), path.Ext(filePath))
	if name == "tileset" {
		name = path.Base(path.Dir(filePath))
	}
	return FileName(name)
}

// tileReader reads the tiles of one tileset, and each of its pictures once.
type tileReader struct {
	folder    *folder
	directory string
	diamond   image.Point
	images    map[string]*Image
}

func (r tileReader) tile(f tileFile, at datafile.Place) (Tile, error) {
	tile := Tile{
		Name: strings.TrimSpace(f.Name), Group: strings.TrimSpace(f.Group), Layer: f.Layer, Tier: f.Tier,
		Footprint: f.Footprint.point(), Flat: f.Flat, Shadow: strings.TrimSpace(f.Shadow), Colour: f.Colour,
		Family: f.Family, Weight: f.Weight, Span: f.Span.point(), Join: f.Join, Joins: f.Joins, Surface: f.Surface,
		Turn: f.Turn, Heading: fixed.Degrees(f.Heading), Sided: f.Sided, Lettered: f.Lettered,
	}
	if f.Light != nil {
		tile.Light = &Light{Colour: f.Light.Colour, Radius: f.Light.Radius, Offset: f.Light.Offset.vec(), Height: f.Light.Height}
	}
	if f.Image != "" && len(f.Frames) == 0 {
		f.Frames = []frameFile{{}}
	}
	for _, entry := range f.Frames {
		picture, err := r.image(cmp.Or(entry.Image, f.Image))
		if err != nil {
			return tile, at.Key("image").Errorf("%w", err)
		}
		frame := Frame{Image: picture, Rect: picture.Bounds(), Duration: time.Duration(entry.Ms) * time.Millisecond}
		if rect := entry.Rect; rect != nil {
			frame.Rect = image.Rectangle{Max: image.Pt(int(rect[2]), int(rect[3]))}.Add(image.Pt(int(rect[0]), int(rect[1])))
		}
		tile.Frames = append(tile.Frames, frame)
		tile.Anchor = image.Pt(frame.Rect.Dx()/2, frame.Rect.Dy()-r.diamond.Y/2)
	}
	if f.Anchor != nil {
		tile.Anchor = f.Anchor.point()
	}
	obstacles, err := readObstacles(f.Collision, at.Key("collision"))
	for channel, obstacle := range obstacles {
		if obstacle != nil {
			tile.Collision[channel] = *obstacle
		}
	}
	return tile, err
}

func (r tileReader) image(name string) (picture *Image, err error) {
	if name = tidyPath(name); r.images[name] == nil {
		r.images[name], err = r.folder.readImage(r.directory, name)
	}
	return r.images[name], err
}

// Encode returns the tileset's file, which is always the same for the same tileset.
func (s *Tileset) Encode() []byte {
	var out bytes.Buffer
	var head, theme table
	version := 1
	if len(s.styles) > 0 || s.Theme.Weather >= Embers || slices.ContainsFunc(s.Tiles, (*Tile).needsVersion2) {
		version = tilesetVersion
	}
	head.set("version", strconv.Itoa(version))
	head.setText("name", s.Name)
	head.set("diamond", pointText(s.Diamond))
	head.writeTo(&out, "")

	theme.setColour("ambient", s.Theme.Ambient)
	theme.setIf(s.Theme.Weather != Clear, "weather", quoted(s.Theme.Weather))
	theme.setText("ground", s.Theme.Ground)
	theme.setText("fence", s.Theme.Fence)
	theme.setIf(len(s.Theme.Backdrop) > 0, "backdrop", list(s.Theme.Backdrop, datafile.Quote))
	theme.setIf(len(s.Theme.Props) > 0, "props", list(s.Theme.Props, datafile.Quote))
	theme.setIf(s.Theme.PropDensity != 0, "prop_density", s.Theme.PropDensity.String())
	if len(theme) > 0 {
		theme.writeTo(&out, "[theme]")
	}

	for _, style := range s.styles {
		style.writeTo(&out)
	}
	for _, tile := range s.Tiles {
		tile.entries().writeTo(&out, "[[tile]]")
		var obstacles channelObstacles
		for channel := range collision.Channels {
			if !tile.Collision[channel].Empty() {
				obstacles[channel] = &tile.Collision[channel]
			}
		}
		writeObstacles(&out, "[[tile.collision]]", obstacles)
	}
	return out.Bytes()
}

func (t *Tile) needsVersion2() bool {
	return t.spans() || isPit(t.Surface) || t.Turn != "" || t.Heading != 0 || t.Sided || t.Lettered
}

func (t *Tile) entries() (entries table) {
	entries.setText("name", t.Name)
	entries.setText("group", t.Group)
	entries.set("layer", quoted(t.Layer))
	entries.setIf(t.Tier != 0, "tier", strconv.Itoa(t.Tier))
	if len(t.Frames) > 0 {
		entries.setText("image", t.Frames[0].Image.name)
		entries.set("frames", column(t.Frames, t.frameText))
	}
	entries.setIf(len(t.Frames) > 0 || t.Anchor != image.Point{}, "anchor", pointText(t.Anchor))
	entries.setIf(t.Footprint != image.Pt(1, 1), "footprint", pointText(t.Footprint))
	entries.setIf(t.Flat, "flat", "true")
	entries.setText("shadow", t.Shadow)
	entries.setColour("colour", t.Colour)
	entries.setText("family", t.Family)
	entries.setIf(t.Weight != 1, "weight", strconv.Itoa(t.Weight))
	entries.setIf(t.spans(), "span", pointText(t.Span))
	entries.setText("join", t.Join)
	entries.setText("joins", t.Joins.String())
	entries.setText("turn", t.Turn)
	entries.setIf(t.Heading != 0, "heading", degreesText(t.Heading))
	entries.setIf(t.Sided, "sided", "true")
	entries.setIf(t.Lettered, "lettered", "true")
	if t.Surface != nil {
		entries.set("surface", quoted(*t.Surface))
	}
	if t.Light != nil {
		var light table
		light.setColour("colour", t.Light.Colour)
		light.set("radius", t.Light.Radius.String())
		light.setIf(t.Light.Offset != fixed.Vec{}, "offset", vecText(t.Light.Offset))
		light.setIf(t.Light.Height != 0, "height", t.Light.Height.String())
		entries.set("light", light.inline())
	}
	return entries
}

func (t *Tile) frameText(frame Frame) string {
	var entry table
	entry.setIf(frame.Image != t.Frames[0].Image, "image", datafile.Quote(frame.Image.name))
	entry.set("rect", list([]int{frame.Rect.Min.X, frame.Rect.Min.Y, frame.Rect.Dx(), frame.Rect.Dy()}, strconv.Itoa))
	entry.setIf(frame.Duration != 0, "ms", strconv.FormatInt(frame.Duration.Milliseconds(), 10))
	return entry.inline()
}
