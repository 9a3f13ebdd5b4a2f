package wager

import (
	"math"
	"slices"
)

// The drive's size.
const (
	Sectors    = 256
	SectorSize = 32
)

// Kind is what a file holds.
type Kind uint8

// The kinds.
const (
	PaintFile Kind = iota
	HornFile
	TrophyFile
)

// File is a run of sectors. Every belonging has its place on the drive, also before it is earned.
type File struct {
	Kind Kind
	// Name is what the garage shows. It names nothing outside the game.
	Name         string
	First, Count int
}

const (
	// JobSectors is the size of a paint job.
	JobSectors    = 24
	hornSectors   = 32
	trophySectors = 8
	firstHorn     = int(JobCount) * JobSectors
	firstTrophy   = firstHorn + hornSectors
)

// Horn returns the horn's file.
func Horn() File { return File{HornFile, "horn.snd", firstHorn, hornSectors} }

// FileAt returns the file whose place a sector is in.
func FileAt(sector int) File {
	switch {
	case sector < firstHorn:
		return jobAt(sector).File()
	case sector < firstTrophy:
		return Horn()
	}
	return trophyAt(sector).File()
}

func jobAt(sector int) Job       { return Job(sector / JobSectors) }
func trophyAt(sector int) Trophy { return Trophy((sector - firstTrophy) / trophySectors) }

// Holds reports whether a sector is one of the file's.
func (f File) Holds(sector int) bool { return sector >= f.First && sector < f.First+f.Count }

// Fault is one corrupted byte: the bits of Mask are flipped in it.
type Fault struct {
	Sector int   `toml:"sector"`
	Offset int   `toml:"offset"`
	Mask   uint8 `toml:"mask"`
}

// Used reports whether a sector holds something that the player has.
func (g *Garage) Used(sector int) bool {
	switch FileAt(sector).Kind {
	case PaintFile:
		return g.Owns(jobAt(sector))
	case TrophyFile:
		return g.Has(trophyAt(sector))
	}
	return true
}

// Intact returns a sector's bytes as they were written.
func (g *Garage) Intact(sector int) (data [SectorSize]byte) {
	if !g.Used(sector) {
		return data
	}
	file := FileAt(sector)
	var text string
	switch file.Kind {
	case PaintFile:
		text = jobAt(sector).Title() + " paint, two coats. "
	case TrophyFile:
		text = trophyAt(sector).Title() + ": " + trophyAt(sector).Feat() + " "
	}
	for i := range data {
		if at := (sector-file.First)*SectorSize + i; file.Kind == HornFile {
			// Two reeds, a third apart.
			data[i] = byte(128 + 30*math.Sin(float64(at)/16) + 30*math.Sin(float64(at)/12.7))
		} else {
			data[i] = text[at%len(text)]
		}
	}
	return data
}

// Read returns a sector's bytes as they are now.
func (g *Garage) Read(sector int) [SectorSize]byte {
	data := g.Intact(sector)
	for _, f := range g.Faults {
		if f.Sector == sector {
			data[f.Offset] ^= f.Mask
		}
	}
	return data
}

// Bad returns the damaged sectors, in order.
func (g *Garage) Bad() (sectors []int) {
	for _, f := range g.Faults {
		sectors = append(sectors, f.Sector)
	}
	slices.Sort(sectors)
	return slices.Compact(sectors)
}

// BadIn counts a file's damaged sectors.
func (g *Garage) BadIn(file File) int {
	return len(slices.DeleteFunc(g.Bad(), func(sector int) bool { return !file.Holds(sector) }))
}

// Garble returns a text as it reads from a file: each bad sector spoils a character or two.
func (g *Garage) Garble(file File, text string) string {
	const junk = "#%&@?$*/=~"
	chars := []rune(text)
	for i, f := range g.Faults {
		if file.Holds(f.Sector) && len(chars) > 0 && (i < 2 || g.Faults[i-2].Sector != f.Sector) {
			chars[(f.Sector+f.Offset)%len(chars)] = rune(junk[int(f.Mask)%len(junk)])
		}
	}
	return string(chars)
}

// Repair spends a credit on each of the sectors that is bad, for as long as there are any.
func (g *Garage) Repair(sectors ...int) {
	for _, sector := range sectors {
		if g.Credits > 0 && slices.Contains(g.Bad(), sector) {
			g.Credits--
			g.mend(sector)
			g.award(DiskDoctor)
		}
	}
}

// Reformat mends every sector, for all the credits that there are, even none. The belongings stay, and the Ladder's programs go.
func (g *Garage) Reformat() { g.Faults, g.Credits, g.Reformats = nil, 0, g.Reformats+1 }

// Without returns the garage as it would be if some sectors were sound.
func (g Garage) Without(sectors ...int) Garage {
	g.mend(sectors...)
	return g
}

func (g *Garage) mend(sectors ...int) {
	g.Faults = slices.DeleteFunc(slices.Clone(g.Faults), func(f Fault) bool { return slices.Contains(sectors, f.Sector) })
}
