package wager

import (
	"errors"
	"fmt"
	"slices"
)

// Garage is one player's drive and career. The zero value is a new player's.
// Its slices are replaced and never changed, so a copy stays good on any goroutine.
type Garage struct {
	// Credits each mend one sector.
	Credits int `toml:"credits"`
	// Reformats counts them, by which a saved Ladder knows that its programs are gone.
	Reformats int `toml:"reformats,omitempty"`
	// Job is the paint job that the car wears.
	Job      Job      `toml:"paint_job"`
	Trophies []Trophy `toml:"trophies"`
	// Faults is the damage, as a list over the intact data.
	Faults []Fault `toml:"faults,inline,multiline"`
	// Receipts are those of the latest wagers, oldest first.
	Receipts []Receipt `toml:"wagers,omitempty"`
	Career   Career    `toml:"career"`
	// Laps holds each driver's best on each course, the fastest first.
	Laps []Lap `toml:"laps,omitempty"`
	// Runs holds the best scores at waves, the best first.
	Runs []Run `toml:"runs,omitempty"`
}

// maxCredits is as many as a garage holds.
const maxCredits = 9999

// Check returns what makes a garage that was read from a file unfit for use.
func (g *Garage) Check() error {
	offDrive := func(sector int) bool { return sector < 0 || sector >= Sectors }
	switch {
	case g.Credits < 0 || g.Credits > maxCredits:
		return fmt.Errorf("credits must be from 0 to %d, not %d", maxCredits, g.Credits)
	case len(g.Faults) > Sectors*SectorSize || len(g.Receipts) > maxReceipts || max(len(g.Laps), len(g.Runs)) > maxLaps:
		return errors.New("it has too many faults, wagers, laps or runs")
	}
	for _, f := range g.Faults {
		if offDrive(f.Sector) || f.Offset < 0 || f.Offset >= SectorSize || f.Mask == 0 {
			return fmt.Errorf("the fault at byte %d of sector %d is off the drive, or changes nothing", f.Offset, f.Sector)
		}
	}
	for _, r := range g.Receipts {
		if len(r.Sectors) > MaxStake || slices.ContainsFunc(r.Sectors, offDrive) {
			return fmt.Errorf("a wager has over %d sectors, or one that is off the drive", MaxStake)
		}
	}
	return nil
}
