package wager

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/badsector-game/badsector/assets/datafile"
)

// A stake is settled exactly once because it is written down as lost before
// play. A game that is killed has nothing left to do, and a verdict, which may
// lift the damage again, counts only while the receipt is open.

// MaxStake is the most sectors that a player can put up for one match.
const MaxStake = 16

// ID names one player's bet in one pot.
type ID struct {
	Pot    uint64
	Member uint32
}

// MarshalText implements encoding.TextMarshaler.
func (id ID) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "%x-%d", id.Pot, id.Member), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (id *ID) UnmarshalText(text []byte) error {
	if _, err := fmt.Sscanf(string(text), "%x-%d", &id.Pot, &id.Member); err != nil {
		return fmt.Errorf("%q is not a wager's number", text)
	}
	return nil
}

// Outcome is how a wager ended.
type Outcome uint8

// The outcomes.
const (
	// Open has had no verdict. Unless one comes, it is a forfeit.
	Open Outcome = iota
	Won
	Lost
	// Forfeited is lost by leaving early.
	Forfeited
	// Void is for a match that no host finished.
	Void
)

var outcomes = datafile.NewEnum[Outcome]("outcome", "open", "won", "lost", "forfeited", "void")

// String returns the outcome's name.
func (o Outcome) String() string { return outcomes.Name(o) }

// MarshalText implements encoding.TextMarshaler.
func (o Outcome) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (o *Outcome) UnmarshalText(text []byte) error { return outcomes.Unmarshal(text, o) }

// Receipt is a player's own record of a wager.
type Receipt struct {
	ID      ID      `toml:"id"`
	Sectors []int   `toml:"sectors"`
	Outcome Outcome `toml:"outcome"`
	// Prize is the credits that it won.
	Prize int `toml:"prize"`
}

const maxReceipts = 32

// Receipt returns the one with an ID, if it is among the latest.
func (g *Garage) Receipt(id ID) (Receipt, bool) {
	if i := g.receiptIndex(id); i >= 0 {
		return g.Receipts[i], true
	}
	return Receipt{}, false
}

func (g *Garage) receiptIndex(id ID) int {
	return slices.IndexFunc(g.Receipts, func(r Receipt) bool { return r.ID == id })
}

// Pledge stakes so many sound sectors, or as many as there are, and corrupts them. It does nothing for an ID that it knows.
func (g *Garage) Pledge(id ID, stake int, random *rand.Rand) {
	sectors := g.choose(min(stake, MaxStake), random)
	if g.receiptIndex(id) >= 0 || len(sectors) == 0 {
		return
	}
	g.Faults = slices.Clip(g.Faults)
	for _, sector := range sectors {
		const leastFaults, mostFaults = 3, 8
		offsets := random.Perm(SectorSize)[:leastFaults+random.IntN(mostFaults-leastFaults+1)]
		for _, offset := range offsets {
			g.Faults = append(g.Faults, Fault{sector, offset, uint8(1 + random.IntN(255))})
		}
	}
	g.Career.SectorsLost += len(sectors)
	g.Receipts = slices.Concat(g.Receipts[max(0, len(g.Receipts)+1-maxReceipts):], []Receipt{{ID: id, Sectors: sectors}})
}

// choose draws sound sectors so that a loss shows: half from the paint job that is worn, and free space last.
func (g *Garage) choose(stake int, random *rand.Rand) []int {
	bad, fromPaint := g.Bad(), (stake+1)/2
	sound := slices.DeleteFunc(random.Perm(Sectors), func(sector int) bool { return slices.Contains(bad, sector) })
	const first, used, spareJob, free = 0, 1, 2, 3
	var rank [Sectors]int
	for _, sector := range sound {
		switch {
		case !g.Used(sector):
			rank[sector] = free
		case FileAt(sector).Kind != PaintFile:
			rank[sector] = used
		case jobAt(sector) != g.Job:
			rank[sector] = spareJob
		case fromPaint > 0:
			rank[sector], fromPaint = first, fromPaint-1
		default:
			rank[sector] = used
		}
	}
	slices.SortStableFunc(sound, func(a, b int) int { return cmp.Compare(rank[a], rank[b]) })
	chosen := slices.Clone(sound[:max(0, min(stake, len(sound)))])
	slices.Sort(chosen)
	return chosen
}

// Settle closes a wager that is open, and does nothing to any other.
func (g *Garage) Settle(id ID, outcome Outcome, prize int) {
	i := g.receiptIndex(id)
	if i < 0 || g.Receipts[i].Outcome != Open {
		return
	}
	g.Receipts = slices.Clone(g.Receipts)
	r := &g.Receipts[i]
	if r.Outcome = outcome; outcome == Won || outcome == Void {
		g.mend(r.Sectors...)
		g.Career.SectorsLost -= len(r.Sectors)
	}
	if outcome != Won {
		return
	}
	r.Prize = max(0, min(prize, MaxPot))
	g.Credits = min(maxCredits, g.Credits+r.Prize)
	g.Career.PotsWon, g.Career.BiggestPot = g.Career.PotsWon+1, max(g.Career.BiggestPot, r.Prize)
	if r.Prize >= highRollerPrize {
		g.award(HighRoller)
	}
}
