package netcode

import (
	"errors"
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/snapshot"
)

// predictor is a Game with snapshots. Its current state is a prediction.
type predictor struct {
	*timeline
	decoder *snapshot.Decoder
	// stale is set when confirmed has moved on, and the prediction has yet to follow.
	stale bool
	// quietUntil is the tick before which a failed sync check is not reported.
	quietUntil sim.Tick

	clock clock
	// jumpTo, if not 0, is the tick that the clock has been set to.
	jumpTo sim.Tick
	// setAt is the tick at which the clock was last set. What the server says of earlier inputs means nothing.
	setAt    sim.Tick
	fades    [sim.MaxCars]fade
	ballFade ballFade
	// lateAcks counts the packets in a row whose newest snapshot had already come by the tick before.
	lateAcks int

	// Room to work in, so that nothing is allocated.
	frame  sim.Frame
	events []sim.Event
	shown  sim.State
	alone  sim.Car
}

func newPredictor(shared *timeline) *predictor {
	m := &predictor{timeline: shared, decoder: snapshot.NewDecoder(shared.match.World, shared.match.Number)}
	m.decoder.Tally, m.guesses.trackers[scene.GuessPickup].Recoveries = m.cfg.Tally, m.pickupRecoveries
	return m
}

func (m *predictor) Receive(now time.Duration, data []byte) error {
	news, err := m.decoder.Decode(data)
	if errors.Is(err, snapshot.ErrStale) {
		return nil
	} else if err != nil {
		return err
	}
	m.confirm(m.decoder.State)
	m.stale = true
	m.checkSync(news)
	m.keepTime(now, news)
	for _, notice := range news.Notices {
		m.confirmedEvent(notice)
	}
	m.settleGuesses()
	return nil
}

func (m *predictor) Handle(now time.Duration, body protocol.Body) error {
	switch body := body.(type) {
	case *protocol.Pause:
		m.clock.resume(now)
	case *protocol.News:
		m.confirmedEvent(body.Event)
	}
	return nil
}

func (m *predictor) Running() bool { return m.confirmed.Tick > 0 }

// ticksPerPacket makes 30 packets a second.
const ticksPerPacket = 2

func (m *predictor) Advance(now time.Duration) (commands []byte, next time.Duration, err error) {
	m.reconcile()
	for m.clock.due(now) {
		m.tick()
	}
	if room := m.match.Conn.Room(now); m.current.Tick-m.sent >= ticksPerPacket && !m.slips() {
		m.sent = m.current.Tick
		commands = m.pack(room)
	}
	return commands, m.clock.next, nil
}

func (m *predictor) Observe(now time.Duration, into *scene.Scene) {
	if m.observe(into) {
		m.overlay(&into.Previous, lastTick)
		m.overlay(&into.Current, thisTick)
		into.Updated, into.Blend, into.Guesses = m.decoder.Picture().AsOf, m.clock.blend(now), m.listGuesses(into.Guesses)
	}
}

// overlay adds the guesses and the smoothing to a composed state.
func (m *predictor) overlay(shown *sim.State, at moment) {
	m.applyGuesses(shown)
	for id := range sim.CarID(sim.MaxCars) {
		if m.moves(id) && !m.cfg.Without.Has(snapshot.Smoothing) {
			m.fades[id].apply(&shown.Cars[id], at)
		}
	}
	if !m.cfg.Without.Has(snapshot.Smoothing | snapshot.Prediction) {
		m.ballFade.apply(&shown.Ball, at)
	}
}

func (m *predictor) Measure(line scene.Line) scene.Line {
	line.Lead = m.current.Tick - m.confirmed.Tick
	return line
}

func (m *predictor) Corrupt(part snapshot.Part) { m.decoder.Corrupt(part) }

// checkSync reports a failed check to the server, which answers with a full state.
func (m *predictor) checkSync(news *snapshot.News) {
	if news.InSync || news.Tick < m.quietUntil {
		return
	}
	// One fault may fail several checks before the cure arrives.
	m.quietUntil = news.Tick + 2*rules.TickRate
	m.reportDesync(news.Tick, news.Checked)
}

// maxLead leaves room in the rings for the snapshots that are on their way.
const maxLead = snapshot.MaxLead * 3 / 4

// keepTime bends the clock by what a snapshot says, or sets it if it is far out, as it is at first.
func (m *predictor) keepTime(now time.Duration, news *snapshot.News) {
	line, lead := m.match.Conn.Stats(), max(m.current.Tick, m.jumpTo)-news.Tick
	inTime := lead >= 0 && lead <= maxLead
	if inTime && news.Input > m.received && news.Input <= m.current.Tick {
		m.received = news.Input
		inTime = news.Input <= m.setAt || m.clock.steer(news.Input-news.Tick, line.Loss)
	}
	if !inTime {
		m.jumpTo = news.Tick + min(m.clock.set(now, line.RTT), maxLead-maxError)
		m.setAt, m.received, m.sent = m.jumpTo, m.jumpTo, m.jumpTo
	}
}

// slips reports whether to put off a packet by a tick, so that from now on each
// leaves just after a snapshot has come and not just before. The sooner that a
// snapshot is acknowledged, the younger the baselines, and the smaller the next.
func (m *predictor) slips() bool {
	// One or two prove nothing on a line with jitter.
	const enough = 8
	now := m.current.Tick
	if m.lateAcks++; m.commandAt(now).Shown != m.commandAt(now-1).Shown {
		m.lateAcks = 0
	}
	return m.lateAcks == enough
}
