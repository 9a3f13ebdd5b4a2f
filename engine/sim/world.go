package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// A player sees at most this far from their car, whatever the size of their
// window: ViewAcross tiles of x−y to each side, and ViewDown tiles of x+y above
// and below. That is a 1280×720 picture and the camera's lead. Bots see as much,
// and a client is told of little more.
const (
	ViewAcross = 27
	ViewDown   = 30
)

// InView reports whether a player whose car is at eye could see p, or come within margin tiles of it.
func InView(eye, p fixed.Vec, margin fixed.Num) bool {
	d := p.Sub(eye)
	margin += margin / 2 // a step across the screen is √2 in these sums
	return (d.X-d.Y).Abs() <= fixed.Int(ViewAcross)+margin && (d.X+d.Y).Abs() <= fixed.Int(ViewDown)+margin
}

// UntilBegun is the Settings.WarmUp that lasts until a Begin order.
const UntilBegun Tick = -1

// Settings are the host's choices for one match.
type Settings struct {
	Mode levels.Mode
	rules.Limits
	// WarmUp is how long cars may drive and shoot, unscored, before the countdown.
	WarmUp Tick
}

// World is all that stays the same through a match. Any number of goroutines may share one.
type World struct {
	Arena *levels.Arena
	Rules *rules.Rules
	Settings

	// Ground is where cars belong, and Machines runs parallel to the arena's hazards.
	Ground   *levels.Ground
	Machines []Machine

	mode                              mode
	apart                             bool
	pickupsNear, propsNear, rampsNear nearby
	ramps                             []ramp
	// links and triggerSizes run parallel to the arena's triggers.
	links        [][]int
	triggerSizes []fixed.Num
}

// NewWorld prepares a match.
func NewWorld(arena *levels.Arena, figures *rules.Rules, settings Settings) *World {
	machines, apart := machinesOf(arena, figures), settings.Mode.Info().Apart
	if apart {
		// Nothing is left by which one car's lap could change another's.
		arena = new(*arena)
		arena.Props, arena.Triggers = nil, nil
	}
	w := &World{
		Arena: arena, Rules: figures.In(settings.Mode), Settings: settings, apart: apart,
		pickupsNear: newNearby(arena, arena.Pickups),
		propsNear:   newNearby(arena, arena.Props),
		rampsNear:   newNearby(arena, arena.Ramps), ramps: rampsOf(arena),
		Ground: arena.Ground(), Machines: machines, links: linksOf(arena),
		mode: modes[settings.Mode](arena),
	}
	for _, trigger := range arena.Triggers {
		w.triggerSizes = append(w.triggerSizes, trigger.Size())
	}
	return w
}

// NewState returns the state in which a match starts, with no cars yet.
func (w *World) NewState(seed int32) *State {
	s := &State{Seed: seed, Match: Match{Winner: NoCar}}
	if w.WarmUp != UntilBegun {
		s.Match.Until = w.WarmUp + 1
	}
	return s
}

// HasTeams reports whether the mode is played in two sides.
func (w *World) HasTeams() bool { return w.Mode.Info().Teams }
