package main

import (
	"fmt"
	"time"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/simnet"
)

// rough is the worst line that lockstep is to carry.
var rough = simnet.Line{Name: "150 ms, 5% lost", Delay: 150 * time.Millisecond, Jitter: 0.1, Loss: 0.05}

var (
	delayColumn   = column{"key to picture, ticks", func(r *result) string { return tenths(r.inputDelay.mean()) }}
	verdictColumn = column{"key to verdict, ticks", func(r *result) string { return tenths(r.verdictDelay.mean()) }}
	stalledColumn = column{"stalled, %", func(r *result) string { return hundredths(r.stalledPercent) }}
)

// lockstep sets lockstep beside snapshots. Every car is a client.
func (l *lab) lockstep() error {
	for _, line := range []simnet.Line{simnet.LAN, simnet.Broadband, rough} {
		var trials []trial
		for _, players := range []int{2, 8, 16, 32} {
			for _, netcode := range []protocol.Netcode{protocol.Snapshot, protocol.Lockstep} {
				trials = append(trials, l.lockstepTrial(line, players, netcode))
			}
		}
		roomy := trials[len(trials)-1]
		roomy.name, roomy.rate = "… with 16,000 B/s", 2*defaultRate
		if err := l.lockstepTable("Line: "+line.Name, append(trials, roomy)); err != nil {
			return err
		}
	}
	return nil
}

func (l *lab) lockstepTrial(line simnet.Line, players int, netcode protocol.Netcode) trial {
	t := trial{
		name: fmt.Sprintf("%d players, %v", players, netcode), netcode: netcode,
		level: l.small, cars: players, clients: players, line: line, length: l.Length / 2, seed: l.Seed,
	}
	if players > 16 {
		t.level = l.large
	}
	return t
}

func (l *lab) lockstepTable(title string, trials []trial) error {
	return l.table(title, trials, []column{downColumn, upColumn, delayColumn, verdictColumn, stalledColumn, desyncColumn}, trial.lockstepGoals)
}

func (t trial) lockstepGoals() (goals []goal) {
	if t.netcode != protocol.Lockstep {
		return nil
	}
	if t.line == simnet.LAN {
		goals = append(goals, goal{delayColumn, func(r *result) bool { return r.inputDelay.percentile(100) <= 2 }})
	}
	return append(goals, goal{stalledColumn, func(r *result) bool { return r.stalledPercent < 1 }}, goal{desyncColumn, func(r *result) bool { return r.desyncs == 0 }})
}
