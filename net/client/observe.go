package client

import "github.com/badsector-game/badsector/engine/scene"

// Observe fills in the scene as of the last Update, reusing its memory. Between
// two matches it leaves the last picture standing.
func (c *Client) Observe(into *scene.Scene) {
	into.Events, into.Guesses = into.Events[:0], into.Guesses[:0]
	into.Players, into.Paused, into.Line = c.players, c.paused, c.line()
	into.Cup, into.Recap = c.cup, c.recap
	bet, _ := c.room.Pot.BetOf(uint32(c.room.Self))
	into.Pot, into.Stake = c.room.Pot.Total(), bet.Sectors
	if c.game != nil {
		c.game.Observe(c.now, into)
	}
	if c.paused {
		into.Blend = 1
	}
}

func (c *Client) line() scene.Line {
	if c.conn == nil {
		return scene.Line{}
	}
	stats := c.conn.Stats()
	line := scene.Line{Ping: stats.RTT, Jitter: stats.Jitter, Loss: stats.Loss, BytesDown: stats.BytesReceived, BytesUp: stats.BytesSent}
	if c.player.Measure(&line); c.game != nil {
		line = c.game.Measure(line)
	}
	return line
}
