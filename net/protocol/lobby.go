package protocol

import (
	"math"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

// MemberID names a machine that has joined, for as long as the server remembers it.
type MemberID uint32

// Nobody is no member. What it says in the chat comes from the server itself.
const Nobody MemberID = 0

func codeMember(s *bitpack.Stream, id MemberID) MemberID {
	return MemberID(bitpack.Small(s, int32(id&math.MaxInt32), 4))
}

// MaxMembers bounds the roster, with those who are away.
const MaxMembers = 256

// Presence is whether a member is there.
type Presence uint8

// The presences.
const (
	Present Presence = iota
	// Downloading is present, and waiting for the level.
	Downloading
	// Dropped has lost its connection. Its seats are held for it.
	Dropped
	// Left has said goodbye. Its seats are free, but its scores are kept for a while.
	Left
	// Forgotten is no longer on the roster.
	Forgotten
)

// Member is one machine's entry on the roster. It replaces any with the same ID.
type Member struct {
	ID MemberID
	// Name is the first seat's, or a spectator's own.
	Name        string
	Presence    Presence
	Host, Ready bool
	// Seats is empty for a spectator.
	Seats []Seated
	// Stake is the sectors that it offers for each match.
	Stake int
	// InCharge is set for whoever has the host's controls. An Owner can take them back: the host, or one who knows a dedicated server's password.
	InCharge, Owner bool
}

// Seated is a seat and the car that it drives.
type Seated struct {
	Seat
	Car      sim.CarID
	Handicap uint8
	// Idle is set while the seat has no car, because its player has left the controls alone.
	Idle bool
}

func (m *Member) code(s *bitpack.Stream) {
	m.ID, m.Presence = codeMember(s, m.ID), bitpack.Range(s, m.Presence, 0, Forgotten)
	m.Host, m.Ready = s.Flag(m.Host), s.Flag(m.Ready)
	m.Seats = bitpack.List(s, m.Seats, scene.MaxSeats)
	for i, seat := range m.Seats {
		m.Seats[i] = Seated{codeSeat(s, seat.Seat), codeCar(s, seat.Car), bitpack.Range(s, seat.Handicap, 0, rules.MaxHandicap), s.Flag(seat.Idle)}
	}
	if len(m.Seats) == 0 {
		m.Name = codeName(s, m.Name)
	} else {
		m.Name = m.Seats[0].Name
	}
	m.Stake, m.InCharge, m.Owner = codeStake(s, m.Stake), s.Flag(m.InCharge), s.Flag(m.Owner)
}

// Lobby tells whether the match waits for its players, and those of the host's choices that Match leaves out.
type Lobby struct {
	// Open is set while the warm-up waits for the host or for the clock.
	Open bool
	// StartsIn is until the lobby closes, a pause ends or a cup goes on. It is 0 while no such clock runs.
	StartsIn      sim.Tick
	Bots, MaxCars int
	Skill         bot.Skill
	// Stakes is set if the host takes bets.
	Stakes bool
	// Fill, unless 0, is the number of cars that bots bring the match to.
	Fill int
	// Hold is set if no match starts by the clock, and Waits if the one after these results does not.
	Hold, Waits bool
	// PausedBy is who has stopped the match for everybody, or Nobody.
	PausedBy MemberID
	// Claimable is set if the server has an owner's password.
	Claimable bool
}

func (m *Lobby) code(s *bitpack.Stream) {
	*m = Lobby{
		s.Flag(m.Open), codeWait(s, m.StartsIn), bitpack.Range(s, m.Bots, 0, sim.MaxCars),
		bitpack.Range(s, m.MaxCars, 1, sim.MaxCars), bitpack.Range(s, m.Skill, bot.Easy, bot.Hard), s.Flag(m.Stakes),
		bitpack.Range(s, m.Fill, 0, sim.MaxCars), s.Flag(m.Hold), s.Flag(m.Waits), codeMember(s, m.PausedBy), s.Flag(m.Claimable),
	}
}

func codeWait(s *bitpack.Stream, wait sim.Tick) sim.Tick {
	const longest = 1<<13 - 1
	return bitpack.Range(s, min(wait, longest), 0, longest)
}

// Sit asks for other cars, teams, names or paints, or for another number of seats. None is to watch.
type Sit struct{ Seats []Seat }

func (m *Sit) code(s *bitpack.Stream) { m.Seats = codeSeats(s, m.Seats) }

// Mark sets or clears a member's ready mark.
type Mark struct{ Ready bool }

func (m *Mark) code(s *bitpack.Stream) { m.Ready = s.Flag(m.Ready) }
