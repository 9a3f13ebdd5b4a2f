//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// program is the path of the built game.
var program string

// programVariable names it for a test that has started itself again.
const programVariable = "BADSECTOR_TEST_PROGRAM"

func TestMain(m *testing.M) {
	if program = os.Getenv(programVariable); program != "" {
		m.Run()
		return
	}
	folder, err := os.MkdirTemp("", "game")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	program = filepath.Join(folder, "game")
	if output, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, output))
	}
	m.Run()
}

// process is a running game, with a profile of its own and no display.
type process struct {
	*exec.Cmd
	pipe   io.Closer
	stdout *bufio.Reader
	stderr transcript
	report string
}

// transcript is output that can be read while it is being written.
type transcript struct {
	mu   sync.Mutex
	text strings.Builder
}

func (t *transcript) Write(more []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(more)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

func start(t *testing.T, args ...string) *process {
	t.Helper()
	return startUnder(t, nil, args...)
}

// startUnder runs the game through a command that turns into it.
func startUnder(t *testing.T, command []string, args ...string) *process {
	t.Helper()
	return startWith(t, command, nil, args...)
}

// startWith is startUnder with more in the environment.
func startWith(t *testing.T, command, env []string, args ...string) *process {
	t.Helper()
	home := t.TempDir()
	p := &process{report: filepath.Join(home, "report.json")}
	words := slices.Concat(command, []string{program}, args, []string{"--report", p.report})
	p.Cmd = exec.CommandContext(t.Context(), words[0], words[1:]...)
	p.Dir, p.Env, p.Stderr = home, slices.Concat(env, []string{"BADSECTOR_HOME=" + home}), &p.stderr
	stdout, err := p.StdoutPipe()
	require.NoError(t, err)
	p.pipe, p.stdout = stdout, bufio.NewReader(stdout)
	require.NoError(t, p.Start())
	return p
}

// address waits for the line in which a server says where it listens.
// Whatever it prints after that is thrown away.
func (p *process) address(t *testing.T) string {
	t.Helper()
	for {
		line, err := p.stdout.ReadString('\n')
		require.NoError(t, err)
		if strings.HasPrefix(line, "Serving ") || strings.HasPrefix(line, "Hosting ") {
			go io.Copy(io.Discard, p.stdout) //nolint:errcheck // ends with the process
			return strings.TrimSpace(line[strings.LastIndexByte(line, ' '):])
		}
	}
}

// finish waits for a clean exit, and reads the report.
func finish[Report any](t *testing.T, p *process) Report {
	t.Helper()
	require.NoError(t, p.Wait(), &p.stderr)
	return readReport[Report](t, p)
}

func readReport[Report any](t *testing.T, p *process) (report Report) {
	t.Helper()
	text, err := os.ReadFile(p.report)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &report))
	return report
}

type playerReport struct {
	Level                                   string
	Cars, Snapshots, Kills, Deaths, Desyncs int
	TilesDriven                             float64 `json:"tiles_driven"`
}

type serverReport struct {
	Ticks     int
	StateHash string `json:"state_hash"`
	Cars      []struct {
		Name        string
		Bot, Left   bool
		Kills       int
		TilesDriven int `json:"tiles_driven"`
	}
}

func TestTwoPlayersFightOnADedicatedServer(t *testing.T) {
	t.Parallel()
	server := start(t, "serve", "--bots", "7", "--listen", "127.0.0.1:0", "--rules", "instagib", "--score-limit", "0", "--time-limit", "0")
	address := server.address(t)

	// On a busy machine the players need longer to get into the fight.
	fought := false
	for length := 8 * time.Second; !fought; length *= 2 {
		require.Less(t, length, 2*time.Minute, "the players never both fought")
		players := []*process{
			start(t, "join", address, "--headless", "--name", "Ann", "--duration", length.String()),
			start(t, "join", address, "--headless", "--car", "van", "--duration", length.String(), "--delay", "50ms", "--loss", "2"),
		}
		fought = true
		for _, player := range players {
			report := finish[playerReport](t, player)
			require.Zero(t, report.Desyncs)
			fought = fought && report.Kills+report.Deaths > 0 && report.TilesDriven > 5 && report.Snapshots > 30 && report.Cars >= 7
		}
	}

	require.NoError(t, server.Process.Signal(syscall.SIGTERM))
	report := finish[serverReport](t, server)
	kills := 0
	for _, car := range report.Cars {
		kills += car.Kills
	}
	assert.Positive(t, kills)
	assert.Positive(t, report.Ticks)
	assert.NotEmpty(t, report.StateHash)
}

func TestAHostEndsOnCtrlCWithEveryKeyOfTheReport(t *testing.T) {
	t.Parallel()
	host := start(t, "host", "--headless", "--listen", "127.0.0.1:0", "--password", "sesame")
	guest := start(t, "join", host.address(t), "--headless")
	require.Error(t, guest.Wait())
	assert.Equal(t, 1, guest.ProcessState.ExitCode())
	assert.Contains(t, guest.stderr.String(), "password")

	require.NoError(t, host.Process.Signal(os.Interrupt))
	keys := slices.Collect(maps.Keys(finish[map[string]json.RawMessage](t, host)))
	assert.Subset(t, keys, strings.Fields(`level level_hash cars seconds_played snapshots tiles_driven kills deaths
		corrections desyncs hits_shown hits_confirmed host_changes bytes_down bytes_up`))
}

func TestPlayOpensNoSocketAndExitsAfterItsMatches(t *testing.T) {
	t.Parallel()
	rules := filepath.Join(t.TempDir(), "brief.toml")
	require.NoError(t, os.WriteFile(rules, []byte("[match]\ncountdown = 0\nresults = 0.2\n"), 0o600))
	player := start(t, "play", "--headless", "--bots", "3", "--rules", rules, "--time-limit", "2s", "--matches", "1")
	for runtime.GOOS == "linux" {
		files, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", player.Process.Pid))
		if len(files) == 0 {
			break // it has exited
		}
		for _, file := range files {
			target, _ := os.Readlink(file)
			require.NotContains(t, target, "socket:")
		}
		time.Sleep(20 * time.Millisecond)
	}
	assert.Equal(t, 4, finish[playerReport](t, player).Cars)
}

func TestNoDisplay(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can be told that it has no display")
	}
	t.Parallel()
	for _, command := range []string{"menu", "play"} {
		p := start(t, command)
		require.Error(t, p.Wait())
		assert.Equal(t, 1, p.ProcessState.ExitCode())
		assert.Regexp(t, `^game: there is no display[^\n]*\n$`, p.stderr.String())
	}
}
