package protocol

import (
	"math"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/bot"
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
}

// Seated is a seat and the car that it drives.
type Seated struct {
	Seat
	Car sim.CarID
}

func (m *Member) code(s *bitpack.Stream) {
	m.ID, m.Presence = codeMember(s, m.ID), bitpack.Range(s, m.Presence, 0, Forgotten)
	m.Host, m.Ready = s.Flag(m.Host), s.Flag(m.Ready)
	m.Seats = bitpack.List(s, m.Seats, scene.MaxSeats)
	for i, seat := range m.Seats {
		m.Seats[i] = Seated{codeSeat(s, seat.Seat), codeCar(s, seat.Car)}
	}
	if len(m.Seats) == 0 {
		m.Name = codeName(s, m.Name)
	} else {
		m.Name = m.Seats[0].Name
	}
	m.Stake = codeStake(s, m.Stake)
}

// Lobby tells whether the match waits for its players, and those of the host's choices that Match leaves out.
type Lobby struct {
	// Open is set while the warm-up waits for the host or for the clock.
	Open bool
	// StartsIn is 0 while no clock runs.
	StartsIn      sim.Tick
	Bots, MaxCars int
	Skill         bot.Skill
	// Stakes is set if the host takes bets.
	Stakes bool
}

func (m *Lobby) code(s *bitpack.Stream) {
	*m = Lobby{
		s.Flag(m.Open), codeWait(s, m.StartsIn), bitpack.Range(s, m.Bots, 0, sim.MaxCars),
		bitpack.Range(s, m.MaxCars, 1, sim.MaxCars), bitpack.Range(s, m.Skill, bot.Easy, bot.Hard), s.Flag(m.Stakes),
	}
}

func codeWait(s *bitpack.Stream, wait sim.Tick) sim.Tick { return bitpack.Range(s, wait, 0, 1<<13-1) }

// Sit asks for other cars, teams, names or paints, or for another number of seats. None is to watch.
type Sit struct{ Seats []Seat }

func (m *Sit) code(s *bitpack.Stream) { m.Seats = codeSeats(s, m.Seats) }

// Mark sets or clears a member's ready mark.
type Mark struct{ Ready bool }

func (m *Mark) code(s *bitpack.Stream) { m.Ready = s.Flag(m.Ready) }
