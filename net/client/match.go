package client

import (
	"errors"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/lockstep"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/snapshot"
)

// match is a client's part in one match.
type match struct {
	*Client
	number  protocol.MatchNumber
	level   *levels.Level
	world   *sim.World
	own     sim.CarSet
	drivers []Driver
	// follower is nil except in key sharing, where it takes the place of decoder and clock.
	follower *lockstep.Follower

	// heard is the match as of the newest snapshot, with the cars in seen known in full.
	decoder *snapshot.Decoder
	heard   sim.State
	seen    sim.CarSet
	// stale is set when heard has moved on, and the prediction has yet to follow.
	stale bool
	// quietUntil is the tick before which a failed sync check is not news.
	quietUntil sim.Tick

	// current is the prediction for the client's own tick, and previous for the one before.
	previous, current sim.State
	clock             clock
	// jumpTo, if not 0, is the tick that the clock has been set to.
	jumpTo sim.Tick
	// setAt is the tick at which the clock was last set. What the server says of earlier inputs means nothing.
	setAt sim.Tick
	fades [sim.MaxCars]fade

	// turns holds the latest ticks' commands. The server has those up to received, and was sent those up to sent.
	turns          [snapshot.MaxLead]turn
	received, sent sim.Tick
	// lateAcks counts the packets in a row whose newest snapshot had already come by the tick before.
	lateAcks int

	// Room to work in, so that nothing is allocated.
	frame    sim.Frame
	events   []sim.Event
	shown    sim.State
	alone    sim.Car
	outgoing snapshot.Inputs
	packet   bitpack.Stream
}

// turn is what this machine put into one tick.
type turn struct {
	snapshot.Command
	verdicts [scene.MaxSeats]sim.Verdict
}

func (c *Client) newMatch(number protocol.MatchNumber, level *levels.Level, world *sim.World) *match {
	m := &match{Client: c, number: number, level: level, world: world, decoder: snapshot.NewDecoder(world, number)}
	m.decoder.Tally = c.cfg.Tally
	for _, id := range c.seats {
		m.own = m.own.With(id)
		if c.cfg.Pilot != nil {
			m.drivers = append(m.drivers, c.cfg.Pilot(world, id))
		}
	}
	c.feed.forget()
	c.guesses.forget()
	return m
}

// started reports whether a snapshot has come.
func (m *match) started() bool { return m.heard.Tick > 0 }

// hear takes in a snapshot.
func (m *match) hear(data []byte) error {
	news, err := m.decoder.Decode(data)
	if errors.Is(err, snapshot.ErrStale) {
		return nil
	} else if err != nil {
		return garbled(err)
	}
	if !m.started() {
		m.cfg.Log.Info("playing", "level", m.level.Name, "tick", news.Tick)
	}
	before := m.standing()
	m.seen, m.stale = m.decoder.State(&m.heard), true
	m.countProgress(before)
	m.checkSync(news)
	m.keepTime(news)
	for _, notice := range news.Notices {
		m.told(notice)
	}
	m.settleGuesses()
	return nil
}

// checkSync reports a failed check to the server, which answers with a full state.
func (m *match) checkSync(news *snapshot.News) {
	if news.InSync || news.Tick < m.quietUntil {
		return
	}
	// One fault may fail several checks before the cure arrives.
	m.quietUntil = news.Tick + 2*rules.TickRate
	m.reportDesync(news.Tick, news.Checked)
}

func (m *match) reportDesync(tick sim.Tick, part snapshot.Part) {
	m.report.Desyncs++
	m.cfg.Log.Warn("desync", "name", m.room.Member(m.room.Self).Name, "tick", tick, "part", part.String())
	m.send(&protocol.Desync{Match: m.number, Tick: tick, Part: part})
}

// maxLead leaves room in the rings for the snapshots that are on their way.
const maxLead = snapshot.MaxLead * 3 / 4

// keepTime bends the clock by what a snapshot says, or sets it if it is far out, as it is at first.
func (m *match) keepTime(news *snapshot.News) {
	line, lead := m.conn.Stats(), max(m.current.Tick, m.jumpTo)-news.Tick
	inTime := lead >= 0 && lead <= maxLead
	if inTime && news.Input > m.received && news.Input <= m.current.Tick {
		m.received = news.Input
		inTime = news.Input <= m.setAt || m.clock.steer(news.Input-news.Tick, line.Loss)
	}
	if !inTime {
		m.jumpTo = news.Tick + min(m.clock.set(m.now, line.RTT), maxLead-maxError)
		m.setAt, m.received, m.sent = m.jumpTo, m.jumpTo, m.jumpTo
	}
}

// ticksPerPacket makes 30 packets a second.
const ticksPerPacket = 2

// inputs returns a packet of at most room bytes with the commands that the server lacks, or nil if none is due.
func (m *match) inputs(room int) []byte {
	now := m.current.Tick
	if now-m.sent < ticksPerPacket || m.slips() {
		return nil
	}
	m.sent = now
	return m.pack(room)
}

// pack returns a packet of at most room bytes with the commands after received, up to sent.
func (m *match) pack(room int) []byte {
	now := m.sent
	// If they do not all fit, the oldest are the likeliest to have arrived, and the least use if not.
	for count := min(now-m.received, snapshot.MaxCommands); count > 0; count-- {
		m.outgoing.Match, m.outgoing.Commands = m.number, m.outgoing.Commands[:0]
		for tick := now - count + 1; tick <= now; tick++ {
			m.outgoing.Commands = append(m.outgoing.Commands, m.turnAt(tick).Command)
		}
		m.packet = bitpack.Writer(m.packet.Bytes())
		if m.outgoing.Code(&m.packet, len(m.seats), now); len(m.packet.Bytes()) <= room {
			return m.packet.Bytes()
		}
	}
	return nil
}

// slips reports whether to put off a packet by a tick, so that from now on each
// leaves just after a snapshot has come and not just before. The sooner that a
// snapshot is acknowledged, the younger the baselines, and the smaller the next.
func (m *match) slips() bool {
	// One or two prove nothing on a line with jitter.
	const enough = 8
	now := m.current.Tick
	if m.lateAcks++; m.turnAt(now).Shown != m.turnAt(now-1).Shown {
		m.lateAcks = 0
	}
	return m.lateAcks == enough
}

func (m *match) turnAt(tick sim.Tick) *turn { return &m.turns[tick%snapshot.MaxLead] }

// PlantDesync damages one part of what the client has decoded, as a bug would, to prove the sync check.
func (c *Client) PlantDesync(part snapshot.Part) {
	if c.sharesKeys() {
		c.match.follower.Corrupt(part)
	} else if c.match != nil {
		c.match.decoder.Corrupt(part)
	}
}
