// Package levelstest gives tests a small tileset of plain shapes, so that they
// do not depend on the shipped art.
package levelstest

import (
	"fmt"
	"image"
	"image/color"
	"sync"
	"testing"
	"time"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// Tileset returns a theme called "plain", with these tiles:
//
//	grass, moss   ground of one family, which drives as dirt
//	pond          animated water, of tier 1
//	wall_0 … 15   the join set "wall", which stops everything, with the shadow "shade"
//	post          a lit circle off the cell's centre, which stops cars
//	rock          a mask that stops cars and bullets
//	shed          a block of 3×1 cells
func Tileset(t testing.TB) *levels.Tileset {
	t.Helper()
	sheet, err := encodedSheet()
	if err != nil {
		t.Fatal(err)
	}
	tile := func(name string, layer levels.Layer, slots ...int) levels.Tile {
		made := levels.Tile{Name: name, Group: layer.String(), Layer: layer, Anchor: slotAnchor, Colour: levels.Colour(slotColours[slots[0]])}
		for _, slot := range slots {
			made.Frames = append(made.Frames, levels.Frame{Image: sheet, Rect: slotRect(slot), Duration: time.Duration(len(slots)-1) * 250 * time.Millisecond})
		}
		return made
	}
	grass, moss, pond := tile("grass", levels.Road, 0), tile("moss", levels.Road, 1), tile("pond", levels.Road, 2, 3)
	grass.Family, grass.Weight, grass.Surface = "grass", 3, new(levels.Dirt)
	moss.Family, moss.Surface = "grass", new(levels.Dirt)
	pond.Tier, pond.Surface = 1, new(levels.Water)

	post, rock, shed := tile("post", levels.Object, 6), tile("rock", levels.Object, 7), tile("shed", levels.Object, 8)
	circle := []collision.Shape{{Points: []fixed.Vec{{X: fixed.One * 3 / 4, Y: fixed.One / 4}}, Radius: fixed.One / 5}}
	post.Collision[collision.Car].Shapes = circle
	post.Light = &levels.Light{Colour: levels.White, Radius: fixed.Int(3), Offset: fixed.Vec{X: fixed.Half}, Height: fixed.One}
	rock.Collision[collision.Car].Mask = collision.MaskOf(circle)
	rock.Collision[collision.Bullet] = rock.Collision[collision.Car]
	shed.Footprint, shed.Collision = image.Pt(3, 1), solid(3, 1)

	tiles := []levels.Tile{grass, moss, pond, tile("shade", levels.Shadow, 4), post, rock, shed}
	for joins := range levels.Neighbours(16) {
		wall := tile(fmt.Sprintf("wall_%d", joins), levels.Object, 5)
		wall.Join, wall.Joins, wall.Shadow, wall.Collision = "wall", joins, "shade", solid(1, 1)
		tiles = append(tiles, wall)
	}
	theme := levels.Theme{Ground: "grass", Fence: "wall", Backdrop: []string{"grass"}, Props: []string{"rock"}, PropDensity: fixed.One / 8}
	set, err := levels.NewTileset("plain", image.Pt(64, 32), theme, tiles)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// Level returns a fenced, empty level of Tileset, with eight spawns.
func Level(t testing.TB, width, height int) *levels.Level {
	t.Helper()
	level, err := levels.New("Plain", width, height, Tileset(t))
	if err != nil {
		t.Fatal(err)
	}
	return level
}

func solid(width, height int) [collision.Channels]collision.Obstacle {
	box := collision.Obstacle{Shapes: []collision.Shape{{
		Points: []fixed.Vec{{}, fixed.Cell(width, 0), fixed.Cell(width, height), fixed.Cell(0, height)},
	}}}
	return [...]collision.Obstacle{box, box, box}
}

// The sheet is a row of slots, each holding a block of one colour.
var (
	slotAnchor  = image.Pt(32, 48)
	slotColours = []color.NRGBA{
		{70, 120, 60, 255}, {60, 100, 70, 255}, {50, 90, 170, 255}, {70, 110, 190, 255}, {0, 0, 0, 100},
		{150, 150, 160, 255}, {230, 200, 60, 255}, {120, 90, 70, 255}, {190, 70, 60, 255},
	}
)

var encodedSheet = sync.OnceValues(func() (*levels.Image, error) { return levels.EncodeImage("sheet.png", drawSheet()) })

func slotRect(slot int) image.Rectangle { return image.Rect(128*slot, 0, 128*(slot+1), 96) }

func drawSheet() image.Image {
	const firstUpright, shed = 5, 8
	sheet := image.NewNRGBA(image.Rect(0, 0, 128*len(slotColours), 96))
	for slot, colour := range slotColours {
		height, cells := 0, 1
		if slot >= firstUpright {
			height = 24
		}
		if slot == shed {
			cells = 3
		}
		for cell := range cells {
			for lift := range height + 1 {
				drawDiamond(sheet, slotRect(slot).Min.Add(image.Pt(32*cell, 32+16*cell-lift)), colour)
			}
		}
	}
	return sheet
}

func drawDiamond(sheet *image.NRGBA, corner image.Point, colour color.NRGBA) {
	for y := range collision.MaskHeight {
		for x := range collision.MaskWidth {
			if collision.InDiamond(x, y) {
				sheet.SetNRGBA(corner.X+x, corner.Y+y, colour)
			}
		}
	}
}
