//go:build !js

package portmap

import (
	"context"
	"errors"
	"net/netip"
	"sync"

	"github.com/huin/goupnp"
	igd "github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/soap"
)

// upnpService is what the three kinds of connection have in common.
type upnpService interface {
	GetServiceClient() *goupnp.ServiceClient
	GetExternalIPAddressCtx(ctx context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, from string, outside uint16, protocol string, inside uint16, to string, on bool, about string, seconds uint32) error
	DeletePortMappingCtx(ctx context.Context, from string, outside uint16, protocol string) error
}

type upnpRouter struct{ upnpService }

// findUPnP searches for each kind of connection at once. It takes only the machine's own gateway, and of that one that is up if there is one.
func findUPnP(ctx context.Context, gateway netip.Addr) (best router) {
	ctx, cancel := context.WithTimeout(ctx, 4*patience)
	defer cancel()
	var searches sync.WaitGroup
	var found [3][]upnpService
	searches.Go(func() { found[0] = services(igd.NewWANIPConnection2ClientsCtx(ctx)) })
	searches.Go(func() { found[1] = services(igd.NewWANIPConnection1ClientsCtx(ctx)) })
	searches.Go(func() { found[2] = services(igd.NewWANPPPConnection1ClientsCtx(ctx)) })
	searches.Wait()
	for _, kind := range found {
		for _, service := range kind {
			if service.GetServiceClient().Location.Hostname() != gateway.String() {
				continue
			}
			best = upnpRouter{service}
			if address, err := best.outsideAddress(ctx); err == nil && isPublic(address) {
				return best
			}
		}
	}
	return best
}

// services drops a search's errors, which all come to the same for the host: no router was found.
func services[S upnpService](found []S, _ []error, _ error) (all []upnpService) {
	for _, service := range found {
		all = append(all, service)
	}
	return all
}

func (r upnpRouter) outsideAddress(ctx context.Context) (netip.Addr, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	text, err := r.GetExternalIPAddressCtx(ctx)
	if err != nil {
		return netip.Addr{}, err
	}
	return netip.ParseAddr(text)
}

func (r upnpRouter) forward(ctx context.Context, inside netip.AddrPort, outside uint16) (_ uint16, err error) {
	const taken, onlyPermanent, tries = 718, 725, 8
	// A request that is cut off may still be carried out, and would then never be taken back.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*patience)
	defer cancel()
	seconds := uint32(lease.Seconds())
	for range tries {
		err = r.AddPortMappingCtx(ctx, "", outside, "UDP", inside.Port(), inside.Addr().String(), true, "Bad Sector", seconds)
		switch fault, refused := errors.AsType[*soap.SOAPFaultError](err); {
		case refused && fault.Detail.UPnPError.Errorcode == taken:
			outside = max(1024, outside+100)
		case refused && fault.Detail.UPnPError.Errorcode == onlyPermanent:
			seconds = 0
		default:
			return outside, err
		}
	}
	return 0, err
}

func (r upnpRouter) release(_, outside uint16) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	_ = r.DeletePortMappingCtx(ctx, "", outside, "UDP") // otherwise the lease runs out
}
