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
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/testbed"
)

func TestAPotOutlivesItsHostAndIsSettledOnce(t *testing.T) {
	long(t)
	for name, killAt := range map[string]func(*rig) bool{
		"half-way":                func(m *rig) bool { return m.truth.Tick.Duration() > 10*time.Second },
		"as the results begin":    func(m *rig) bool { return m.truth.Match.Phase == sim.Results },
		"as it gives the verdict": func(m *rig) bool { return m.server.Register().Stakes.Pot.Decided },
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
			m.await("the end", time.Minute, func() bool { return len(m.successorsHosting()) == 1 && m.successorsHosting()[0].Server.Done() })
			m.Run(time.Second)

			decided := m.successorsHosting()[0].Server.Register().Stakes.Pot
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

// table is a match of 20 s, in which the host and each guest have staked 4 sectors. The host's book is the first.
func table(t *testing.T, netcode protocol.Netcode, guests int) (m *rig, books []*profile.Book) {
	t.Helper()
	long(t)
	punter := func() client.Config {
		book, err := profile.OpenBook(profile.Memory{})
		require.NoError(t, err)
		books = append(books, book)
		return client.Config{Book: book, Stake: 4}
	}
	m = startAs(t, 1, server.Config{Netcode: netcode, MaxCars: 1 + guests, TimeLimit: new(20 * time.Second)}, punter())
	for range guests {
		m.join(lan, punter())
	}
	m.server.SetStakes(true)
	m.Run(2 * time.Second)
	m.server.SetStakes(false)
	pot := m.server.Register().Stakes.Pot
	require.Equal(t, 4*len(books), pot.Total())
	return m, books
}

// settled returns how each book's one wager has ended, and the credits of them all.
func settled(t *testing.T, books []*profile.Book) (outcomes []wager.Outcome, credits int) {
	t.Helper()
	for _, book := range books {
		g, _ := book.Garage()
		require.Len(t, g.Receipts, 1)
		outcomes, credits = append(outcomes, g.Receipts[0].Outcome), credits+g.Credits
	}
	return outcomes, credits
}

func (m *rig) awaitLast(d time.Duration) {
	m.await("the moment", time.Minute, func() bool {
		return m.truth.Match.Phase == sim.Results || (m.truth.Match.Deadline-m.truth.Tick).Duration() <= d // sudden death may end early
	})
}

func TestAHostThatIsLeftBehindPaysOutNothing(t *testing.T) {
	for name, c := range map[string]struct {
		guests int
		left   time.Duration
		mishap func(*rig)
	}{
		"frozen":                       {2, 12 * time.Second, func(m *rig) { m.freeze(4 * time.Second) }},
		"frozen at the last moment":    {2, 50 * time.Millisecond, func(m *rig) { m.freeze(4 * time.Second) }},
		"frozen as the results begin":  {2, 0, func(m *rig) { m.freeze(4 * time.Second) }},
		"unheard by two guests of two": {2, 12 * time.Second, func(m *rig) { m.deafen(m.guests) }},
		// Its connections have yet to time out when its match ends.
		"unheard just before the end":     {2, 500 * time.Millisecond, func(m *rig) { m.deafen(m.guests) }},
		"unheard by three guests of four": {4, 12 * time.Second, func(m *rig) { m.deafen(m.guests[:3]) }},
	} {
		for _, netcode := range []protocol.Netcode{protocol.Snapshot, protocol.Lockstep} {
			t.Run(name+"/"+netcode.String(), func(t *testing.T) {
				m, books := table(t, netcode, c.guests)
				m.awaitLast(c.left)
				c.mishap(m)
				m.Run(40 * time.Second) // with room for sudden death
				require.Len(t, m.successorsHosting(), 1)
				outcomes, credits := settled(t, books)
				assert.Equal(t, wager.Void, outcomes[0], "the old host's stake")
				assert.Equal(t, 4*len(books), credits, "%v", outcomes)
			})
		}
	}
}

// deafen keeps the host's packets from some guests, and parts those from the others.
func (m *rig) deafen(apart []*testbed.Guest) {
	for _, far := range apart {
		far.Unheard = append(far.Unheard, m.address)
		for _, near := range m.guests[len(apart):] {
			far.Unheard, near.Unheard = append(far.Unheard, near.Host.Addr()), append(near.Unheard, far.Host.Addr())
		}
	}
}

func TestAHostThatLosesItsOnlyGuestSettlesOnlyIfTheGuestComesBack(t *testing.T) {
	m, books := table(t, protocol.Snapshot, 1)
	m.guests[0].Host.Outage(10 * time.Second)
	m.Run(25 * time.Second)
	_, credits := settled(t, books)
	assert.Equal(t, 8, credits)

	m, books = table(t, protocol.Snapshot, 1)
	m.guests[0].Host.Outage(25 * time.Second)
	m.Run(30 * time.Second)
	outcomes, _ := settled(t, books)
	assert.Equal(t, []wager.Outcome{wager.Void, wager.Void}, outcomes)
}

func TestAHostSettlesWhenGuestsQuitOrOnlySomeDrop(t *testing.T) {
	for name, c := range map[string]struct {
		mishap func(*rig)
		last   wager.Outcome
	}{
		"all quit":  {func(m *rig) { m.guests[0].Close(); m.guests[1].Close() }, wager.Forfeited},
		"one drops": {func(m *rig) { m.guests[1].Host.Outage(20 * time.Second) }, wager.Lost},
	} {
		m, books := table(t, protocol.Snapshot, 2)
		c.mishap(m)
		m.Run(25 * time.Second)
		outcomes, credits := settled(t, books)
		assert.Equal(t, c.last, outcomes[2], name)
		assert.Equal(t, 12, credits, name)
	}
}
