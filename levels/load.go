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
	// covered counts the cells that obstacles and surfaces reach, once for each.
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

func loadOf(cell *Cell) (l load) {
	for _, stack := range &cell.Stacks {
		l.tiles += len(stack)
		for _, p := range stack {
			if p.Tile.Surface != nil {
				l.covered += p.Tile.Footprint.X*p.Tile.Footprint.Y - 1
			}
		}
	}
	for channel := range collision.Channel(collision.Channels) {
		for obstacle, origin := range cell.Obstacles(channel, 0, 0) {
			if l.covered += cellsCovered(obstacle, origin); l.covered > maxShapeLoad {
				return l
			}
		}
	}
	return l
}

func cellsCovered(obstacle collision.Obstacle, origin fixed.Vec) (cells int) {
	// A mask that is off the grid makes new masks in four cells, each the size of many shapes' entries.
	const shiftedMask = 32
	if obstacle.Mask != nil {
		if cells = 1; origin != (fixed.Vec{}) {
			cells = shiftedMask
		}
	}
	for _, shape := range obstacle.Shapes {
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
