package server

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/lobby"
)

// This file takes the host's controls from whoever is in charge, on this machine or another.

// owner is what the server keeps for those controls.
type owner struct {
	// key is nil without an owner's password.
	key   protocol.OwnerKey
	guard lobby.Guard
	// busyUntil keeps the next match from starting upon somebody who is changing something.
	busyUntil time.Duration
}

// A control may start a match, which is work for every machine.
const controlCost, controlBurst = time.Second / 5, 4 * time.Second

// mayControl reports whether a peer's control is to be obeyed, and otherwise tells it why not.
func (s *Server) mayControl(p *peer) bool {
	switch {
	case !p.InCharge && !p.Owner:
		p.tell("You do not have the controls")
	case !p.controlLimit.spend(s.now, controlCost, controlBurst):
		p.tell("Not done: that was too much at once")
	default:
		return true
	}
	return false
}

var actionNames = [protocol.ActionCount]string{
	protocol.Proceed: "go on", protocol.OpenLobby: "open the lobby", protocol.Skip: "skip", protocol.Restart: "restart", protocol.PauseAll: "pause or resume",
	protocol.AllowStakes: "stakes", protocol.ShuffleTeams: "shuffle the teams", protocol.BalanceTeams: "balance the teams", protocol.MoveToTeam: "move a player",
	protocol.SetHandicap: "handicap", protocol.Kick: "kick", protocol.Ban: "ban", protocol.Unban: "lift a ban", protocol.HandOver: "hand over",
}

func (s *Server) control(p *peer, m *protocol.Control) (err error) {
	target := s.roster.Member(m.Member)
	if m.Action != protocol.Busy {
		s.cfg.Log.Info("control", "by", p.Name, "action", actionNames[m.Action])
	}
	switch m.Action {
	case protocol.Proceed, protocol.OpenLobby, protocol.Skip, protocol.Restart, protocol.PauseAll:
		if m.Match == p.match {
			s.controlMatch(p, m)
		}
		return nil
	case protocol.Busy:
		s.owner.busyUntil = s.now + protocol.BusyFor
	case protocol.AllowStakes:
		s.SetStakes(m.Value == 1)
	case protocol.ShuffleTeams:
		s.apply(s.roster.ShuffleTeams(rand.New(rand.NewPCG(uint64(s.game.state.Seed), uint64(s.now)))))
	case protocol.BalanceTeams:
		s.apply(s.roster.EvenTeams())
	case protocol.MoveToTeam:
		s.apply(s.roster.MoveToTeam(m.Car, levels.Team(m.Value)))
	case protocol.SetHandicap:
		s.apply(s.roster.SetHandicap(m.Car, m.Value))
	case protocol.Kick:
		err = s.Kick(m.Member)
	case protocol.Ban:
		err = s.Ban(m.Member)
		s.bansChanged()
	case protocol.Unban:
		if i := int(m.Value); i < len(s.bans) {
			s.bans = slices.Delete(s.bans, i, i+1)
			s.bansChanged()
		}
	case protocol.HandOver:
		s.apply(s.roster.HandOver(p.Member, target))
		s.shareBans()
	}
	s.lobby.Touch(s.now)
	return err
}

func (s *Server) controlMatch(p *peer, m *protocol.Control) {
	switch m.Action {
	case protocol.Proceed:
		s.Start()
	case protocol.OpenLobby:
		s.OpenLobby()
	case protocol.Skip:
		s.Say(p.Name + " skipped the match")
		s.Skip()
	case protocol.Restart:
		if !s.between() || s.game.round == noRound {
			s.Say(p.Name + " restarted the match")
			s.begin(s.game.fixture)
		}
	case protocol.PauseAll:
		if m.Value != 1 {
			s.pause.Lift(s.now)
		} else if !s.lobby.Open && !s.between() {
			s.pause = lobby.Pause{By: p.ID}
		}
		s.peers.broadcast(s.lobbyMessage())
	}
}

// setUpByName is SetUp for a message, whose rounds only name their levels and rules.
func (s *Server) setUpByName(m *protocol.SetUp) error {
	planned := &Cup{Name: m.Cup}
	for _, named := range m.Rounds {
		round, err := s.shelf.round(named)
		if err != nil {
			return err
		}
		if round.Level == s.game.Level.Name {
			round.Opened = s.game.Level
		}
		planned.Rounds = append(planned.Rounds, round)
	}
	return s.SetUp(m, planned)
}

// SetUp takes the choices of a message, with a plan in the place of its rounds: none, one match, or a cup if that has a name.
func (s *Server) SetUp(m *protocol.SetUp, planned *Cup) error {
	choices := s.Choices()
	choices.Bots, choices.Fill, choices.Skill, choices.Netcode, choices.Hold = m.Bots, m.Fill, m.Skill, m.Netcode, m.Hold
	// Only a player's own server grows to fit: a dedicated one's size is its configuration.
	if s.cfg.playerHosts() && (m.Bots > s.cfg.Bots || m.Fill > s.cfg.Fill) {
		people, _ := s.roster.Census()
		choices.MaxCars = min(sim.MaxCars, max(choices.MaxCars, m.Fill, m.Bots+people))
	}
	choices.Fill = min(choices.Fill, choices.MaxCars)
	switch {
	case len(planned.Rounds) == 0:
		return s.Adjust(choices)
	case planned.Name != "":
		return cmp.Or(s.Adjust(choices), s.PlayCup(planned))
	}
	round := &planned.Rounds[0]
	level, figures, err := s.shelf.open(round)
	if err != nil {
		return err
	}
	choices.setLimits(round.Limits)
	return s.Choose(Stage{level, round.Mode}, figures, choices)
}

func (c *Choices) setLimits(limits rules.Limits) {
	c.TimeLimit, c.ScoreLimit = nil, nil
	if limits.TimeLimit != protocol.Usual {
		c.TimeLimit = new(limits.TimeLimit.Duration())
	}
	if limits.ScoreLimit != protocol.Usual {
		c.ScoreLimit = &limits.ScoreLimit
	}
}

func (s *Server) bansChanged() {
	if s.shareBans(); s.cfg.OnBans != nil {
		s.cfg.OnBans()
	}
}

// shareBans tells those who could lift a ban whom there is one on.
func (s *Server) shareBans() {
	var banned protocol.Banned
	for _, ban := range s.bans {
		banned.Names = append(banned.Names, ban.Name)
	}
	for _, p := range s.peers.connected {
		if p.InCharge || p.Owner {
			p.send(&banned)
		}
	}
}

// judgeClaim answers a peer that has given the owner's password, as soon as the guard lets it.
func (s *Server) judgeClaim(p *peer) {
	if p.claim == nil || !s.owner.guard.Admits(s.now, p.Address) {
		return
	}
	switch claim := p.claim; {
	case s.owner.key == nil:
		p.tell("This match has no owner's password")
	case p.Owner:
	case s.owner.key.Accepts(claim, p.Key):
		s.cfg.Log.Info("owner came", "name", p.Name)
		s.apply(s.roster.MakeOwner(p.Member))
		s.shareBans()
	default:
		s.cfg.Log.Warn("wrong owner's password", "name", p.Name, "address", p.Address)
		s.owner.guard.Wrong(s.now, p.Address)
		p.tell("That is not the owner's password")
	}
	p.claim = nil
}

// unattended lets a dedicated server run on by itself, when the last who was in charge has gone.
func (s *Server) unattended() {
	s.cfg.Hold = false
	s.pause.Lift(s.now)
	s.peers.broadcast(s.lobbyMessage())
	if s.lobby.Open {
		s.Start()
	}
}
