package effects

import (
	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/levels"
)

// react shows and sounds one event. What the event means to a player, such as a kill or a lap, is the HUD's.
func (e *Effects) react(event *sim.Event) {
	at, car := render.VecOf(event.At), e.m.Car(event.Car)
	switch event.Kind {
	case sim.StruckWall:
		e.strikeWall(event.Cause, at, render.VecOf(event.To))
	case sim.Exploded:
		e.explode(at, e.splashOf(event.Cause))
	case sim.PropBroke:
		e.breakProp(int(event.Index), car)
	case sim.FlagTaken, sim.FlagDropped, sim.FlagReturned:
		e.ring(at, 0.5, 2.5, 0.5, render.TeamPaint(event.Team).Body)
		e.motes(14, at, vec{}, render.TeamPaint(event.Team).Body)
	case sim.FlagCaptured:
		e.celebrate(at, render.TeamPaint(sim.Rival(event.Team)).Body)
	case sim.Bounced:
		e.play(sound.Bounce, at, min(1, float64(event.Amount)/12))
	case sim.Scored:
		e.burstBall(at, event.Team)
	case sim.BallReturned:
		e.ring(at, 2.5, 0.5, 0.4, ice)
		e.motes(18, at, vec{}, ice)
	case sim.PhaseBegan:
		if sim.Phase(event.Index) == sim.Countdown {
			e.wrecks = e.wrecks[:0]
		}
	default:
		if car != nil {
			e.reactToCar(event, car, at)
		}
	}
}

func (e *Effects) reactToCar(event *sim.Event, car *moment.Car, at vec) {
	switch event.Kind {
	case sim.Fired:
		e.fire(car, event.Cause, at, render.VecOf(event.To))
	case sim.Jumped:
		e.jump(car, at, float64(event.Amount))
	case sim.Landed:
		e.land(car, at, float64(event.Amount), event.Index == 1)
	case sim.Slammed:
		e.slam(car, event.By, at)
	case sim.MoveBegan:
		e.beginMove(car)
	case sim.Pulsed:
		e.burst(car, at)
	case sim.Reflected:
		e.reflect(car, event.Cause, at, render.VecOf(event.To))
	case sim.Hit:
		e.hit(car, event, at)
	case sim.Crashed:
		e.crash(car, at, render.VecOf(event.To), float64(event.Amount))
	case sim.Rammed:
		e.ram(car, event.By, at, render.VecOf(event.To), float64(event.Amount))
	case sim.Overheated:
		e.play(sound.Overheat, at, 1)
	case sim.Kicked:
		e.kickBall(car, at, float64(event.Amount))
	case sim.Stunned:
		e.sparks(18, car.At, vec{}, 7, moveTint(rules.Pulse))
		e.kick(car.ID, 0.5, vec{})
	case sim.Revived:
		e.ring(at, 0.5, 4, 0.5, render.ItemTint(levels.Repair))
	case sim.BoonTaken:
		e.motes(22, car.At, car.Velocity, yellow)
	case sim.Spawned, sim.Recovered:
		e.cars[car.ID] = carTrace{spawned: e.m.Now}
		e.ring(at, 2.4, 0.7, 0.35, e.m.Paint(car.ID).Body)
		e.light(at, 2.5, 0.6, ice)
		e.motes(18, at, vec{}, ice)
		e.play(sound.Respawn, at, 0.7)
	case sim.PickedUp:
		e.pickUp(car, event.Item, at)
	case sim.Destroyed:
		e.wreckCar(car, event.Cause, at)
		e.kick(event.By, 0.4, vec{})
	case sim.GatePassed:
		if e.m.Local(car.ID) {
			e.ring(at, 0.5, 4, 0.45, gateTint)
		}
	case sim.LapDone:
		if e.m.Current.Scores[car.ID].FinishedAt != 0 {
			e.celebrate(at, e.m.Paint(car.ID).Body)
		}
	}
}

func (e *Effects) strikeWall(cause sim.Cause, at, normal vec) {
	at = at.Add(normal.Scale(0.15))
	switch looks.Causes[cause].Impact {
	case looks.Sparks:
		e.sparks(4, at, normal.Scale(3.5), 4, orange)
		e.glint(at, 13, 0.07, yellow)
		e.smoke(at, moment.ShotHeight, normal, 0.25, 0.4, ash.Fade(0.55))
		e.play(sound.HitWall, at, 0.45)
	case looks.Energy:
		tint := render.ItemTint(cause.Special())
		e.sparks(14, at, normal.Scale(5), 6, tint)
		e.glint(at, 38, 0.16, tint)
		e.light(at, 1.8, 0.3, tint)
		e.play(sound.RicochetBounce, at, 0.9)
	}
}

func (e *Effects) hit(car *moment.Car, event *sim.Event, at vec) {
	defer e.raise(len(e.particles), car.Altitude)
	trace, amount := &e.cars[car.ID], float64(event.Amount)
	if event.Cause == sim.ByCharge {
		e.gore(car, at)
	}
	away := render.Polar(car.Facing, -1)
	if by := e.m.Car(event.By); by != nil && by != car {
		away = car.At.Sub(by.At).Unit()
	}
	if amount == 0 {
		trace.shieldHit = e.m.Now
		e.sparks(4, at, away.Scale(-4), 4, ice)
		e.play(sound.HitShield, at, 0.7)
		return
	}
	trace.hurt, trace.blow = e.m.Now, away.Scale(min(0.2, 0.04+amount/200))
	e.kick(car.ID, min(0.6, 0.12+amount/90), away.Scale(min(0.35, amount/70)))
	switch looks.Causes[event.Cause].Impact {
	case looks.Unmarked:
		return
	case looks.Energy:
		e.glint(at, 48, 0.18, render.ItemTint(event.Cause.Special()))
	}
	e.sparks(min(22, 5+amount/3), at, car.Velocity.Scale(0.5).Sub(away.Scale(3)), 6+amount/12, orange)
	e.debris(amount/9, at, away.Scale(2), 3.5, e.m.Paint(car.ID).Body)
	e.glint(at.Sub(away.Scale(0.3)), 20, 0.08, yellow)
	e.play(sound.HitMetal, at, min(1, 0.6+amount/50))
}

// Below crashSpeed, in tiles a second into it, a car only scrapes a wall.
const crashSpeed = 4

func (e *Effects) crash(car *moment.Car, at, normal vec, speed float64) {
	e.cars[car.ID].scraped, e.cars[car.ID].wall = e.m.Now, normal
	if speed < crashSpeed {
		return
	}
	defer e.raise(len(e.particles), car.Altitude)
	e.cars[car.ID].bumped = e.m.Now
	e.sparks(2*speed, at, normal.Scale(2.5).Add(car.Velocity.Scale(0.4)), 3+speed/2, orange)
	e.debris(speed/3, at, normal.Scale(2), 3, ash)
	e.splinters(speed/2-2, at, normal.Scale(3), 10, e.m.Paint(car.ID).Body)
	for range e.some(4) {
		e.smoke(at, 0.2, normal.Perp().Scale(e.between(-4, 4)), 0.5, 0.6, ash.Fade(0.5))
	}
	e.glint(at, 14+2*speed, 0.1, yellow)
	e.kick(car.ID, min(0.6, speed/22), normal.Scale(-min(0.4, speed/30)))
	e.play(sound.Crash, at, min(1, speed/9))
}

func (e *Effects) ram(car *moment.Car, other sim.CarID, at, normal vec, speed float64) {
	defer e.raise(len(e.particles), car.Altitude)
	e.sparks(2+2*speed, at, vec{}, 3+speed*0.6, orange)
	e.play(sound.Ram, at, min(1, 0.2+speed/10))
	if speed < crashSpeed || e.m.Car(other) == nil {
		return
	}
	e.glint(at, 18+2.5*speed, 0.12, whiteHot)
	e.ring(at, 0.3, 0.8+speed/9, 0.22, whiteHot.Fade(0.7))
	for i, id := range [2]sim.CarID{car.ID, other} {
		away := normal.Scale(float64(2*i - 1))
		e.cars[id].bumped = e.m.Now
		e.splinters(speed/2, at, away.Scale(2), 11, e.m.Paint(id).Body)
		e.kick(id, min(0.7, speed/18), away.Scale(min(0.45, speed/25)))
	}
}

func (e *Effects) breakProp(index int, by *moment.Car) {
	if index < 0 || index >= len(e.m.World.Arena.Props) {
		return
	}
	prop := &e.m.World.Arena.Props[index]
	at, tint := render.VecOf(prop.At), render.Hex(0xe0a560)
	if prop.Kind == levels.Barrel {
		e.splinters(6, at, vec{}, 14, red)
		return
	}
	var push vec
	if by != nil && by.At.Sub(at).Len() < 2 {
		push = by.Velocity.Scale(0.7)
		e.kick(by.ID, 0.22, vec{})
	}
	e.splinters(16, at, push, 20, tint)
	e.glint(at, 30, 0.1, whiteHot.Fade(0.6))
	for range e.some(4) {
		e.smoke(at, 0.3, e.scatter(3), 0.6, 0.7, tint.Lerp(ash, 0.5).Fade(0.6))
	}
	e.play(sound.CrateBreak, at, 1)
}

func (e *Effects) pickUp(car *moment.Car, item levels.Item, at vec) {
	tint := render.ItemTint(item)
	e.cars[car.ID].fed, e.cars[car.ID].food = e.m.Now, tint
	e.ring(at, 0.4, 2.2, 0.4, tint)
	e.light(at, 2.4, 0.4, tint.Fade(0.7))
	defer e.raise(len(e.particles), car.Altitude)
	e.motes(22, car.At, car.Velocity, tint)
	e.play(looks.Items[item].Taken, at, 0.9)
}

// celebrate is a fountain of sparks for a capture or a finish.
func (e *Effects) celebrate(at vec, tint render.Tint) {
	e.ring(at, 0.5, 6, 0.8, tint)
	e.light(at, 5, 1, tint)
	for range e.some(70) {
		e.add(particle{
			look: spark, at: at, velocity: e.scatter(5), climb: e.between(6, 12), gravity: 14, drag: 0.5,
			age: -e.between(0, 0.6), life: e.between(0.8, 1.3), size: 2.6, swell: 0.6, tint: tint,
		})
	}
}
