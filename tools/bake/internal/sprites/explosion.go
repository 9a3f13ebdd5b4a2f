package sprites

import (
	"image"
	"math"

	"github.com/badsector-game/badsector/engine/iso"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
	"github.com/badsector-game/badsector/tools/bake/internal/studio"
)

func (c *catalogue) addExplosions() {
	const frames = 24
	for seed, name := range []string{"fx/explosion", "fx/explosion2"} {
		c.add(name, firePage, 1, frames, func(i int) sheet.Sprite { return explosion(seed, (float64(i)+0.6)/frames).picture(1) })
	}
	c.add("fx/smoke", whitePage, 1.5, 4, func(i int) sheet.Sprite { return smoke(i).picture(1.5).Centred() })
}

// fireColor returns the light of a flame at a heat from 0, which is dark, to 1, which is white.
func fireColor(heat float64) paint.Color { return paint.Ramp(heat, fireRamp...) }

var fireRamp = []paint.Color{{}, hex(0x701408), hex(0xd8380a), hex(0xff7a14), hex(0xffb830).Scale(1.15), hex(0xffe680).Scale(1.4), hex(0xfffbe8).Scale(2)}

// A puff is a ball of fire or smoke.
type puff struct {
	centre       model.Vec
	radius, heat float64
}

// A cloud is puffs that merge, and are roughened by noise.
type cloud struct {
	puffs    []puff
	soot     paint.Color
	drift    model.Vec // of the noise
	softness float64   // how deep, in tiles, the edge is
	density  float64
	decay    float64 // from 0 to 1: how much the noise has eaten away
}

// scatter returns the ith of n directions that are spread over a sphere, from the top down to a height.
func scatter(i, n, seed int, lowest float64) model.Vec {
	z := paint.Lerp(1, lowest, (float64(i)+paint.Hash(i, seed, 1))/float64(n))
	sin, cos := math.Sincos(2.4*float64(i) + 1.2*paint.Hash(i, seed, 2) + 2*float64(seed))
	return v(cos*math.Sqrt(1-z*z), sin*math.Sqrt(1-z*z), z)
}

// addBillow adds a puff with smaller, cooler ones on its skin, which roll as it ages.
func (c *cloud) addBillow(p puff, seed int, roll float64) {
	const buds = 12
	c.puffs = append(c.puffs, p)
	sin, cos := math.Sincos(roll * (paint.Hash(seed, 0, 3) - 0.5))
	for i := range buds {
		d := scatter(i, buds, seed, -0.8)
		d = v(d.X*cos-d.Z*sin, d.Y, d.X*sin+d.Z*cos)
		c.puffs = append(c.puffs, puff{p.centre.Add(d.Scale(p.radius * 0.8)), p.radius * (0.3 + 0.22*paint.Hash(i, seed, 4)), p.heat - 0.42*paint.Hash(i, seed, 5)*min(1, 0.5+roll/2)})
	}
}

// explosion returns a fireball at an age from 0 to 1. It bursts, rises, cools from the outside in, and thins away.
func explosion(seed int, age float64) cloud {
	const billows = 17
	burst := 1 - 0.8*math.Exp(-age*12)
	c := cloud{
		soot: hex(0x2e282a).Mix(hex(0x6a666c), paint.Step(0.45, 1, age)), drift: v(float64(seed)*9, 0, -age*1.3),
		softness: 0.09 + 0.2*paint.Step(0.5, 1, age), density: paint.Lerp(48, 3, paint.Step(0.4, 1, age)), decay: paint.Step(0.55, 1.15, age),
	}
	for i := range billows {
		d, luck := scatter(i, billows, seed, -0.1), paint.Hash(i, seed, 6)
		spread := (0.62 + 0.4*luck) * burst * (1 + 0.4*age*(d.Z-0.5))
		centre := d.Scale(spread).Add(v(0, 0, 0.28+age*age*(0.3+1.1*max(0, d.Z))))
		radius := (0.27 + 0.18*paint.Hash(i, seed, 7) + 0.1*d.Z) * (burst + 0.25*age*(d.Z-0.3))
		c.addBillow(puff{centre, radius, cooling(age, 0.9+0.75*luck)}, seed*100+i, age*5)
	}
	c.puffs = append(c.puffs, puff{v(0, 0, 0.35+0.8*age*age), 0.8 * burst * (1 - 0.45*age), cooling(age, 1.45) + 0.35})
	c.addJets(seed, age)
	return c
}

// cooling returns the heat at an age: a flash, and then a steady fall at a rate.
func cooling(age, rate float64) float64 { return 0.94 + 0.16*math.Exp(-age*22) - rate*age }

// addJets adds streaks of burning wreckage that outrun the ball.
func (c *cloud) addJets(seed int, age float64) {
	const jets, beads = 9, 12
	for i := range jets {
		d, reach := scatter(i, jets, seed+5, 0.02), 0.6+0.5*paint.Hash(i, seed, 8)
		for j := range beads {
			along := float64(j) / (beads - 1)
			centre := d.Scale((0.9 + reach*along) * (1 - 0.65*math.Exp(-age*16))).Add(v(0, 0, 0.28-0.7*age*along*along))
			if radius := (0.2 - 0.15*along) * paint.Step(0.62-0.15*along, 0.1, age); radius > 0.02 {
				c.puffs = append(c.puffs, puff{centre, radius, cooling(age, 1.6) + 0.15*along})
			}
		}
	}
}

func smoke(seed int) cloud {
	const billows = 5
	c := cloud{soot: paint.Grey(1), drift: v(float64(seed)*5, 0, 0), softness: 0.16, density: 11, decay: 0.08}
	for i := range billows {
		c.addBillow(puff{scatter(i, billows, seed, -0.9).Scale(0.15).Add(v(0, 0, 1)), 0.2, -1}, seed*10+i, 0)
	}
	return c
}

// sample returns how deep p is within the puffs, and how hot it is there.
func (c *cloud) sample(near []puff, p model.Vec) (depth, heat float64) {
	const blend = 0.07
	depth, total := math.Inf(-1), 1e-9
	for _, ball := range near {
		inside := ball.radius - p.Sub(ball.centre).Len()
		depth = max(depth, inside)
		if weight := inside + 2*blend; weight > 0 {
			weight *= weight * weight * weight
			heat, total = heat+weight*ball.heat, total+weight
		}
	}
	if depth < -2*blend {
		return depth, 0
	}
	rough := model.Point{Vec: p.Add(c.drift)}.Noise(6.5, 3) - 0.5
	return depth + rough*(0.2+0.5*c.decay) - 0.24*c.decay, heat/total - 0.7*rough
}

// picture marches a ray through the cloud for each pixel.
func (c cloud) picture(scale float64) sheet.Sprite {
	const margin = 0.12 // tiles that the noise may add to a puff
	camera := lights.At(scale)
	var rect image.Rectangle
	for _, ball := range c.puffs {
		x, y := camera.Project(ball.centre)
		rect = rect.Union(image.Rect(int(x), int(y), int(x), int(y)).Inset(-int((ball.radius + margin) * iso.TileWidth * scale)))
	}
	var near []puff
	return studio.Draw(rect, 1, func(px, py float64) (paint.Color, float64) {
		x, y := iso.ToGround(px/scale, py/scale)
		foot, front, back := v(x, y, 0), math.Inf(-1), math.Inf(1)
		near = near[:0]
		for _, ball := range c.puffs {
			offset := ball.centre.Sub(foot)
			along := offset.Dot(studio.ToCamera)
			if miss := offset.Sub(studio.ToCamera.Scale(along)).Len(); miss < ball.radius+2*margin {
				near = append(near, ball)
				front, back = max(front, along+ball.radius+margin), min(back, along-ball.radius)
			}
		}
		return c.march(near, foot, front, max(0, back))
	})
}

// march gathers the light along the line of sight to foot, between two distances from it.
func (c *cloud) march(near []puff, foot model.Vec, front, back float64) (light paint.Color, alpha float64) {
	const step = 0.02
	toSun := lights.SunDirection.Unit()
	for along := math.Floor(front/step) * step; along > back && alpha < 0.985; along -= step {
		p := foot.Add(studio.ToCamera.Scale(along))
		depth, heat := c.sample(near, p)
		if depth <= 0 {
			along += step * math.Ceil(depth/step/2)
			continue
		}
		sunward, _ := c.sample(near, p.Add(toSun.Scale(0.1)))
		lit := paint.Step(-0.11, 0.09, depth-sunward)
		heat += (0.2*(lit-0.45) + 3*min(0.05, depth-0.06)) * paint.Clamp(heat*2) // the skin is cooler than what it covers
		glow := fireColor(heat)
		color := glow.Add(c.soot.Scale((0.16 + 1.35*lit*lit) * paint.Step(0.5, 0.1, heat)))
		opacity := (1 - alpha) * (1 - math.Exp(-c.density*step*paint.Clamp(depth/c.softness))) * paint.Step(0, 0.15, p.Z)
		light, alpha = light.Add(color.Scale(opacity)), alpha+opacity
	}
	return light.Scale(1 / max(alpha, 1e-9)), alpha / 0.985
}
