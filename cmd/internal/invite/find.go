package invite

import (
	"context"
	"errors"
	"net/netip"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// Find asks at all the code's addresses at once, and returns the first at which its server answers.
// A guest's own network may well have another machine at the host's private address.
func (c Code) Find(ctx context.Context, version string) (netip.AddrPort, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	type answer struct {
		at  netip.AddrPort
		err error
	}
	answers := make(chan answer, len(c.Addresses))
	for _, at := range c.Addresses {
		go func() {
			socket, err := transport.OpenUDP(at)
			if err == nil {
				err = transport.Identify(ctx, socket, at, transport.Config{Protocol: protocol.Version, Version: version, ServerKey: c.Key})
				socket.Close()
			}
			answers <- answer{at, err}
		}()
	}
	var failure error = &transport.Error{
		Reason: transport.NoAnswer, Detail: "the host must be running the match, and for friends elsewhere its router must forward the port",
	}
	for range c.Addresses {
		switch a := <-answers; {
		case a.err == nil:
			return a.at, nil
		case !errors.Is(a.err, transport.NoAnswer) && ctx.Err() == nil:
			failure = a.err
		}
	}
	return netip.AddrPort{}, failure
}
