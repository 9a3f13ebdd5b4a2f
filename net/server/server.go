// Package server runs matches. It alone decides what happens: clients send it
// inputs, and it sends them snapshots.
//
// A Server is handed its time, by calls of Update, and its packets, through
// links. It owns no clock, so a test can play an hour in seconds. Run is the
// thin shell that calls Update by the wall clock.
//
// Start reading at Update, which is a pipeline: receive (receive.go), run the party (party.go), step
// (game.go) and replicate (replicate.go). The decisions are made by the packages under internal,
// each of which owns its state and knows no Server. The Server passes them values and carries out their answers.
package server

import (
	"slices"
	"time"

	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/levelcache"
	"github.com/badsector-game/badsector/net/server/internal/lobby"
	"github.com/badsector-game/badsector/net/server/internal/recap"
	"github.com/badsector-game/badsector/net/server/internal/roster"
	"github.com/badsector-game/badsector/net/server/internal/stakes"
	"github.com/badsector-game/badsector/net/server/internal/succession"
	"github.com/badsector-game/badsector/net/transport"
)

// Server is an authoritative game server. It is for one goroutine at a time: while Run has it, others go through Do.
type Server struct {
	cfg       Config
	links     []transport.Link
	transport *transport.Server
	peers     peers

	roster     *roster.Roster
	bans       banList
	lobby      lobby.Lobby
	kickPoll   lobby.KickPoll
	pause      lobby.Pause
	owner      owner
	bank       stakes.Bank
	succession succession.Plan

	rotation rotation
	cup      series
	shelf    shelf
	recap    recap.Watcher
	levels   levelcache.Cache
	game     *game
	teleport teleport
	// begun counts the matches, and finished those played to their end.
	begun, finished int
	paused, done    bool

	now   time.Duration
	clock clock
	stats stats
	shell shell
}

// New returns a server on the links, which stay the caller's to close, with its first match ready.
func New(cfg Config, links ...transport.Link) (*Server, error) {
	cfg.fillDefaults()
	if err := cfg.check(); err != nil {
		return nil, err
	}
	s := &Server{
		cfg: cfg, links: links, peers: peers{byMember: map[*roster.Member]*peer{}}, roster: roster.New(cfg.limits()),
		lobby: lobby.Lobby{Open: cfg.Lobby}, bank: stakes.Bank{On: cfg.Stakes}, rotation: rotation{stages: cfg.Rotation},
		shelf: newShelf(&cfg), owner: owner{key: protocol.NewOwnerKey(cfg.OwnerPassword)},
	}
	var err error
	if s.transport, err = transport.NewServer(transport.ServerConfig{Config: cfg.Transport, Admit: s.admit, Other: cfg.Other}, links...); err != nil {
		return nil, err
	}
	if r := cfg.Register; r != nil {
		st := r.Stakes.clone()
		s.bans, s.lobby.Open = slices.Clone(r.Bans), r.InLobby
		s.bank = stakes.Bank{On: st.On, Pot: st.Pot, Last: st.Last, Ledger: cfg.resumed.Ledger}
		if err := s.roster.Restore(r.roster(cfg.resumed.Seating)); err != nil {
			return nil, err
		}
	}
	if err := s.beginFirst(); err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Server) beginFirst() error {
	switch c, from := s.cfg.Cup, s.cfg.resumed; {
	case from.from != nil:
		return s.resume(c, from)
	case c != nil:
		return s.PlayCup(c)
	}
	s.beginMatch(s.rotation.take())
	return nil
}

// Update does all that is due by now, and returns when to call it next.
func (s *Server) Update(now time.Duration) (next time.Duration) {
	s.now = now
	s.receive()
	s.runParty()

	before := s.clock.ticks
	s.clock.run(now, !s.paused && !s.done && (s.cfg.RunEmpty || slices.ContainsFunc(s.peers.connected, (*peer).inMatch)))
	for s.clock.tick(now) {
		s.step()
	}
	s.runPot()
	s.runCup()

	staggered := s.staggers()
	s.replicate(before, staggered)
	s.considerNextMatch()
	return s.clock.nextWake(now, staggered || s.game.updateDue(s.clock.ticks, s.clock.ticks+1))
}

// Done reports whether the server has stopped, by Close or because it has played all its matches.
func (s *Server) Done() bool { return s.done }

// Close says goodbye to every client, after handing the match to its successors.
func (s *Server) Close() {
	// If these are lost, they have the checkpoint before.
	s.sendCheckpoints(s.peers.candidates(), true)
	for _, id := range s.succession.Successors() {
		if p := s.peers.withID(id); p != nil {
			p.flush(s.now, false)
		}
	}
	s.stop("")
}

func (s *Server) stop(why string) {
	s.done = true
	s.transport.Close(transport.HostQuit, why)
}
