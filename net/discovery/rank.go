package discovery

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"

	"github.com/badsector-game/badsector/net/internal/route"
)

// What the adapters of VPNs, and of virtual machines and containers, are called on Linux, macOS and Windows.
// Windows gives VirtualBox's a plain name, but its hardware address tells.
var (
	tunnelName      = regexp.MustCompile(`(?i)^(u?tun|tap|wg|zt|ipsec|ppp)|vpn|wireguard|tailscale|zerotier|hamachi|nordlynx`)
	virtualName     = regexp.MustCompile(`(?i)^(docker|veth|br-|bridge|virbr|lx[cd]|incus|cni|podman|vnic)|vmnet|vbox|virtual|vmware`)
	virtualHardware = regexp.MustCompile(`^(0a:00:27|00:50:56:c0)`)
)

// distance ranks an adapter, from 0 for the one that a friend in the room is likeliest to reach.
func (a adapter) distance() int {
	switch {
	case tunnelName.MatchString(a.name) || a.flags&net.FlagPointToPoint != 0:
		return 2
	case a.leadsOut: // even if it is a virtual switch, which has then taken the real adapter's place
		return 0
	case virtualName.MatchString(a.name) || virtualHardware.MatchString(a.hardware.String()):
		return 3
	}
	return 1
}

// ranked returns the addresses on networks that are plugged in, the likeliest first.
func ranked(adapters []adapter) (four, six []netip.Addr) {
	distances := map[netip.Addr]int{}
	for _, p := range adapters {
		for _, prefix := range p.prefixes {
			ip := prefix.Addr()
			switch distances[ip] = p.distance(); {
			case ip.IsLoopback() || p.flags&net.FlagRunning == 0:
			case ip.Is4():
				four = append(four, ip)
			case !ip.IsLinkLocalUnicast():
				six = append(six, ip)
			}
		}
	}
	home := netip.MustParsePrefix("192.168.0.0/16") // which is what most routers hand out
	slices.SortStableFunc(four, func(a, b netip.Addr) int {
		return cmp.Or(distances[a]-distances[b], oneIf(home.Contains(b))-oneIf(home.Contains(a)))
	})
	slices.SortStableFunc(six, func(a, b netip.Addr) int {
		return cmp.Or(oneIf(a.IsPrivate())-oneIf(b.IsPrivate()), distances[a]-distances[b])
	})
	return four, six
}

// WayOut returns this machine's IPv4 address towards the internet, and its router's. Either is the zero value if there is none.
func WayOut() (own, router netip.Addr) { return route.Default() }
