package wager

import (
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// The limits of a pot.
const (
	MaxBets = sim.MaxCars
	MaxPot  = MaxBets * MaxStake
)

// Pot is the bets on one match. The zero value is no pot.
type Pot struct {
	ID   uint64
	Bets []Bet
	// Decided is set once the bets have their prizes.
	Decided bool
}

// Bet is one driver's part in a pot.
type Bet struct {
	// Member is the server's number for a person's machine, or 0 for a bot.
	Member uint32
	Car    sim.CarID
	// Team is the car's when the bet was made, so that changing sides gains nothing.
	Team    levels.Team
	Sectors int
	// Out is set once the driver has left. The stake stays in the pot.
	Out bool
	// Prize is 0 for a loser.
	Prize int
}

// Valid reports whether a pot from another machine is within the limits.
func (p *Pot) Valid() bool {
	return len(p.Bets) <= MaxBets && !slices.ContainsFunc(p.Bets, func(b Bet) bool {
		return b.Car < 0 || b.Car >= sim.MaxCars || b.Team > levels.Blue || b.Sectors < 1 || b.Sectors > MaxStake || b.Prize < 0 || b.Prize > MaxPot
	})
}

// Total returns the sectors in the pot.
func (p *Pot) Total() (sectors int) {
	for _, b := range p.Bets {
		sectors += b.Sectors
	}
	return sectors
}

// BetOf returns a person's bet.
func (p *Pot) BetOf(member uint32) (Bet, bool) {
	if i := slices.IndexFunc(p.Bets, func(b Bet) bool { return b.Member == member }); i >= 0 && member != 0 {
		return p.Bets[i], true
	}
	return Bet{}, false
}

// Contested reports whether some bets are against others, and one of them is a person's.
func Contested(bets []Bet) bool {
	return len(bets) > 1 && slices.ContainsFunc(bets, func(b Bet) bool { return b.Member != 0 }) &&
		slices.ContainsFunc(bets, func(b Bet) bool { return b.Team == levels.NoTeam || b.Team != bets[0].Team })
}

// lateEntry is how far into a match a bet is still taken.
const lateEntry = 30 * rules.TickRate

// TakesBets reports whether a match is near enough to its start for nobody to know the winner.
func TakesBets(s *sim.State) bool {
	m := &s.Match
	return m.Round <= 1 && (m.Phase == sim.Countdown || m.Phase == sim.Playing && s.Tick-m.Since < lateEntry)
}

// Decide gives the pot to the best placed of those who have bet and are still
// there. Team-mates and those who are tied share it, in proportion to their stakes.
func (p *Pot) Decide(w *sim.World, s *sim.State) {
	var winners []*Bet
	for _, car := range w.Standings(s, nil) {
		if i := slices.IndexFunc(p.Bets, func(b Bet) bool { return b.Car == car && !b.Out }); i >= 0 {
			winners = append(winners, &p.Bets[i])
		}
	}
	if p.Decided = true; len(winners) == 0 {
		return
	}
	best := slices.MaxFunc(winners, func(a, b *Bet) int { return teamPoints(s, a) - teamPoints(s, b) })
	winners = slices.DeleteFunc(winners, func(b *Bet) bool {
		if w.HasTeams() {
			return teamPoints(s, b) < teamPoints(s, best)
		}
		return !w.Tied(s, b.Car, best.Car)
	})
	total, staked := p.Total(), 0
	for _, b := range winners {
		staked += b.Sectors
	}
	left := total
	for _, b := range winners {
		b.Prize = total * b.Sectors / staked
		left -= b.Prize
	}
	for _, b := range winners[:left] {
		b.Prize++
	}
}

func teamPoints(s *sim.State, b *Bet) int {
	if b.Team == levels.NoTeam {
		return 0
	}
	return int(s.Match.TeamPoints[b.Team-levels.Orange])
}
