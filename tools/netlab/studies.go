package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/engine/optimism"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/snapshot"
)

// cases holds the trials that the netcode is designed for.
type cases struct{ lan, broadband, worst, modem trial }

func (l *lab) cases() cases {
	on := func(name string, line simnet.Line) trial {
		return trial{name: name, level: l.small, cars: 16, line: line, length: l.Length, seed: l.Seed}
	}
	c := cases{
		on("16 cars, lan, no relevance", simnet.LAN), on("16 cars, broadband", simnet.Broadband),
		on("16 cars, worst", simnet.Worst), on("64 cars, modem", simnet.Modem),
	}
	// One client lands few hits, and their share needs many: of 300, chance alone moves it by a point or two.
	c.broadband.length *= 5
	c.worst.length *= 2
	c.lan.without = snapshot.Relevance
	c.modem.level, c.modem.cars, c.modem.rate = l.large, 64, 7000
	return c
}

func (c cases) all() []trial { return []trial{c.lan, c.broadband, c.worst, c.modem} }

func (l *lab) lines() error { return l.scorecard("One client among bots", l.cases().all()) }

func (l *lab) jittery() error {
	trials := l.cases().all()
	for i, t := range trials {
		trials[i] = t.everyoneJittery()
		trials[i].length = l.Length / 4
	}
	return l.scorecard("Every car a client that changes its aim and steering on every tick", trials)
}

func (l *lab) hour() error {
	t := l.cases().worst
	t.length = time.Hour
	return l.scorecard("An hour on the worst line", []trial{t})
}

// techniques switches each one off in turn, in the case where it matters.
func (l *lab) techniques() error {
	c := l.cases()
	without := func(t trial, name string, off snapshot.Technique) trial {
		t.name, t.without = "… without "+name, t.without|off
		return t
	}
	// A budget would hide how much more it takes.
	lan, broadband := c.lan, c.broadband
	lan.name, lan.rate = lan.name+", no budget", unbounded
	broadband.name, broadband.rate = broadband.name+", no budget", unbounded
	tight := c.modem
	tight.name, tight.rate = "64 cars, modem, 3,000 B/s", 3000
	if err := l.comparison("What saves bytes", []trial{
		lan, without(lan, "forecasts", snapshot.Forecasts), without(lan, "any deltas", snapshot.Deltas),
		broadband, without(broadband, "forecasts", snapshot.Forecasts),
		c.modem, without(c.modem, "relevant sets", snapshot.Relevance),
		tight, without(tight, "priority", snapshot.Priority),
	}, downColumn, gapColumn, nearColumn); err != nil {
		return err
	}

	bold, timid := c.broadband, c.broadband
	bold.name, bold.optimism = "… showing every guess", optimism.Fixed(0)
	timid.name, timid.optimism = "… showing no guess", optimism.Fixed(1)
	return l.comparison("What hides the delay", []trial{
		c.broadband,
		without(c.broadband, "prediction", snapshot.Prediction), without(c.broadband, "dead reckoning", snapshot.Reckoning),
		without(c.broadband, "smoothing", snapshot.Smoothing), without(c.broadband, "lag compensation", snapshot.LagCompensation),
		bold, timid, c.worst, c.modem,
	}, ownColumn, otherColumn, jumpColumn, confirmedColumn, foreseenColumn)
}

// ball shows how far the ball is drawn from where the server has it.
func (l *lab) ball() error {
	pitch, err := levels.Open("stadium")
	if err != nil {
		return err
	}
	on := func(name string, cars int, line simnet.Line) trial {
		return trial{name: name, level: pitch, mode: levels.Ball, cars: cars, line: line, length: 5 * l.Length, seed: l.Seed}
	}
	unpredicted := on("… without prediction", 6, simnet.Broadband)
	unpredicted.without = snapshot.Prediction
	p95 := func(of func(*result) samples) func(*result) string {
		return func(r *result) string { return hundredths(of(r).percentile(95)) }
	}
	return l.comparison("The ball", []trial{
		on("1 car, no delay", 1, simnet.Line{}), on("1 car, broadband", 1, simnet.Broadband),
		on("6 cars, no delay", 6, simnet.Line{}), on("6 cars, broadband", 6, simnet.Broadband), unpredicted, on("6 cars, worst", 6, simnet.Worst),
	}, downColumn,
		column{"own touches", func(r *result) string { return fmt.Sprint(r.touches) }},
		column{"error in the ½ s after one, p50 tiles", func(r *result) string { return hundredths(r.touchError.percentile(50)) }},
		column{"the same, p95", p95(func(r *result) samples { return r.touchError })},
		column{"error at any time, p95 tiles", p95(func(r *result) samples { return r.ballError })})
}

// bits shows where a snapshot's bits go.
func (l *lab) bits() error {
	c := l.cases()
	c.lan.name = "lan"
	shaking := c.lan.everyoneJittery()
	shaking.name, shaking.length = "lan, jittery", l.Length/4
	c.worst.name = "worst"
	heading, perSnapshot := []string{"field"}, []map[string]float64{}
	for _, t := range []trial{c.lan, shaking, c.worst} {
		r, err := l.measure(t)
		if err != nil {
			return err
		}
		mean := map[string]float64{}
		for field, bits := range r.bits {
			mean[field] = float64(bits) / float64(r.snapshots)
		}
		heading, perSnapshot = append(heading, t.name), append(perSnapshot, mean)
	}
	l.printHeading("Bits in a snapshot of 16 cars, by field", heading)
	for _, row := range bitRows(perSnapshot) {
		l.printRow(row)
	}
	return nil
}

// bitRows lists the fields by size, the small ones lumped together by entity, and then the total.
func bitRows(cases []map[string]float64) (rows [][]string) {
	const small = 6
	lumped := map[string][]float64{}
	for i, means := range cases {
		for _, field := range slices.Sorted(maps.Keys(means)) {
			name := field
			if entity, _, dotted := strings.Cut(field, "."); dotted && cases[0][field] < small {
				name = entity + " (the rest)"
			}
			for _, name := range []string{name, "**all**"} {
				if lumped[name] == nil {
					lumped[name] = make([]float64, len(cases))
				}
				lumped[name][i] += means[field]
			}
		}
	}
	bySize := func(a, b string) int { return cmp.Or(cmp.Compare(lumped[b][0], lumped[a][0]), cmp.Compare(a, b)) }
	for _, name := range slices.SortedFunc(maps.Keys(lumped), bySize) {
		if row := []string{name}; slices.Max(lumped[name]) >= 1 {
			for _, bits := range lumped[name] {
				row = append(row, fmt.Sprintf("%.1f", bits))
			}
			rows = append(rows, row)
		}
	}
	return rows
}
