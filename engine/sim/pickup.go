package sim

import (
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// powerUp is what an item that is no weapon does to the car that takes it.
type powerUp struct {
	give func(w *World, c *Car)
	// wasted, if not nil, reports whether a car leaves it for later.
	wasted func(w *World, c *Car) bool
}

var powerUps = [levels.ItemCount]powerUp{
	levels.Repair: {
		give: func(w *World, c *Car) {
			c.Health, c.Burning = int16(min(w.Figures(c).Health, int(c.Health)+w.Rules.Pickups.Repair)), 0
		},
		wasted: func(w *World, c *Car) bool { return int(c.Health) >= w.Figures(c).Health },
	},
	levels.Shield: {give: func(w *World, c *Car) { c.Shield, c.Burning = max(c.Shield, int16(w.Rules.Pickups.ShieldTime)), 0 }},
	levels.Boost:  {give: func(_ *World, c *Car) { c.Boost = FullGauge }},
}

// mysteryItems is what a mystery crate may hold.
var mysteryItems = itemsWhere(func(item levels.Item) bool { return item.IsSpecial() || powerUps[item].give != nil })

// PickupItem returns what the arena's pickup i holds under the match's rules, or NoItem if they remove it.
func (w *World) PickupItem(i int) levels.Item {
	if !w.Rules.Pickups.Enabled {
		return levels.NoItem
	}
	return w.substitute(w.Arena.Pickups[i].Item)
}

// draw returns one of some items by chance. It leaves out those that came after the rules' newest, so that old matches draw as they did.
func (t *step) draw(items []levels.Item, when Tick, id CarID) levels.Item {
	for newest := t.Rules.Pickups.Newest; newest != levels.NoItem && len(items) > 1 && items[len(items)-1] > newest; {
		items = items[:len(items)-1]
	}
	return t.substitute(items[t.roll(forMystery, when, id, len(items))])
}

func (w *World) substitute(item levels.Item) levels.Item {
	if only := w.Rules.Pickups.AllSpecials; item.IsSpecial() && only != levels.NoItem {
		return only
	}
	return item
}

func (t *step) collect(id CarID) {
	c, figures := &t.Cars[id], &t.Rules.Pickups
	if c.Health == 0 || c.Height > reachUp || c.Sinking() || c.Rank != rules.NoRank || t.Match.Phase == Countdown {
		return
	}
	for _, i := range t.pickupsNear.at(c.Pos) {
		at := t.Arena.Pickups[i].At
		if t.Pickups[i].BackAt != 0 || !t.touches(c, at, t.Figures(c).Radius+figures.Reach) {
			continue
		}
		item := t.PickupItem(int(i))
		if item == levels.Mystery {
			// Drawn by the second, so that a client whose guess is a tick out still draws the same.
			item = t.draw(mysteryItems, t.Tick/rules.TickRate, id)
		} else if wasted := powerUps[item].wasted; item == levels.NoItem || wasted != nil && wasted(t.World, c) {
			continue
		}
		t.give(c, item)
		away := figures.OtherRespawn
		if item.IsSpecial() {
			away = figures.SpecialRespawn
		}
		t.Pickups[i] = Pickup{BackAt: t.Tick + away, TakenBy: id}
		t.emit(Event{Kind: PickedUp, Car: id, Item: item, Index: i, At: at})
	}
}

func (w *World) give(c *Car, item levels.Item) {
	if !item.IsSpecial() {
		powerUps[item].give(w, c)
		return
	}
	if c.Special != item {
		c.Special, c.Charge, c.Target = item, 0, NoCar
	}
	c.Ammo = uint8(w.FullAmmo(c, item))
}

func (t *step) restockPickups() {
	for i := range t.Arena.Pickups {
		if p := &t.Pickups[i]; p.BackAt != 0 && t.Tick >= p.BackAt {
			*p = Pickup{}
		}
	}
}
