package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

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

var (
	// A call that names a file only reads if it is one of these, or an open with none of the flags.
	readingCall = regexp.MustCompile(`^\d+ +(execve|newfstatat|statx|l?stat|statfs|readlink(at)?|f?access(at2?)?|getcwd)\(`)
	openingCall = regexp.MustCompile(`^\d+ +open(at2?)?\(`)
	writingFlag = regexp.MustCompile(`O_(WRONLY|RDWR|CREAT|TRUNC|TMPFILE)`)
	quotedPath  = regexp.MustCompile(`"([^"]*)"`)
)

func TestAStakedMatchWritesNowhereOutsideTheGamesFolder(t *testing.T) {
	if err := exec.Command("strace", "-o", os.DevNull, "true").Run(); err != nil {
		require.NotEqual(t, "true", os.Getenv("CI"), "strace does not work: %v", err)
		t.Skip("needs strace: ", err)
	}
	outside := t.TempDir()
	brief, trace := filepath.Join(outside, "brief.toml"), filepath.Join(outside, "trace")
	require.NoError(t, os.WriteFile(brief, []byte("[match]\ncountdown = 1\nresults = 1"), 0o600))
	p := startWith(t, []string{"strace", "-f", "-qq", "-s", "4096", "-e", "trace=%file", "-o", trace}, []string{"HOME=" + outside, "TMPDIR=" + outside},
		"play", "--headless", "--stakes", "--stake", "6", "--bots", "3", "--time-limit", "2s", "--matches", "1", "--rules", brief)
	finish[playerReport](t, p)
	settled := driveOf(t, p)
	assert.True(t, settled == garageReport{6, 0} || settled.Damaged == 0 && settled.Credits >= 6, "%+v", settled)

	calls, err := os.ReadFile(trace)
	require.NoError(t, err)
	var written []string
	for call := range strings.Lines(string(calls)) {
		if readingCall.MatchString(call) || openingCall.MatchString(call) && !writingFlag.MatchString(call) || strings.Contains(call, " resumed>") {
			continue
		}
		for _, path := range quotedPath.FindAllStringSubmatch(call, -1) {
			assert.True(t, strings.HasPrefix(filepath.Clean(path[1])+"/", p.Dir+"/"), call)
			written = append(written, filepath.Base(path[1]))
		}
	}
	assert.Contains(t, written, "garage.toml")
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
