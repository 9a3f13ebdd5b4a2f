// Package route says how this machine reaches the internet.
package route

import "net/netip"

// Default returns nothing: a page has no routes.
func Default() (own, router netip.Addr) { return own, router }
