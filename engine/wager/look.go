package wager

import (
	"slices"

	"github.com/badsector-game/badsector/assets/datafile"
)

// Job is a paint job: the finish of a car's stripes and turret, over whatever colour its driver or its team has.
type Job uint8

// The paint jobs.
const (
	Factory Job = iota
	Midnight
	Gold
	Neon
	Ember
	Prism
	// JobCount is how many there are.
	JobCount
)

var (
	jobNames  = datafile.NewEnum[Job]("paint job", "factory", "midnight", "gold", "neon", "ember", "prism")
	jobTitles = [JobCount]string{"Factory", "Midnight", "Gold", "Neon", "Ember", "Prism"}
	jobPrices = map[Job]Trophy{Gold: Champion, Neon: Regular, Ember: ScrapDealer, Prism: HighRoller}
)

// Title returns what the job is called on screen.
func (j Job) Title() string { return jobTitles[j] }

// ComesWith returns the trophy that brings the job, unless everybody has it.
func (j Job) ComesWith() (Trophy, bool) {
	trophy, earned := jobPrices[j]
	return trophy, earned
}

// File returns the job's place on the drive.
func (j Job) File() File {
	return File{PaintFile, jobNames.Name(j) + ".pnt", int(j) * JobSectors, JobSectors}
}

// MarshalText implements encoding.TextMarshaler.
func (j Job) MarshalText() ([]byte, error) { return []byte(jobNames.Name(j)), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (j *Job) UnmarshalText(text []byte) error { return jobNames.Unmarshal(text, j) }

// Owns reports whether the player may wear a paint job.
func (g *Garage) Owns(job Job) bool {
	trophy, earned := job.ComesWith()
	return job < JobCount && (!earned || g.Has(trophy))
}

// Look is all that other players learn of a drive.
type Look struct {
	Job Job
	// Scars has a digest of the corrupted bytes in each of the job's sectors, or 0 for a sound one.
	Scars      [JobSectors]uint8
	BrokenHorn bool
}

// Look returns how the car looks and sounds.
func (g *Garage) Look() Look {
	look, file := Look{Job: g.Job}, g.Job.File()
	for _, f := range g.Faults {
		if file.Holds(f.Sector) {
			scar := &look.Scars[f.Sector-file.First]
			*scar = max(1, *scar*31+f.Mask)
		}
	}
	look.BrokenHorn = slices.ContainsFunc(g.Faults, func(f Fault) bool { return Horn().Holds(f.Sector) })
	return look
}
