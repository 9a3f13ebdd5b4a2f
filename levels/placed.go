package levels

import (
	"fmt"
	"image"
	"strings"

	"golang.org/x/image/math/f64"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels/internal/raster"
)

// A cell's diamond, in logical pixels.
const (
	cellWidth  = collision.MaskWidth
	cellHeight = collision.MaskHeight
)

// Placed is a tile as a cell holds it. Its collision follows its flips and its offset.
type Placed struct {
	Tile   *Tile
	Flip   Flip
	Offset Offset
	// Raise is added to the tile's Tier.
	Raise int
	// Tint, if given, multiplies the picture; its alpha makes it translucent.
	Tint Colour
}

// Offset moves a tile on screen, in logical pixels.
type Offset struct{ X, Y fixed.Num }

// Flip mirrors a tile on screen, about its anchor.
type Flip uint8

// The flips, which combine. The diagonal one comes first, and swaps across with down.
const (
	FlipX Flip = 1 << iota
	FlipY
	FlipDiagonal
)

const flipLetters = "xyd"

func (f Flip) String() (letters string) {
	for i, letter := range flipLetters {
		if f&(1<<i) != 0 {
			letters += string(letter)
		}
	}
	return letters
}

// UnmarshalText reads any of the letters x, y and d.
func (f *Flip) UnmarshalText(text []byte) error {
	*f = 0
	for _, letter := range strings.ToLower(string(text)) {
		i := strings.IndexRune(flipLetters, letter)
		if i < 0 {
			return fmt.Errorf("%.20q is not made of the letters x, y and d", text)
		}
		*f |= 1 << i
	}
	return nil
}

// flip applies f to a displacement on screen.
func flip[T fixed.Num | float64](f Flip, across, down T) (T, T) {
	if f&FlipDiagonal != 0 {
		across, down = down, across
	}
	if f&FlipX != 0 {
		across = -across
	}
	if f&FlipY != 0 {
		down = -down
	}
	return across, down
}

// Tier returns the tile's tier as placed.
func (p Placed) Tier() int { return p.Tile.Tier + p.Raise }

// Transform returns the map from the pixels of a frame, counted from its top
// left corner, to logical pixels, for the tile in the cell (x, y):
// across = m[0]·u + m[1]·v + m[2] and down = m[3]·u + m[4]·v + m[5].
func (p Placed) Transform(x, y int) f64.Aff3 {
	scaleX := cellWidth / float64(p.Tile.set.Diamond.X)
	scaleY := cellHeight / float64(p.Tile.set.Diamond.Y)
	ux, uy := flip(p.Flip, 1.0, 0)
	vx, vy := flip(p.Flip, 0.0, 1)
	anchorX, anchorY := flip(p.Flip, float64(p.Tile.Anchor.X), float64(p.Tile.Anchor.Y))
	return f64.Aff3{
		ux * scaleX, vx * scaleX, float64((x-y)*cellWidth/2) + p.Offset.X.Float() - anchorX*scaleX,
		uy * scaleY, vy * scaleY, float64((x+y+1)*cellHeight/2) + p.Offset.Y.Float() - anchorY*scaleY,
	}
}

// Bounds returns the logical pixels that the tile's picture covers in the cell (x, y).
func (p Placed) Bounds(x, y int) image.Rectangle {
	if len(p.Tile.Frames) == 0 {
		return image.Rectangle{}
	}
	return raster.Bounds(p.Transform(x, y), p.Tile.Frames[0].Rect.Size())
}

// Footprint returns the cells that the tile stands on when it is in the cell
// (x, y). It follows the flips and not the offset.
func (p Placed) Footprint(x, y int) image.Rectangle {
	reach := p.Tile.Footprint.Sub(image.Pt(1, 1))
	if p.Flip&FlipX != 0 {
		reach = image.Pt(reach.Y, reach.X)
	}
	if p.Flip&FlipY != 0 {
		reach = image.Pt(-reach.Y, -reach.X)
	}
	cells := image.Rect(x, y, x+reach.X, y+reach.Y)
	cells.Max = cells.Max.Add(image.Pt(1, 1))
	return cells
}

// Ground returns where the flips and the offset put a point of the tile. Both
// are measured from the lowest corner of the tile's cell.
func (p Placed) Ground(point fixed.Vec) fixed.Vec {
	if p.Flip == 0 && p.Offset == (Offset{}) {
		return point
	}
	across, down := flip(p.Flip, (point.X-point.Y)*(cellWidth/2), (point.X+point.Y-fixed.One)*(cellHeight/2))
	across, down = across+p.Offset.X, down+p.Offset.Y
	return fixed.Vec{X: down/cellHeight + across/cellWidth + fixed.Half, Y: down/cellHeight - across/cellWidth + fixed.Half}
}

// Obstacle returns the tile's collision on a channel, flipped, and the origin
// from which that is measured when the tile is in the cell (x, y).
func (p Placed) Obstacle(channel collision.Channel, x, y int) (obstacle collision.Obstacle, origin fixed.Vec) {
	obstacle = p.Tile.Collision[channel]
	if p.Flip&FlipDiagonal != 0 {
		obstacle = transposed(obstacle)
	}
	if p.Flip&(FlipX|FlipY) != 0 {
		obstacle = obstacle.Flipped(p.Flip&FlipX != 0, p.Flip&FlipY != 0)
	}
	return obstacle, fixed.Cell(x, y).Add(Placed{Offset: p.Offset}.Ground(fixed.Vec{}))
}

// transposed swaps across with down. On the ground that is no mirror image, so
// a circle only moves, and a mask loses what leaves its cell.
func transposed(o collision.Obstacle) (swapped collision.Obstacle) {
	for _, shape := range o.Shapes {
		points := make([]fixed.Vec, len(shape.Points))
		for i, point := range shape.Points {
			points[i] = Placed{Flip: FlipDiagonal}.Ground(point)
		}
		swapped.Shapes = append(swapped.Shapes, collision.Shape{Points: points, Radius: shape.Radius})
	}
	if o.Mask != nil {
		const shift = (cellWidth - cellHeight) / 2
		swapped.Mask = &collision.Mask{}
		for at := range raster.Points(image.Rect(0, 0, cellWidth, cellHeight)) {
			swapped.Mask.Set(at.X, at.Y, o.Mask.At(at.Y+shift, at.X-shift))
		}
	}
	return swapped
}

func (p Placed) check() error {
	switch {
	case max(p.Offset.X.Abs(), p.Offset.Y.Abs()) > MaxOffset*fixed.One:
		return fmt.Errorf("an offset must be within ±%d px", MaxOffset)
	case p.Raise < -maxTier || p.Raise > maxTier:
		return fmt.Errorf("raise must be within ±%d", maxTier)
	}
	return nil
}
