package server

import (
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/net/protocol"
)

// kickPoll is a vote on sending a member away. Each other member with a seat has one voice.
type kickPoll struct {
	// target is nil while there is no poll.
	target      *peer
	caller      protocol.MemberID
	endsAt      time.Duration
	votes       map[*peer]bool
	yes, needed int
}

const (
	pollLength = 20 * time.Second
	// pollCost is how often one member may start a poll.
	pollCost = time.Minute
	// leastVotes keeps one of two players from throwing out the other.
	leastVotes = 2
)

// voteToKick counts a member's vote, which may start a poll.
func (s *Server) voteToKick(p *peer, vote *protocol.KickVote) {
	target, poll := s.memberWith(vote.Target), &s.kickPoll
	switch {
	case target == nil || target == p || len(p.seats) == 0:
	case target == poll.target:
		if _, voted := poll.votes[p]; !voted {
			poll.votes[p] = vote.Yes
		}
	case !vote.Yes:
	case poll.target != nil:
		p.tell("Another vote is running")
	case target.Host:
		p.tell("The host cannot be voted out")
	case len(s.votersOn(target)) < leastVotes:
		p.tell("There are too few players for a vote")
	case !p.polls.spend(s.now, pollCost, pollCost):
		p.tell("You can start one vote a minute")
	default:
		*poll = kickPoll{target: target, caller: p.ID, endsAt: s.now + pollLength, votes: map[*peer]bool{p: true}}
		s.Say(p.Name + " wants to kick " + target.Name)
	}
}

func (s *Server) votersOn(target *peer) (voters []*peer) {
	for _, p := range s.peers {
		if p != target && len(p.seats) > 0 {
			voters = append(voters, p)
		}
	}
	return voters
}

// runKickPoll ends the poll as soon as its outcome is certain. To leave is no way out of it.
func (s *Server) runKickPoll() {
	poll := &s.kickPoll
	if poll.target == nil {
		return
	}
	voters, yes, open := s.votersOn(poll.target), 0, 0
	for _, p := range voters {
		if inFavour, voted := poll.votes[p]; !voted {
			open++
		} else if inFavour {
			yes++
		}
	}
	switch needed := max(leastVotes, len(voters)/2+1); {
	case poll.target.Presence == protocol.Forgotten:
		*poll = kickPoll{}
	case yes >= needed:
		s.expel(poll.target, s.ban(poll.target, true), "voted out")
		*poll = kickPoll{}
	case yes+open < needed || s.now >= poll.endsAt:
		s.Say(poll.target.Name + " stays")
		*poll = kickPoll{}
	case yes == poll.yes && needed == poll.needed:
		return
	default:
		poll.yes, poll.needed = yes, needed
	}
	s.broadcast(s.kickNews())
}

func (s *Server) kickNews() *protocol.KickPoll {
	poll := &s.kickPoll
	if poll.target == nil {
		return &protocol.KickPoll{}
	}
	return &protocol.KickPoll{
		Target: poll.target.ID, Caller: poll.caller, Yes: poll.yes, Needed: poll.needed,
		EndsIn: rules.TicksIn(max(0, poll.endsAt-s.now)),
	}
}
