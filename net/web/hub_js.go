package web

import (
	"net/netip"

	"github.com/badsector-game/badsector/net/transport"
)

// Hub stays empty, because nothing can connect to a page. It keeps net/http out of the download.
type Hub struct{ *transport.Mailbox }

// NewHub returns a hub with no sockets.
func NewHub() *Hub { return &Hub{transport.NewMailbox()} }

// Send implements transport.Link.
func (*Hub) Send(netip.AddrPort, []byte) {}
