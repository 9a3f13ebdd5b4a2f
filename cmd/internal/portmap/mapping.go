//go:build !js

package portmap

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"sync/atomic"
	"time"

	"github.com/badsector-game/badsector/net/discovery"
)

const (
	// lease is how long a router keeps the port open for a game that was killed.
	lease = 20 * time.Minute
	// renewEvery is far shorter, so that a router that has restarted or changed its address is soon put right.
	renewEvery = time.Minute
	// patience bounds each request.
	patience = 1500 * time.Millisecond
)

// router is one of the two protocols.
type router interface {
	outsideAddress(ctx context.Context) (netip.Addr, error)
	// forward asks for an outside port, and returns the one that is given.
	forward(ctx context.Context, inside netip.AddrPort, outside uint16) (uint16, error)
	release(inside, outside uint16)
}

// Mapping is one port that is being kept open. Any goroutine may use it.
type Mapping struct {
	status atomic.Pointer[Status]
	stop   context.CancelFunc
	ended  chan struct{}
}

// Open starts to ask for a port.
func Open(port uint16) *Mapping { return open(port, discovery.WayOut, findRouter) }

func open(port uint16, wayOut func() (own, gateway netip.Addr), find func(context.Context, netip.Addr) router) *Mapping {
	ctx, stop := context.WithCancel(context.Background())
	m := &Mapping{stop: stop, ended: make(chan struct{})}
	m.status.Store(&Status{})
	go func() {
		defer close(m.ended)
		held := request{port: port, find: find}
		defer held.release()
		for ctx.Err() == nil {
			own, gateway := wayOut()
			outside, err := held.renew(ctx, own, gateway)
			m.status.Store(&Status{outside, err})
			select {
			case <-ctx.Done():
			case <-time.After(renewEvery):
			}
		}
	}()
	return m
}

// Status returns how it stands.
func (m *Mapping) Status() Status { return *m.status.Load() }

// Close has the router close the port, and waits a moment for that.
func (m *Mapping) Close() {
	m.stop()
	<-m.ended
}

// request is what a Mapping's goroutine holds.
type request struct {
	port uint16
	// find returns nil if no router answers.
	find func(ctx context.Context, gateway netip.Addr) router
	// router has given outside, unless that is 0.
	router  router
	outside uint16
}

func (r *request) renew(ctx context.Context, own, gateway netip.Addr) (netip.AddrPort, error) {
	byHand := fmt.Sprintf("forward UDP port %d to %s in its settings, and give friends its public address", r.port, own)
	switch {
	case !own.IsValid():
		return netip.AddrPort{}, errors.New("this machine has no IPv4 route to the internet, so only friends on its network, or with IPv6, can join")
	case isPublic(own):
		return netip.AddrPortFrom(own, r.port), nil
	}
	// One that has stopped answering is still the one to tell at the end.
	if found := r.find(ctx, gateway); found != nil {
		r.router = found
	} else {
		return netip.AddrPort{}, errors.New("no router answered. Turn on UPnP or NAT-PMP in it, or " + byHand)
	}
	address, err := r.router.outsideAddress(ctx)
	if err != nil || !isPublic(address) {
		return netip.AddrPort{}, errors.New("the router has no public address: it is offline, or behind a second router or your provider's NAT. " +
			"Forward the port on both routers, ask the provider for a public address, or let a friend host")
	}
	wanted := r.outside
	if wanted == 0 {
		wanted = r.port
	}
	given, err := r.router.forward(ctx, netip.AddrPortFrom(own, r.port), wanted)
	if err != nil {
		return netip.AddrPort{}, errors.New("the router refused to forward the port. Allow this machine to ask for that, or " + byHand)
	}
	r.outside = given
	return netip.AddrPortFrom(address, given), nil
}

func (r *request) release() {
	if r.outside != 0 {
		r.router.release(r.port, r.outside)
	}
}

// providersNAT is the range that RFC 6598 sets aside for that.
var providersNAT = netip.MustParsePrefix("100.64.0.0/10")

func isPublic(address netip.Addr) bool {
	return address.IsGlobalUnicast() && !address.IsPrivate() && !providersNAT.Contains(address)
}

// findRouter tries NAT-PMP first, which takes one packet and no search.
func findRouter(ctx context.Context, gateway netip.Addr) router {
	if found := findNATPMP(gateway); found != nil {
		return found
	}
	return findUPnP(ctx, gateway)
}
