package ladder

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/levels"
)

// Contract is a task beside an event, for a bonus.
type Contract struct {
	Bonus int

	kind *contractKind
	// target is a rival's place in the event.
	target int
	name   string
}

// Text says what must be done.
func (c *Contract) Text() string { return strings.ReplaceAll(c.kind.text, "NAME", c.name) }

// Met reports whether it has been.
func (c *Contract) Met(r *Report) bool { return c.kind.met(r, c.target) }

type contractKind struct {
	// name is its key in ladder.toml.
	name, text string
	suits      func(levels.ModeInfo) bool
	met        func(r *Report, target int) bool
}

func fight(m levels.ModeInfo) bool { return !m.Checkpoints && !m.Goals }

var contractKinds = []contractKind{
	{"wreck", "Wreck NAME", fight, func(r *Report, target int) bool { return r.Wrecked[target] > 0 }},
	{"no_gun", "Win without the gun", func(levels.ModeInfo) bool { return true }, func(r *Report, _ int) bool { return r.Won() && !r.UsedGun }},
	{"ram", "Wreck two cars by ramming or shoving", fight, func(r *Report, _ int) bool { return r.DrivingKills >= 2 }},
	{
		"unscathed", "Finish in the first three, and never be wrecked", func(m levels.ModeInfo) bool { return m.Checkpoints },
		func(r *Report, _ int) bool { return r.Place > 0 && r.Place <= 3 && r.Deaths == 0 },
	},
	{"fastest_lap", "Drive the fastest lap", func(m levels.ModeInfo) bool { return m.Checkpoints }, func(r *Report, _ int) bool { return r.FastestLap }},
	{"score", "Score for your side", func(m levels.ModeInfo) bool { return m.Goals || m.Flags }, func(r *Report, _ int) bool { return r.Points > 0 }},
}

// drawContract gives one to about every other event.
func drawContract(o *Offer, random *rand.Rand) *Contract {
	if random.IntN(2) == 0 {
		return nil
	}
	kinds := slices.DeleteFunc(slices.Clone(contractKinds), func(k contractKind) bool { return !k.suits(o.Mode.Info()) })
	kind, target := &kinds[random.IntN(len(kinds))], random.IntN(len(o.Rivals))
	if o.TeamOf(target) == PlayerTeam {
		target--
	}
	return &Contract{round(o.Prize * Content().Contracts[kind.name] / 100), kind, target, o.Rivals[target].Name}
}
