package ladder

import (
	"math/rand/v2"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

// Each program has ProgramSectors to itself, and fills VersionSectors more of them with each version.
const (
	MaxVersion     = 3
	VersionSectors = 4
	ProgramSectors = MaxVersion * VersionSectors
	// MaxStake is the most sectors that can go on one event.
	MaxStake = 12
)

// Drive is the second partition of the make-believe drive.
type Drive struct {
	// Versions holds that of each program, or 0.
	Versions [rules.ProgramCount]int `toml:"versions"`
	// Bad are the corrupted sectors.
	Bad []int `toml:"bad"`
}

// ProgramAt returns the program whose place a sector is in.
func ProgramAt(sector int) rules.Program { return rules.Program(sector / ProgramSectors) }

// Used reports whether a sector holds part of a program.
func (d *Drive) Used(sector int) bool {
	return sector >= 0 && sector < rules.ProgramCount*ProgramSectors && sector%ProgramSectors < d.Versions[ProgramAt(sector)]*VersionSectors
}

// BadIn counts a program's corrupted sectors.
func (d *Drive) BadIn(program rules.Program) (bad int) {
	for _, sector := range d.Bad {
		if ProgramAt(sector) == program {
			bad++
		}
	}
	return bad
}

// Programs returns what the car runs. A bad sector spoils the work of a sound one too.
func (d *Drive) Programs() (programs sim.Programs) {
	for program := range rules.Program(rules.ProgramCount) {
		programs = programs.With(program, d.Versions[program]*VersionSectors-2*d.BadIn(program))
	}
	return programs
}

// Sound returns the sectors that could be staked.
func (d *Drive) Sound() (sectors []int) {
	for sector := range rules.ProgramCount * ProgramSectors {
		if d.Used(sector) && !slices.Contains(d.Bad, sector) {
			sectors = append(sectors, sector)
		}
	}
	return sectors
}

// draw picks sound sectors, all of one program before any of the next, so that a loss is felt.
func (d *Drive) draw(count int, random *rand.Rand) []int {
	sound, order := d.Sound(), random.Perm(rules.ProgramCount)
	slices.SortStableFunc(sound, func(a, b int) int { return order[ProgramAt(a)] - order[ProgramAt(b)] })
	return sound[:min(count, len(sound))]
}

func (d *Drive) rewrite(program rules.Program) {
	d.Bad = slices.DeleteFunc(d.Bad, func(sector int) bool { return ProgramAt(sector) == program })
}

// AtStake returns the sectors that today's event would be played for.
func (c *Career) AtStake() []int { return c.Drive.draw(c.Stake, c.random(forStake)) }

// SeeReformats takes the programs away if the garage has been reformatted since the career last looked.
func (c *Career) SeeReformats(count int) {
	if count > c.Reformats {
		c.Drive, c.Stake = Drive{}, 0
	}
	c.Reformats = count
}
