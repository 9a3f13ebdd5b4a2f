package sim

import (
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// coolEnough is the heat at which a jammed gun works again.
const coolEnough = FullGauge / 4

// volley is what a car fires in one tick.
type volley struct {
	gun     bool
	special levels.Item
}

// pullTriggers works a car's weapons for one tick, as far as the car itself is
// concerned: heat, charge, ammunition and reloading.
func (w *World) pullTriggers(c *Car) volley {
	// The gun holds still for a charge, so that a car fires at most one beam in a tick.
	busy := specials[c.Special].Charges && c.Charge > 0
	return volley{gun: w.pullGun(c, c.Input.Gun && !busy && !c.helpless()), special: w.pullSpecial(c)}
}

func (w *World) pullGun(c *Car, pulled bool) bool {
	gun := &w.Rules.Gun
	if c.GunWait > 0 {
		return false
	}
	if !pulled || !gun.Enabled || c.Overheated {
		c.Heat = max(0, c.Heat-gaugeRate(gun.CoolTime))
		c.Overheated = c.Overheated && c.Heat > coolEnough
		return false
	}
	c.GunWait = uint8(gun.Reload)
	c.Heat = min(FullGauge, c.Heat+int16((FullGauge+gun.Burst-1)/gun.Burst))
	c.Overheated = c.Heat == FullGauge
	return true
}

func (w *World) pullSpecial(c *Car) levels.Item {
	fires := c.Input.Special && c.SpecialWait == 0 && !c.helpless()
	switch weapon := &specials[c.Special]; {
	case weapon.Delivery == NotFired:
		return levels.NoItem
	case weapon.Charges:
		// One press starts the charge, and the shot follows by itself.
		charged := Tick(c.Charge) >= w.Rules.Railgun.ChargeTime
		if fires || c.Charge > 0 {
			c.Charge++
		}
		fires = charged
	case weapon.Homes:
		if c.Target != NoCar && !w.Locked(c) {
			c.Charge++
		}
		fires = fires && w.Locked(c)
	}
	if !fires {
		return levels.NoItem
	}

	weapon := c.Special
	c.SpecialWait, c.Charge = uint8(w.Rules.Special(weapon).Reload), 0
	if !w.Rules.Start.EndlessAmmo && c.Rank != rules.Boss {
		countDown(&c.Ammo)
		if c.Ammo == 0 {
			c.Special = levels.NoItem
		}
	}
	return weapon
}

// useWeapons fires whatever a car's input calls for.
func (t *step) useWeapons(id CarID, verdict Verdict) {
	c := &t.Cars[id]
	fired := t.pullTriggers(c)
	if beam, ok := t.beamOf(t.State, id, c, fired, t.Tick); ok {
		t.fireBeam(beam, verdict)
	}
	if fired.gun && c.Overheated {
		t.emit(Event{Kind: Overheated, Car: id, At: c.Pos})
	}
	switch delivery := specials[fired.special].Delivery; {
	case delivery == AsFlame:
		t.throwFlame(id, fired.special)
	case delivery.leavesShot():
		t.launch(id, fired.special)
	}
}
