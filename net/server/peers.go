package server

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/roster"
	"github.com/badsector-game/badsector/net/server/internal/succession"
	"github.com/badsector-game/badsector/net/transport"
)

// peers are the connections, and what is said on all of them.
type peers struct {
	// connected is in the order in which they came.
	connected []*peer
	// turn is room for a copy of them.
	turn []*peer
	// byMember keeps those of absent members too, so that coming back lifts no rate limit.
	byMember  map[*roster.Member]*peer
	chatLimit rateLimit
	lastPings time.Duration
}

// add returns the peer of a member who has joined on a connection.
func (ps *peers) add(m *roster.Member, conn *transport.Conn) *peer {
	maps.DeleteFunc(ps.byMember, func(m *roster.Member, _ *peer) bool { return m.Presence == protocol.Forgotten })
	p := cmp.Or(ps.byMember[m], &peer{Member: m})
	p.conn, ps.byMember[m], ps.connected = conn, p, append(ps.connected, p)
	return p
}

func (ps *peers) remove(gone *peer) {
	ps.connected = slices.DeleteFunc(ps.connected, func(p *peer) bool { return p == gone })
}

// find returns the first connected peer that fits, or nil.
func (ps *peers) find(fits func(*peer) bool) *peer {
	if i := slices.IndexFunc(ps.connected, fits); i >= 0 {
		return ps.connected[i]
	}
	return nil
}

func (ps *peers) withID(id protocol.MemberID) *peer {
	return ps.find(func(p *peer) bool { return p.ID == id })
}

func (ps *peers) broadcast(body protocol.Body) {
	message := protocol.Pack(body)
	for _, p := range ps.connected {
		message.SendTo(p.conn)
	}
}

// maxRecap is the most that a recap may hold up the messages behind it: a few seconds of a player's budget.
const maxRecap = 24 << 10

func (ps *peers) sendRecap(recap scene.Recap) {
	if len(protocol.Marshal(&protocol.Recap{Recap: recap})) > maxRecap {
		recap.Clip = nil
	}
	for _, p := range ps.connected {
		if p.inMatch() {
			p.send(&protocol.Recap{Match: p.match, Recap: recap})
		}
	}
}

const pingInterval = 3 * time.Second

func (ps *peers) sharePings(now time.Duration) {
	if now-ps.lastPings < pingInterval {
		return
	}
	ps.lastPings = now
	var pings protocol.Pings
	for _, p := range ps.connected {
		for _, d := range p.Drivers {
			pings.Cars = append(pings.Cars, protocol.Ping{Car: d.Car, RoundTrip: p.conn.Stats().RTT})
		}
	}
	if len(pings.Cars) > 0 {
		ps.broadcast(&pings)
	}
}

// guests counts the members who play, besides those in charge, and tells whether they have all loaded the level and are ready.
func (ps *peers) guests() (count int, allReady bool) {
	allReady = true
	for _, p := range ps.connected {
		if !p.InCharge && len(p.Drivers) > 0 {
			count, allReady = count+1, allReady && (p.Ready || p.Playing() == 0) && p.inMatch()
		}
	}
	return count, allReady
}

// votes counts the seats that want each option of the ballot, and all that might: an idle one is not waited for.
func (ps *peers) votes() (votes [protocol.MaxOptions]int, seats int) {
	for _, p := range ps.connected {
		if p.vote == nil {
			seats += p.Playing()
		} else {
			seats += len(p.Drivers)
			votes[p.vote.Option] += len(p.Drivers)
		}
	}
	return votes, seats
}

// votersOn lists those who may vote on kicking a member.
func (ps *peers) votersOn(target *roster.Member) (voters []protocol.MemberID) {
	for _, p := range ps.connected {
		if p.Member != target && len(p.Drivers) > 0 {
			voters = append(voters, p.ID)
		}
	}
	return voters
}

// candidates describes the peers for the choice of successors.
func (ps *peers) candidates() (guests []succession.Guest) {
	for _, p := range ps.connected {
		guests = append(guests, succession.Guest{
			ID: p.ID, Address: p.conn.Addr(), Line: p.conn.Stats(), Rate: p.conn.Rate(),
			Match: p.match, InMatch: p.inMatch(), Headless: p.Headless, Busy: p.conn.FilesPending() > 0,
		})
	}
	return guests
}
