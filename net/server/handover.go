package server

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/migration"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server/internal/roster"
	"github.com/badsector-game/badsector/net/server/internal/stakes"
	"github.com/badsector-game/badsector/net/snapshot"
)

// handover is all that a successor needs besides the level and the state. It travels as JSON, in a checkpoint's
// Will, and only when it changes. Whatever is added to it or to Register survives a change of host.
type handover struct {
	Register Register
	Mode     levels.Mode
	Rules    string
	// Rotation starts with the next stage.
	Rotation []protocol.Option
	// Matches is how many are left, with this one.
	Matches, SnapshotRate int
	WarmUp                time.Duration
	Without               snapshot.Technique
	Locked, OfferShipped  bool
	Seating               roster.Seating    `json:",omitzero"`
	Ledger                stakes.Ledger     `json:",omitzero"`
	IdleAfter             time.Duration     `json:",omitzero"`
	PausedBy              protocol.MemberID `json:",omitzero"`
	Cup                   *Cup              `json:",omitempty"`
	// Round is the match's place in the cup.
	Round                int  `json:",omitzero"`
	OneCup, SkippedToEnd bool `json:",omitzero"`
}

// resumed is what a successor's server starts from, besides its Register.
type resumed struct {
	from *migration.Estate
	handover
}

func (s *Server) handover() []byte {
	c := &s.cfg
	h := handover{
		Register: s.Register(), Mode: s.game.world.Mode, Rules: string(c.Rules.Source()),
		Matches: max(0, c.Matches-s.finished), SnapshotRate: c.SnapshotRate, WarmUp: c.WarmUp, Without: c.Without,
		Locked: c.Transport.Password != "", OfferShipped: c.OfferShipped, Seating: s.roster.Save().Seating, Ledger: s.bank.Ledger,
		IdleAfter: c.IdleAfter, PausedBy: s.pause.By, Cup: s.cup.Cup, Round: s.game.round, OneCup: c.OneCup, SkippedToEnd: s.cup.skippedToEnd,
	}
	for n := range s.rotation.stages {
		stage := s.rotation.ahead(n)
		h.Rotation = append(h.Rotation, protocol.Option{Level: stage.Level.Name, Mode: stage.Mode})
	}
	text, err := json.Marshal(&h)
	if err != nil {
		panic(fmt.Sprintf("server: a handover must be plain data: %v", err))
	}
	return text
}

// Inherit returns the Config of a server that takes over another's match, with the successor
// as its host. Its rotation is that match's stage alone, since the successor may
// lack the other levels; next names the old rotation, for the caller to find what it can.
func Inherit(from *migration.Estate) (cfg Config, next []protocol.Option, err error) {
	var h handover
	if err := json.Unmarshal(from.Will, &h); err != nil {
		return cfg, nil, fmt.Errorf("the checkpoint is damaged: %w", err)
	}
	if err := h.Register.sanitise(); err != nil {
		return cfg, nil, fmt.Errorf("the checkpoint is damaged: %w", err)
	}
	cfg = Config{
		Rotation: []Stage{{Level: from.Level, Mode: h.Mode}}, Register: &h.Register, HostTicket: from.Ticket,
		Matches: h.Matches, SnapshotRate: h.SnapshotRate, WarmUp: h.WarmUp, Without: h.Without, OfferShipped: h.OfferShipped,
		Seed: from.State.Seed, Bequeath: true, resumed: resumed{from, h}, IdleAfter: h.IdleAfter, Cup: h.Cup, OneCup: h.OneCup,
	}
	if h.Locked {
		cfg.Transport.Password = from.Password
	}
	cfg.Rules, err = rules.Parse("the host's rules", []byte(h.Rules))
	return cfg, h.Rotation, err
}

// resume carries on the old host's match, with its pause and its cup.
func (s *Server) resume(c *Cup, from resumed) (err error) {
	f := s.cfg.fixture(s.rotation.take())
	if s.pause.By = from.PausedBy; c != nil {
		if err := c.Check(); err != nil || from.Round < noRound || from.Round > min(c.Played, len(c.Rounds)-1) {
			return fmt.Errorf("the checkpoint is damaged: %w", cmp.Or(err, errors.New("its cup has no such round")))
		}
		s.setCup(c.Clone())
		// Unless the podium stands over some other level, this round's is the one that the guests have.
		if s.cup.skippedToEnd = from.SkippedToEnd && c.Over(); s.cup.skippedToEnd || from.Round == noRound {
			f.round = from.Round
		} else {
			s.cup.Rounds[from.Round].Opened = f.Level
			if f, err = s.roundFixture(from.Round); err != nil {
				return err
			}
		}
	}
	s.begin(f)
	return nil
}

// sanitise holds a register from another machine to the limits of the protocol, and marks its host as gone.
func (r *Register) sanitise() error {
	if len(r.Members) > protocol.MaxMembers || len(r.Bots) > sim.MaxCars || len(r.Bans) > MaxBans {
		return fmt.Errorf("it has %d members, %d bots and %d bans", len(r.Members), len(r.Bots), len(r.Bans))
	}
	if !r.Stakes.Pot.Valid() || !r.Stakes.Last.Valid() {
		return errors.New("it has a pot that is beyond the limits")
	}
	for i := range r.Bots {
		r.Bots[i] = roster.CleanSeat(r.Bots[i])
	}
	for i := range r.Bans {
		r.Bans[i].Name = protocol.CleanName(r.Bans[i].Name)
	}
	for i := range r.Members {
		m := &r.Members[i]
		if len(m.Seats) > scene.MaxSeats || m.Presence > protocol.Left {
			return fmt.Errorf("member %d has %d seats and presence %d", m.ID, len(m.Seats), m.Presence)
		}
		if m.Name = protocol.CleanName(m.Name); m.Host {
			m.Presence = protocol.Left
		}
		m.Stake, m.Look.Job = max(0, min(m.Stake, wager.MaxStake)), m.Look.Job%wager.JobCount
		for seat := range m.Seats {
			m.Seats[seat] = roster.CleanSeat(m.Seats[seat])
		}
	}
	return nil
}
