//go:build !js

package command

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/cli"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// call runs a command line, and returns its exit status and what it printed.
func call(t *testing.T, args ...string) (status int, stdout, stderr string) {
	t.Helper()
	var out, errs strings.Builder
	return Run(t.Context(), args, &out, &errs), out.String(), errs.String()
}

// refused checks that a command line ends with a status and one line that says all the given things.
func refused(t *testing.T, want int, args []string, says ...string) {
	t.Helper()
	status, _, stderr := call(t, args...)
	assert.Equal(t, want, status, args)
	assert.Regexp(t, `^game: [^\n]+\n$`, stderr)
	for _, text := range says {
		assert.Contains(t, stderr, text)
	}
}

func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "profile")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(home)
	os.Setenv("BADSECTOR_HOME", home)
	m.Run()
}

func TestWrongCalls(t *testing.T) {
	for line, says := range map[string]string{
		"paly":                                   `"play"`,
		"join":                                   "address",
		"play --bost 3":                          "--bots",
		"play --mode golf":                       `"golf"`,
		"play --skill hrad":                      `"hard"`,
		"play --car bugy":                        `"buggy"`,
		"play --max-cars 65":                     "--max-cars must be from 1 to 64, not 65",
		"play --max-cars 4 --bots 5":             "--bots must be from 0 to 4, not 5",
		"play --bots=-1":                         "--bots must be from 0 to 64",
		"play --time-limit 5":                    "--time-limit",
		"play --score-limit 10000":               "--score-limit must be from 0 to 9999",
		"play --duration=-1s":                    "--duration cannot be negative",
		"play --rate 10":                         "--rate must be from 2000",
		"play --loss NaN":                        "--loss must be from 0 to 90",
		"play --line dialup":                     "modem",
		"play --name " + strings.Repeat("é", 25): "at most 24 characters",
		"play --bots 99":                         "(see game play --help)",
		"join 127.0.0.1:99999":                   "up to 65535",
		"serve --listen 1.2.3":                   "--listen",
		"serve --http localhost":                 "--http",
		"play --record a --report ./a":           "--record and --report both name",
		"replay a --verify --report a":           "overwrite",
		"serve --record a.toml --level a.toml":   "overwrite",
		"play --snapshot-rate 20":                "--snapshot-rate",
	} {
		refused(t, cli.WrongCall, strings.Fields(line), says)
	}
}

func TestHelpAndVersion(t *testing.T) {
	status, stdout, _ := call(t, "--version")
	assert.Equal(t, cli.Succeeded, status)
	assert.Regexp(t, `^Bad Sector \S+, protocol \d\.\d+\.\d+\n$`, stdout)
	for _, line := range []string{"join --help", "help join"} {
		status, stdout, _ = call(t, strings.Fields(line)...)
		assert.Equal(t, cli.Succeeded, status)
		assert.Contains(t, stdout, "--headless")
	}
}

func TestAReportThatCannotBeSavedIsRefusedBeforeTheRun(t *testing.T) {
	folder := t.TempDir()
	file := filepath.Join(folder, "file")
	require.NoError(t, os.WriteFile(file, nil, 0o600))
	for _, report := range []string{folder, filepath.Join(file, "report.json")} {
		refused(t, cli.Failed, []string{"play", "--headless", "--report", report}, "cannot save "+report)
	}
}

func TestAServersLogHasNoKeyTwiceAndSaysWhyItStopped(t *testing.T) {
	_, stdout, _ := call(t, "serve", "--listen", "127.0.0.1:0", "--duration", "50ms")
	assert.Contains(t, stdout, `level=INFO msg="match begins" level_name=Crossfire`)
	assert.Contains(t, stdout, "the --duration is over")
}

func TestABareNumberIsAPort(t *testing.T) {
	assert.Equal(t, ":8080", orPort("8080"))
	assert.Equal(t, "127.0.0.1", orPort("127.0.0.1"))
}

func TestBrokenFiles(t *testing.T) {
	broken := filepath.Join(t.TempDir(), "broken.toml")
	require.NoError(t, os.WriteFile(broken, []byte("version = 1\nnmae = 'x'\n"), 0o600))
	for _, command := range []string{"play --headless", "host --headless --listen 127.0.0.1:0", "serve --listen 127.0.0.1:0"} {
		with := func(args ...string) []string { return append(strings.Fields(command), args...) }
		refused(t, cli.Failed, with("--level", broken), "broken.toml:2:", "nmae")
		refused(t, cli.Failed, with("--rules", broken), "broken.toml:2:", "nmae")
		refused(t, cli.Failed, with("--level", "crosfire"), `"crossfire"`)
		refused(t, cli.Failed, with("--level", "crossfire", "--mode", "race"), "crossfire", "race")
	}
}

// listen returns the address of a socket on loopback. With a config, a server answers there.
func listen(t *testing.T, config *transport.ServerConfig) string {
	t.Helper()
	socket, err := transport.ListenUDP("127.0.0.1:0")
	require.NoError(t, err)
	var polling sync.WaitGroup
	t.Cleanup(func() { polling.Wait(); socket.Close() })
	if config != nil {
		server, err := transport.NewServer(*config, socket)
		require.NoError(t, err)
		polling.Go(func() { poll(t.Context(), server, socket) })
	}
	return socket.Addr().String()
}

func poll(ctx context.Context, server *transport.Server, link transport.Link) {
	for began := time.Now(); ctx.Err() == nil; transport.Wait(ctx, link) {
		server.Poll(time.Since(began))
	}
}

func TestPortInUse(t *testing.T) {
	taken := listen(t, nil)
	refused(t, cli.Failed, []string{"serve", "--listen", taken}, "already in use")
	refused(t, cli.Failed, []string{"host", "--headless", "--listen", taken}, "already in use")
}

func TestNoAnswer(t *testing.T) {
	t.Parallel()
	silent := listen(t, nil)
	refused(t, cli.Failed, []string{"join", silent, "--headless", "--duration", "300ms"}, "no answer")
	refused(t, cli.Failed, []string{"join", silent, "--headless"}, "no answer", silent)
}

func TestAnotherVersion(t *testing.T) {
	other := listen(t, &transport.ServerConfig{Config: transport.Config{Protocol: protocol.Version + 1, Version: "v99.0.0"}})
	refused(t, cli.Failed, []string{"join", other, "--headless"}, "version", "v99.0.0")
}

func TestFullServer(t *testing.T) {
	plan := match.Plan{Level: "crossfire", MaxCars: 1}
	host, err := match.Machine{}.Host(plan, match.Hosting{Listen: "127.0.0.1:0"}, match.Party{Seats: []protocol.Seat{{Name: "Host"}}})
	require.NoError(t, err)
	defer host.Close()
	require.Eventually(t, func() bool { return host.Status().Stage == client.Playing }, time.Minute, 10*time.Millisecond)
	refused(t, cli.Failed, []string{"join", host.Room().Address.String(), "--headless"}, "full")
}

func TestBrokenSettingsAreToldAndThePlayGoesOn(t *testing.T) {
	home := t.TempDir()
	t.Setenv("BADSECTOR_HOME", home)
	settings, text := filepath.Join(home, "settings.toml"), "[bindings.keyboard]\ngun = ['Spaec']\n"
	require.NoError(t, os.WriteFile(settings, []byte(text), 0o600))
	refused(t, cli.Succeeded, strings.Fields("play --headless --duration 200ms"), "settings.toml:2:", `"Space"`)
	kept, err := os.ReadFile(settings)
	require.NoError(t, err)
	assert.Equal(t, text, string(kept))
}
