package levels

import (
	"errors"
	"fmt"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
)

// load measures what cells will cost once they are drawn and made into an
// Arena. A short legend can ask for far more than its file's size suggests.
type load struct {
	tiles int
	// covered counts the cells that obstacles and footprints reach, once for each.
	covered int
}

func (total *load) add(more load) error {
	total.tiles, total.covered = total.tiles+more.tiles, total.covered+more.covered
	switch {
	case total.tiles > MaxPlaced:
		return fmt.Errorf("a level may place at most %d tiles", MaxPlaced)
	case total.covered > maxShapeLoad:
		return errors.New("the level has too much collision: use fewer or smaller shapes")
	}
	return nil
}

// freshMask is the load of a mask that has to be worked out for its cell, and cannot be shared.
const freshMask = 32

func loadOf(cell *Cell) (l load) {
	for _, stack := range &cell.Stacks {
		l.tiles += len(stack)
		for _, p := range stack {
			l.covered += p.Tile.Footprint.X*p.Tile.Footprint.Y - 1
			for _, obstacle := range &p.Tile.Collision {
				if obstacle.Mask != nil && p.Flip&FlipDiagonal != 0 {
					l.covered += freshMask
				}
			}
		}
	}
	for channel := range collision.Channel(collision.Channels) {
		masks := 0
		for obstacle, origin := range cell.Obstacles(channel, 0, 0) {
			if obstacle.Mask != nil {
				if masks++; masks > 1 || origin != (fixed.Vec{}) {
					l.covered += freshMask
				}
			}
			if l.covered += cellsCovered(obstacle.Shapes); l.covered > maxShapeLoad {
				return l
			}
		}
	}
	return l
}

func cellsCovered(shapes []collision.Shape) (cells int) {
	for _, shape := range shapes {
		lo, hi := shape.Points[0], shape.Points[0]
		for _, p := range shape.Points {
			lo, hi = fixed.Vec{X: min(lo.X, p.X), Y: min(lo.Y, p.Y)}, fixed.Vec{X: max(hi.X, p.X), Y: max(hi.Y, p.Y)}
		}
		span := func(length fixed.Num) int { return max(1, (length + 2*shape.Radius).Round()) }
		if cells += span(hi.X-lo.X) * span(hi.Y-lo.Y); cells > maxShapeLoad {
			break
		}
	}
	return cells
}
