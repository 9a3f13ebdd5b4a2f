package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
)

// Programs holds the strength of each rules.Program that a car runs, from 0 to 15.
type Programs int32

const (
	programBits = 4
	topStrength = 1<<programBits - 1
	// AllPrograms is the greatest value.
	AllPrograms Programs = 1<<(programBits*rules.ProgramCount) - 1
)

// Strength returns that of one program.
func (p Programs) Strength(program rules.Program) int {
	return int(p>>(programBits*program)) & topStrength
}

// With returns the programs with one of them at another strength.
func (p Programs) With(program rules.Program, strength int) Programs {
	return p + Programs(max(0, min(topStrength, strength))-p.Strength(program))<<(programBits*program)
}

// extra returns the share that a car's program adds to its figure.
func (w *World) extra(c *Car, program rules.Program) fixed.Num {
	if c.Programs == 0 {
		return 0
	}
	return w.Rules.Program(program) * fixed.Num(c.Programs.Strength(program))
}

func (w *World) runPrograms(c *Car, f *rules.Car) {
	engine, tyres := w.extra(c, rules.EngineProgram), w.extra(c, rules.TyresProgram)
	f.TopSpeed, f.Acceleration = f.TopSpeed.Mul(fixed.One+engine), f.Acceleration.Mul(fixed.One+2*engine)
	f.Grip, f.TurnRate = f.Grip.Mul(fixed.One+tyres), f.TurnRate.Mul(fixed.One+tyres/2)
	f.Health = min(maxHealth, ((fixed.One + w.extra(c, rules.ArmourProgram)) * fixed.Num(f.Health)).Round())
	f.Ram = f.Ram.Mul(fixed.One + w.extra(c, rules.MoveProgram)/2)
}
