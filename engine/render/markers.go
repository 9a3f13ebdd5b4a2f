package render

import (
	"math"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// AddMarker shows a marker as a match would at its start, and a spawn as the ghost of a car.
func (s *Stage) AddMarker(m levels.Marker, opacity float64) {
	at := VecOf(m.At)
	if m.Kind == levels.Hazard {
		s.AddHazard(restingHazard(m), opacity)
		return
	}
	if s.overview() || !s.Sees(at, 160+m.Radius.Float()*48) {
		return
	}
	switch m.Kind {
	case levels.Spawn:
		car := Car{Model: rules.Muscle, Paint: TeamPaint(m.Team), Heading: m.Facing.Radians(), Aim: m.Facing.Radians()}
		s.stand(Box{at, at})
		car.Layers(s.Camera.Standing(at, 0), White.Fade(0.85*opacity), s.Attach)
	case levels.Pickup:
		s.AddPad(at, m.Item, 1)
		s.AddItem(at, m.Item, 1, opacity)
	case levels.Flag:
		s.AddBase(at, m.Team)
		s.AddFlag(at, 0, m.Team, opacity)
	case levels.Checkpoint:
		s.AddGate(m, White.Fade(0.6*opacity))
	case levels.Goal:
		s.AddGoal(m, opacity)
	case levels.KickOff:
		s.AddBall(Ball{At: at}, opacity)
	case levels.Ramp:
		s.addRamp(m, opacity)
	case levels.Plate, levels.Target:
		s.AddTrigger(m, 1, opacity)
	default:
		s.AddProp(m, White.Fade(opacity))
	}
}

// ItemTint returns the colour that stands for an item everywhere.
func ItemTint(item levels.Item) Tint { return Hex(looks.Items[item].Colour) }

// SurfaceTint returns the false colour by which a plan tells a kind of ground from the others.
func SurfaceTint(surface levels.Surface) Tint { return Hex(looks.Surfaces[surface].Key) }

var itemNames = func() (names [levels.ItemCount]string) {
	for item := range levels.Item(levels.ItemCount) {
		names[item] = "pickup/" + item.String()
	}
	return names
}()

// AddPad shows the place of a pickup. Ready runs from 0, when it has just been taken, to 1, when it is there.
func (s *Stage) AddPad(at Vec, item levels.Item, ready float64) {
	light := s.LightAt(at)
	if ready < 1 {
		light = light.Mul(Tint{0.62, 0.5, 0.52, 1}) // puts its lamps out
	}
	s.Draw(Art("pickup/pad").Pick(0), s.Camera.Standing(at, 0), light)
	rim, pen := s.Camera.Show(Disc(at, 0.52)), Pen(2*s.Camera.Scale)
	if ready < 1 {
		s.Arc(rim, -math.Pi/2, 2*math.Pi*ready-math.Pi/2, pen, ItemTint(item).Fade(0.55))
		return
	}
	pulse := 0.5 + 0.12*math.Sin(s.elapsed.Seconds()*4+at.X)
	s.Draw(Glow(), s.Camera.Show(Disc(at, 1.15)), ItemTint(item).Glow(pulse))
	s.Ring(rim, pen, ItemTint(item))
}

// AddItem shows a pickup that spins and bobs over a point, at a share of its size.
func (s *Stage) AddItem(at Vec, item levels.Item, size, opacity float64) {
	t := s.elapsed.Seconds()
	pose := s.Camera.Standing(at, 0.22+0.07*math.Sin(t*3)).Stretched(size, size)
	s.Add(at, Art(itemNames[item]).At(t*0.5), pose, White.Fade(opacity))
}

// AddProp shows a barrel, a crate or a fence.
func (s *Stage) AddProp(m levels.Marker, tint Tint) {
	at := VecOf(m.At)
	body, shadow := "prop/barrel", "prop/barrel/shadow"
	switch m.Kind {
	case levels.Crate:
		body, shadow = "prop/crate", "prop/crate/shadow"
	case levels.Fence:
		body, shadow = "prop/fence", "prop/fence/shadow"
	}
	pose, turn := s.Camera.Standing(at, 0), 2*m.Facing.Radians() // a fence's headings span half a turn
	s.Draw(Art(shadow).Facing(turn), pose, White.Fade(float64(tint.A)))
	s.Add(at, Art(body).Facing(turn), pose, s.LightAt(at).Mul(tint))
}

// AddBase shows where a team's flag belongs.
func (s *Stage) AddBase(at Vec, team levels.Team) {
	tint := TeamPaint(team).Body
	s.Draw(Art("flag/base").Pick(0), s.Camera.Standing(at, 0), tint)
	s.Draw(Glow(), s.Camera.Show(Disc(at, 2.2)), tint.Glow(0.3))
	wave := math.Mod(s.elapsed.Seconds()*0.6, 1)
	s.Ring(s.Camera.Show(Disc(at, 0.8+wave)), Pen(2.5*s.Camera.Scale), tint.Fade(0.8*(1-wave)))
}

// AddFlag shows a team's flag, with the foot of its pole at a height.
func (s *Stage) AddFlag(at Vec, height float64, team levels.Team, opacity float64) {
	const size = 1.25
	pose := s.Camera.Standing(at, height).Stretched(size, size)
	s.Draw(Art("flag/pole/shadow").Pick(0), s.Camera.Standing(at, 0), White.Fade(opacity))
	// It sorts a little nearer than it is, so that the wreck of its carrier does not hide it.
	s.Add(at.Add(Vec{0.3, 0.3}), Art("flag/pole").Pick(0), pose, White.Fade(opacity))
	s.Attach(Art("flag/cloth").At(s.elapsed.Seconds()*1.4), pose, TeamPaint(team).Body.Fade(opacity))
}

// AddGate shows a checkpoint: two posts, and between them arrows that run the way through.
func (s *Stage) AddGate(m levels.Marker, tint Tint) {
	at, forward, radius := VecOf(m.At), Polar(m.Facing.Radians(), 1), m.Radius.Float()
	side, show := forward.Perp(), func(p Vec) Vec { return s.Camera.ToScreen(p, 0) }
	pen := Pen(3 * s.Camera.Scale)
	s.Line(show(at.Sub(side.Scale(radius))), show(at.Add(side.Scale(radius))), Stroke{pen.Width, 7 * s.Camera.Scale}, tint.Fade(0.35), tint.Fade(0.35))
	arrows := max(1, int(radius))
	for i := range arrows {
		run := math.Mod(s.elapsed.Seconds()*1.2, 1)
		tip := at.Add(side.Scale(radius * (float64(2*i+1)/float64(arrows) - 1))).Add(forward.Scale(1.6*run - 0.5))
		shade := tint.Fade(math.Sin(run * math.Pi))
		for _, wing := range [2]float64{-0.45, 0.45} {
			s.Line(show(tip), show(tip.Add(side.Scale(wing)).Sub(forward.Scale(0.45))), pen, shade, shade)
		}
	}
	for _, end := range [2]float64{-radius, radius} {
		post := at.Add(side.Scale(end))
		s.Draw(Glow(), s.Camera.Show(Disc(post, 0.9)), tint.Glow(0.6))
		s.Draw(Art("checkpoint/post/shadow").Pick(0), s.Camera.Standing(post, 0), White)
		s.Add(post, Art("checkpoint/post").Pick(0), s.Camera.Standing(post, 0), s.LightAt(post))
	}
}
