package match

import (
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/client"
)

// book returns where the party's client keeps its wagers and its career, or nil.
func (p Party) book() client.Book {
	switch {
	case p.Book == nil:
		return nil
	case p.Headless:
		return wagersOnly{p.Book}
	}
	return p.Book
}

// wagersOnly keeps a bot's driving out of the player's career.
type wagersOnly struct{ *profile.Book }

func (wagersOnly) Record(wager.Performance) {}

// SetStake changes the party's stake, from its next bet on.
func (m *Match) SetStake(sectors int) {
	m.Stake = sectors
	m.Do(func(c *client.Client) { c.Stake(sectors) })
}
