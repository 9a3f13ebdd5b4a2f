package hud

import (
	"image/color"
	"math"
	"slices"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
)

// How long things stay up, in seconds.
const (
	feedLasts, bannerLasts, noticeLasts, tallyLasts = 6.0, 2.4, 2.0, 0.9
	// comboGap is the longest pause between kills that count as one run.
	comboGap  = 3.5
	feedLines = 5
	startCall = "GO!"
)

// news is what the match's events have left to tell. It needs no display.
type news struct {
	feed   []kill
	banner message
	cars   [sim.MaxCars]carNews
	// count is the last whole second that was announced.
	count       int
	suddenDeath bool
	// resultsAt and standingsAt are when those pages were last not shown.
	resultsAt, standingsAt float64
}

type kill struct {
	victim, killer party
	cause          sim.Cause
	local          bool
	when           float64
}

// party is a car as it was at the time: its seat may have changed hands since.
type party struct {
	name string
	ink  color.NRGBA
}

type message struct {
	text, detail string
	colour       color.NRGBA
	when         float64
}

// carNews is what one car's driver is told.
type carNews struct {
	// notice shows low in the pane, and shout beside the car.
	notice, shout message
	// recharging is set while its move is spent, and readied is when that last ended.
	recharging bool
	readied    float64
	// recovering is set while it waits after going back to a checkpoint, which is no plight.
	recovering bool
	// hit and killed are when the car last did either to another, and combo counts its run of kills.
	hit, killed float64
	combo       int
	// streak counts its kills in this life, and grudge holds whoever wrecked it last, until that is avenged.
	streak int
	grudge sim.CarSet
	// hurt is when it was last hurt, and hurtBy by whom.
	hurt   float64
	hurtBy sim.CarID
	// trail follows its health down slowly, so that the size of a blow can be seen.
	trail float64
	// tally adds up what a local player has just done to it.
	tally     int
	tallied   float64
	talliedBy sim.CarID
}

// Advance takes in the moment's events.
func (h *HUD) Advance() {
	if h.m.Restarted || h.mode == nil {
		h.news, h.history, h.mode = news{}, history{}, modes[h.m.World.Mode](baseMode{h})
	}
	h.record(h.m.Line, h.m.Now)
	for i := range h.m.Events {
		if e := &h.m.Events[i]; h.m.World.Plausible(e) {
			h.hear(e)
		}
	}
	h.feed = slices.DeleteFunc(h.feed, func(k kill) bool { return h.m.Now-k.when > feedLasts })
	for id := range h.cars {
		n, car := &h.cars[id], &h.m.Cars[id]
		if h.m.Now-n.hurt > 0.35 {
			n.trail -= 0.9 * h.m.Passed
		}
		n.trail = max(n.trail, car.Soundness)
	}
	for seat, id := range h.m.Seats {
		h.watchDriver(seat, id)
	}
	h.watchClock()
	h.mode.watch()
}

func (h *HUD) announce(text, detail string, c color.NRGBA) {
	h.banner = message{text, detail, c, h.m.Now}
}

func (h *HUD) tell(id sim.CarID, text, detail string, c color.NRGBA) {
	h.cars[id].notice = message{text, detail, c, h.m.Now}
}

func (h *HUD) hear(e *sim.Event) {
	switch e.Kind {
	case sim.PhaseBegan:
		h.hearPhase(sim.Phase(e.Index))
	case sim.Hit:
		h.hearHit(e)
	case sim.Destroyed:
		h.hearKill(e)
	case sim.Recovered:
		if h.cars[e.Car].recovering = true; !h.m.World.Mode.Info().Apart {
			h.tell(e.Car, "BACK ON THE TRACK", "The engine restarts in a moment", ui.Paper)
		}
	case sim.Slammed:
		h.cars[e.By].shout = message{"SLAM!", "", ui.Amber, h.m.Now}
	case sim.Landed:
		if n := &h.cars[e.Car]; e.Index == 1 && h.m.Now-n.shout.when > shoutLasts {
			n.shout = message{boostShout, "", ui.Cyan, h.m.Now}
		}
	case sim.PickedUp:
		h.tell(e.Car, looks.Items[e.Item].Title, looks.Items[e.Item].Tip, colour(render.ItemTint(e.Item)))
	}
	h.mode.hear(e)
}

func (h *HUD) hearHit(e *sim.Event) {
	victim := &h.cars[e.Car]
	if e.Amount == 0 {
		return
	}
	victim.hurt, victim.hurtBy = h.m.Now, e.By
	if e.By == e.Car || !h.m.Local(e.By) {
		return
	}
	if h.m.Now-victim.tallied > tallyLasts || victim.talliedBy != e.By {
		victim.tally = 0
	}
	victim.tally, victim.tallied, victim.talliedBy = victim.tally+int(e.Amount), h.m.Now, e.By
	h.cars[e.By].hit = h.m.Now
	h.Sound.Play(sound.HitTick)
}

func (h *HUD) hearKill(e *sim.Event) {
	k := kill{victim: party{h.name(e.Car), h.ink(e.Car)}, cause: e.Cause, local: h.m.Local(e.Car) || h.m.Local(e.By), when: h.m.Now}
	if h.m.Car(e.By) != nil && e.By != e.Car {
		k.killer = party{h.name(e.By), h.ink(e.By)}
		killer := &h.cars[e.By]
		if h.m.Now-killer.killed > comboGap {
			killer.combo = 0
		}
		killer.killed, killer.combo = h.m.Now, killer.combo+1
		h.tell(e.By, [...]string{"WRECKED", "DOUBLE WRECK", "TRIPLE WRECK", "RAMPAGE"}[min(3, killer.combo-1)], k.victim.name, ui.Amber)
		if h.callKill(e.By, e.Car); h.m.Local(e.By) {
			h.Sound.Play(sound.Kill)
		}
	}
	h.cars[e.Car].streak = 0
	if h.m.Cars[e.Car].Rank != rules.NoRank && h.m.Cars[e.Car].Rank != rules.Boss && !k.local {
		return // a wave would fill the feed
	}
	h.feed = append(h.feed[max(0, len(h.feed)+1-feedLines):], k)
}

func (h *HUD) hearPhase(phase sim.Phase) {
	switch phase {
	case sim.Countdown:
		h.banner = message{}
		if h.m.Current.Match.Round <= 1 { // the warm-up counts for nothing
			h.cars = [sim.MaxCars]carNews{}
		}
	case sim.Playing:
		h.banner = message{startCall, "", ui.Success, h.m.Now}
		h.Sound.Play(sound.Go)
	case sim.Results:
		text, c := h.mode.verdict()
		h.announce(text, "", c)
		if len(h.m.Seats) == 0 || slices.ContainsFunc(h.m.Seats, h.mode.pleased) {
			h.Sound.Play(sound.Win)
		} else {
			h.Sound.Play(sound.Lose)
		}
	}
}

// watchDriver follows one local player's progress, and sounds their warnings.
func (h *HUD) watchDriver(seat int, id sim.CarID) {
	car := h.m.Car(id)
	if car != nil && !car.Shown {
		h.cars[id].recharging = false // a new car's move is ready, and that is no news
	}
	if car == nil || !car.Shown || h.m.Passed == 0 {
		return
	}
	h.watchMove(car)
	h.cars[id].recovering = h.cars[id].recovering && car.Stalled > 0
	if car.Velocity.Len() > 2 {
		h.driven[seat] += h.m.Passed
	}
	if _, danger := h.danger(car); danger > 0 {
		h.Sound.Loop(int(id), sound.LockWarning, sound.Point(car.At), 0.7+0.4*danger, 0.3+0.5*danger)
	}
}

// watchClock counts down to the start and to the end.
func (h *HUD) watchClock() {
	match := &h.m.Current.Match
	if match.SuddenDeath && !h.suddenDeath && match.Phase != sim.Results {
		h.announce("SUDDEN DEATH", "The next "+h.m.World.Mode.Info().Point+" that breaks the tie wins", ui.Danger)
		h.Sound.Play(sound.Boss)
	}
	h.suddenDeath = match.SuddenDeath
	count := 0
	if match.Until != 0 && (match.Phase == sim.Countdown || match.Phase == sim.Playing) {
		count = int(math.Ceil(h.m.Until(match.Until)))
	}
	switch {
	case count == h.count || count <= 0:
	case count <= 5:
		h.Sound.Play(sound.Countdown)
	case count == 60 && h.count == 61:
		h.announce("ONE MINUTE LEFT", "", ui.Paper)
	}
	h.count = count
}

// rank returns a car's place in the standings, from 1.
func (h *HUD) rank(id sim.CarID) int { return slices.Index(h.m.Standings, id) + 1 }
