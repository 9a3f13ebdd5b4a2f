package netcode

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
)

// moment is one of the two ticks that a picture lies between.
type moment int

const (
	lastTick moment = iota
	thisTick
)

// fade is how far from its predicted place a car is drawn, at each moment. A
// correction moves the prediction and the fade by opposite amounts, so the
// picture does not jump, and then the fade dies away.
type fade [2]struct {
	pos    fixed.Vec
	height fixed.Num
	turn   int
}

const (
	// kept is the share of a fade that is left after a tick. Half is gone in 50 ms.
	kept = fixed.One * 4 / 5
	// Past popDistance, sliding across would look worse than a jump. A player minds more about their own car.
	popDistance, ownPopDistance = 8 * fixed.One, 4 * fixed.One
	// A correction above noticeable is counted.
	noticeable = fixed.One / 8
)

// absorb hides a correction, given a car at both moments before and after it, and returns its size.
func (f *fade) absorb(wasLast, was, isLast, is *sim.Car) fixed.Num {
	if !was.Alive() || !is.Alive() {
		*f = fade{}
		return 0
	}
	for at, car := range [2][2]*sim.Car{lastTick: {wasLast, isLast}, thisTick: {was, is}} {
		if car[0].Alive() {
			f[at].pos = f[at].pos.Add(car[0].Pos.Sub(car[1].Pos))
			f[at].height += car[0].Height - car[1].Height
			f[at].turn = car[1].Heading.To(car[0].Heading.Turn(f[at].turn))
		}
	}
	f.dropBeyond(popDistance)
	return was.Pos.Dist(is.Pos)
}

func (f *fade) dropBeyond(distance fixed.Num) {
	if !f[thisTick].pos.Within(fixed.Vec{}, distance) {
		*f = fade{}
	}
}

// steer is decay for another driver's car, whose corrections are many and large. Each would kink its path, so the fade
// has a speed of its own, which changes by at most maxSwerve in a tick. It closes as fast as lets it stop in time.
func (f *fade) steer() {
	const maxSwerve, closing = fixed.One * 15 / 100, fixed.One * 35 / 100
	off, moving := f[thisTick].pos, f[thisTick].pos.Sub(f[lastTick].pos)
	speed := min(off.Len().Mul(closing), off.Len().Mul(maxSwerve*3/2).Sqrt())
	swerve := off.Unit().Scale(-speed).Sub(moving)
	f.decay()
	f[thisTick].pos = off.Add(moving).Add(swerve.Unit().Scale(min(swerve.Len(), maxSwerve)))
}

func (f *fade) decay() {
	f[lastTick] = f[thisTick]
	f[thisTick].pos = f[thisTick].pos.Scale(kept)
	f[thisTick].height = f[thisTick].height.Mul(kept)
	f[thisTick].turn = int(fixed.Num(f[thisTick].turn).Mul(kept))
}

func (f *fade) apply(car *sim.Car, at moment) {
	car.Pos, car.Heading = car.Pos.Add(f[at].pos), car.Heading.Turn(f[at].turn)
	car.Height = max(min(0, car.Height), car.Height+f[at].height) // no fade sinks a car into the ground
}

// ballFade is the ball's fade. To a fade, the ball is a car that never turns.
type ballFade struct{ fade }

func asCar(b sim.Ball) *sim.Car {
	car := sim.Car{Pos: b.Pos, Height: b.Height}
	if b.Live {
		car.Life = sim.Driving
	}
	return &car
}

func (f *ballFade) absorb(was, is [2]sim.Ball) {
	f.fade.absorb(asCar(was[lastTick]), asCar(was[thisTick]), asCar(is[lastTick]), asCar(is[thisTick]))
	f.dropBeyond(ownPopDistance)
}

func (f *ballFade) apply(b *sim.Ball, at moment) {
	car := asCar(*b)
	f.fade.apply(car, at)
	b.Pos, b.Height = car.Pos, car.Height
}
