package effects

import (
	"math"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

var gateTint = render.Hex(0x4dffc0)

func (e *Effects) drawMarkers(s *render.Stage, focus sim.CarID) {
	for i := range e.m.World.Arena.Pickups {
		e.drawPickup(s, i)
	}
	for i := range e.m.World.Arena.Props {
		e.drawProp(s, i)
	}
	if e.m.World.Mode.Info().Flags {
		for _, team := range moment.Teams {
			e.drawFlag(s, team)
		}
	}
	if e.m.World.Mode.Info().Goals {
		e.drawBall(s)
	}
	e.drawRevivals(s)
	if e.m.Racing() {
		e.drawGhostLaps(s, focus)
		for i, gate := range e.m.World.Arena.Checkpoints {
			tint := render.White.Fade(0.18)
			if focus != sim.NoCar && i == e.m.World.NextGate(&e.m.Current, focus) {
				tint = gateTint
			}
			s.AddGate(gate, tint)
		}
	}
}

func (e *Effects) drawPickup(s *render.Stage, i int) {
	at, item := render.VecOf(e.m.World.Arena.Pickups[i].At), e.m.World.PickupItem(i)
	if item == levels.NoItem || !s.Sees(at, 200) {
		return
	}
	if f := &e.flights[i]; f.size > 0 {
		s.AddItem(f.at, item, math.Sqrt(f.size), min(1, 3*f.size))
	}
	state, away := &e.m.Current.Pickups[i], e.m.World.Rules.Pickups.OtherRespawn
	if item.IsSpecial() {
		away = e.m.World.Rules.Pickups.SpecialRespawn
	}
	if state.BackAt == 0 {
		young := e.waning(e.flights[i].gone, 0.3)
		s.AddPad(at, item, 1)
		s.AddItem(at, item, 1-young+1.6*young*(1-young), 1)
		return
	}
	s.AddPad(at, item, max(0, min(0.999, 1-e.m.Until(state.BackAt)/away.Seconds())))
}

func (e *Effects) drawProp(s *render.Stage, i int) {
	marker, state := e.m.World.Arena.Props[i], &e.m.Current.Props[i]
	at := render.VecOf(marker.At)
	if state.Condition == sim.Broken || !s.Sees(at, 60) {
		return
	}
	harm := min(1, float64(state.Damage)/float64(e.m.World.Rules.Props.Health))
	s.AddProp(marker, render.White.Lerp(render.Hex(0x907060), harm))
	switch {
	case state.Condition == sim.Fused:
		s.Attach(render.Glow(), s.Camera.Standing(at, 0.35).Stretched(34, 34), whiteHot.Glow(1))
	case marker.Kind == levels.Barrel && harm > 0:
		e.attachFlame(s, at, 0.6, 0.3+0.3*harm, float64(i))
	}
}

func (e *Effects) drawFlag(s *render.Stage, team levels.Team) {
	s.AddBase(render.VecOf(e.m.World.FlagBase(team)), team)
	tint, flag := render.TeamPaint(team).Body, e.m.Current.FlagOf(team)
	at, carrier := e.m.FlagAt(team)
	switch {
	case carrier != nil && !carrier.Shown:
	case carrier != nil:
		s.Draw(render.Glow(), s.Camera.Show(render.Disc(at, 2.2)), tint.Glow(0.45))
		s.AddFlag(e.body(carrier, -0.7, 0), carrier.Altitude+0.3, team, 1)
	case flag.Place == sim.Dropped:
		left := max(0, min(1, e.m.Until(flag.ReturnAt)/e.m.World.Rules.Flag.ReturnTime.Seconds()))
		s.Arc(s.Camera.Show(render.Disc(at, 1.1)), -math.Pi/2, 2*math.Pi*left-math.Pi/2, render.Pen(4*s.Camera.Scale), tint)
		fallthrough
	default:
		at, height := e.guessedFlag(team, at)
		s.AddFlag(at, height, team, 1)
	}
}

// drawZone shows the mode's zone as a wall of light, with all beyond it stained red.
func (e *Effects) drawZone(s *render.Stage) {
	centre, radius, active := e.m.Zone()
	if !active {
		return
	}
	const wallHeight, beyond = 1.7, 90
	tint, sides := render.Hex(0xff2858), 48+int(3*radius)
	stain, wall := tint.Fade(0.2), hot(tint).Fade(0.5+0.08*math.Sin(e.m.Now*5))
	point := func(i int, reach, height float64) vec {
		return s.Camera.ToScreen(centre.Add(render.Polar(2*math.Pi*float64(i)/float64(sides), reach)), height)
	}
	for i := range sides {
		a, b := point(i, radius, 0), point(i+1, radius, 0)
		s.Quad([4]vec{a, b, point(i+1, radius+beyond, 0), point(i, radius+beyond, 0)}, [4]render.Tint{stain, stain, stain, stain})
		s.Quad([4]vec{a, b, point(i+1, radius, wallHeight), point(i, radius, wallHeight)}, [4]render.Tint{wall, wall})
	}
	s.Ring(s.Camera.Show(render.Disc(centre, radius)), render.Pen(2.5*s.Camera.Scale), tint.Lerp(render.White, 0.6))
}
