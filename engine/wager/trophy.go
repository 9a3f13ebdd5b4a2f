package wager

import (
	"slices"

	"github.com/badsector-game/badsector/assets/datafile"
)

// Trophy is earned by play, and is never taken away, though it can be garbled.
type Trophy uint8

// The trophies.
const (
	FirstBlood Trophy = iota
	Champion
	Regular
	ScrapDealer
	Untouchable
	FlagRunner
	Survivor
	Chequered
	HighRoller
	DiskDoctor
	// TrophyCount is how many there are.
	TrophyCount
)

var (
	trophyNames = datafile.NewEnum[Trophy]("trophy", "first-blood", "champion", "regular", "scrap-dealer", "untouchable",
		"flag-runner", "survivor", "chequered", "high-roller", "disk-doctor")
	trophyTexts = [TrophyCount]struct{ title, feat string }{
		FirstBlood:  {"First Blood", "Wreck a car."},
		Champion:    {"Champion", "Win a match."},
		Regular:     {"Regular", "Finish 10 matches."},
		ScrapDealer: {"Scrap Dealer", "Wreck 100 cars."},
		Untouchable: {"Untouchable", "Win with 3 kills, and never be wrecked."},
		FlagRunner:  {"Flag Runner", "Capture a flag."},
		Survivor:    {"Survivor", "Win at survival."},
		Chequered:   {"Chequered", "Win a race."},
		HighRoller:  {"High Roller", "Take 16 credits from one pot."},
		DiskDoctor:  {"Disk Doctor", "Repair a bad sector."},
	}
)

// The figures in those feats.
const (
	regularMatches   = 10
	scrapDealerKills = 100
	untouchableKills = 3
	highRollerPrize  = 16
)

// Title returns what the trophy is called on screen.
func (t Trophy) Title() string { return trophyTexts[t].title }

// Feat says how it is earned.
func (t Trophy) Feat() string { return trophyTexts[t].feat }

// File returns the trophy's place on the drive.
func (t Trophy) File() File {
	return File{TrophyFile, trophyNames.Name(t) + ".cup", firstTrophy + int(t)*trophySectors, trophySectors}
}

// MarshalText implements encoding.TextMarshaler.
func (t Trophy) MarshalText() ([]byte, error) { return []byte(trophyNames.Name(t)), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Trophy) UnmarshalText(text []byte) error { return trophyNames.Unmarshal(text, t) }

// Has reports whether the player has earned a trophy.
func (g *Garage) Has(t Trophy) bool { return slices.Contains(g.Trophies, t) }

func (g *Garage) award(t Trophy) {
	if !g.Has(t) {
		g.Trophies = append(slices.Clip(g.Trophies), t)
	}
}
