package transport

import (
	"net/netip"
)

// Tables returns the sizes of the server's tables.
func (s *Server) Tables() (applicants, peers int) {
	return len(s.pending), max(len(s.peers), len(s.byRoute))
}

// ListenPortable opens the link that systems other than Linux use.
func ListenPortable(address string) (*UDP, error) {
	return bindUDP(netip.MustParseAddrPort(address), newPortableSocket)
}
