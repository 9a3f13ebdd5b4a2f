package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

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

// again starts a process that has ended once more, with the same profile.
func (p *process) again(t *testing.T) *process {
	t.Helper()
	next := &process{Cmd: exec.CommandContext(t.Context(), p.Args[0], p.Args[1:]...), report: p.report}
	next.Dir, next.Env, next.Stderr = p.Dir, p.Env, &next.stderr
	require.NoError(t, next.Start())
	return next
}

// finishers returns who came where in each match that a process has hosted to its end.
func finishers(t *testing.T, p *process) (matches [][]string) {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(p.Dir, "replays", "automatic", "*.replay"))
	require.NoError(t, err)
	var recordings []*replay.Replay
	for _, file := range files {
		if recording, err := replay.Open(file); err == nil && recording.Summary().Result != nil { // a killed host's last may be empty
			recordings = append(recordings, recording)
		}
	}
	slices.SortFunc(recordings, func(a, b *replay.Replay) int { return a.Summary().Began.Compare(b.Summary().Began) })
	for _, recording := range recordings {
		player, err := replay.NewPlayer(recording, func() time.Duration { return 0 })
		require.NoError(t, err)
		var shown scene.Scene
		for at := time.Duration(0); shown.Current.Match.Phase != sim.Results; at += sim.Tick(1).Duration() { // a guest leaves just after the end
			require.Less(t, at, recording.Summary().Length+time.Second)
			player.Seek(at)
			player.Observe(&shown)
		}
		var names []string
		for _, car := range shown.World.Standings(&shown.Current, nil) {
			names = append(names, shown.Players[car].Name)
		}
		matches = append(matches, names)
	}
	return matches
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
	require.Eventually(t, func() bool { return strings.Count(host.stderr.String(), "match begins") >= 3 }, time.Minute, 20*time.Millisecond)
	time.Sleep(3 * time.Second) // into the round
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
