package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/levels"
)

// customLevel has art of its own.
const customLevel = "../../levels/testdata/v1/yard.toml"

type guestReport struct {
	playerReport
	LevelHash         string  `json:"level_hash"`
	SecondsPlayed     float64 `json:"seconds_played"`
	HostChanges       int     `json:"host_changes"`
	HostChangeSeconds float64 `json:"host_change_seconds"`
}

// lanGuest is a player on a machine of their own.
type lanGuest struct {
	*process
	at *machine
}

// startParty has a host play the custom level, and three guests find it and join. It returns once two of them are successors.
func startParty(t *testing.T, flags ...string) (host lanGuest, guests []lanGuest) {
	t.Helper()
	network := newLAN(t)
	level, err := filepath.Abs(customLevel)
	require.NoError(t, err)
	rules := filepath.Join(t.TempDir(), "brisk.toml")
	require.NoError(t, os.WriteFile(rules, []byte("[match]\ncountdown = 0\nresults = 0.5\nsudden_death = 0\n"), 0o600))

	host.at = network.plugIn()
	host.process = host.at.start(append(flags, "--headless", "--verbose", "--name", "Hal", "--level", level, "--rules", rules, "--bots", "1", "--score-limit", "0")...)
	for i, name := range []string{"Ann", "Bob", "Cy"} {
		at := network.plugIn()
		found := at.find(1 + i)
		require.Equal(t, listed{"Hal's match", host.at.address + ":28064", `Zoë's "yard"`, "deathmatch", 1 + i, 16}, found)
		guests = append(guests, lanGuest{at.start("join", found.Address, "--headless", "--verbose", "--name", name), at})
	}
	for _, guest := range guests {
		guest.awaitLog(t, "msg=playing")
	}
	host.awaitLog(t, "successors=2 followers=3")
	return host, guests
}

// awaitLog waits until a process has logged some text.
func (p *process) awaitLog(t *testing.T, text string) {
	t.Helper()
	require.Eventually(t, func() bool { return strings.Contains(p.stderr.String(), text) }, time.Minute, 20*time.Millisecond, "no %q in: %s", text, &p.stderr)
}

// awaitSuccessor waits until the guests are all in the one match on the LAN, which one of them hosts.
func awaitSuccessor(t *testing.T, guests []lanGuest) (successor lanGuest, others []lanGuest) {
	t.Helper()
	found := guests[0].at.find(len(guests))
	i := slices.IndexFunc(guests, func(g lanGuest) bool { return strings.HasPrefix(found.Address, g.at.address+":") })
	require.GreaterOrEqual(t, i, 0, "no guest is at %s", found.Address)
	return guests[i], slices.Delete(slices.Clone(guests), i, i+1)
}

func TestThreePlayersFinishADownloadedLevelAfterTheHostIsKilled(t *testing.T) {
	t.Parallel()
	host, guests := startParty(t, "host", "--time-limit", "40s", "--matches", "1")
	time.Sleep(6 * time.Second) // of play, which a clock that started again would add to the match
	require.NoError(t, host.Process.Kill())
	require.Error(t, host.Wait())
	awaitSuccessor(t, guests)

	level, err := levels.Open(customLevel)
	require.NoError(t, err)
	kills := 0
	for _, guest := range guests {
		report := finish[guestReport](t, guest.process) // only the end of the match ends it cleanly
		t.Logf("play stood still for %.2f s", report.HostChangeSeconds)
		assert.Equal(t, 1, report.HostChanges)
		assert.Equal(t, level.Hash().String(), report.LevelHash)
		assert.Less(t, report.SecondsPlayed, 40+4.0, "the clock started again")
		assert.Greater(t, report.TilesDriven, 10.0)
		assert.Zero(t, report.Desyncs)
		downloads, err := os.ReadDir(filepath.Join(guest.Dir, "downloads"))
		require.NoError(t, err)
		assert.Len(t, downloads, 1)
		kills += report.Kills + report.Deaths
	}
	assert.Positive(t, kills)
}

func TestTheMatchPassesFromHostToHostHoweverEachGoes(t *testing.T) {
	t.Parallel()
	host, guests := startParty(t, "host", "--time-limit", "0")
	require.NoError(t, host.Process.Signal(os.Interrupt))
	finish[guestReport](t, host.process)

	second, guests := awaitSuccessor(t, guests)
	second.awaitLog(t, "successors=2 followers=2")
	second.at.setCable("down")
	third, guests := awaitSuccessor(t, guests)
	third.awaitLog(t, "successors=1 followers=1")
	require.NoError(t, third.Process.Kill())
	require.Error(t, third.Wait())
	last, _ := awaitSuccessor(t, guests)

	for changes, player := range map[int]lanGuest{1: second, 3: last} {
		require.NoError(t, player.Process.Signal(os.Interrupt))
		report := finish[guestReport](t, player.process)
		t.Logf("in %d changes, play stood still for at most %.2f s", changes, report.HostChangeSeconds)
		assert.Equal(t, changes, report.HostChanges)
	}
}

func TestAnHeirWhoseOwnCableIsPulledStartsNoMatch(t *testing.T) {
	t.Parallel()
	host, guests := startParty(t, "host", "--time-limit", "0")
	// Ann came first, and so is the first successor.
	ann := guests[0]
	ann.at.setCable("down")
	ann.awaitLog(t, "reconnecting")
	assert.Empty(t, ann.at.search())
	ann.at.setCable("up")
	require.Eventually(t, func() bool { return strings.Count(host.stderr.String(), "msg=joined name=Ann") > 1 }, time.Minute, 20*time.Millisecond)
	assert.Equal(t, "Hal's match", ann.at.find(4).Name)

	for _, player := range append(guests, host) {
		require.NoError(t, player.Process.Signal(os.Interrupt))
		assert.Zero(t, finish[guestReport](t, player.process).HostChanges)
	}
}

func TestALostServerTellsThePlayerJustThat(t *testing.T) {
	t.Parallel()
	server := start(t, "serve", "--listen", "127.0.0.1:0")
	guest := start(t, "join", server.lastWordAfter(t, "Serving "), "--headless", "--verbose")
	guest.awaitLog(t, "msg=playing")
	require.NoError(t, server.Process.Kill())
	require.Error(t, server.Wait())
	require.Error(t, guest.Wait())
	assert.Equal(t, 1, guest.ProcessState.ExitCode())
	assert.Contains(t, guest.stderr.String(), "game: the host has gone, and nobody could take over\n")
}
