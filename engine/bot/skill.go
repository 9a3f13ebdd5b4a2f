package bot

import (
	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
)

// Skill is how well a bot plays.
type Skill uint8

// The skills.
const (
	Easy Skill = iota
	Normal
	Hard
	// skillCount is how many there are.
	skillCount = 3
)

var skillNames = datafile.NewEnum[Skill]("skill", "easy", "normal", "hard")

// String returns the skill's name.
func (s Skill) String() string { return skillNames.Name(s) }

// MarshalText writes the skill's name.
func (s Skill) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a skill's name.
func (s *Skill) UnmarshalText(text []byte) error { return skillNames.Unmarshal(text, s) }

// skillLevel is what sets the skills apart. All of them drive the same cars by the same rules.
type skillLevel struct {
	// reaction is how long a new target is looked at before it is shot at.
	reaction sim.Tick
	// aimLag is how far the aim may trail a moving target, in seconds.
	aimLag fixed.Num
	// tremor is how far the aim may stray, and turretRate how far it turns in a tick, in degrees.
	tremor, turretRate int
	// vigilance is the chance in a hundred of minding hazards for the next while.
	vigilance int
	// pace is the share of the possible cornering speed that it dares.
	pace fixed.Num
	// advanced bots drift, boost, and let the gun cool before it jams.
	advanced bool
	// gentle bots do not gang up on a person.
	gentle bool
}

var skillLevels = [skillCount]skillLevel{
	Easy:   {reaction: 36, aimLag: fixed.Ratio(32, 100), tremor: 10, turretRate: 4, vigilance: 15, pace: fixed.Ratio(75, 100), gentle: true},
	Normal: {reaction: 20, aimLag: fixed.Ratio(16, 100), tremor: 6, turretRate: 7, vigilance: 60, pace: fixed.Ratio(92, 100), advanced: true},
	Hard:   {reaction: 10, aimLag: fixed.Ratio(6, 100), tremor: 3, turretRate: 12, vigilance: 100, pace: fixed.One, advanced: true},
}
