// Package client plays a match that a server runs, and hides the delay between them.
//
// The Client keeps the connection (dial.go, migration.go) and the Room, and passes each message on
// (receive.go). The work is done by the packages under internal, none of which knows the Client:
// netcode predicts the match or follows it in lockstep, levelcache finds its level, and stakes and career keep the profile.
//
// A Client is handed its time and its packets, and owns no clock. A Session is
// the thin shell that runs one on its own goroutine. Start reading at Update.
package client

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client/internal/career"
	"github.com/badsector-game/badsector/net/client/internal/diskqueue"
	"github.com/badsector-game/badsector/net/client/internal/levelcache"
	"github.com/badsector-game/badsector/net/client/internal/netcode"
	"github.com/badsector-game/badsector/net/client/internal/stakes"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// Client is one machine's end of a game. It is for one goroutine at a time.
type Client struct {
	cfg        Config
	transport  *transport.Client
	dialling   dialling
	succession succession
	// conn is nil while the server has yet to let the client in.
	conn *transport.Conn
	err  error

	players [sim.MaxCars]scene.Player
	room    Room
	// cup and recap are what the scene shows of those messages.
	cup    *scene.Cup
	recap  *scene.Recap
	disk   diskqueue.Queue
	levels *levelcache.Cache
	bettor stakes.Bettor
	career career.Tracker
	player *netcode.Player
	// awaited is a match whose level is on its way. Until then, game is nil.
	awaited *protocol.Match
	art     artWait
	game    netcode.Game
	// paused is the server's word, and wantsPause the player's request, which outlasts a connection.
	paused, wantsPause bool
	// fetch is the replay that has been asked for, on the connection fetchingOn.
	fetch      Fetch
	fetchingOn *transport.Conn

	matchDeadline, replayDeadline deadline

	now, lastFlush, updatedAt time.Duration
	report                    Report
}

// Dial starts to join the server at an address. The link stays the caller's to close.
func Dial(now time.Duration, link transport.Link, server netip.AddrPort, cfg Config) (*Client, error) {
	if len(cfg.Seats) > scene.MaxSeats {
		return nil, fmt.Errorf("at most %d people can play at one machine, not %d", scene.MaxSeats, len(cfg.Seats))
	}
	cfg.Log = cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	cfg.Transport.Protocol, cfg.Transport.FileLimit = protocol.Version, levels.MaxBytes
	c := &Client{cfg: cfg, bettor: stakes.Bettor{Book: cfg.Book, Log: cfg.Log}, now: now}
	c.levels = levelcache.New(cfg.Levels, cfg.Cache, &c.disk, cfg.Log)
	c.player = netcode.NewPlayer(netcode.Config{
		Optimism: cfg.Optimism, Without: cfg.Without, Tally: cfg.Tally, Log: cfg.Log, OnDesync: c.reportDesync, OnRepair: c.saveDesync,
	})
	c.dialling = dialling{link: c.watch(link, server), server: server, hello: protocol.Hello{
		Seats: slices.Clone(cfg.Seats), Name: cfg.Name, Ticket: cfg.Ticket, Ready: cfg.Pilot != nil,
	}}
	if err := c.dial(); err != nil {
		return nil, err
	}
	return c, nil
}

// sendInterval is how often a client speaks.
const sendInterval = time.Second / 30

// Update does all that is due by now, and returns when to call it next. Calling it sooner does no harm.
func (c *Client) Update(now time.Duration) (next time.Duration) {
	passed := now - c.now
	c.now = now
	if c.err == nil {
		c.transport.Poll(now)
		if c.err = c.receive(); c.err == nil {
			c.err = c.followHost()
		}
		if c.err == nil {
			c.err = c.checkDeadlines(passed)
		}
		c.updateProfile()
	}
	if c.err != nil || c.conn == nil || c.succession.waiting {
		return now + sendInterval
	}

	var inputs []byte
	next = now + sendInterval/2
	running := c.game != nil && c.game.Running() && !c.paused
	if running {
		var err error
		inputs, next, err = c.game.Advance(now)
		if c.countUpdates(); err != nil {
			c.err = garbled(err)
			c.conn.Close(transport.Left, c.err.Error())
			c.updateProfile()
		}
	}
	// While inputs flow, everything else rides with them: a packet's headers cost more than its contents.
	if inputs != nil || !running && now-c.lastFlush >= sendInterval || now-c.lastFlush >= 2*sendInterval {
		c.conn.Flush(now, inputs)
		c.lastFlush = now
	}
	return next
}

// Drive sets what the player in a seat is doing. A press counts even if it is over before the next tick.
func (c *Client) Drive(seat int, in sim.Input) { c.player.Drive(seat, in) }

// playing reports whether a state of the present match has come.
func (c *Client) playing() bool { return c.game != nil && c.game.Confirmed().Tick > 0 }

// plays reports whether the present match is the one that a message is about.
func (c *Client) plays(number protocol.MatchNumber) bool {
	return c.game != nil && c.game.Match().Number == number
}

// Pause asks to stop or resume the match. A server agrees only if it is for this player alone.
func (c *Client) Pause(on bool) {
	c.wantsPause = on
	c.send(&protocol.Pause{On: on})
}

func (c *Client) send(body protocol.Body) {
	if c.conn != nil {
		protocol.Pack(body).SendTo(c.conn)
	}
}

// Close says goodbye to the server.
func (c *Client) Close() {
	c.closeProfile()
	if conn := c.transport.Conn(); conn != nil {
		conn.Close(transport.Left, "")
	}
	c.err = cmp.Or(c.err, error(transport.Left))
}

// Status returns how the client is doing.
func (c *Client) Status() Status {
	status := Status{Stage: Waiting, Paused: c.paused, Handover: c.succession.handover, PasswordUnused: c.dialling.passwordUnused, Err: c.err}
	switch {
	case c.conn == nil && c.dialling.giveUpAt != 0:
		status.Stage, status.Left = Reconnecting, max(0, c.dialling.giveUpAt-c.now)
	case c.conn == nil:
		status.Stage = Connecting
	case c.awaited != nil:
		status.Stage = Downloading
		if file, ok := c.conn.Download(); ok && file.Total > 0 {
			status.Progress = float64(file.Done) / float64(file.Total)
		}
	case c.playing():
		status.Stage = Playing
	}
	return status
}
