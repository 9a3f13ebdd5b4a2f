package play

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/play/internal/hud"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

const (
	// clipSpeed is how fast a clip plays, and clipZoom how much closer it is seen.
	clipSpeed, clipZoom = 0.36, 1.3
	// clipLeadIn is how much of what led to its event is shown.
	clipLeadIn = rules.TickRate
	// A clip that arrives later than clipPatience seconds into the results is not shown, nor any in results shorter than twice that.
	clipPatience = 4
)

// clip plays the last kill again, in slow motion. It is the source of a view of its own.
type clip struct {
	*scene.Clip
	view *View
	// live is the match that goes on meanwhile, by whose clock this began and runs.
	live  *moment.Moment
	began float64

	previous, current sim.State
}

// followClip starts the match's clip when its time has come, and ends it.
func (v *View) followClip() {
	m, match := &v.moment, &v.moment.Current.Match
	if v.clip != nil && (m.Restarted || v.clip.over()) {
		v.SkipClip()
	}
	age := -m.Until(match.Since)
	if m.Recap == v.recapShown || m.Recap == nil || match.Phase != sim.Results || age < hud.ResultsDelay {
		return
	}
	v.recapShown = m.Recap
	if shown := m.Recap.Clip; shown != nil && age < clipPatience && m.World.Rules.Match.Results.Seconds() >= 2*clipPatience && m.World.Plausible(&shown.Event) {
		c := &clip{Clip: shown, live: m, began: m.Now, previous: shown.Start, current: shown.Start}
		c.view = newView(c, Options{NoHUD: true, NoShake: true, Sound: v.Options.Sound, LowQuality: v.Options.LowQuality}, v.panes[0].stage.Fork())
		c.view.ofClip = true
		// The camera stands still, between where the two cars were.
		at := render.VecOf(shown.Event.At)
		if by := shown.Event.By; shown.Event.Kind == sim.Destroyed && by != sim.NoCar && shown.Start.Cars[by].Alive() {
			at = at.Add(render.VecOf(shown.Start.Cars[by].Pos.Sub(shown.Event.At).Limit(9 * fixed.One)).Scale(0.4))
		}
		c.view.panes[0].camera = camera{subject: sim.NoCar, started: true, manual: true, pinned: true, at: at}
		v.clip = c
	}
}

// ShowsClip reports whether the last kill is being played again.
func (v *View) ShowsClip() bool { return v.clip != nil }

// SkipClip goes on to the results.
func (v *View) SkipClip() {
	if v.clip != nil {
		v.clip.view.Close()
		v.clip = nil
	}
}

func (c *clip) first() sim.Tick { return max(c.Start.Tick, c.Event.Tick-clipLeadIn) }

// now returns the tick that is shown, with its fraction.
func (c *clip) now() float64 {
	return float64(c.first()) + (c.live.Now-c.began)*clipSpeed*rules.TickRate
}

func (c *clip) over() bool { return c.now() >= float64(c.Start.Tick)+float64(len(c.Frames)) }

// Drive implements scene.Source.
func (*clip) Drive(int, sim.Input) {}

// Observe implements scene.Source.
func (c *clip) Observe(into *scene.Scene) {
	events, now := into.Events[:0], c.now()
	for next := int(c.current.Tick - c.Start.Tick); next < len(c.Frames) && float64(c.current.Tick) <= now; next++ {
		c.previous = c.current
		if events = c.live.World.Step(&c.current, &c.Frames[next], events); c.current.Tick <= c.first() {
			events = events[:0]
		}
	}
	*into = scene.Scene{
		Level: c.live.Level, World: c.live.World, Players: c.live.Players, Seen: ^sim.CarSet(0), Events: events,
		Previous: c.previous, Current: c.current, Blend: max(0, min(1, now-float64(c.previous.Tick))),
	}
}
