package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/tracetest"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type garageReport struct {
	Damaged int `json:"damaged_sectors"`
	Credits int
}

func driveOf(t *testing.T, p *process) (d garageReport) {
	t.Helper()
	garage := exec.Command(program, "garage", "--json")
	garage.Env = p.Env
	output, err := garage.Output()
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(output, &d))
	return d
}

func TestAStakedMatchWritesNowhereOutsideTheGamesFolder(t *testing.T) {
	trace, outside := tracetest.New(t), t.TempDir()
	brief := filepath.Join(outside, "brief.toml")
	require.NoError(t, os.WriteFile(brief, []byte("[match]\ncountdown = 1\nresults = 1"), 0o600))
	p := startWith(t, trace.Command, []string{"HOME=" + outside, "TMPDIR=" + outside},
		"play", "--headless", "--stakes", "--stake", "6", "--bots", "3", "--time-limit", "2s", "--matches", "1", "--rules", brief)
	finish[playerReport](t, p)
	settled := driveOf(t, p)
	assert.True(t, settled == garageReport{6, 0} || settled.Damaged == 0 && settled.Credits >= 6, "%+v", settled)

	assert.Contains(t, trace.WrittenIn(t, p.Dir), "garage.toml")
}

func TestAKilledGameForfeitsItsStakeOnce(t *testing.T) {
	p := start(t, "play", "--headless", "--stakes", "--stake", "6", "--time-limit", "0", "--score-limit", "0")
	require.Eventually(t, func() bool {
		_, err := os.Stat(filepath.Join(p.Dir, "garage.toml"))
		return err == nil
	}, 2*time.Minute, 10*time.Millisecond)
	require.NoError(t, p.Process.Kill())
	require.Error(t, p.Wait())
	assert.Equal(t, garageReport{6, 0}, driveOf(t, p))

	// Without --stakes, a stake is not taken.
	again := exec.Command(program, "play", "--headless", "--stake", "6", "--duration", "1s")
	again.Env = p.Env
	require.NoError(t, again.Run())
	assert.Equal(t, garageReport{6, 0}, driveOf(t, p))
}
