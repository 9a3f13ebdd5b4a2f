package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// namespace is a network namespace that lasts as long as its test. It is the words that run a command in it.
type namespace []string

// newNamespace starts a process to hold one, from inside another if that is not nil.
func newNamespace(t *testing.T, from namespace) (n namespace, pid string, err error) {
	unshare, enter := []string{"unshare", "--net"}, []string{"nsenter", "--net"}
	if os.Geteuid() != 0 {
		if enter = append(enter, "--user", "--preserve-credentials"); from == nil {
			unshare = append(unshare, "--map-root-user")
		}
	}
	holder := from.command(t, append(unshare, "sh", "-c", "echo; exec cat")...)
	var complaint strings.Builder
	holder.Stderr = &complaint
	// It ends with its input, and so with this process at the latest.
	input, err := holder.StdinPipe()
	require.NoError(t, err)
	output, err := holder.StdoutPipe()
	require.NoError(t, err)
	if err := holder.Start(); err != nil {
		return nil, "", err
	}
	if _, err := bufio.NewReader(output).ReadByte(); err != nil {
		return nil, "", fmt.Errorf("%w: %s", holder.Wait(), &complaint)
	}
	t.Cleanup(func() {
		input.Close()
		_ = holder.Wait() // it may have been killed first
	})
	pid = strconv.Itoa(holder.Process.Pid)
	return append(enter, "--target", pid), pid, nil
}

func (n namespace) command(t *testing.T, words ...string) *exec.Cmd {
	words = slices.Concat(n, words)
	return exec.CommandContext(t.Context(), words[0], words[1:]...)
}

// ip runs commands of iproute2.
func (n namespace) ip(t *testing.T, commands ...string) error {
	batch := n.command(t, "ip", "-batch", "-")
	batch.Stdin = strings.NewReader(strings.Join(commands, "\n") + "\n")
	if output, err := batch.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
}

// lan is a bridge in a namespace of its own, so nothing that is sent on it can reach a real network.
type lan struct {
	t        *testing.T
	hub      namespace
	machines int
}

func newLAN(t *testing.T) *lan {
	t.Helper()
	hub, _, err := newNamespace(t, nil)
	if err == nil {
		err = hub.ip(t, "link add hub type bridge", "link set hub up")
	}
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs iproute2, and leave to make network namespaces: ", err)
	}
	require.NoError(t, err)
	return &lan{t: t, hub: hub}
}

// machine is a namespace with a cable to the bridge.
type machine struct {
	*lan
	namespace
	address, cable string
}

func (l *lan) plugIn() *machine {
	l.t.Helper()
	l.machines++
	own, pid, err := newNamespace(l.t, l.hub)
	require.NoError(l.t, err)
	m := &machine{l, own, fmt.Sprint("192.168.64.", l.machines), fmt.Sprint("cable", l.machines)}
	require.NoError(l.t, l.hub.ip(l.t, "link add "+m.cable+" type veth peer name eth0 netns "+pid, "link set "+m.cable+" master hub up"))
	require.NoError(l.t, m.ip(l.t, "link set lo up", "address add "+m.address+"/24 broadcast + dev eth0", "link set eth0 up"))
	return m
}

// setCable is given "down" to pull it out, and "up" to put it back.
func (m *machine) setCable(state string) {
	require.NoError(m.t, m.hub.ip(m.t, "link set "+m.cable+" "+state))
}

func (m *machine) start(args ...string) *process { return startUnder(m.t, m.namespace, args...) }

// search returns what game list finds.
func (m *machine) search() (found []listed) {
	m.t.Helper()
	output, err := m.command(m.t, program, "list", "--json").Output()
	require.NoError(m.t, err)
	require.NoError(m.t, json.Unmarshal(output, &found))
	return found
}

// find searches until the LAN has exactly one match, with so many players.
func (m *machine) find(players int) listed {
	m.t.Helper()
	var found []listed
	for range 60 {
		if found = m.search(); len(found) == 1 && found[0].Players == players {
			return found[0]
		}
	}
	m.t.Fatalf("wanted one match of %d players, and found %+v", players, found)
	return listed{}
}

// onALANOfItsOwn reports whether the test is on one, as the only machine. If not, it has been run there, under some command.
func onALANOfItsOwn(t *testing.T, under ...string) bool {
	t.Helper()
	if os.Getenv(programVariable) != "" {
		return true
	}
	t.Parallel()
	again := newLAN(t).plugIn().command(t, append(under, os.Args[0], "-test.v", "-test.run=^"+t.Name()+"$")...)
	again.Env = append(os.Environ(), programVariable+"="+program)
	output, err := again.CombinedOutput()
	t.Logf("%s", output)
	require.NoError(t, err)
	require.Contains(t, string(output), "--- PASS: "+t.Name())
	return false
}

// need skips the test if a program is missing, unless CI is true.
func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, name := range programs {
		_, err := exec.LookPath(name)
		if err != nil && os.Getenv("CI") != "true" {
			t.Skipf("needs %s on PATH", name)
		}
		require.NoError(t, err)
	}
}
