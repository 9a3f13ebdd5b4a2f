package match

import (
	"net"
	"net/netip"

	"github.com/badsector-game/badsector/net/transport"
)

// Addresses returns what others can type to reach a server that listens at an address.
func Addresses(listening netip.AddrPort) (typed []string) {
	hosts := []netip.Addr{listening.Addr()}
	if listening.Addr().IsUnspecified() {
		hosts = ownAddresses()
	}
	for _, host := range hosts {
		if listening.Port() == transport.DefaultPort {
			typed = append(typed, host.String())
		} else {
			typed = append(typed, netip.AddrPortFrom(host, listening.Port()).String())
		}
	}
	return typed
}

// ownAddresses returns this machine's IPv4 addresses on its networks, or loopback's if it is on none.
func ownAddresses() (own []netip.Addr) {
	all, _ := net.InterfaceAddrs() // without the list, loopback is all that is known
	for _, address := range all {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil && prefix.Addr().Is4() && !prefix.Addr().IsLoopback() {
			own = append(own, prefix.Addr())
		}
	}
	if len(own) == 0 {
		return []netip.Addr{netip.AddrFrom4([4]byte{127, 0, 0, 1})}
	}
	return own
}
