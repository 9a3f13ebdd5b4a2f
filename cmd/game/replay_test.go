//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func verify(t *testing.T, file string) serverReport {
	t.Helper()
	p := start(t, "replay", file, "--verify")
	printed, err := p.stdout.ReadString('\n')
	require.NoError(t, err, &p.stderr)
	assert.Regexp(t, `^\{"ticks":\d+,"state_hash":"[0-9a-f]{16}"\}\n$`, printed)
	return finish[serverReport](t, p)
}

func TestARecordingVerifiesToTheReport(t *testing.T) {
	t.Parallel()
	brief := filepath.Join(t.TempDir(), "brief.toml")
	require.NoError(t, os.WriteFile(brief, []byte("[match]\ncountdown = 0\nresults = 0.5"), 0o600))
	for _, until := range [][]string{{"--matches", "1"}, {"--duration", "5s"}} {
		file := filepath.Join(t.TempDir(), "new", "match.replay")
		server := start(t, "serve", "--bots", "4", "--listen", "127.0.0.1:0", "--rules", brief, "--time-limit", "1s", "--record", file, until[0], until[1])
		server.address(t)
		report := finish[serverReport](t, server)
		assert.Equal(t, serverReport{Ticks: report.Ticks, StateHash: report.StateHash}, verify(t, file), until)
	}
}

func TestAKilledServersRecordingVerifiesAsFarAsItGoes(t *testing.T) {
	t.Parallel()
	server := start(t, "serve", "--bots", "4", "--listen", "127.0.0.1:0")
	server.address(t)
	var files []string
	require.Eventually(t, func() bool {
		files, _ = filepath.Glob(filepath.Join(server.Dir, "replays", "automatic", "*-crossfire-deathmatch.replay"))
		return len(files) == 1 && start(t, "replay", files[0], "--verify").Wait() == nil
	}, 2*time.Minute, time.Second)
	require.NoError(t, server.Process.Kill())
	require.Error(t, server.Wait())
	assert.GreaterOrEqual(t, verify(t, files[0]).Ticks, 120)
}
