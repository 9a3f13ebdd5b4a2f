package match

import (
	"context"
	"errors"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/badsector-game/badsector/cmd/internal/invite"
	"github.com/badsector-game/badsector/cmd/internal/portmap"
	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/transport"
)

// Reach is how friends get to a room: its invite code, and the port that its router forwards. Any goroutine may use it.
type Reach struct {
	key       transport.Fingerprint
	listening netip.AddrPort
	own       func() []netip.AddrPort

	mu sync.Mutex
	// mapping is nil unless the host has asked for one. closing is closed once the one before has been taken back.
	mapping *portmap.Mapping
	closing chan struct{}
}

func newReach(key transport.PrivateKey, listening netip.AddrPort) *Reach {
	own := sync.OnceValue(func() []netip.AddrPort { return discovery.Likeliest(listening) })
	return &Reach{key: key.Public().Fingerprint(), listening: listening, own: own}
}

// Forward asks the router to forward the room's port, or to stop. It waits only if it must first undo an earlier request.
func (r *Reach) Forward(on bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch old := r.mapping; {
	case on && old == nil:
		r.awaitClosing()
		r.mapping = portmap.Open(r.listening.Port())
	case !on && old != nil:
		closing := make(chan struct{})
		r.mapping, r.closing = nil, closing
		go func() {
			old.Close()
			close(closing)
		}()
	}
}

func (r *Reach) awaitClosing() {
	if r.closing != nil {
		<-r.closing
	}
}

// Forwarding returns how that has gone, and whether it has been asked for.
func (r *Reach) Forwarding() (status portmap.Status, on bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.mapping == nil {
		return status, false
	}
	return r.mapping.Status(), true
}

// Invite returns the code as it stands.
func (r *Reach) Invite() invite.Code {
	code := invite.Code{Key: r.key, Addresses: r.own()}
	if status, _ := r.Forwarding(); status.Outside.IsValid() && !slices.Contains(code.Addresses, status.Outside) {
		code.Addresses = append([]netip.AddrPort{status.Outside}, code.Addresses...)
	}
	return code
}

func (r *Reach) close() {
	if r != nil {
		r.Forward(false)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.awaitClosing()
	}
}

// CheckAddress reports what is wrong with the form of an address or an invite code.
func CheckAddress(address string) error {
	if invite.Is(address) {
		_, err := invite.Parse(address)
		return err
	}
	err := transport.CheckAddress(address)
	if err != nil && len(strings.Fields(address)) > 3 {
		return errors.New("this is neither an address nor an invite code, which starts with BS1")
	}
	return err
}

// locate finds the server that an address or an invite code leads to. A code also gives its key.
func locate(ctx context.Context, address string, key *transport.Fingerprint) (netip.AddrPort, error) {
	if !invite.Is(address) {
		return transport.Resolve(ctx, address)
	}
	code, err := invite.Parse(address)
	if err != nil {
		return netip.AddrPort{}, err
	}
	*key = code.Key
	return code.Find(ctx, Version())
}

// HostName returns what a guest can know the server by later: its host's name, or else its address.
func (m *Match) HostName() string {
	for _, member := range m.Session.Room().Members {
		if member.Host {
			return Party{Name: member.Name}.matchName()
		}
	}
	return discovery.Typed(m.server)
}
