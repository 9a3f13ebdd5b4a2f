package edit

import (
	"errors"
	"fmt"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// CarRadius is that of the widest car.
const CarRadius = fixed.One * 65 / 100

// StartingGrid returns places for some cars in rows behind the finish line, the foremost first.
// Each has room for a car, and a clear run to the line.
func StartingGrid(level *levels.Level, cars int) (places []levels.Marker, err error) {
	const spacing, mostRows, step = 2 * fixed.One, 32, fixed.One / 16
	gates := OfKind(level, levels.Checkpoint)
	if len(gates) == 0 || cars == 0 {
		return nil, errors.New("a starting grid needs a checkpoint and some spawns")
	}
	finish, walls := level.Markers[gates[0]], level.Arena().Grid
	forward := finish.Facing.Vec()
	abreast := max(2, int(2*finish.Radius/spacing))
	for i := range mostRows * abreast {
		across := spacing * fixed.Num(2*(i%abreast)+1-abreast) / 2
		onLine := finish.At.Add(fixed.Vec{X: -forward.Y, Y: forward.X}.Scale(across))
		at := onLine.Sub(forward.Scale(spacing * fixed.Num(i/abreast+1))).Snap(step)
		if _, hit := walls.Sweep(collision.Car, finish.At, at.Sub(finish.At), 0); hit || walls.Overlaps(collision.Car, at, CarRadius+2*step) {
			continue
		}
		if places = append(places, levels.Marker{Kind: levels.Spawn, At: at, Facing: finish.Facing}); len(places) == cars {
			return places, nil
		}
	}
	return nil, fmt.Errorf("there is no room for %d cars behind the finish line: move it or turn it", cars)
}
