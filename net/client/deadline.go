package client

import (
	"fmt"
	"time"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// stallTimeout is how long a client waits for a server that is heard, but sends nothing of what is awaited.
// It outlasts the transport's own wait, whose message says more.
const stallTimeout = 30 * time.Second

// progress changes whenever something that a client may wait for comes nearer.
type progress struct {
	snapshots int
	// file is the level or replay that is arriving, and message the bytes so far of a long message, such as a checkpoint.
	file    transport.Progress
	message int
}

// deadline measures how long a wait has gone without progress.
type deadline struct {
	last   progress
	waited time.Duration
}

func (d *deadline) missed(passed time.Duration, now progress) bool {
	if d.waited += passed; now != d.last {
		*d = deadline{last: now}
	}
	return d.waited > stallTimeout
}

// checkDeadlines gives up what has been awaited for too long. A new connection does not start the
// wait afresh, or a path that carries handshakes and nothing else would be dialled for ever.
func (c *Client) checkDeadlines(passed time.Duration) error {
	if c.conn == nil {
		return nil // dialling has its own
	}
	passed = min(passed, time.Second) // more is this machine's own sleep
	var arriving progress
	// A successor's checkpoints come all the time, and so do short messages.
	if file, ok := c.conn.Download(); ok && file.Tag != protocol.CheckpointFile {
		arriving.file = file
	}
	if c.fetch.Pending && c.replayDeadline.missed(passed, arriving) {
		c.fetch = Fetch{Err: fmt.Errorf("%w: nothing of it came for %v", ErrNoReplay, stallTimeout)}
	}
	if size := c.conn.Stats().Arriving; size > transport.MaxUnordered {
		arriving.message = size
	}
	arriving.snapshots = c.report.Snapshots
	if c.paused || c.wantsPause || c.art.arrived != nil { // the page has its own for the art
		c.matchDeadline = deadline{}
	}
	if !c.matchDeadline.missed(passed, arriving) {
		return nil
	}

	err := &transport.Error{Reason: transport.Stalled, Detail: fmt.Sprintf("the host sent %s for %v", c.lacking(), stallTimeout)}
	c.conn.Close(err.Reason, err.Detail)
	if c.awaited != nil {
		return fmt.Errorf("%w: %w", ErrDownload, err)
	}
	return err
}

// lacking names what the client is waiting for.
func (c *Client) lacking() string {
	switch {
	case c.awaited != nil:
		return "nothing of the level"
	case c.game == nil:
		return "no word of what is being played"
	}
	return "no state of the match"
}
