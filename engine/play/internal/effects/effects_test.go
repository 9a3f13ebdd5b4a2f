package effects

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/laps"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

// rig has one car at (30, 30) that aims at another, four tiles along +X.
type rig struct {
	*scenetest.Match
	*Effects
	// looks holds those that have been on show, and felt the cars that have been jolted.
	looks map[look]bool
	felt  sim.CarSet
}

func newRig(t *testing.T) *rig {
	m := &moment.Moment{}
	r := &rig{Match: scenetest.New(levelstest.Level(t, 200, 200), levels.Deathmatch, 2), Effects: New(m, laps.New(m), &render.Stage{}), looks: map[look]bool{}}
	for id := range 2 {
		car := &r.Current.Cars[id]
		car.Pos, car.Heading, car.Shield = fixed.Cell(30+4*id, 30), 0, 0
	}
	r.Inputs[0].AimAt(fixed.Cell(4, 0))
	r.play(1)
	return r
}

func (r *rig) play(ticks int) {
	for range ticks {
		r.Run(1)
		r.m.Observe(r.Match)
		r.Advance([]vec{{X: 30, Y: 30}})
		for i := range r.particles {
			r.looks[r.particles[i].look] = true
		}
		for _, jolt := range r.Jolts {
			if jolt.Car != sim.NoCar {
				r.felt = r.felt.With(jolt.Car)
			}
		}
	}
}

// mend gives both cars their full health, or they would go on smoking.
func (r *rig) mend() {
	for id := range 2 {
		car := &r.Current.Cars[id]
		car.Health = int16(r.World.Figures(car).Health)
	}
}

func TestEveryWeaponIsSeenAndFeltAndThenClearsAway(t *testing.T) {
	for weapon, sign := range map[levels.Item]look{
		levels.NoItem: tracer, levels.Rockets: film, levels.Missile: film, levels.Mines: film,
		levels.Ricochet: flash, levels.Railgun: beam, levels.Mortar: film, levels.Flamethrower: flame,
	} {
		r := newRig(t)
		r.Current.Cars[0].Special, r.Current.Cars[0].Ammo = weapon, 2
		r.Inputs[0].Gun, r.Inputs[0].Special = weapon == levels.NoItem, true
		if weapon == levels.Mines {
			r.Current.Cars[0].Ammo, r.Current.Cars[0].Heading, r.Inputs[0].Throttle = 1, fixed.HalfTurn, sim.MaxThrottle
			r.play(rules.TickRate)
			r.Current.Cars[1].Pos = r.World.ShotPos(&r.Current.Shots[0], r.Current.Tick)
		}
		r.play(3 * rules.TickRate / 2)
		assert.True(t, r.looks[sign], weapon)
		assert.True(t, r.felt.Has(1), weapon)

		r.Inputs[0] = sim.Input{}
		r.mend()
		r.play(5 * rules.TickRate)
		assert.Empty(t, r.particles, weapon)
	}
}

func TestParticlesAreBoundedAndNoneIsSpentOutOfSight(t *testing.T) {
	r := newRig(t)
	r.explode(vec{X: 150, Y: 150}, 3)
	assert.Empty(t, r.particles)
	for range 100 {
		r.explode(vec{X: 30, Y: 30}, 3)
	}
	assert.Len(t, r.particles, maxParticles)
}

func TestTyresTrackOilOntoTheRoad(t *testing.T) {
	r := newRig(t)
	var trace carTrace
	assert.Zero(t, r.trackOf(&trace, &looks.Surfaces[levels.Asphalt]))
	r.trackOf(&trace, &looks.Surfaces[levels.Oil])
	r.play(10)
	assert.Greater(t, r.trackOf(&trace, &looks.Surfaces[levels.Asphalt]).A, float32(0.4))
	r.play(rules.TickRate)
	assert.Zero(t, r.trackOf(&trace, &looks.Surfaces[levels.Asphalt]))
}
