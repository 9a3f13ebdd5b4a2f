package discovery

import (
	"cmp"
	"crypto/rand"
	"net/netip"
	"slices"
	"time"
)

// Match is a server that has answered.
type Match struct {
	Info
	Address netip.AddrPort `json:"address"`
	// Ping is the round trip.
	Ping time.Duration `json:"-"`
}

const (
	// forgetAfter lets a server miss two rounds.
	forgetAfter = 3500 * time.Millisecond
	maxMatches  = 256
)

// list is what a search has learnt. It is handed its time and its packets.
type list struct {
	rounds  []round
	entries []*entry
}

// round is one question, put to every target at once.
type round struct {
	token token
	at    time.Duration
}

type entry struct {
	Match
	server serverID
	// round is the newest that it has answered, and addressAt the newest that it has answered from its Address.
	round, addressAt time.Duration
}

// ask returns a new question.
func (l *list) ask(now time.Duration) []byte {
	asked := round{at: now}
	rand.Read(asked.token[:]) // never fails
	l.rounds = append(slices.DeleteFunc(l.rounds, func(r round) bool { return now-r.at > forgetAfter }), asked)
	l.entries = slices.DeleteFunc(l.entries, func(e *entry) bool { return now-e.round > forgetAfter })
	return question(asked.token)
}

// hear takes in a packet, if it answers a recent question.
func (l *list) hear(now time.Duration, from netip.AddrPort, packet []byte) {
	a, ok := parseAnswer(packet)
	i := slices.IndexFunc(l.rounds, func(r round) bool { return r.token == a.token })
	if !ok || i < 0 {
		return
	}
	asked := l.rounds[i].at
	heard := entry{Match{a.Info, from, now - asked}, a.server, asked, asked}

	// A server that has started again has a new id at its old address.
	l.entries = slices.DeleteFunc(l.entries, func(e *entry) bool { return e.Address == from && e.server != a.server })
	if i = slices.IndexFunc(l.entries, func(e *entry) bool { return e.server == a.server }); i >= 0 {
		l.entries[i].update(&heard)
	} else if len(l.entries) < maxMatches {
		l.entries = append(l.entries, &heard)
	}
}

func (e *entry) update(heard *entry) {
	// The first answer of a round is the quickest, so it gives the ping.
	if heard.round > e.round {
		e.Info, e.round, e.Ping = heard.Info, heard.round, min(heard.Ping, (e.Ping+heard.Ping)/2)
	}
	if heard.Address == e.Address || reach(heard.Address) > reach(e.Address) || heard.round-e.addressAt > forgetAfter {
		e.Address, e.addressAt = heard.Address, max(e.addressAt, heard.round)
	}
}

// reach ranks a server's addresses by how much use they are to pass on to a friend.
func reach(address netip.AddrPort) int {
	switch ip := address.Addr(); {
	case ip.Is6() && ip.IsLinkLocalUnicast():
		return 0
	case ip.IsLoopback():
		return 1 + oneIf(ip.Is4())
	default:
		return 3 + oneIf(ip.Is4())
	}
}

// matches returns the servers in an order that holds still while players come and go.
func (l *list) matches() []Match {
	found := make([]Match, len(l.entries))
	for i, e := range l.entries {
		found[i] = e.Match
	}
	slices.SortFunc(found, func(a, b Match) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Address.Compare(b.Address)) })
	return found
}

// pingStep is the least difference in ping that is worth choosing by.
const pingStep = 60 * time.Millisecond

// Best picks the match for Quick join, from those that have no password, speak
// the protocol and have so many seats free. It takes the nearest; among those, one
// with company that is under half full; and then the one with the fewest players.
// So friends end up together, and a crowd spreads over the servers.
func Best(matches []Match, protocol uint32, seats int) (Match, bool) {
	open := slices.DeleteFunc(slices.Clone(matches), func(m Match) bool {
		return m.Locked || m.Protocol != protocol || m.Players+seats > m.Seats
	})
	if len(open) == 0 {
		return Match{}, false
	}
	inviting := func(m Match) int { return oneIf(m.Players > 0 && 2*m.Players < m.Seats) }
	return slices.MinFunc(open, func(a, b Match) int {
		return cmp.Or(cmp.Compare(a.Ping/pingStep, b.Ping/pingStep), inviting(b)-inviting(a), a.Players-b.Players)
	}), true
}
