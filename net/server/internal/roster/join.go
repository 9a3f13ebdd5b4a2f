package roster

import (
	"cmp"
	"fmt"
	"io"
	"net/netip"
	"slices"
	"time"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// Applicant is a client that has passed the handshake.
type Applicant struct {
	protocol.Hello
	Key     transport.PublicKey
	Address netip.Addr
	Host    bool
}

// Admission is leave to Join.
type Admission struct {
	Applicant
	// Former is the member that the client was before, or nil. Its old connection may not be known to be dead yet.
	Former *Member
	ticket protocol.Ticket
}

// Admit decides on an applicant, and changes nothing. silence tells how long ago a connected member was heard.
func (r *Roster) Admit(a Applicant, silence func(*Member) time.Duration, random io.Reader) (Admission, error) {
	former, unsure := r.recognise(&a, silence)
	if unsure {
		return Admission{}, &transport.Error{Reason: transport.Refused, Detail: protocol.AskAgain}
	}
	if (former == nil || former.Presence == protocol.Left) && !r.hasRoom(len(a.Seats)) {
		people, _ := r.Census()
		return Admission{}, &transport.Error{Reason: transport.Full, Detail: fmt.Sprintf("%d of its %d seats are taken", people, r.limits.MaxCars)}
	}
	admission := Admission{a, former, a.Ticket}
	switch {
	case former == nil && a.Host:
	// Another name may be another copy on the same profile. If the first comes back, the two must not fight over the seat.
	case former != nil && (a.Ticket == former.Ticket || a.Name == former.Name):
		admission.ticket = former.Ticket
	default:
		if _, err := io.ReadFull(random, admission.ticket[:]); err != nil {
			return Admission{}, fmt.Errorf("the server could not draw a ticket: %w", err)
		}
	}
	return admission, nil
}

// usualSilence is more than a running game leaves between its packets, and less than one takes to restart.
const usualSilence = 100 * time.Millisecond

// recognise returns the member that has an applicant's ticket, or else the one of its profile that it was before
// its game was restarted. It may be a second copy instead, whose first is still talking: if it is too
// early to tell, the client should ask again. The same name comes first, but any will do.
func (r *Roster) recognise(a *Applicant, silence func(*Member) time.Duration) (former *Member, unsure bool) {
	members := r.Members()
	if i := slices.IndexFunc(members, func(m *Member) bool { return m.Ticket == a.Ticket }); i >= 0 {
		return members[i], false
	}
	// A game that holds a ticket, though a stale one, has not been restarted.
	restarted := a.Ticket == protocol.Ticket{}
	for _, sameName := range []bool{true, false} {
		for _, m := range slices.Backward(members) {
			switch {
			case m.Key != a.Key || m.Host || (m.Name == a.Name) != sameName || !sameName && !restarted:
			case m.Away() || silence(m) > protocol.DeadAfter:
				return m, false
			case !a.Again && (sameName || silence(m) > usualSilence):
				unsure = true
			}
		}
		if unsure {
			break
		}
	}
	return nil, unsure
}

// Join makes a new member, or takes back a former one with no more seats than it had. The
// messages are for the others. FillWithBots should follow, once the member gets messages too.
func (r *Roster) Join(a Admission) (*Member, Changes) {
	m := a.Former
	if m == nil {
		r.lastID++
		m = &Member{}
		m.ID, m.Name = r.lastID, uniqueName(a.Name, r.namesBesides(m, 0))
		r.giveSeats(m, a.Seats)
		r.say(m.Name + " joined")
	} else {
		r.rejoin(m, &a.Hello)
	}
	m.Ticket, m.Key, m.Address = a.ticket, a.Key, a.Address
	m.Host, m.Ready, m.Headless = a.Host, a.Ready, a.Ready
	m.Owner, m.InCharge = a.Host, a.Host
	r.connected = append(r.connected, m)
	r.send(m.Entry())
	return m, r.take()
}

func (r *Roster) rejoin(m *Member, hello *protocol.Hello) {
	r.connected, r.absent = without(r.connected, m), without(r.absent, m)
	kept, formerly := hello.Seats[:min(len(hello.Seats), len(m.Drivers))], m.Name
	for i := range kept {
		kept[i].Team = cmp.Or(kept[i].Team, m.Drivers[i].Team)
	}
	m.Presence, m.Name = protocol.Present, uniqueName(hello.Name, r.namesBesides(m, 0))
	r.giveSeats(m, kept)
	switch {
	case m.Name != formerly:
		r.say(formerly + " is back, as " + m.Name)
	case !r.resuming: // after a change of host, they never went
		r.say(m.Name + " is back")
	}
}

// Downloading notes that a member waits for the level.
func (r *Roster) Downloading(m *Member) Changes {
	r.setPresence(m, protocol.Downloading)
	return r.take()
}

// Enter puts a member's cars into the match, which it has loaded.
func (r *Roster) Enter(m *Member) Changes {
	for _, d := range m.Drivers {
		r.enter(d)
	}
	r.setPresence(m, protocol.Present)
	return r.take()
}

// ClearReady takes back the ready marks that people have set.
func (r *Roster) ClearReady() Changes {
	for _, m := range r.connected {
		if m.Ready && !m.Headless {
			m.Ready = false
			r.send(m.Entry())
		}
	}
	return r.take()
}

// Disconnect parks the cars of a member who has Dropped or Left, and keeps its scores for a while.
func (r *Roster) Disconnect(m *Member, presence protocol.Presence) Changes {
	r.connected, r.absent, m.absentSince = without(r.connected, m), append(r.absent, m), r.now
	r.park(m.Drivers...)
	m.Owner, m.InCharge = false, false
	r.setPresence(m, presence)
	r.returnControls()
	return r.FillWithBots()
}

// Forget takes an absent member off the roster at once.
func (r *Roster) Forget(m *Member) Changes {
	r.forget(m)
	return r.FillWithBots()
}

func (r *Roster) forget(m *Member) {
	r.absent = without(r.absent, m)
	r.giveSeats(m, nil)
	r.freeVacated(m)
	r.setPresence(m, protocol.Forgotten)
}

func (r *Roster) setPresence(m *Member, presence protocol.Presence) {
	if m.Presence != presence {
		m.Presence = presence
		r.send(m.Entry())
	}
}

func without(members []*Member, gone *Member) []*Member {
	return slices.DeleteFunc(members, func(m *Member) bool { return m == gone })
}
