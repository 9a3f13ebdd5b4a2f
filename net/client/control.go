package client

import (
	"slices"

	"github.com/badsector-game/badsector/net/protocol"
)

// Control works one of the host's controls. The server obeys only whoever is in charge.
func (c *Client) Control(control protocol.Control) {
	control.Match = c.room.Match.Number
	c.send(&control)
}

// SetUp chooses what is played, as Control does anything else.
func (c *Client) SetUp(setUp protocol.SetUp) {
	setUp.Rounds = slices.Clone(setUp.Rounds)
	c.send(&setUp)
}

// Claim asks for a dedicated server's controls, now and after every lost connection.
func (c *Client) Claim(key protocol.OwnerKey) {
	if c.cfg.OwnerKey = key; key != nil {
		c.send(key.Claim(c.transport.Key()))
	}
}
