package sim_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

var (
	gun     = sim.Input{Gun: true}
	special = sim.Input{Special: true}
)

func TestTheGunHitsAtOnceWhereItPointsAndNotThroughWalls(t *testing.T) {
	open, away, covered := duel(field(), levels.NoItem, 8), duel(field(), levels.NoItem, 8), duel(walled(), levels.NoItem, 8)
	open.hold(0, gun, 1)
	away.hold(0, sim.Input{Gun: true, Aim: deg(20)}, 1)
	covered.hold(0, gun, 1)
	assert.Equal(t, open.Rules.Gun.Damage, open.lost(1))
	assert.Zero(t, away.lost(1))
	assert.Zero(t, covered.lost(1))
	assert.Len(t, covered.seen(sim.StruckWall), 1)
}

func TestTheGunOverheatsAndRecovers(t *testing.T) {
	r := duel(field(), levels.NoItem, 40)
	burst := r.Rules.Gun.Burst
	r.hold(0, gun, sim.Tick(burst)*r.Rules.Gun.Reload+seconds(1))
	assert.Len(t, r.seen(sim.Fired), burst)
	assert.Len(t, r.seen(sim.Overheated), 1)
	r.hold(0, gun, seconds(1))
	assert.Greater(t, len(r.seen(sim.Fired)), burst)
}

func TestAVerdictOverrulesWhereCarsAreNow(t *testing.T) {
	r := duel(field(), levels.NoItem, 8)
	shown := r.Cars
	r.place(1, vec(28, 24), 0)
	beam, fires := r.Beam(r.State, 0, gun)
	require.True(t, fires)
	r.frame.Verdicts[0] = r.Judge(beam, &shown)
	r.hold(0, gun, 1)
	assert.Positive(t, r.lost(1))

	r = duel(field(), levels.NoItem, 8)
	r.frame.Verdicts[0] = sim.Verdict{Judged: true}
	r.hold(0, gun, 1)
	assert.Zero(t, r.lost(1))
}

func TestARocketSplashesAndKnocksBack(t *testing.T) {
	r := duel(walled(), levels.Rockets, 3)
	r.place(1, vec(23, 21.5), 0)
	r.hold(0, special, 20)
	assert.Positive(t, r.lost(1))
	assert.Less(t, r.lost(1), r.Rules.Rockets.Damage)
	assert.Greater(t, r.Cars[1].Pos.Y, num(21.5))
	assert.EqualValues(t, r.Rules.Rockets.Ammo-1, r.Cars[0].Ammo)
}

func TestAMissileNeedsALockAndThenChases(t *testing.T) {
	blind := duel(walled(), levels.Missile, 10)
	blind.hold(0, special, seconds(2))
	assert.Empty(t, blind.seen(sim.Fired))

	r := duel(field(), levels.Missile, 10)
	r.place(1, vec(30, 23), 0)
	r.hold(0, special, r.Rules.Missile.LockTime-1)
	assert.Empty(t, r.seen(sim.Fired))
	assert.EqualValues(t, 1, r.Cars[0].Target)
	r.hold(0, special, 3)
	r.run(seconds(1.5))
	assert.Equal(t, r.Rules.Missile.Damage, r.lost(1))
}

func TestAMineArmsLateSparesItsOwnerAndCanBeShot(t *testing.T) {
	lay := func() *rig {
		r := duel(field(), levels.Mines, 10)
		r.hold(0, special, 1)
		require.Less(t, r.Shots[0].From.X, num(19.5))
		return r
	}
	r := lay()
	r.place(1, r.Shots[0].From.Sub(vec(0.5, 0)), 0)
	r.run(r.Rules.Mines.ArmTime - 3)
	assert.Zero(t, r.lost(1))
	r.run(3)
	assert.Equal(t, r.Rules.Mines.Damage, r.lost(1))

	r = lay()
	r.run(seconds(2))
	assert.Empty(t, r.seen(sim.Exploded))
	r.place(1, vec(14, 20), 0)
	r.hold(1, gun, 1)
	assert.Len(t, r.seen(sim.Exploded), 1)
}

func TestARicochetReboundsThreeTimes(t *testing.T) {
	corridor := walled()
	simtest.AddBlock(corridor, 17, 0, 18, 120)
	r := duel(corridor, levels.Ricochet, 40)
	r.hold(0, special, 1)
	r.run(seconds(3))
	assert.Len(t, r.seen(sim.StruckWall), 4, "three rebounds and the end")

	r = duel(walled(), levels.Ricochet, 40)
	r.place(1, vec(20, 28), 0)
	r.hold(0, sim.Input{Special: true, Aim: deg(45)}, 1)
	r.run(seconds(1))
	assert.Equal(t, r.Rules.Ricochet.Damage, r.lost(1))
}

func TestTheRailgunChargesAndThenHitsEveryCarInLine(t *testing.T) {
	r := duel(field(), levels.Railgun, 6)
	r.order(sim.Order{Kind: sim.Join, Car: 2})
	r.place(2, vec(34, 20), 0)
	r.hold(0, special, 1)
	r.run(r.Rules.Railgun.ChargeTime - 1)
	assert.Zero(t, r.lost(1))
	r.run(1)
	assert.Equal(t, []int{r.Rules.Railgun.Damage, r.Rules.Railgun.Damage}, []int{r.lost(1), r.lost(2)})
}

func TestAMortarLandsOverAWallWhereItWasAimed(t *testing.T) {
	r := duel(walled(), levels.Mortar, 9)
	in := special
	in.AimAt(vec(9, 0))
	r.hold(0, in, 1)
	assert.Less(t, r.MortarTarget(&r.Shots[0]).Dist(vec(29, 20)).Float(), 0.05)
	r.run(r.Rules.Mortar.FlightTime)
	assert.Equal(t, r.Rules.Mortar.Damage, r.lost(1))
}

func TestFlamesSetACarBurningAndWaterPutsItOut(t *testing.T) {
	r := duel(field(), levels.Flamethrower, 3)
	r.hold(0, special, 1)
	r.run(seconds(1))
	assert.Greater(t, r.lost(1), r.Rules.Flamethrower.Damage)

	r = duel(paved(levels.Water), levels.Flamethrower, 3)
	r.hold(0, special, 1)
	r.run(seconds(1))
	assert.Equal(t, r.Rules.Flamethrower.Damage, r.lost(1))
}

func TestFireRunsAlongOilAndBurnsOut(t *testing.T) {
	arena := field()
	for x := 23; x < 33; x++ {
		arena.Surfaces[20*arena.Width+x] = levels.Oil
	}
	r := duel(arena, levels.Flamethrower, 12)
	r.hold(0, special, 1)
	r.run(seconds(2))
	assert.Positive(t, r.lost(1))
	assert.EqualValues(t, 0, r.Cars[1].Attacker)
	r.place(1, vec(60, 60), 0)
	r.run(seconds(8))
	assert.Zero(t, r.Fires)
}

func TestAShieldStopsAllDamage(t *testing.T) {
	r := duel(field(), levels.Rockets, 6)
	r.Cars[1].Shield = 60
	r.hold(0, sim.Input{Gun: true, Special: true}, 30)
	assert.NotEmpty(t, r.seen(sim.Hit))
	assert.Zero(t, r.lost(1))
}

func TestBarrelsExplodeInAChainForWhoeverStartedIt(t *testing.T) {
	arena := field()
	for _, x := range []float64{26, 28.5, 31} {
		arena.Props = append(arena.Props, levels.Marker{Kind: levels.Barrel, At: vec(x, 20)})
	}
	r := duel(arena, levels.NoItem, 13)
	r.Cars[1].Health = 5
	r.hold(0, gun, 24)
	r.run(seconds(1))
	blasts := r.seen(sim.Exploded)
	require.Len(t, blasts, 3)
	assert.Less(t, blasts[1].Tick, blasts[2].Tick)
	assert.EqualValues(t, 1, r.Scores[0].Kills)
	r.run(r.Rules.Props.Respawn)
	assert.Equal(t, sim.Whole, r.Props[0].Condition)
}

func TestACarSmashesThroughAFence(t *testing.T) {
	arena := field()
	arena.Props = []levels.Marker{{Kind: levels.Fence, At: vec(24, 20)}}
	r := duel(arena, levels.NoItem, 40)
	r.hold(0, flatOut, seconds(1.5))
	assert.Len(t, r.seen(sim.PropBroke), 1)
	assert.Greater(t, r.Cars[0].Pos.X, num(26))
}

func TestPickupsGiveTheirItemAndComeBack(t *testing.T) {
	take := func(item levels.Item, health int16) (*rig, *sim.Car) {
		arena := field()
		arena.Pickups = []levels.Marker{{Kind: levels.Pickup, At: vec(20, 20), Item: item}}
		r := duel(arena, levels.NoItem, 40)
		r.Cars[0].Health = health
		r.run(1)
		return r, r.place(0, vec(40, 40), 0)
	}
	r, c := take(levels.Mortar, 10)
	assert.Equal(t, levels.Mortar, c.Special)
	assert.NotZero(t, r.Pickups[0].BackAt)
	r.run(r.Rules.Pickups.SpecialRespawn)
	assert.Zero(t, r.Pickups[0])

	r, c = take(levels.Repair, 10)
	assert.EqualValues(t, 10+r.Rules.Pickups.Repair, c.Health)
	r, _ = take(levels.Repair, int16(r.Rules.Cars.Muscle.Health))
	assert.Zero(t, r.Pickups[0], "an unharmed car leaves a repair")
	_, c = take(levels.Shield, 10)
	assert.Positive(t, c.Shield)
	_, c = take(levels.Boost, 10)
	assert.EqualValues(t, sim.FullGauge, c.Boost)
	r, _ = take(levels.Mystery, 10)
	assert.NotContains(t, []levels.Item{levels.NoItem, levels.Mystery}, r.seen(sim.PickedUp)[0].Item)
}
