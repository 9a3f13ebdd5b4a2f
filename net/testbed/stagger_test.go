package testbed_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
)

func TestACrowdIsServedInTurnsAtTheFullRate(t *testing.T) {
	long(t)
	for _, rate := range []int{20, 30, 60} {
		g := start(t, server.Config{MaxCars: 40, SnapshotRate: rate})
		for i := range 34 {
			g.join(simnet.LAN, client.Config{Seats: seats(fmt.Sprint("Guest ", i))})
		}
		g.Run(time.Second)
		var before []int
		for _, p := range g.Players {
			before = append(before, p.Report().Snapshots)
		}
		most := 0
		for range 120 {
			var served int
			for _, p := range g.Players {
				served -= p.Report().Snapshots
			}
			g.Run(sim.Tick(1).Duration())
			for _, p := range g.Players {
				served += p.Report().Snapshots
			}
			most = max(most, served)
		}
		for i, p := range g.Players {
			assert.InDelta(t, 2*rate, p.Report().Snapshots-before[i], 1)
			requireHealthy(t, p)
		}
		if rate == 30 {
			assert.Less(t, most, 26, "on one tick")
		}
	}
}
