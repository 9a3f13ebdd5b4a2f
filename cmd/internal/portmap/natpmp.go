//go:build !js

package portmap

import (
	"context"
	"net/netip"
	"strings"

	natpmp "github.com/jackpal/go-nat-pmp"
)

type pmpRouter struct{ *natpmp.Client }

func findNATPMP(gateway netip.Addr) router {
	if !gateway.IsValid() {
		return nil
	}
	client := natpmp.NewClientWithTimeout(gateway.AsSlice(), patience)
	// Result 3 is a router that speaks the protocol, and has no public address.
	if _, err := client.GetExternalAddress(); err != nil && !strings.HasSuffix(err.Error(), "result code 3") {
		return nil
	}
	return pmpRouter{client}
}

func (r pmpRouter) outsideAddress(context.Context) (netip.Addr, error) {
	answer, err := r.GetExternalAddress()
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.AddrFrom4(answer.ExternalIPAddress), nil
}

func (r pmpRouter) forward(_ context.Context, inside netip.AddrPort, outside uint16) (uint16, error) {
	answer, err := r.AddPortMapping("udp", int(inside.Port()), int(outside), int(lease.Seconds()))
	if err != nil {
		return 0, err
	}
	return answer.MappedExternalPort, nil
}

func (r pmpRouter) release(inside, _ uint16) {
	_, _ = r.AddPortMapping("udp", int(inside), 0, 0) // otherwise the lease runs out
}
