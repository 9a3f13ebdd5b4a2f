package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/invite"
	"github.com/badsector-game/badsector/net/client"
)

// home is a host behind a NAT, and a guest on its far side. All three machines are namespaces.
type home struct{ host, router, guest *machine }

const natRules = `table inet filter {
	chain forward { type filter hook forward priority 0; policy drop; iifname eth0 accept; ct state established,related accept; jump miniupnpd; }
	chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
	chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname wan masquerade; }
}`

// newHome gives the router the first address of an outside network, and has it speak the protocols that a line of miniupnpd's settings turns on.
func newHome(t *testing.T, outside, protocols string) home {
	t.Helper()
	daemon, err := exec.LookPath("miniupnpd")
	if err != nil {
		daemon, err = exec.LookPath("/usr/sbin/miniupnpd")
	}
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs miniupnpd, built for nftables")
	}
	require.NoError(t, err)
	l := newLAN(t)
	h := home{router: l.plugIn(), host: l.plugIn()}
	far, pid, err := newNamespace(t, l.hub)
	require.NoError(t, err)
	h.guest = &machine{lan: l, namespace: far}
	require.NoError(t, h.router.ip(t, "link add wan type veth peer name eth0 netns "+pid, "address add "+outside+".1/24 dev wan", "link set wan up"))
	require.NoError(t, h.guest.ip(t, "link set lo up", "address add "+outside+".2/24 dev eth0", "link set eth0 up"))
	require.NoError(t, h.host.ip(t, "route add default via "+h.router.address))

	folder := t.TempDir()
	for name, text := range map[string]string{
		"rules": "table inet filter { chain miniupnpd {}; chain prerouting_miniupnpd {}; chain postrouting_miniupnpd {}; }\n" + natRules,
		"conf":  "ext_ifname=wan\nlistening_ip=eth0\nuuid=3d3cec3a-8cf0-11e0-98ee-001a6bd2d07b\nsecure_mode=yes\n" + protocols + "\n",
	} {
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
	}
	output, err := h.router.command(t, "sh", "-c", `echo 1 >/proc/sys/net/ipv4/ip_forward && nft -f "$0"`, filepath.Join(folder, "rules")).CombinedOutput()
	require.NoError(t, err, "%s", output)
	if protocols == "" {
		return h
	}
	var log transcript
	running := h.router.command(t, daemon, "-d", "-f", filepath.Join(folder, "conf"), "-P", filepath.Join(folder, "pid"))
	running.Stderr = &log
	require.NoError(t, running.Start())
	t.Cleanup(func() {
		if _ = running.Wait(); t.Failed() { // the end of the test kills it
			t.Log(log.String())
		}
	})
	awaitGuest(t, "the router is up", func() bool {
		sockets, _ := h.router.command(t, "ss", "-uln").Output() // none count as not yet
		return strings.Contains(string(sockets), ":1900") || strings.Contains(string(sockets), ":5351")
	})
	return h
}

// serve starts a server, and returns its invite code.
func (h home) serve(t *testing.T, flags ...string) (*process, string) {
	file := filepath.Join(t.TempDir(), "invite")
	server := h.host.start(append([]string{"serve", "--invite", file}, flags...)...)
	server.lastWordAfter(t, "Invite code:")
	code, err := os.ReadFile(file)
	require.NoError(t, err)
	return server, strings.TrimSpace(string(code))
}

func (h home) forwards(t *testing.T) bool {
	rules, err := h.router.command(t, "nft", "list", "ruleset").Output()
	require.NoError(t, err)
	return strings.Contains(string(rules), "28064")
}

// No packet leaves the namespaces, and miniupnpd takes the ranges that are meant for examples for private ones.
const publicNetwork = "11.0.0"

func TestAGuestJoinsByInviteCodeThroughANAT(t *testing.T) {
	for name, protocols := range map[string]string{"UPnP": "enable_upnp=yes\nenable_natpmp=no", "NAT-PMP": "enable_upnp=no\nenable_natpmp=yes"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			h := newHome(t, publicNetwork, protocols)
			server, code := h.serve(t, "--internet", "--password", "sesame")
			require.True(t, h.forwards(t), server.stderr.String())

			typed := strings.Split(strings.ToLower(code), "-")
			guest := h.guest.start(append([]string{"join", "--headless", "--password", "sesame", "--duration", "6s"}, typed...)...)
			assert.Positive(t, finish[client.Report](t, guest).Snapshots)

			require.NoError(t, server.Process.Signal(syscall.SIGTERM))
			assert.Len(t, finish[serverReport](t, server).Cars, 1)
			assert.False(t, h.forwards(t))
		})
	}
}

func TestTheRouterIsLeftAloneUnlessAskedAndAnotherServerIsRefused(t *testing.T) {
	t.Parallel()
	h := newHome(t, publicNetwork, "enable_natpmp=yes")
	require.NoError(t, h.host.ip(t, "address add 2001:db8::2/64 dev eth0 nodad"))
	require.NoError(t, h.router.ip(t, "address add 2001:db8::1/64 dev eth0 nodad"))
	_, text := h.serve(t)
	assert.False(t, h.forwards(t))
	code, err := invite.Parse(text)
	require.NoError(t, err)
	require.Equal(t, "[192.168.64.2:28064 [2001:db8::2]:28064]", fmt.Sprint(code.Addresses))

	code.Addresses = code.Addresses[1:]
	assert.Positive(t, finish[client.Report](t, h.router.start("join", code.String(), "--headless", "--duration", "5s")).Snapshots)
	code.Key[0]++
	refused := h.router.start("join", code.String(), "--headless")
	require.Error(t, refused.Wait())
	assert.Contains(t, refused.stderr.String(), "another server than the one that made the invite code")
}

func TestAHostIsToldWhyItsPortIsNotForwarded(t *testing.T) {
	for want, router := range map[string][2]string{"no router answered": {publicNetwork, ""}, "behind a second router": {"100.64.0", "enable_upnp=yes"}} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			server, _ := newHome(t, router[0], router[1]).serve(t, "--internet")
			awaitWithin(t, time.Minute, "it says why", func() bool { return server.stderr.String() != "" })
			assert.Contains(t, server.stderr.String(), want)
		})
	}
}
