package discovery

import (
	"encoding/binary"
	"net"
	"net/netip"
	"slices"

	"github.com/badsector-game/badsector/net/internal/route"
	"github.com/badsector-game/badsector/net/transport"
)

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// adapter is a network interface that is up.
type adapter struct {
	name     string
	flags    net.Flags
	prefixes []netip.Prefix
	hardware net.HardwareAddr
	// leadsOut is set for the one that has the default route.
	leadsOut bool
}

// adapters lists this machine's. One that cannot be read is left out.
func adapters() (up []adapter) {
	if inBrowser {
		return nil
	}
	interfaces, _ := net.Interfaces()
	out, _ := route.Default()
	for _, each := range interfaces {
		if each.Flags&net.FlagUp == 0 {
			continue
		}
		p := adapter{name: each.Name, flags: each.Flags, hardware: each.HardwareAddr}
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				p.prefixes, p.leadsOut = append(p.prefixes, prefix), p.leadsOut || prefix.Addr() == out
			}
		}
		up = append(up, p)
	}
	return up
}

// Everywhere returns the targets that reach every server on this machine and on its networks.
func Everywhere() []netip.AddrPort { return targetsOf(adapters()) }

func targetsOf(adapters []adapter) (targets []netip.AddrPort) {
	// The last reaches machines that disagree with this one about the subnet, but leaves by one interface only.
	hosts := []netip.Addr{loopback, netip.IPv6Loopback(), netip.AddrFrom4([4]byte{255, 255, 255, 255})}
	for _, p := range adapters {
		for _, prefix := range p.prefixes {
			switch {
			case prefix.Addr().Is4() && prefix.Bits() < 31:
				hosts = append(hosts, broadcastAddress(prefix))
			case prefix.Addr().Is6() && p.flags&net.FlagMulticast != 0:
				hosts = append(hosts, netip.IPv6LinkLocalAllNodes().WithZone(p.name))
			}
		}
	}
	slices.SortFunc(hosts, netip.Addr.Compare)
	for _, host := range slices.Compact(hosts) {
		// A firewall may have been opened for the game's own port alone.
		targets = append(targets, netip.AddrPortFrom(host, Port), netip.AddrPortFrom(host, transport.DefaultPort))
	}
	return targets
}

func broadcastAddress(subnet netip.Prefix) netip.Addr {
	ip := subnet.Addr().As4()
	binary.BigEndian.PutUint32(ip[:], binary.BigEndian.Uint32(ip[:])|^uint32(0)>>subnet.Bits())
	return netip.AddrFrom4(ip)
}

// Addresses returns what others can type to reach a server that listens at an address, the likeliest first.
func Addresses(listening netip.AddrPort) []string { return addressesOf(listening, adapters()) }

func addressesOf(listening netip.AddrPort, adapters []adapter) (typed []string) {
	for _, address := range reachableOf(listening, adapters) {
		typed = append(typed, Typed(address))
	}
	return typed
}

// Reachable is Addresses before they are spelled out.
func Reachable(listening netip.AddrPort) []netip.AddrPort { return reachableOf(listening, adapters()) }

func reachableOf(listening netip.AddrPort, adapters []adapter) (addresses []netip.AddrPort) {
	hosts := []netip.Addr{listening.Addr()}
	if listening.Addr().IsUnspecified() {
		hosts = ownAddresses(adapters)
	}
	for _, host := range hosts {
		addresses = append(addresses, netip.AddrPortFrom(host, listening.Port()))
	}
	return addresses
}

// Typed returns the shortest way to type a server's address.
func Typed(address netip.AddrPort) string {
	if address.Port() == transport.DefaultPort {
		return address.Addr().String()
	}
	return address.String()
}

// ownAddresses returns the IPv4 addresses on networks that are plugged in; failing those, the IPv6 ones; failing those, loopback's.
func ownAddresses(adapters []adapter) []netip.Addr {
	switch four, six := ranked(adapters); {
	case len(four) > 0:
		return four
	case len(six) > 0:
		return six
	}
	return []netip.Addr{loopback}
}

// Likeliest returns a server's best IPv4 address and its best IPv6 one, as far as it has both.
func Likeliest(listening netip.AddrPort) (addresses []netip.AddrPort) {
	four, six := ranked(adapters())
	if !listening.Addr().IsUnspecified() || len(four) == 0 || len(six) == 0 || listening.Addr().Is4() {
		return Reachable(listening)[:1]
	}
	return []netip.AddrPort{netip.AddrPortFrom(four[0], listening.Port()), netip.AddrPortFrom(six[0], listening.Port())}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
