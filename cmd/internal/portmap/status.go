// Package portmap asks a home router to forward a UDP port to this machine, by NAT-PMP or UPnP.
// A Mapping renews the request until it is closed, and then takes it back.
package portmap

import "net/netip"

// Status is how a request has gone. It is the zero value until the router has answered.
type Status struct {
	// Outside is where the internet reaches the port.
	Outside netip.AddrPort
	// Err says why it cannot, and what the host can do.
	Err error
}

// Asking reports whether there is no answer yet.
func (s Status) Asking() bool { return s.Err == nil && !s.Outside.IsValid() }
