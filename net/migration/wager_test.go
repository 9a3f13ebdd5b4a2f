package migration_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
)

func TestAPotOutlivesItsHostAndIsSettledOnce(t *testing.T) {
	long(t)
	for name, killAt := range map[string]func(*match) bool{
		"half-way":                func(m *match) bool { return m.truth.Tick.Duration() > 10*time.Second },
		"as it gives the verdict": func(m *match) bool { return m.truth.Match.Phase == sim.Results },
	} {
		t.Run(name, func(t *testing.T) {
			m := start(t, 1, server.Config{Stakes: true, Matches: 1, TimeLimit: new(20 * time.Second)})
			var books []*profile.Book
			for range 3 {
				book, err := profile.OpenBook(profile.Memory{})
				require.NoError(t, err)
				m.join(lan, client.Config{Book: book, Stake: 4})
				books = append(books, book)
			}
			m.await("the moment", time.Minute, func() bool { return killAt(m) })
			pot := m.server.Register().Stakes.Pot
			require.Equal(t, 3*4+3*4, pot.Total())
			m.kill()
			m.await("the end", time.Minute, func() bool { return len(m.heirsHosting()) == 1 && m.heirsHosting()[0].Server.Done() })
			m.Run(time.Second)

			decided := m.heirsHosting()[0].Server.Register().Stakes.Pot
			require.True(t, decided.Decided)
			require.Equal(t, pot.ID, decided.ID)
			if pot.Decided {
				decided = pot // the first verdict is the one that counts
			}
			for i, book := range books {
				bet, _ := decided.BetOf(uint32(m.guests[i].Room().Self))
				g, _ := book.Garage()
				require.Len(t, g.Receipts, 1)
				assert.Contains(t, []wager.Outcome{wager.Won, wager.Lost}, g.Receipts[0].Outcome)
				assert.Equal(t, bet.Prize, g.Credits)
				assert.Len(t, g.Bad(), 4-4*min(1, bet.Prize))
				assert.Equal(t, 1, g.Career.Total().Matches)
			}
		})
	}
}
