//go:build !js

// Package route says how this machine reaches the internet. It reads the system's table, and sends nothing.
package route

import (
	"net"
	"net/netip"

	"github.com/libp2p/go-netroute"
)

// Default returns this machine's address on the way out, and the router's. Either is the zero value if there is none.
func Default() (own, router netip.Addr) {
	table, err := netroute.New()
	if err != nil {
		return own, router
	}
	_, gateway, source, _ := table.Route(net.IPv4(192, 0, 2, 1)) // both are nil with an error
	own, _ = netip.AddrFromSlice(source)
	router, _ = netip.AddrFromSlice(gateway)
	return own.Unmap(), router.Unmap()
}
