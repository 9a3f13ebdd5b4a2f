package server

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/levelcache"
	"github.com/badsector-game/badsector/net/server/internal/netcode"
	"github.com/badsector-game/badsector/net/server/internal/roster"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// peer is a member's connection.
type peer struct {
	*roster.Member
	// conn has ended while the member is away.
	conn *transport.Conn
	// match is the number under which the present match was announced to it.
	match                              protocol.MatchNumber
	wantsPause                         bool
	requests                           requests
	chatLimit, hornLimit, controlLimit rateLimit
	// claim waits for its turn to be judged.
	claim    *protocol.Claim
	lastTold string
	replay   replayUpload
	// inputs is room to decode in.
	inputs snapshot.Inputs
	matchState
}

// matchState is a peer's part in one match.
type matchState struct {
	wantsLevel, sentLevel bool
	// loadTime is how long it has had all that it needs to enter the match, and has not, as of loadCheckedAt.
	loadTime, loadCheckedAt time.Duration
	vote                    *protocol.Vote
	// stream is nil until the client is ready.
	stream   netcode.Stream
	commands netcode.Commands
}

func (p *peer) inMatch() bool { return p.stream != nil }

func (p *peer) send(body protocol.Body) { protocol.Pack(body).SendTo(p.conn) }

// invite tells a peer of a match, and forgets any part that it had in one.
func (p *peer) invite(g *game) {
	p.matchState = matchState{}
	if !p.replay.sending {
		p.conn.CancelFiles()
	}
	p.match++
	announcement := g.announcement
	announcement.Number = p.match
	for _, d := range p.Drivers {
		announcement.Cars = append(announcement.Cars, d.Car)
	}
	p.send(&announcement)
	if g.ballot.Len() > 0 {
		p.send(g.ballot.Message())
	}
}

// offerLevel sends the level to a client that has asked for it, once.
func (p *peer) offerLevel(level *levelcache.Entry, log *slog.Logger) {
	if !p.wantsLevel || p.sentLevel {
		return
	}
	bundle, ready, err := level.Bundle()
	if p.sentLevel = ready; ready && err == nil {
		err = p.conn.SendFile(protocol.LevelFile, bundle)
	}
	if err != nil {
		log.Error("cannot send the level", "level", level.Name, "error", err)
		p.conn.Close(transport.Refused, protocol.NoLevel)
	}
}

// loadTimeout outlasts a client's own, so that the message which says more comes first.
const loadTimeout = 45 * time.Second

// checkLoading drops a peer that holds seats but never gets ready. While something is on its way there, the transport keeps the deadline.
func (p *peer) checkLoading(now time.Duration) {
	if p.inMatch() {
		return
	}
	if p.conn.FilesPending() == 0 && !p.conn.Stats().Unacked {
		p.loadTime += min(now-p.loadCheckedAt, time.Second) // more is this machine's own sleep
	}
	if p.loadCheckedAt = now; p.loadTime > loadTimeout {
		p.conn.Close(transport.Stalled, fmt.Sprintf("the level was not loaded within %v", loadTimeout))
	}
}

// readInputs queues a packet's commands, unless it reports that they are out of range or too far ahead.
func (p *peer) readInputs(data []byte, now sim.Tick) (ok bool) {
	stream := bitpack.Reader(data)
	p.inputs.Match = p.match
	p.inputs.Code(&stream, len(p.Drivers), now)
	return errors.Is(stream.Err(), snapshot.ErrStale) || stream.Err() == nil && p.commands.Add(p.inputs.Commands, now)
}

// drive puts a peer's inputs for a tick into its frame. Lag compensation happens here: a beam
// is judged against what its shooter was shown, and the verdict goes in with the inputs.
func (p *peer) drive(tick sim.Tick, frame *sim.Frame) {
	command := p.commands.Take(tick)
	for seat, d := range p.Drivers {
		frame.Inputs[d.Car], frame.Verdicts[d.Car] = command.Seats[seat], p.stream.Judge(d.Car, command, seat)
	}
}

// flush sends the peer all that is due.
func (p *peer) flush(now time.Duration, updateDue bool) {
	if p.inMatch() {
		p.stream.Flush(p.conn, now, updateDue)
	} else {
		p.conn.Flush(now, nil)
	}
}
