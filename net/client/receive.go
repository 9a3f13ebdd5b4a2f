package client

import (
	"fmt"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/client/internal/levelcache"
	"github.com/badsector-game/badsector/net/client/internal/netcode"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// receive takes in all that has come from the server. After an error it hangs up, saying why.
func (c *Client) receive() (err error) {
	conn := c.transport.Conn()
	if conn == nil {
		return nil
	}
	defer func() {
		if err != nil {
			conn.Close(transport.Left, err.Error())
		}
	}()
	if c.conn == nil {
		if err := c.arrive(conn); err != nil {
			return garbled(err)
		}
	}
	for event := range conn.Events() {
		switch {
		case event.Kind == transport.Latest && c.game != nil:
			err = garbled(c.game.Receive(c.now, event.Data))
			c.countUpdates()
		case event.Kind == transport.Ordered || event.Kind == transport.Unordered:
			err = c.handle(event.Data)
		case event.Kind == transport.File && event.Tag == protocol.LevelFile && c.awaited != nil:
			bundle := event.Data
			err = c.afterArt(bundle, func() error { return c.receiveLevel(bundle) })
		case event.Kind == transport.File && event.Tag == protocol.CheckpointFile:
			err = c.receiveCheckpoint(event.Data)
		case event.Kind == transport.File && event.Tag == protocol.ReplayFile:
			c.receiveReplay(event.Data)
		}
		if err != nil {
			return err
		}
	}
	if c.awaited == nil {
		return nil
	}
	if c.art.arrived != nil {
		return c.art.poll()
	}
	return c.load(c.levels.Poll(c.now))
}

// garbled blames the server for an error, unless that is nil.
func garbled(cause error) error {
	if cause == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", ErrGarbled, cause)
}

// handle acts on a reliable message.
func (c *Client) handle(data []byte) error {
	body, err := protocol.Unpack(data)
	if err != nil {
		return garbled(err)
	}
	switch m := body.(type) {
	case *protocol.Match:
		c.game, c.awaited, c.recap = nil, m, nil
		c.room.Match, c.room.Ballot, c.room.Voted = *m, nil, NoVote
		return c.afterArt(nil, func() error { return c.load(c.levels.Seek(c.now, m.LevelName, m.LevelHash)) })
	case *protocol.Player:
		c.players[m.Car] = scene.Player{Name: m.Name, Colour: m.Colour, Bot: m.Bot, Look: m.Look, Idle: m.Idle}
	case *protocol.Cup:
		c.room.Cup, c.cup, c.report.Cup = *m, m.Table(), m.Report(c.report.Cup)
	case *protocol.Recap:
		if c.plays(m.Match) {
			c.recap = &m.Recap
		}
	case *protocol.Pot:
		if c.room.Pot = wager.Pot(*m); c.cfg.Book != nil {
			c.bettor.ReceivePot(&c.room.Pot, c.room.Self)
		}
	case *protocol.Pings:
		for _, ping := range m.Cars {
			c.players[ping.Car].Ping = ping.RoundTrip
		}
	case *protocol.Succession:
		c.succession.brief(m, c.room.Self)
	case *protocol.News:
		if c.succession.note(m); c.plays(m.Match) && protocol.IsNews(m.Event.Kind) {
			return garbled(c.game.Handle(c.now, m))
		}
	case *protocol.Member:
		// The host's screens reach into the server, so none at another machine can make this client the host.
		m.Host = m.Host && (m.ID != c.room.Self || c.cfg.Ticket != protocol.Ticket{})
		return garbled(c.room.update(m))
	case *protocol.State:
		if c.plays(m.Match) {
			return garbled(c.game.Handle(c.now, m))
		}
	case *protocol.Pause:
		if c.paused = m.On; c.game != nil {
			return garbled(c.game.Handle(c.now, m))
		}
	default:
		return garbled(c.room.handle(c.now, body))
	}
	return nil
}

func (c *Client) receiveLevel(bundle []byte) error {
	level, err := c.levels.Receive(bundle)
	if err != nil {
		return fmt.Errorf("%w: %w", ErrDownload, err)
	}
	return c.load(level, false)
}

// load acts on the level cache's answer, and enters the awaited match once there is a level. Every match begins here.
func (c *Client) load(level *levelcache.Level, download bool) error {
	announced := c.awaited
	if download {
		c.send(&protocol.WantLevel{Match: announced.Number})
	}
	if level == nil {
		return nil
	}
	figures, err := rules.Parse("the host's rules", []byte(announced.Rules))
	if err != nil {
		return fmt.Errorf("%w: %w", errRules, err)
	}
	if err := level.Supports(announced.Settings.Mode); err != nil {
		return fmt.Errorf("%w: %w", errLevel, err)
	}
	m := netcode.Match{
		Number: announced.Number, Netcode: announced.Netcode, Seats: announced.Cars, Conn: c.conn,
		Level: level.Level, World: sim.NewWorld(level.Arena, figures, announced.Settings),
	}
	for _, car := range m.Seats {
		if c.cfg.Pilot != nil {
			m.Drivers = append(m.Drivers, c.cfg.Pilot(m.World, car))
		}
	}
	c.game, c.awaited = c.player.Join(m), nil
	c.bettor.MatchBegun()
	c.report.Level, c.report.LevelHash = level.ID, level.Hash.String()
	c.send(&protocol.Ready{Match: m.Number})
	return nil
}
