package main

import (
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
)

type cupReport struct {
	HostChanges int                `json:"host_changes"`
	Cup         protocol.CupReport `json:"cup"`
}

// writeCup returns the file of a cup with three short races, in which nobody ties.
func writeCup(t *testing.T) string {
	folder := t.TempDir()
	round := "[[round]]\nlevel = 'speedway'\nrules = 'brisk.toml'\ntime_limit = '12s'\n"
	require.NoError(t, os.WriteFile(filepath.Join(folder, "brisk.toml"), []byte("[match]\ncountdown = 0\nresults = 1\n"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "friday.toml"), []byte(strings.Repeat(round, 3)), 0o600))
	return filepath.Join(folder, "friday.toml")
}

func TestEveryGuestEndsACupWithTheSameRightStandings(t *testing.T) {
	t.Parallel()
	network := newLAN(t)
	at := network.plugIn()
	host := at.start("host", "--headless", "--verbose", "--name", "Hal", "--bots", "0", "--cup", writeCup(t))
	join := func(from *machine, name string) lanGuest {
		guest := lanGuest{from.start("join", at.address, "--headless", "--verbose", "--name", name), from}
		guest.awaitLog(t, "msg=playing")
		return guest
	}
	ann, bob := join(network.plugIn(), "Ann"), join(network.plugIn(), "=1+1")
	host.awaitLog(t, "round=1 of=3")
	require.NoError(t, bob.Process.Signal(os.Interrupt))
	finish[cupReport](t, bob.process)
	cy := join(network.plugIn(), "Cy")
	host.awaitLog(t, "round=2 of=3")
	bob = lanGuest{bob.again(t), bob.at}
	bob.awaitLog(t, "msg=playing")
	host.awaitMatch(t, 3)
	require.NoError(t, host.Process.Kill())
	require.Error(t, host.Wait())

	var reports []cupReport
	for _, guest := range []lanGuest{ann, bob, cy} {
		reports = append(reports, finish[cupReport](t, guest.process))
	}
	// The hosts' recordings say who came where.
	want := map[string]int{}
	rounds := slices.Concat(finishers(t, host), finishers(t, ann.process), finishers(t, cy.process), finishers(t, bob.process))
	require.Len(t, rounds, 3)
	for i, present := range [][]string{{"Hal", "Ann", "=1+1"}, {"Hal", "Ann", "Cy"}, {"Ann", "Cy", "=1+1"}} {
		require.ElementsMatch(t, present, rounds[i])
		for place, name := range rounds[i] {
			want[name] += []int{25, 20, 16}[place]
		}
	}
	got := map[string]int{}
	for _, line := range reports[0].Cup.Standings {
		got[line.Name] = line.Points
	}
	assert.Equal(t, want, got)
	assert.True(t, slices.IsSortedFunc(reports[0].Cup.Standings, func(a, b protocol.StandingReport) int { return b.Points - a.Points }))
	for _, report := range reports {
		assert.Equal(t, cupReport{1, protocol.CupReport{Name: "Friday", RoundsPlayed: 3, Standings: reports[0].Cup.Standings}}, report)
	}
}

func TestAKilledServerResumesItsCup(t *testing.T) {
	t.Parallel()
	table := filepath.Join(t.TempDir(), "standings.csv")
	server := start(t, "serve", "--listen", "127.0.0.1:0", "--fill", "2", "--cup", writeCup(t), "--resume", "--matches", "2", "--standings", table)
	require.Eventually(t, func() bool { _, err := os.Stat(table); return err == nil }, time.Minute, 20*time.Millisecond)
	require.NoError(t, server.Process.Kill())
	require.Error(t, server.Wait())

	report := finish[cupReport](t, server.again(t)).Cup
	require.Equal(t, 3, report.RoundsPlayed)
	require.Len(t, report.Standings, 2)
	assert.Equal(t, 3*(25+20), report.Standings[0].Points+report.Standings[1].Points)
	text, err := os.ReadFile(table)
	require.NoError(t, err)
	rows, err := csv.NewReader(bytes.NewReader(text)).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, []string{"1", report.Standings[0].Name, fmt.Sprint(report.Standings[0].Points)}, rows[1][:3])
}
