package discovery

import (
	"context"
	"net"
	"net/netip"
	"syscall"
)

// listenOnLoopback shares Port with this machine's other servers, and hears no other machine.
func listenOnLoopback() ([]*net.UDPConn, error) {
	shared := net.ListenConfig{Control: func(_, _ string, raw syscall.RawConn) error {
		// Without the option, the port still opens for one server.
		return raw.Control(func(fd uintptr) { _ = syscall.SetsockoptInt(int(fd), syscall.SOL_SOCKET, syscall.SO_REUSEADDR, 1) })
	}}
	ear, err := shared.ListenPacket(context.Background(), "udp4", netip.AddrPortFrom(broadcastAddress(netip.MustParsePrefix("127.0.0.0/8")), Port).String())
	if err != nil {
		return nil, err
	}
	return []*net.UDPConn{ear.(*net.UDPConn)}, nil
}
