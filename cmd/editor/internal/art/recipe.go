package art

import (
	"image"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/levels"
)

// Use is what a tile is for.
type Use uint8

// The uses.
const (
	// Object stands up, and is sorted by depth with the cars.
	Object Use = iota
	// Ground covers a cell.
	Ground
	// Decal lies on the ground, as paint does.
	Decal
)

const decalTier = 3

// UseOf returns the use that is nearest to how a tile is drawn.
func UseOf(tile *levels.Tile) Use {
	switch {
	case edit.Upright(tile.Layer, tile):
		return Object
	case tile.Layer == levels.Road && tile.Tier == 0:
		return Ground
	}
	return Decal
}

// Apply puts a tile on the layer and the tier of the use.
func (u Use) Apply(tile *levels.Tile) {
	tile.Layer, tile.Tier, tile.Flat = levels.Road, 0, false
	switch u {
	case Object:
		tile.Layer = levels.Object
	case Decal:
		tile.Tier = decalTier
	}
}

const (
	// MaxGrid is the most columns, and rows, of a sheet.
	MaxGrid = 32
	// MinWidth is the least width of a picture, in cells.
	MinWidth = 0.25
	// MaxWidth is the greatest.
	MaxWidth = 12
	// FrameTime is how long a frame of a new animation shows.
	FrameTime = 120 * time.Millisecond

	ownGroup = "my art"
	// laidSuffix ends the name of a picture that was made by laying rectangles flat.
	laidSuffix = "-ground.png"
)

// Recipe says how a picture becomes tiles.
type Recipe struct {
	Use Use
	// Grid is a sheet's columns and rows.
	Grid image.Point
	// Animated makes frames of one tile of the sheet's parts, and not a tile of each.
	Animated bool
	// Width is that of one part, in cells. Ground is always one cell wide.
	Width float64
	// Surface is what ground and decals are like to drive on, or nil.
	Surface *levels.Surface
}

// Guess returns the recipe that a picture most likely wants.
func Guess(p Picture) Recipe {
	r := Recipe{Grid: guessGrid(p.Pixels)}
	if first := r.parts(p)[0]; isTexture(first) || isDiamond(first) {
		r.Use = Ground
	}
	r.FitWidth(p)
	return r
}

// FitWidth sets the width that suits the size of a part: its own pixels, or twice as many as the shipped art has, or else a size for a building.
func (r *Recipe) FitWidth(p Picture) {
	size := r.partSize(p)
	switch longest := max(size.X, size.Y); {
	case longest <= 128:
		r.Width = float64(size.X) / iso.TileWidth
	case longest <= 512:
		r.Width = float64(size.X) / (2 * iso.TileWidth)
	default:
		r.Width = 3 * float64(size.X) / float64(longest)
	}
	r.Width = max(MinWidth, r.Width)
}

// guessGrid finds a sheet's parts by the clear lanes between them.
func guessGrid(pixels *image.RGBA) image.Point {
	size := pixels.Rect.Size()
	columns, rows := make([]bool, size.X), make([]bool, size.Y)
	for at := range edit.Cells(pixels.Rect) {
		if pixels.RGBAAt(at.X, at.Y).A >= faint {
			columns[at.X], rows[at.Y] = true, true
		}
	}
	return image.Pt(lanes(columns), lanes(rows))
}

// lanes returns the most equal parts into which lines fall so that each holds something, and no cut goes through anything.
func lanes(inked []bool) int {
	const leastSide = 16
	for n := min(MaxGrid, len(inked)/leastSide); n > 1; n-- {
		side, fits := len(inked)/n, len(inked)%n == 0
		for start := 0; fits && start < len(inked); start += side {
			fits = slices.Contains(inked[start:start+side], true) && (start == 0 || !inked[start-1] || !inked[start])
		}
		if fits {
			return n
		}
	}
	return 1
}

func (r Recipe) partSize(p Picture) image.Point {
	size := p.Pixels.Rect.Size()
	return image.Pt(max(1, size.X/r.Grid.X), max(1, size.Y/r.Grid.Y))
}

// parts returns the sheet's parts that are not blank, row by row. There is always one.
func (r Recipe) parts(p Picture) (parts []*image.RGBA) {
	size := r.partSize(p)
	for at := range edit.Cells(image.Rectangle{Max: r.Grid}) {
		pixels := part(p.Pixels, image.Rectangle{Max: size}.Add(image.Pt(at.X*size.X, at.Y*size.Y)))
		if !solidPart(pixels, faint).Empty() {
			parts = append(parts, pixels)
		}
	}
	if len(parts) == 0 {
		parts = append(parts, part(p.Pixels, image.Rectangle{Max: size}))
	}
	return parts
}

// Cut makes a picture's tiles, each with its anchor and an object with its collision. It keeps their pixels in decoded.
func (r Recipe) Cut(p Picture, decoded Decoded) (Draft, error) {
	sheet, parts := p.Image, r.parts(p)
	decoded[sheet] = p.Pixels
	if r.Use == Ground {
		r.Width = 1
	}
	if r.Use == Ground && isTexture(parts[0]) {
		var laid *image.RGBA
		var err error
		laid, parts = layTextures(parts)
		if sheet, err = levels.EncodeImage(p.Name+laidSuffix, laid); err != nil {
			return Draft{}, err
		}
		decoded[sheet] = laid
	}
	d := Draft{Name: p.Name, Diamond: diamondFor(parts[0].Rect.Dx(), r.Width)}
	for i, pixels := range parts {
		frame := levels.Frame{Image: sheet, Rect: pixels.Rect}
		if r.Animated && len(parts) > 1 {
			frame.Duration = FrameTime
		}
		if r.Animated && i > 0 {
			d.Tiles[0].Frames = append(d.Tiles[0].Frames, frame)
			continue
		}
		tile := levels.Tile{Name: p.Name, Group: ownGroup, Frames: []levels.Frame{frame}, Footprint: image.Pt(1, 1), Colour: meanColour(pixels)}
		if !r.Animated && len(parts) > 1 {
			tile.Name += "-" + strconv.Itoa(i+1)
		}
		r.Use.Apply(&tile)
		figure := Figure{&tile, d.Diamond, pixels}
		if figure.Stand(); r.Use == Object {
			obstacle := figure.Outline()
			tile.Collision = [...]collision.Obstacle{obstacle, obstacle, obstacle}
		} else {
			tile.Surface = r.Surface
		}
		d.Tiles = append(d.Tiles, Tile{Tile: tile})
	}
	return d, nil
}

// diamondFor returns the size of a cell in art of which so many pixels are to span so many cells.
func diamondFor(pixels int, cells float64) image.Point {
	height := max(2, min(levels.MaxImageSide/2, int(math.Round(float64(pixels)/cells/2))))
	return image.Pt(2*height, height)
}
