package hud

import (
	"fmt"
	"math"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

func clock(seconds float64) string {
	whole := int(math.Ceil(max(0, seconds)))
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}

func ordinal(n int) string {
	suffix := "th"
	if n/10%10 != 1 && n%10 >= 1 && n%10 <= 3 {
		suffix = [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
	}
	return fmt.Sprint(n, suffix)
}

var itemNames = [levels.ItemCount]string{
	levels.NoItem: "NO SPECIAL", levels.Rockets: "ROCKETS", levels.Missile: "HOMING MISSILE", levels.Mines: "MINES",
	levels.Ricochet: "RICOCHET", levels.Railgun: "RAILGUN", levels.Mortar: "MORTAR", levels.Flamethrower: "FLAMETHROWER",
	levels.Repair: "REPAIRED", levels.Shield: "SHIELD", levels.Boost: "FULL BOOST", levels.Mystery: "MYSTERY",
}

func causeIcon(cause sim.Cause) string {
	switch cause {
	case sim.ByGun:
		return "icon/gun"
	case sim.ByRam:
		return "icon/ram"
	case sim.ByBarrel:
		return "icon/barrel"
	case sim.ByWall, sim.ByZone:
		return "icon/skull"
	}
	return "icon/" + cause.Special().String()
}
