package render

import (
	"math"

	"github.com/badsector-game/badsector/engine/wager"
)

// finished returns the paint under a paint job, at a time in seconds. The body keeps its colour, which tells who drives.
func (p Paint) finished(job wager.Job, now float64) Paint {
	swing := func(rate, phase float64) float64 { return 0.5 + 0.5*math.Sin(2*math.Pi*(rate*now+phase)) }
	switch job {
	case wager.Midnight:
		p.Body, p.Livery = p.Body.Lerp(Hex(0x10142c), 0.3), Hex(0x14141e)
	case wager.Gold:
		p.Livery = Hex(0xffc020).Lerp(Hex(0xfff2b0), math.Pow(swing(0.4, 0), 8))
	case wager.Neon:
		p.Livery = Hex(0x20ffb0).Lerp(Hex(0x30e0ff), swing(0.7, 0))
	case wager.Ember:
		p.Livery = Hex(0xc01800).Lerp(Hex(0xffa020), swing(0.9, 0)*swing(2.3, 0))
	case wager.Prism:
		p.Livery = Tint{float32(swing(0.3, 0)), float32(swing(0.3, 1.0/3)), float32(swing(0.3, 2.0/3)), 1}.Lerp(White, 0.15)
	}
	return p
}

// A car's picture is cut into rows, and each row into three strips that overlap: one strip for each sector of its paint job.
const scarRows = wager.JobSectors / 3

var scarTints = [...]Tint{Hex(0xff20e0), Hex(0x20ffff), Hex(0x50ff20), Hex(0x08080c), Hex(0xff20e0), Hex(0xffff30), Hex(0x20ffff)}

// drawScars tears a strip out of the car for each bad sector. The corrupted bytes decide its colour, and how far it slips.
func (c *Car) drawScars(body, paint *Sprite, pose Pose, light Tint, draw func(*Sprite, Pose, Tint)) {
	if body == nil || paint == nil {
		return
	}
	for sector, scar := range c.Look.Scars {
		if scar == 0 {
			continue
		}
		slip := float64(2 + scar>>6)
		if scar&1 == 0 {
			slip = -slip
		}
		// Now and then it jumps, each at its own time.
		if beat := uint32(c.Now*9) + uint32(scar)*7; beat*2654435761>>29 == 0 {
			slip *= -1.8
		}
		part, torn := strip(paint.bounds, sector), pose.Moved(pose.Right.Scale(slip))
		tint := scarTints[int(scar>>1)%len(scarTints)].Mul(light)
		draw(body.cutOut(sector, part), torn, light)
		draw(body.cutOut(sector, part), torn, tint.Glow(0.8))
		draw(paint.cutOut(sector, part), torn, tint)
		draw(paint.cutOut(sector, part), torn, tint.Glow(0.4))
	}
}

func strip(whole Box, sector int) Box {
	size := whole.Size()
	// The top and the bottom of the box hold only the tips of the car.
	row := size.Y * 0.72 / scarRows
	corner := whole.Min.Add(Vec{size.X * 0.14 * float64(sector/scarRows), size.Y*0.14 + row*float64(sector*3%scarRows)})
	return Box{corner, corner.Add(Vec{size.X * 0.72, row})}
}

// cutOut returns the part of a car's sprite that a sector has. It shares the sprite's pixels.
func (s *Sprite) cutOut(sector int, part Box) *Sprite {
	if s.cuts == nil {
		s.cuts = make([]Sprite, wager.JobSectors)
	}
	s.cuts[sector].cutFrom, s.cuts[sector].bounds = s, part
	return &s.cuts[sector]
}

// within returns the part of a piece that lies in a box round the anchor.
func (p piece) within(box Box) piece {
	clamp := func(v Vec) Vec {
		return Vec{max(p.bounds.Min.X, min(v.X, p.bounds.Max.X)), max(p.bounds.Min.Y, min(v.Y, p.bounds.Max.Y))}
	}
	box = Box{clamp(box.Min), clamp(box.Max)}
	return piece{p.page, box, box.Add(p.bounds.Min.Scale(-1)).Scale(p.source.Size().X / p.bounds.Size().X).Add(p.source.Min)}
}
