package transport_test

import (
	"bytes"
	"net/netip"
	"runtime"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

// BenchmarkExchange is both sides' work for one tick: two packets.
func BenchmarkExchange(b *testing.B) {
	for _, name := range []string{"pipe", "IPv4"} {
		b.Run(name, func(b *testing.B) {
			if name != "pipe" && runtime.GOOS != "linux" {
				b.Skip("the portable socket does not deliver at once")
			}
			exchange := steadyExchange(b, linkPairs[name])
			b.ReportAllocs()
			for b.Loop() {
				exchange()
			}
		})
	}
}

// BenchmarkHandshake is both sides' work for one join, without a password.
func BenchmarkHandshake(b *testing.B) {
	r := newRig(b, 1, transport.ServerConfig{})
	for b.Loop() {
		g, _ := r.join(simnet.LAN, transport.Config{})
		g.Conn().Close(transport.Left, "")
		r.guests, r.admitted = nil, nil
	}
}

// BenchmarkStranger is a server's work for one packet that leads nowhere.
func BenchmarkStranger(b *testing.B) {
	serverLink, link := transport.Pipe()
	_, err := transport.Dial(0, link, netip.AddrPort{}, transport.Config{}, nil)
	require.NoError(b, err)
	buf := make([]byte, transport.MaxPacket)
	n, _, _ := serverLink.Receive(buf)
	server, err := transport.NewServer(transport.ServerConfig{}, serverLink)
	require.NoError(b, err)
	for name, packet := range map[string][]byte{
		"junk":       bytes.Repeat([]byte{0xff}, 100),
		"knock":      bytes.Clone(buf[:n]),
		"bad cookie": bytes.Repeat([]byte{0x03}, 160),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				link.Send(netip.AddrPort{}, packet)
				server.Poll(time.Second)
				link.Receive(buf)
			}
		})
	}
}
