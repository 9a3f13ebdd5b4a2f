package client

import (
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
)

// Observe fills in the scene as of the last Update, reusing its memory. Between
// two matches it leaves the last picture standing.
func (c *Client) Observe(into *scene.Scene) {
	into.Events, into.Guesses = into.Events[:0], into.Guesses[:0]
	into.Players, into.Paused, into.Line = c.players, c.paused, c.line()
	bet, _ := c.room.Pot.BetOf(uint32(c.room.Self))
	into.Pot, into.Stake = c.room.Pot.Total(), bet.Sectors
	m := c.match
	if m == nil || m.current.Tick == 0 {
		return
	}
	into.Level, into.World, into.Seats = m.level, m.world, append(into.Seats[:0], c.seats...)
	m.compose(&into.Previous, &m.previous, lastTick)
	m.compose(&into.Current, &m.current, thisTick)
	into.Seen, into.Ghosts, into.Updated = m.seen, m.heard.Cars, m.decoder.Picture().AsOf
	switch {
	case c.paused:
		into.Blend = 1
	case c.sharesKeys():
		into.Blend = m.follower.Blend(c.now)
	default:
		into.Blend = m.clock.blend(c.now)
	}
	into.Events = c.feed.drain(into.Events)
	into.Guesses = m.listGuesses(into.Guesses)
}

// compose makes a state fit to show out of a predicted one. Motion comes from the
// prediction. What must never be taken back comes from the server, or from a guess.
func (m *match) compose(shown, predicted *sim.State, at moment) {
	*shown = *predicted
	shown.Scores, shown.Pickups, shown.Flags = m.heard.Scores, m.heard.Pickups, m.heard.Flags
	m.applyGuesses(shown)

	for i := range shown.Cars {
		id, car, heard := sim.CarID(i), &shown.Cars[i], &m.heard.Cars[i]
		technique := snapshot.Reckoning
		if m.own.Has(id) {
			technique = snapshot.Prediction
		}
		if !m.seen.Has(id) || m.cfg.Without.Has(technique) {
			*car = *heard
			continue
		}
		car.Health = heard.Health
		if !m.cfg.Without.Has(snapshot.Smoothing) {
			m.fades[id].apply(car, at)
		}
	}
}

func (c *Client) line() scene.Line {
	if c.conn == nil {
		return scene.Line{}
	}
	stats := c.conn.Stats()
	line := scene.Line{
		Ping: stats.RTT, Jitter: stats.Jitter, Loss: stats.Loss, BytesDown: stats.BytesReceived, BytesUp: stats.BytesSent,
		Corrections: c.report.Corrections, Desyncs: c.report.Desyncs, Threshold: c.guesses.books[scene.GuessHit].Threshold.Value(),
	}
	for i := range c.guesses.books {
		tally := c.guesses.books[i].Tally
		line.GuessesShown += tally.Shown
		line.GuessesPadded += tally.Padded
		line.GuessesDenied += tally.Denied
	}
	if c.match != nil {
		line.Lead = c.match.current.Tick - c.match.heard.Tick
	}
	if c.sharesKeys() {
		line.InputDelay, line.Stalls = max(0, c.match.sent-c.match.current.Tick), c.report.stalls
	}
	return line
}
