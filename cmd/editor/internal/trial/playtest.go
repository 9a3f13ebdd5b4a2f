package trial

import (
	"context"
	"image"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/heat"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/playtest"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// Settings are the choices that a test drive and a playtest share.
type Settings struct {
	Mode levels.Mode
	// Bots is how many join a test drive. A playtest has one more, in the user's place.
	Bots    int
	Minutes int
}

// SettingsFor returns the settings that suit a level.
func SettingsFor(level *levels.Level) Settings {
	return Settings{Mode: ModeFor(level), Bots: 5, Minutes: 5}
}

// ModeFor returns the first mode that a level is made for and has the markers for.
// If it does not say, checkpoints make it a race track, goals a pitch, and flags an arena for them.
func ModeFor(level *levels.Level) levels.Mode {
	modes := level.Modes
	if len(modes) == 0 {
		modes = []levels.Mode{levels.Race, levels.Ball, levels.CaptureTheFlag}
	}
	has := func(kind levels.MarkerKind) bool { return len(edit.OfKind(level, kind)) >= 2 }
	for _, mode := range modes {
		if info := mode.Info(); (!info.Checkpoints || has(levels.Checkpoint)) && (!info.Flags || has(levels.Flag)) && (!info.Goals || has(levels.Goal)) {
			return mode
		}
	}
	return levels.Deathmatch
}

// Findings is how a playtest went.
type Findings struct {
	playtest.Result
	Level *levels.Level
	Mode  levels.Mode
	// SpawnPoints runs parallel to the result's Spawns.
	SpawnPoints []levels.Marker
	Maps        [heat.Kinds]*image.NRGBA
}

// Playtest is bots playing a level at full speed.
type Playtest struct {
	*task.Task[*Findings]
	// Stop ends it early, with what it has found so far.
	Stop func()

	thousandths atomic.Int32
}

// StartPlaytest lets the bots loose.
func StartPlaytest(ctx context.Context, level *levels.Level, s Settings) *Playtest {
	ctx, stop := context.WithCancel(ctx)
	p := &Playtest{Stop: stop}
	p.Task = task.Start(func() (*Findings, error) {
		defer stop()
		if err := level.Supports(s.Mode); err != nil {
			return nil, err
		}
		arena := level.Arena()
		skill := bot.Normal
		if s.Mode.Info().Apart {
			skill = bot.Hard // since their best lap may be taken as the author's
		}
		result, err := playtest.Run(ctx, arena, rules.Standard(), playtest.Options{
			Skills: []bot.Skill{skill},
			Mode:   s.Mode, Bots: max(2, s.Bots+1), Length: time.Duration(s.Minutes) * time.Minute, Seed: rand.Int32N(1 << 20), Routes: true,
			Progress: func(done float64) { p.thousandths.Store(int32(1000 * done)) },
		})
		if err != nil && ctx.Err() == nil {
			return nil, err
		}
		found := &Findings{Result: result, Level: level, Mode: s.Mode, SpawnPoints: arena.Spawns}
		for kind := range heat.Kind(heat.Kinds) {
			found.Maps[kind] = heat.Map(result, kind, level.Width())
		}
		return found, nil
	})
	return p
}

// Progress returns the share that is done.
func (p *Playtest) Progress() float64 { return float64(p.thousandths.Load()) / 1000 }
