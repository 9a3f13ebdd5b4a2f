package rules

import (
	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
)

// Program is an improvement that a car has on the Ladder. Its strength is a number of sound sectors.
type Program uint8

// The programs.
const (
	EngineProgram Program = iota
	TyresProgram
	ArmourProgram
	BoostProgram
	MoveProgram
	SpecialProgram
	// ProgramCount is how many there are.
	ProgramCount = iota
)

var programNames = datafile.NewEnum[Program]("program", "engine", "tyres", "armour", "boost", "move", "special")

// String returns the program's name.
func (p Program) String() string { return programNames.Name(p) }

// MarshalText writes the program's name.
func (p Program) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a program's name.
func (p *Program) UnmarshalText(text []byte) error { return programNames.Unmarshal(text, p) }

// Programs holds the share that each sector of a program adds to a figure.
type Programs struct {
	Engine  fixed.Num `toml:"engine" range:"0 0.03"`
	Tyres   fixed.Num `toml:"tyres" range:"0 0.1"`
	Armour  fixed.Num `toml:"armour" range:"0 0.2"`
	Boost   fixed.Num `toml:"boost" range:"0 0.2"`
	Move    fixed.Num `toml:"move" range:"0 0.2"`
	Special fixed.Num `toml:"special" range:"0 0.5"`
}

// Program returns what one sector of a program adds.
func (r *Rules) Program(program Program) fixed.Num {
	p := &r.Programs
	return [ProgramCount]fixed.Num{p.Engine, p.Tyres, p.Armour, p.Boost, p.Move, p.Special}[program]
}
