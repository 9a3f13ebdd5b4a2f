package transport

import (
	"context"
	"crypto/sha256"
	"net/netip"
	"time"
)

// Fingerprint names a key briefly. Finding another key that has it takes about 2⁸⁰ tries.
type Fingerprint [10]byte

// Fingerprint returns the key's.
func (k PublicKey) Fingerprint() Fingerprint {
	sum := sha256.Sum256(k[:])
	return Fingerprint(sum[:])
}

// Identify checks that the server at an address has the Config's ServerKey. It goes through the
// handshake only as far as that shows, so the server learns nothing of the player and gives no seat.
func Identify(ctx context.Context, link Link, server netip.AddrPort, cfg Config) error {
	began := time.Now()
	c, err := Dial(0, link, server, cfg, nil)
	if err != nil {
		return err
	}
	for c.onlyAsking = true; !c.identified && c.err == nil; c.Poll(time.Since(began)) {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(5 * time.Millisecond):
		}
	}
	return c.err
}
