package client

import (
	"errors"
	"fmt"
	"net/netip"
	"time"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// dialling is how a client gets in, and back in.
type dialling struct {
	link   transport.Link
	server netip.AddrPort
	hello  protocol.Hello
	// giveUpAt is set while a lost connection is being replaced, and againAt while the server has said to ask again.
	giveUpAt, againAt time.Duration
	passwordUnused    bool
}

func (c *Client) dial() error {
	d := &c.dialling
	dialled, err := transport.Dial(c.now, d.link, d.server, c.cfg.Transport, protocol.Marshal(&d.hello))
	if err != nil {
		return err
	}
	if c.transport != nil {
		c.report.DroppedPackets += c.transport.Dropped()
	}
	c.transport = dialled
	return nil
}

// arrive takes up a connection that the server has just accepted.
func (c *Client) arrive(conn *transport.Conn) error {
	var welcome protocol.Welcome
	if err := protocol.Unmarshal(c.transport.Welcome(), &welcome); err != nil {
		return err
	}
	c.conn, c.dialling.hello.Ticket, c.dialling.giveUpAt = conn, welcome.Ticket, 0
	unused := c.transport.PasswordUnused()
	if unused && !c.dialling.passwordUnused {
		c.cfg.Log.Warn("this server has no password, so yours was not used and anybody can join")
	}
	c.dialling.passwordUnused = unused
	c.volunteer()
	c.Claim(c.cfg.OwnerKey)
	c.cup = nil
	c.bettor.Connected()
	if c.wantsPause {
		c.Pause(true)
	}
	// The server is about to tell of everything anew.
	c.room = Room{Self: welcome.Member, Chat: c.room.Chat, Lobby: c.room.Lobby, Match: c.room.Match, Honks: c.room.Honks, Voted: NoVote}
	return nil
}

// Redial drops the connection, and asks for the same seats from a server that
// knows this client's ticket. The last picture stands until that server's first.
func (c *Client) Redial(link transport.Link, server netip.AddrPort) error {
	d := &c.dialling
	if c.conn != nil {
		c.conn.Close(transport.TimedOut, "")
		line := c.line()
		c.report.BytesDown, c.report.BytesUp = c.report.BytesDown+line.BytesDown, c.report.BytesUp+line.BytesUp
	}
	if self := c.room.Member(c.room.Self); self.ID != protocol.Nobody {
		d.hello.Name, d.hello.Seats = self.Name, nil
		for _, seat := range self.Seats {
			d.hello.Seats = append(d.hello.Seats, seat.Seat)
		}
	}
	c.conn, c.game, c.awaited, c.paused = nil, nil, nil, false
	c.levels.Cancel()
	c.art = artWait{}
	if server != d.server {
		c.cfg.Transport.ServerKey = transport.Fingerprint{} // a successor has its own, and the old host has vouched for its address
	}
	d.link, d.server, d.giveUpAt = link, server, c.now+max(c.cfg.Persistence, leastPersistence)
	return c.dial()
}

// leastPersistence is time for a handshake on a bad line.
const leastPersistence = 8 * time.Second

// persist dials again if that may help. Otherwise it returns why the connection has ended, if it has.
func (c *Client) persist() error {
	d, err := &c.dialling, c.transport.Err()
	lost := errors.Is(err, transport.TimedOut) || errors.Is(err, transport.Backlogged)
	switch {
	case d.giveUpAt != 0 && c.now >= d.giveUpAt:
		return &transport.Error{Reason: transport.TimedOut, Detail: "the host does not answer"}
	case d.giveUpAt != 0 && errors.Is(err, transport.NoAnswer):
		return c.dial()
	case lost && c.cfg.Persistence > 0:
		c.cfg.Log.Info("reconnecting", "why", err)
		return c.Redial(d.link, d.server)
	case ended(err, transport.Refused, protocol.AskAgain) && !d.hello.Again:
		return c.askAgain()
	case ended(err, transport.HostQuit, protocol.Finished):
		return ErrFinished
	case c.awaited != nil && (ended(err, transport.Refused, protocol.NoLevel) || errors.Is(err, transport.BadData) || errors.Is(err, transport.Stalled)):
		return fmt.Errorf("%w: %w", ErrDownload, err)
	}
	return err
}

// askAgain dials once more, when the server has had time to see whether this player's other connection is alive.
func (c *Client) askAgain() error {
	d := &c.dialling
	if d.againAt == 0 {
		d.againAt = c.now + protocol.DeadAfter*5/4
	}
	if c.now < d.againAt {
		return nil
	}
	d.hello.Again = true
	return c.dial()
}

func ended(err error, reason transport.Reason, detail string) bool {
	e, ok := errors.AsType[*transport.Error](err)
	return ok && e.Reason == reason && e.Detail == detail
}
