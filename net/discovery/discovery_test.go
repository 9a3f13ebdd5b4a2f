package discovery

import (
	"net"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

var (
	at     = netip.MustParseAddrPort
	sample = Info{Name: "Ann's match", Level: "Crossfire", Mode: "deathmatch", Players: 2, Seats: 16, Bots: 6, Locked: true, Protocol: 7}
)

// beaconOf returns a server's way of answering.
func beaconOf(info Info) func(packet []byte) []byte {
	beacon := NewBeacon()
	return func(packet []byte) []byte { return beacon.Answer(packet, func() Info { return info }) }
}

func TestTheAnswerKeepsItsForm(t *testing.T) {
	frozen := "\x41tokentokserverid\x00\x00\x00\x07\x02\x10\x06\x01\x0adeathmatch\x0bAnn's match\x09Crossfire"
	want := answer{token([]byte("tokentok")), serverID([]byte("serverid")), sample}
	assert.Equal(t, frozen, string(want.marshal()))
	got, ok := parseAnswer([]byte(frozen + "what a later version adds"))
	assert.True(t, ok)
	assert.Equal(t, want, got)
}

func TestNoAnswerIsLongerThanItsQuestion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringN(0, 300, -1)
		beacon := beaconOf(Info{Name: text.Draw(t, "name"), Level: text.Draw(t, "level"), Mode: text.Draw(t, "mode")})
		asked := question(token{1})[:rapid.IntRange(questionSize-2, questionSize).Draw(t, "size")]
		reply := beacon(asked)
		require.LessOrEqual(t, len(reply), len(asked))
		require.Equal(t, len(asked) == questionSize, reply != nil)
	})
	long := strings.Repeat("車", 100)
	assert.LessOrEqual(t, len(beaconOf(Info{Name: long, Level: long, Mode: long})(question(token{}))), questionSize)
}

func FuzzPackets(f *testing.F) {
	f.Add(question(token{}))
	f.Add([]byte("\x41tokentokserverid\x00\x00\x00\x07\x02\x10\x06\x01\x00\x05\x1b[2J\n\x00"))
	f.Fuzz(func(t *testing.T, packet []byte) {
		require.LessOrEqual(t, len(beaconOf(sample)(packet)), len(packet))
		a, _ := parseAnswer(packet)
		require.False(t, strings.ContainsAny(a.Name+a.Level+a.Mode, "\x1b\n\u202e"))

		l := list{rounds: []round{{token: a.token}}}
		l.hear(0, at("10.0.0.1:1"), packet)
		l.hear(0, at("10.0.0.2:1"), packet)
		require.LessOrEqual(t, len(l.matches()), 1)
		if best, ok := Best(l.matches(), a.Protocol, 1); ok {
			require.Less(t, best.Players, best.Seats)
		}
	})
}

func TestAServerIsListedOnceAtItsBestAddress(t *testing.T) {
	var l list
	first, second, asked := beaconOf(sample), beaconOf(sample), l.ask(0)
	for i, from := range []string{"[fe80::1%eth0]:28064", "127.0.0.1:28064", "192.168.1.5:28064", "[fd00::5]:28064"} {
		l.hear(time.Duration(i+3)*time.Millisecond, at(from), first(asked))
	}
	l.hear(9*time.Millisecond, at("192.168.1.5:28065"), second(asked))
	l.hear(0, at("192.168.1.6:28064"), beaconOf(sample)(question(token{9}))) // never asked
	assert.Equal(t, []Match{
		{sample, at("192.168.1.5:28064"), 3 * time.Millisecond}, {sample, at("192.168.1.5:28065"), 9 * time.Millisecond},
	}, l.matches())

	// The second stops, and the first loses its IPv4 address.
	for now := time.Second; now <= 4*time.Second; now += time.Second {
		require.Len(t, l.matches(), 2)
		l.hear(now, at("[fd00::5]:28064"), first(l.ask(now)))
	}
	assert.Equal(t, []Match{{sample, at("[fd00::5]:28064"), 0}}, l.matches())

	l.hear(5*time.Second, at("[fd00::5]:28064"), second(l.ask(5*time.Second)))
	assert.Len(t, l.matches(), 1, "a server that has started again replaces itself")
}

func TestQuickJoinKeepsFriendsTogetherAndSpreadsACrowd(t *testing.T) {
	matches := []Match{
		{Info: Info{Name: "locked", Seats: 8, Locked: true}},
		{Info: Info{Name: "newer", Seats: 8, Protocol: 1}},
		{Info: Info{Name: "far", Seats: 2, Players: 1}, Ping: 200 * time.Millisecond},
		{Info: Info{Name: "a", Seats: 6}},
		{Info: Info{Name: "b", Seats: 6}},
	}
	var picked []string
	for best, ok := Best(matches, 0, 1); ok; best, ok = Best(matches, 0, 1) {
		picked = append(picked, best.Name)
		for i := range matches {
			matches[i].Players += oneIf(matches[i].Name == best.Name)
		}
	}
	assert.Equal(t, "a a a b b b a b a b a b far", strings.Join(picked, " "))

	_, ok := Best([]Match{{Info: Info{Seats: 4, Players: 3}}}, 0, 2)
	assert.False(t, ok, "split screen needs a seat each")
}

func TestEveryInterfaceIsAskedAndShown(t *testing.T) {
	const plugged = net.FlagRunning | net.FlagMulticast
	prefixes := func(all ...string) (parsed []netip.Prefix) {
		for _, prefix := range all {
			parsed = append(parsed, netip.MustParsePrefix(prefix))
		}
		return parsed
	}
	machine := []adapter{
		{name: "lo", flags: net.FlagRunning, prefixes: prefixes("127.0.0.1/8", "::1/128")},
		{name: "eth0", flags: plugged, prefixes: prefixes("10.1.2.3/22", "fe80::1/64", "fd00::1/64")},
		{name: "wifi", flags: plugged, prefixes: prefixes("192.168.1.20/24")},
		{name: "idle", flags: 0, prefixes: prefixes("172.17.0.1/32")},
	}
	var hosts []string
	for _, target := range targetsOf(machine) {
		if target.Port() == Port {
			hosts = append(hosts, target.Addr().String())
		}
	}
	assert.Equal(t, strings.Fields("10.1.3.255 127.0.0.1 127.255.255.255 192.168.1.255 255.255.255.255 ::1 ff02::1%eth0"), hosts)

	assert.Equal(t, []string{"192.168.1.20", "10.1.2.3"}, addressesOf(at("[::]:28064"), machine))
	assert.Equal(t, []string{"10.1.2.3:7"}, addressesOf(at("10.1.2.3:7"), machine))
	assert.Equal(t, []string{"[fd00::1]:7"}, addressesOf(at("[::]:7"), []adapter{{name: "eth0", flags: plugged, prefixes: prefixes("fe80::1/64", "fd00::1/64")}}))
	assert.Equal(t, []string{"127.0.0.1"}, addressesOf(at("[::]:28064"), machine[:1]))
}

func TestASearchAsksOnlyWhileItIsOpen(t *testing.T) {
	server, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(at("127.0.0.1:0")))
	require.NoError(t, err)
	defer server.Close()
	address, beacon := server.LocalAddr().(*net.UDPAddr).AddrPort(), beaconOf(sample)
	go receive(server, func(from netip.AddrPort, _ netip.Addr, packet []byte) {
		_, _ = server.WriteToUDPAddrPort(beacon(packet), from)
	})

	var rounds atomic.Int32
	search := Start(func() []netip.AddrPort {
		rounds.Add(1)
		return []netip.AddrPort{address}
	})
	require.Eventually(t, func() bool {
		found, err := search.Matches()
		return err == nil && len(found) == 1 && found[0].Info == sample && found[0].Address == address
	}, time.Minute, time.Millisecond)
	search.Close()

	asked := rounds.Load()
	assert.Never(t, func() bool { return rounds.Load() > asked }, Patience, 50*time.Millisecond)
}

func TestTheRealAdapterComesBeforeVirtualOnes(t *testing.T) {
	at := func(name, prefix string) adapter {
		return adapter{name: name, flags: net.FlagRunning, prefixes: []netip.Prefix{netip.MustParsePrefix(prefix)}}
	}
	virtualBox, vpn, lan := at("Ethernet 2", "192.168.56.1/24"), at("wg0", "192.168.7.2/24"), at("Wi-Fi", "10.0.0.5/24")
	virtualBox.hardware, vpn.leadsOut = net.HardwareAddr{0x0a, 0, 0x27, 0, 0, 4}, true
	assert.Equal(t, "10.0.0.5", ownAddresses([]adapter{virtualBox, at("virbr0", "192.168.122.1/24"), at("vEthernet (WSL)", "192.168.80.1/20"), vpn, lan})[0].String())
	hyperV := at("vEthernet (External)", "172.16.0.9/24")
	hyperV.leadsOut = true
	assert.Equal(t, "172.16.0.9", ownAddresses([]adapter{virtualBox, lan, hyperV})[0].String())
}
