package main

import "time"

// goal is a figure that the netcode must reach, and the column that shows it.
type goal struct {
	column column
	met    func(*result) bool
}

// openArenaDown is what OpenArena sends one of 16 players, in bytes a second. docs/performance.md gives the method.
const openArenaDown = 11999

// goals returns those that hold for a trial. With shaking hands, only the budgets do, and what must never happen.
func (t trial) goals() []goal {
	budgets := []goal{
		{desyncColumn, func(r *result) bool { return r.desyncs == 0 }},
		{takenBackColumn, func(r *result) bool { return r.takenBack == 0 }},
	}
	var play []goal
	hits := func(confirmed float64) []goal {
		return []goal{
			{confirmedColumn, func(r *result) bool { return r.confirmedPercent() >= confirmed }},
			{foreseenColumn, func(r *result) bool { return r.foreseenPercent() >= 80 }},
		}
	}
	switch t.line.Name {
	case "lan":
		budgets = append(budgets,
			goal{downColumn, func(r *result) bool { return r.down <= openArenaDown/4 }},
			goal{upColumn, func(r *result) bool { return r.up <= 2200 }})
	case "broadband":
		play = append(hits(97), goal{nearColumn, func(r *result) bool { return r.otherError.percentWithin(0.5) >= 95 }})
	case "worst":
		budgets, play = append(budgets, noSecondAbove(8000)...), hits(90)
	case "modem":
		budgets = append(budgets, noSecondAbove(t.rate)...)
		play = []goal{{gapColumn, func(r *result) bool { return r.longestGap < 250*time.Millisecond }}}
	}
	if t.jittery {
		return budgets
	}
	return append(budgets, play...)
}

func noSecondAbove(bytes int) []goal {
	return []goal{
		{downColumn, func(r *result) bool { return r.peakDown <= bytes }},
		{upColumn, func(r *result) bool { return r.peakUp <= bytes }},
	}
}
