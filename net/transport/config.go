package transport

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"time"

	"github.com/flynn/noise"
	"golang.org/x/crypto/curve25519"
)

// Sizes, in bytes.
const (
	MaxPacket    = 1200     // a UDP payload
	WireOverhead = 28       // the IPv4 and UDP headers, added to every packet counted
	MaxHello     = 512      // the application's part of a request to join
	MaxWelcome   = 256      // the application's part of the answer
	MaxUnordered = 1 << 10  // one Unordered message
	MaxOrdered   = 64 << 10 // one Ordered message
	maxFile      = 1 << 30  // one file; Config.FileLimit says what a receiver takes
	MinRate      = 2000     // the smallest budget, per second
)

const (
	defaultTimeout = 8 * time.Second
	maxVersionText = 32
)

// PrivateKey is a secret identity: any 32 random bytes.
type PrivateKey [32]byte

// PublicKey is the identity that a peer proves in the handshake.
type PublicKey [32]byte

// Public returns the identity that peers see.
func (k PrivateKey) Public() PublicKey {
	public, _ := curve25519.X25519(k[:], curve25519.Basepoint) // only a low-order point can fail
	return PublicKey(public)
}

// Config is what servers and clients both need. The zero value works.
type Config struct {
	// Protocol must be equal on both sides.
	Protocol uint32
	// Version names this build when the protocols differ. 32 bytes of it are sent.
	Version string
	// Identity is the static key. A random one replaces the zero value.
	Identity PrivateKey
	// ServerKey, unless zero, makes a client refuse a server that has another Identity.
	ServerKey Fingerprint
	// Password locks a server. A client's is unused where the server has none, which
	// Client.PasswordUnused tells. So a password does not prove who the server is.
	Password string
	// Rate is the budget in wire bytes per second, at least MinRate, or 0 for
	// none. The lower of the two sides' rates binds both directions.
	Rate int
	// FileLimit is the largest file accepted from the peer; 0 accepts none.
	FileLimit int
	// Timeout is the silence that ends a connection, or an attempt at one: 8 s if 0.
	Timeout time.Duration
	// Random supplies keys: crypto/rand if nil. Seed it only in a simulation.
	Random io.Reader
}

// complete checks c, fills in its defaults and returns the static key pair.
func (c *Config) complete() (noise.DHKey, error) {
	if c.Rate != 0 && c.Rate < MinRate {
		return noise.DHKey{}, fmt.Errorf("a rate of %d bytes a second is too low: the least is %d", c.Rate, MinRate)
	}
	c.Rate = min(c.Rate, maxRate)
	c.Timeout = cmp.Or(c.Timeout, defaultTimeout)
	c.Version = plainText(c.Version, maxVersionText)
	if c.Random == nil {
		c.Random = rand.Reader
	}
	if c.Identity == (PrivateKey{}) {
		if err := c.draw(c.Identity[:]); err != nil {
			return noise.DHKey{}, err
		}
	}
	private, public := c.Identity, c.Identity.Public()
	return noise.DHKey{Private: private[:], Public: public[:]}, nil
}

// draw fills b with random bytes.
func (c *Config) draw(b []byte) error {
	if _, err := io.ReadFull(c.Random, b); err != nil {
		return fmt.Errorf("no random bytes for a key: %w", err)
	}
	return nil
}

func (c *Config) build() build { return build{wireVersion, c.Protocol, c.Version} }
