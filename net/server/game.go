package server

import (
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/lockstep"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/levelcache"
	"github.com/badsector-game/badsector/net/server/internal/lobby"
	"github.com/badsector-game/badsector/net/server/internal/netcode"
)

// game is the match being played.
type game struct {
	fixture
	level *levelcache.Entry
	// announcement lacks what invite fills in for each client.
	announcement protocol.Match
	world        *sim.World
	state        *sim.State
	source       netcode.Source
	// ballot is empty until the results.
	ballot ballot
	// proceed is set once whoever is in charge has ended the results.
	proceed bool

	// orders wait for a step that has room for them.
	orders []sim.Order
	frame  sim.Frame
	events []sim.Event
}

// updateDue reports whether the clients are due an update between two of the clock's ticks.
func (g *game) updateDue(from, to sim.Tick) bool {
	return g.source.UpdatesBy(to) > g.source.UpdatesBy(from)
}

// beginMatch starts a stage that is no round of a cup.
func (s *Server) beginMatch(stage Stage) {
	if s.cup.Cup != nil && s.cup.Over() {
		s.setCup(s.cup.Fresh())
	}
	s.cup.nextAt = 0
	s.begin(s.cfg.fixture(stage))
}

// beginAgain starts a fixture over. A round that has had its points is past that, so the cup goes on instead.
func (s *Server) beginAgain(f fixture) {
	if f.round != noRound && f.round < s.cup.Played {
		s.nextRound()
	} else {
		s.begin(f)
	}
}

// begin is where every match begins, and a successor's first from where the old host left off.
func (s *Server) begin(f fixture) {
	level, settings := s.levels.Get(f.Level, s.rotation.has), f.settings
	if s.lobby.Open || s.cup.skippedToEnd {
		settings.WarmUp = sim.UntilBegun
	}
	world := sim.NewWorld(level.Arena(), f.rules, settings)
	g := &game{fixture: f, level: level, world: world, announcement: protocol.Match{
		LevelName: level.Name, LevelHash: level.Hash, Rules: string(f.rules.Source()), Settings: world.Settings, Netcode: s.cfg.Netcode,
	}}
	seat := s.roster.BeginMatch
	if from := s.cfg.resumed.from; from != nil {
		g.state, seat, s.cfg.resumed = new(from.State), s.roster.ResumeMatch, resumed{}
		world.CatchUp(g.state, from.Deaths, from.Tick)
	} else {
		g.state = world.NewState(s.cfg.Seed + int32(s.begun))
		s.applyPot(s.bank.NextMatch())
		s.pause = lobby.Pause{}
	}
	g.source = netcode.New(s.cfg.Netcode, world, g.state, s.cfg.SnapshotRate, s.cfg.Without)
	s.game, s.begun = g, s.begun+1

	s.cfg.Log.Info("match begins", "level", level.Name, "mode", world.Mode, "netcode", s.cfg.Netcode)
	s.cfg.Recorder.Begin(level.Level, world, g.state)
	s.succession.Invalidate()
	s.recap.Begin(g.state)
	for _, p := range s.peers.connected {
		p.invite(g)
	}
	s.apply(seat(world, g.state))
	s.peers.broadcast(s.lobbyMessage())
}

// step plays one tick. All that can change the match goes in through the one frame.
func (s *Server) step() {
	g := s.game
	orders := min(len(g.orders), lockstep.MaxOrders)
	g.frame = sim.Frame{Orders: append(g.frame.Orders[:0], g.orders[:orders]...)}
	g.orders = slices.Delete(g.orders, 0, orders)
	s.roster.DriveBots(&g.frame)
	for _, p := range s.peers.connected {
		if p.inMatch() {
			p.drive(g.state.Tick+1, &g.frame)
		}
	}

	if s.cfg.IdleAfter > 0 {
		s.apply(s.roster.WatchControls(&g.frame, rules.TicksIn(s.cfg.IdleAfter)))
	}
	g.events = g.world.Step(g.state, &g.frame, g.events[:0])

	s.teleport.apply(g)
	g.source.Record(&g.frame, g.state, g.events)
	for _, p := range s.peers.connected {
		if p.countDriving(g.state); p.inMatch() {
			s.applyStream(p, p.stream.Stepped())
		}
	}
	g.record(s.cfg.Recorder, s.roster)
	if s.cfg.Watch != nil {
		s.cfg.Watch(&g.frame, g.state, g.events)
	}
	for _, e := range g.events {
		if protocol.IsNews(e.Kind) {
			s.publish(e)
		}
	}
	if summary := s.recap.Step(g.world, &g.frame, g.state, g.events); summary != nil {
		s.peers.sendRecap(*summary)
	}
}
