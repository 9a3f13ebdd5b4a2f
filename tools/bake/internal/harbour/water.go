package harbour

import (
	"image"
	"math"
	"time"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

// swell is shared by all water, so that the game redraws it all at the same moments.
var swell = theme.Loop{Frames: 8, Period: 1600 * time.Millisecond}

func addWater(set *theme.Set) {
	set.Terrain(theme.Terrain{Tile: paving("slush", waterTier, levels.Water, 0x28485c), Variants: 7, EdgeVariants: 2, Rounding: 1, Material: slush})

	open := paving("water", waterTier, levels.Water, 0x101c34)
	set.Terrain(theme.Terrain{Tile: open, EdgeVariants: 3, Rounding: 1, Material: sea})
	// Away from its shores, the brush mixes moving water with the still piece.
	open.Join, open.Joins = open.Name, ^levels.Neighbours(0)
	for i, name := range []string{"waves", "waves-2", "waves-3", "waves-4", "waves-5"} {
		open.Name = name
		set.Animate(open, swell, func(phase float64) sheet.Sprite { return set.Studio.Tile(waves(i, phase)) })
	}

	set.Decal(levels.Tile{Name: "floes", Tier: wearTier}, 3.6, 3.6, 3, floes)
	set.Page = "marks"
	set.Animate(levels.Tile{Name: "reflection", Tier: paintTier}, swell, reflection)
	set.Page = ""

	// The face of a quay hangs below the ground, so it is drawn flat, over the cell of water in front.
	const drop = 0.6
	_, y := set.Studio.Project(v(0, 0, -drop))
	for i, name := range []string{"quay-face", "quay-face-270"} {
		for variant, suffix := range []string{"", "-2", "-3", "-4"} {
			set.Add(levels.Tile{Name: name + suffix, Family: name, Tier: driftTier}, func() sheet.Sprite {
				return set.Studio.Object(quayFace(drop, variant).Turn(towardsCamera[i])).Shift(0, int(y))
			})
		}
	}
}

var seaColour = hex(0x1c3444)

// sea is open water behind a shelf of broken ice.
func sea(p model.Point, depth float64, variant int) model.Surface {
	shard := paint.Mosaic(p.X, p.Y, 4, 3)
	depth += 0.5 * (theme.Vary(p, 2, 2, 9, variant) - 0.5) * paint.Step(0.5, 0.35, depth) * paint.Step(0, 0.1, depth)
	switch {
	case depth < 0.16:
		return model.Surface{Color: hex(0x98b8cc), Clear: paint.Step(0.14, 0.02, depth)}
	case depth < 0.2+0.25*shard.ID && shard.Edge > 0.09:
		return model.Surface{Color: hex(0x7ca8b8).Scale(1.2 - 0.7*shard.ID)}
	}
	return model.Surface{Color: seaColour.Mix(hex(0x2c6070), paint.Step(0.5, 0.1, depth))}
}

// waves is a few crests that catch the moon, each in its turn.
func waves(variant int, phase float64) model.Material {
	return func(p model.Point) model.Surface {
		glint := 0.0
		for i := range 3 {
			age := paint.Fract(phase + paint.Hash(variant, i, 1))
			x, y := p.X-0.5-0.27*jitter(variant, i, 2), p.Y-0.5-0.27*jitter(variant, i, 3)
			across, down := x-y, x+y+0.16*(0.5-age)
			glint += swing(age/2) * paint.Step(0.36, 0.05, math.Abs(across)) * paint.Step(0.06, 0.015, math.Abs(down+0.02*swing(across*2+age)))
		}
		return model.Surface{Color: seaColour.Mix(hex(0x6890a4), 0.5*glint)}
	}
}

// slush is shallow water, scummed with half-frozen snow.
func slush(p model.Point, depth float64, variant int) model.Surface {
	scum := paint.Step(0.35, 0.85, theme.Vary(p, 9, 2, 10, variant)+0.3*paint.Step(0.5, 0.2, depth))
	c := hex(0x285060).Mix(hex(0x7c9cb0), scum*(0.1+0.5*theme.Vary(p, 3, 1, 11, variant)))
	return model.Surface{Color: c.Mix(snowColour, paint.Step(0.26, 0.16, depth)), Clear: windblown(p, depth+0.08, variant)}
}

// floes is plates of ice with snow on them, and a thickness that shows on the near side.
func floes(variant int) model.Material {
	const plates, sides = 8, 6
	var edges [plates][sides]model.Vec // each is a normal, and in Z how far along it the edge lies
	for i := range edges {
		n := float64(i)
		bearing, radius := 0.382*n+0.3*float64(variant), (0.62-0.12*float64(variant))/(1+0.6*n)
		centre := v(swing(bearing+0.25), swing(bearing), 0).Scale(min(n, 1) * (1.05 + 0.06*n))
		for j := range edges[i] {
			turn := (float64(j) + 0.3*jitter(variant, i, j)) / sides
			normal := v(swing(turn+0.25), swing(turn), 0)
			edges[i][j] = v(normal.X, normal.Y, normal.Dot(centre)+radius*(1+0.3*jitter(i, j, variant)))
		}
	}
	inside := func(x, y float64) float64 {
		deepest := -1.0
		for _, plate := range edges {
			depth := 1.0
			for _, edge := range plate {
				depth = min(depth, edge.Z-edge.X*x-edge.Y*y)
			}
			deepest = max(deepest, depth)
		}
		return deepest
	}
	return func(p model.Point) model.Surface {
		if depth := inside(p.X, p.Y); depth > 0 {
			return model.Surface{Color: hex(0x6c9cb4).Mix(snowColour, paint.Step(0.02, 0.12, depth+0.3*(p.Noise(3, 2)-0.5)))}
		}
		if inside(p.X-0.05, p.Y-0.05) > 0 {
			return model.Surface{Color: hex(0x3c7c90)}
		}
		return model.Surface{Clear: 1}
	}
}

// reflection is a lamp's light, broken up by ripples. It runs down the screen from its cell.
func reflection(phase float64) sheet.Sprite {
	const halfWidth, length = 40, 150
	return studio.Draw(image.Rect(-halfWidth, 0, halfWidth, length), 2, func(x, y float64) (paint.Color, float64) {
		drift := 7 * swing(y/37+phase) * paint.Step(0, 60, y)
		crest := paint.Step(-0.1, 0.7, swing(y/9-phase+0.4*swing(y/50)))
		width := (halfWidth - 8) * (0.45 + 0.55*paint.Noise(y/6, 0, 0))
		return hex(candle), 0.75 * crest * paint.Step(width, 0.2*width, math.Abs(x-drift)) * paint.Step(length, 0, y) * paint.Step(0, 12, y)
	})
}

// quayFace is one cell's length of sea wall, along the −Y side of the cell.
func quayFace(height float64, variant int) model.Model {
	piles := matte(0x807c7c).Ribbed(v(1, 0, 0), 0.25, 0.012).Grimy(hex(0x142428), 0.3)
	wall := model.Group(
		model.Box(piles, v(-0.5, -0.3, 0), v(0.5, 0, height-0.1), 0),
		snowed(model.Box(concrete, v(-0.5, -0.4, height-0.1), v(0.5, 0.05, height), 0), 0.75),
		icicles(1+0.03*float64(variant), height-0.1).Move(0, 0.04, 0),
	)
	if variant == 1 {
		wall = append(wall, model.Torus(rubber, 0.15, 0.06).AlongY().Move(0, 0.09, 0.27)...)
	}
	return wall.Move(0, -0.45, 0)
}
