package server

import (
	"cmp"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/lobby"
)

// runParty sees to what the players decide among themselves: the pause, the start, a kick and the teams.
func (s *Server) runParty() {
	if s.pause.Update(s.now) {
		s.peers.broadcast(s.lobbyMessage())
	}
	// A player who is alone stops the match with any menu, and it resumes when anyone else comes.
	alone := s.cfg.Pausable && len(s.peers.connected) == 1 && s.peers.connected[0].wantsPause
	if paused := alone || s.pause.On(); paused != s.paused {
		s.paused = paused
		s.peers.broadcast(&protocol.Pause{On: paused})
	}
	guests, allReady := s.peers.guests()
	if start, changed := s.lobby.Update(s.now, guests, allReady, s.cfg.Hold); start {
		s.Start()
	} else if changed {
		s.peers.broadcast(s.lobbyMessage())
	}
	s.runKickPoll()
	s.apply(s.roster.BalanceTeams(s.lobby.Open))
}

// OpenLobby gives up the match, and waits on the same level for Start.
func (s *Server) OpenLobby() {
	s.lobby = lobby.Lobby{Open: true}
	s.lobby.Touch(s.now)
	s.apply(s.roster.ClearReady())
	s.beginAgain(s.game.fixture)
}

// Start closes the lobby, if it is open, and starts the countdown. During the results it goes on to the next match.
func (s *Server) Start() {
	if s.game.proceed = !s.lobby.Open && s.between(); s.lobby.Open {
		s.lobby = lobby.Lobby{}
		s.game.orders = append(s.game.orders, sim.Order{Kind: sim.Begin})
		s.peers.broadcast(s.lobbyMessage())
	}
}

func (s *Server) lobbyMessage() *protocol.Lobby {
	m := &protocol.Lobby{
		Open: s.lobby.Open, StartsIn: cmp.Or(s.pause.EndsIn(s.now), s.lobby.StartsIn(s.now)),
		Bots: min(s.cfg.Bots, s.cfg.MaxCars), MaxCars: s.cfg.MaxCars, Skill: s.cfg.Skill, Stakes: s.bank.On,
		Fill: s.cfg.Fill, Hold: s.cfg.Hold, Waits: s.waits(), PausedBy: s.pause.By, Claimable: s.owner.key != nil,
	}
	if s.cup.nextAt != 0 {
		m.StartsIn = max(1, s.cup.nextAt-s.clock.ticks)
	}
	return m
}

func (s *Server) voteToKick(p *peer, vote *protocol.KickVote) {
	target := s.roster.Member(vote.Target)
	if target == nil {
		return
	}
	if started, refusal := s.kickPoll.Vote(s.now, p.ID, target.Entry(), vote.Yes, s.peers.votersOn(target)); started {
		s.Say(p.Name + " wants to kick " + target.Name)
	} else if refusal != "" {
		p.tell(refusal)
	}
}

// runKickPoll goes on while the target is on the roster, so to leave is no way out of it.
func (s *Server) runKickPoll() {
	if s.kickPoll.Target() == protocol.Nobody {
		return
	}
	if target := s.roster.Member(s.kickPoll.Target()); target == nil {
		s.kickPoll.Cancel()
	} else {
		switch s.kickPoll.Count(s.now, s.peers.votersOn(target)) {
		case lobby.Unchanged:
			return
		case lobby.Passed:
			s.expel(target, s.bans.add(target, true), "voted out")
			s.shareBans()
		case lobby.Failed:
			s.Say(target.Name + " stays")
		}
	}
	s.peers.broadcast(s.kickPoll.Message(s.now))
}
