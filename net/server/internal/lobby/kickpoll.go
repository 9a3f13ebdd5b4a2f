package lobby

import (
	"maps"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/net/protocol"
)

// KickPoll runs votes on sending a member away, one at a time. Each other member with a seat has one vote.
type KickPoll struct {
	// standing has no Target while there is no poll.
	standing protocol.KickPoll
	endsAt   time.Duration
	votes    map[protocol.MemberID]bool
	// calledAt holds when members last started one.
	calledAt map[protocol.MemberID]time.Duration
}

const (
	pollLength = 20 * time.Second
	// pollEvery is how often one member may start a poll.
	pollEvery = time.Minute
	// leastVotes keeps one of two players from throwing out the other.
	leastVotes = 2
)

// Target returns whom the poll is about, or Nobody.
func (k *KickPoll) Target() protocol.MemberID { return k.standing.Target }

// Vote counts a member's vote, which may start a poll. voters are those who
// may vote on the target. A refusal is in words for the member.
func (k *KickPoll) Vote(now time.Duration, from protocol.MemberID, target *protocol.Member, yes bool, voters []protocol.MemberID) (started bool, refusal string) {
	maps.DeleteFunc(k.calledAt, func(_ protocol.MemberID, at time.Duration) bool { return now-at >= pollEvery })
	switch _, called := k.calledAt[from]; {
	case target.ID == protocol.Nobody || !slices.Contains(voters, from):
	case target.ID == k.Target():
		if _, voted := k.votes[from]; !voted {
			k.votes[from] = yes
		}
	case !yes:
	case k.Target() != protocol.Nobody:
		return false, "Another vote is running"
	case target.Host || target.Owner:
		return false, "The host cannot be voted out"
	case len(voters) < leastVotes:
		return false, "There are too few players for a vote"
	case called:
		return false, "You can start one vote a minute"
	default:
		if k.calledAt == nil {
			k.calledAt = map[protocol.MemberID]time.Duration{}
		}
		k.standing, k.endsAt = protocol.KickPoll{Target: target.ID, Caller: from}, now+pollLength
		k.votes, k.calledAt[from] = map[protocol.MemberID]bool{from: true}, now
		return true, ""
	}
	return false, ""
}

// Result is what a count of the votes has found.
type Result uint8

// The results. The last two end the poll.
const (
	Unchanged Result = iota
	Changed
	Passed
	Failed
)

// Count ends a running poll as soon as its outcome is certain.
func (k *KickPoll) Count(now time.Duration, voters []protocol.MemberID) Result {
	yes, open := 0, 0
	for _, id := range voters {
		if inFavour, voted := k.votes[id]; !voted {
			open++
		} else if inFavour {
			yes++
		}
	}
	switch needed := max(leastVotes, len(voters)/2+1); {
	case yes >= needed:
		k.Cancel()
		return Passed
	case yes+open < needed || now >= k.endsAt:
		k.Cancel()
		return Failed
	case yes != k.standing.Yes || needed != k.standing.Needed:
		k.standing.Yes, k.standing.Needed = yes, needed
		return Changed
	}
	return Unchanged
}

// Cancel ends the poll.
func (k *KickPoll) Cancel() { *k = KickPoll{calledAt: k.calledAt} }

// Message returns how the poll stands.
func (k *KickPoll) Message(now time.Duration) *protocol.KickPoll {
	message := k.standing
	message.EndsIn = rules.TicksIn(max(0, k.endsAt-now))
	return &message
}
