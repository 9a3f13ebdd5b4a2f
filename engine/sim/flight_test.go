package sim_test

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

// drivable floods an arena from its first spawn with a small disc. It shares nothing with levels.Ground, which it checks.
func drivable(arena *levels.Arena, radius fixed.Num) func(fixed.Vec) bool {
	const fine = 8
	place := func(p image.Point) fixed.Vec { return fixed.Cell(p.X, p.Y).Over(fine) }
	node := func(v fixed.Vec) image.Point { return image.Pt((v.X * fine).Round(), (v.Y * fine).Round()) }
	width := arena.Width*fine + 1
	seen := make([]bool, width*(arena.Height*fine+1))
	for queue := []image.Point{node(arena.Spawns[0].At)}; len(queue) > 0; queue = queue[1:] {
		for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			next := queue[0].Add(step)
			if i := next.Y*width + next.X; !seen[i] && arena.SurfaceAt(place(next)) != levels.Pit && !arena.Grid.Overlaps(collision.Car, place(next), radius) {
				seen[i], queue = true, append(queue, next)
			}
		}
	}
	return func(v fixed.Vec) bool {
		for _, corner := range []fixed.Vec{{}, vec(0.1, 0.1), vec(-0.1, 0.1), vec(0.1, -0.1), vec(-0.1, -0.1)} {
			if p := node(v.Add(corner)); seen[p.Y*width+p.X] {
				return true
			}
		}
		return false
	}
}

// throwAbout hurls cars of every model in all directions, with all their buttons mashed, and holds each to the ground whenever it is down.
func throwAbout(t *rapid.T, arena *levels.Arena, canDriveBack func(fixed.Vec) bool, start func() fixed.Vec) (vaults int) {
	r := newRig(arena, levels.Deathmatch, rules.ModelCount)
	for id := range sim.CarID(rules.ModelCount) {
		r.place(id, start().Snap(fixed.One/16), 0).Model = rules.Model(id)
	}
	for range 12 {
		for id := range sim.CarID(rules.ModelCount) {
			c, way := &r.Cars[id], fixed.Angle(rapid.Uint16().Draw(t, "way"))
			r.frame.Inputs[id] = sim.Input{Throttle: sim.MaxThrottle, Steer: rapid.Int8Range(-7, 7).Draw(t, "steer"), Aim: way, Special: true, Move: true}
			if c.Alive() && c.Grounded() {
				c.Vel = way.Vec().Scale(fixed.Int(rapid.IntRange(0, 40).Draw(t, "speed"))).Snap(fixed.One / 128)
				c.Airborne, c.Climb = true, fixed.Int(rapid.IntRange(3, 14).Draw(t, "climb"))
				c.Health, c.MoveWait, c.Special, c.Ammo = 1000, 0, levels.Rockets, 5
			}
		}
		var vaulting [rules.ModelCount]int
		for range 70 {
			r.run(1)
			for id := range rules.ModelCount {
				c := &r.Cars[id]
				if !c.Alive() {
					continue
				}
				if c.Vaulting {
					vaults++
					vaulting[id]++
					require.Less(t, vaulting[id], 70, "car %d hangs on a barrier", id)
					continue
				}
				require.False(t, arena.Grid.Overlaps(collision.Car, c.Pos, r.Figures(c).Radius-num(0.03)), "car %d is in a wall at %v", id, c.Pos)
				if !c.Airborne && arena.SurfaceAt(c.Pos) != levels.Pit {
					require.True(t, canDriveBack(c.Pos), "car %d is out of reach at %v", id, c.Pos)
				}
			}
		}
	}
	return vaults
}

func TestNoFlightEndsInAWallOrOutOfReach(t *testing.T) {
	vaults := 0
	rapid.Check(t, func(t *rapid.T) {
		// Pens and strips of every kind lie at random, and may shut off any part of the lot.
		arena := simtest.Empty(26, 26)
		arena.Spawns = []levels.Marker{{At: vec(2, 2)}}
		for range rapid.IntRange(1, 7).Draw(t, "things") {
			x, y := rapid.IntRange(2, 10).Draw(t, "x")*2, rapid.IntRange(2, 10).Draw(t, "y")*2
			right, bottom := min(26, x+2*rapid.IntRange(1, 7).Draw(t, "width")), min(26, y+2*rapid.IntRange(1, 7).Draw(t, "height"))
			add := []func(*levels.Arena, int, int, int, int){
				func(a *levels.Arena, x0, y0, x1, y1 int) { addBarrier(a, x0, y0, x1, y1) }, simtest.AddPit, simtest.AddBlock,
			}[rapid.IntRange(0, 2).Draw(t, "kind")]
			thick := rapid.IntRange(1, 2).Draw(t, "thickness")
			add(arena, x, y, right, y+thick)
			add(arena, x, y, x+thick, bottom)
			add(arena, x, bottom-thick, right, bottom)
			add(arena, right-thick, y, right, bottom)
		}
		vaults += throwAbout(t, arena, drivable(arena, num(0.4)), func() fixed.Vec { return vec(2, float64(rapid.IntRange(2, 24).Draw(t, "start"))) })
	})
	require.Positive(t, vaults)
}

// These levels were made before any car could fly, and are fenced by low barriers.
func TestNoFlightLeavesALevelOfTheFirstRelease(t *testing.T) {
	for _, name := range []string{"crossfire", "harbour", "speedway"} {
		level, err := levels.Open("testdata/v1/" + name + ".sector")
		require.NoError(t, err)
		arena, vaults := level.Arena(), 0
		inside := drivable(arena, num(0.4))
		rapid.Check(t, func(t *rapid.T) {
			vaults += throwAbout(t, arena, inside, func() fixed.Vec { return rapid.SampledFrom(arena.Spawns).Draw(t, "spawn").At })
		})
		require.Positive(t, vaults, name)
	}
}

// The ground is surveyed for the widest car, so a gap that only a narrow one fits would lead off it.
func TestNoCarCanDriveFarOffTheGroundOfAShippedLevel(t *testing.T) {
	const nook = 3 // tiles
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	narrowest := fixed.Max
	for model := range rules.Model(rules.ModelCount) {
		narrowest = min(narrowest, rules.Standard().Car(model).Radius)
	}
	for _, summary := range shipped {
		level, err := levels.Open(summary.ID)
		require.NoError(t, err)
		arena := level.Arena()
		inside, ground := drivable(arena, narrowest), arena.Ground()
		nearGround := func(at fixed.Vec) bool {
			for y := -nook; y <= nook; y++ {
				for x := -nook; x <= nook; x++ {
					if ground.Part(at.Add(fixed.Cell(x, y))) != 0 {
						return true
					}
				}
			}
			return false
		}
		for cell := range arena.Width * arena.Height {
			at := fixed.CellCentre(cell%arena.Width, cell/arena.Width)
			require.True(t, !inside(at) || nearGround(at), "%s lets a narrow car get to %v", summary.ID, at)
		}
	}
}
