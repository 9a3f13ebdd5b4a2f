package hud

import (
	"fmt"
	"math"
	"strings"

	"github.com/badsector-game/badsector/engine/sim"
)

func clock(seconds float64) string {
	whole := int(math.Ceil(max(0, seconds)))
	return fmt.Sprintf("%d:%02d", whole/60, whole%60)
}

// stopwatch returns a lap's time, or a dash for none.
func stopwatch(lap sim.Tick) string {
	if lap == 0 {
		return "–"
	}
	return lap.Stopwatch()
}

// difference returns how much slower one time is than another, with its sign.
func difference(time, against sim.Tick) string {
	return strings.Replace(fmt.Sprintf("%+.2f", (time-against).Seconds()), "-", "−", 1)
}

func ordinal(n int) string {
	suffix := "th"
	if n/10%10 != 1 && n%10 >= 1 && n%10 <= 3 {
		suffix = [...]string{1: "st", 2: "nd", 3: "rd"}[n%10]
	}
	return fmt.Sprint(n, suffix)
}
