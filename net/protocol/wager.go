package protocol

import (
	"math"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

// None of the wager's messages has any text, or says which sectors are staked.

// Garage is what a client tells of its drive: how its first seat's car looks, and how many sectors it offers for each match.
type Garage struct {
	Stake int
	Look  wager.Look
}

func (m *Garage) code(s *bitpack.Stream) { *m = Garage{codeStake(s, m.Stake), codeLook(s, m.Look)} }

func codeStake(s *bitpack.Stream, stake int) int { return bitpack.Range(s, stake, 0, wager.MaxStake) }

func codeLook(s *bitpack.Stream, look wager.Look) wager.Look {
	if !s.Flag(look != wager.Look{}) {
		return wager.Look{}
	}
	look.Job, look.BrokenHorn = bitpack.Range(s, look.Job, 0, wager.JobCount-1), s.Flag(look.BrokenHorn)
	for i, scar := range look.Scars {
		if s.Flag(scar != 0) {
			look.Scars[i] = bitpack.Range(s, scar, 1, 255)
		}
	}
	return look
}

// Pot is how the bets on a match stand. One that is not decided voids any other that a client is waiting on.
type Pot wager.Pot

func (m *Pot) code(s *bitpack.Stream) {
	m.ID, m.Decided, m.Bets = code64(s, m.ID), s.Flag(m.Decided), bitpack.List(s, m.Bets, wager.MaxBets)
	for i, b := range m.Bets {
		m.Bets[i] = wager.Bet{
			Member: uint32(codeMember(s, MemberID(b.Member))), Car: codeCar(s, b.Car), Team: bitpack.Range(s, b.Team, 0, levels.Blue),
			Sectors: bitpack.Range(s, b.Sectors, 1, wager.MaxStake), Out: s.Flag(b.Out),
		}
		if m.Decided {
			m.Bets[i].Prize = bitpack.Range(s, b.Prize, 0, wager.MaxPot)
		}
	}
}

func code64(s *bitpack.Stream, sent uint64) (id uint64) {
	for shift := 48; shift >= 0; shift -= 16 {
		id |= uint64(bitpack.Range(s, uint16(sent>>shift), 0, math.MaxUint16)) << shift
	}
	return id
}

// Pledge says how many sectors a client has written down for its bet in a pot. No more than that counts, and 0 withdraws the bet.
type Pledge struct {
	Pot     uint64
	Sectors int
}

func (m *Pledge) code(s *bitpack.Stream) { *m = Pledge{code64(s, m.Pot), codeStake(s, m.Sectors)} }

// Horn sounds a car's horn. The server fills in the car, whatever a client claims.
type Horn struct{ Car sim.CarID }

func (m *Horn) code(s *bitpack.Stream) { m.Car = codeCar(s, m.Car) }
