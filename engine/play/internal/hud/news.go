package hud

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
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
	count     int
	shrinking bool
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
	notice message
	// hit and killed are when the car last did either to another, and combo counts its run of kills.
	hit, killed float64
	combo       int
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
	if h.m.Restarted {
		h.news, h.history = news{}, history{}
	}
	h.record(h.m.Line, h.m.Now)
	for i := range h.m.Events {
		h.hear(&h.m.Events[i])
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
	case sim.FlagTaken, sim.FlagDropped, sim.FlagReturned, sim.FlagCaptured:
		h.hearFlag(e)
	}
	if h.m.Car(e.Car) == nil {
		return
	}
	switch e.Kind {
	case sim.Hit:
		h.hearHit(e)
	case sim.Destroyed:
		h.hearKill(e)
	case sim.PickedUp:
		h.tell(e.Car, itemNames[e.Item], itemTips[e.Item], colour(render.ItemTint(e.Item)))
	case sim.FlagTaken:
		h.tell(e.Car, "YOU HAVE THE FLAG", "Bring it to your base", teamColour(e.Team))
	case sim.GatePassed:
		if h.m.Local(e.Car) && e.Index != 0 {
			h.Sound.Play(sound.Checkpoint)
		}
	case sim.LapDone:
		h.hearLap(e)
	}
}

var itemTips = [levels.ItemCount]string{
	levels.Missile: "Hold your aim on a car to lock on", levels.Mines: "Dropped behind you", levels.Ricochet: "Rebounds off walls",
	levels.Railgun: "Charges, then fires", levels.Mortar: "Flies over walls", levels.Flamethrower: "Lights oil",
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
		if h.m.Local(e.By) {
			h.Sound.Play(sound.Kill)
		}
	}
	h.feed = append(h.feed[max(0, len(h.feed)+1-feedLines):], k)
}

func (h *HUD) hearFlag(e *sim.Event) {
	flag, by := strings.ToUpper(e.Team.String())+" FLAG ", ""
	if e.Car != sim.NoCar {
		by = "by " + h.name(e.Car)
	}
	switch e.Kind {
	case sim.FlagTaken:
		h.announce(flag+"TAKEN", by, teamColour(e.Team))
		h.Sound.Play(sound.FlagTaken)
	case sim.FlagDropped:
		h.announce(flag+"DROPPED", by, teamColour(e.Team))
		h.Sound.Play(sound.FlagDropped)
	case sim.FlagReturned:
		h.announce(flag+"RETURNED", by, teamColour(e.Team))
		h.Sound.Play(sound.Checkpoint)
	default:
		scorer := sim.Rival(e.Team)
		h.announce(strings.ToUpper(scorer.String())+" SCORES", "captured "+by, teamColour(scorer))
		h.Sound.Play(sound.FlagCaptured)
	}
}

func (h *HUD) hearLap(e *sim.Event) {
	laps, took := h.m.World.ScoreLimit, sim.Tick(e.Amount).Stopwatch()
	if e.Index > 1 && sim.Tick(e.Amount) <= h.m.Current.Scores[e.Car].BestLap {
		took += "  best lap"
	}
	switch place := h.rank(e.Car); {
	case int(e.Index) == laps:
		h.tell(e.Car, "FINISHED "+ordinal(place), took, ui.Amber)
		if place == 1 {
			h.announce("CHEQUERED FLAG", h.name(e.Car)+" is home first", ui.Paper)
		}
	case int(e.Index) == laps-1:
		h.tell(e.Car, "FINAL LAP", took, ui.Amber)
	default:
		h.tell(e.Car, fmt.Sprint("LAP ", e.Index+1), took, ui.Paper)
	}
	if h.m.Local(e.Car) {
		h.Sound.Play(sound.Lap)
	}
}

func (h *HUD) hearPhase(phase sim.Phase) {
	switch phase {
	case sim.Countdown:
		h.banner, h.shrinking = message{}, false
	case sim.Playing:
		h.banner = message{startCall, "", ui.Success, h.m.Now}
		h.Sound.Play(sound.Go)
	case sim.RoundOver:
		if winner := h.m.Current.Match.Winner; h.m.Car(winner) != nil {
			h.announce("ROUND OVER", h.name(winner)+" survives", h.ink(winner))
		} else {
			h.announce("ROUND OVER", "Nobody survives", ui.Paper)
		}
		h.Sound.Play(sound.Lap)
	case sim.Results:
		text, c := h.verdict()
		h.announce(text, "", c)
		if len(h.m.Seats) == 0 || slices.ContainsFunc(h.m.Seats, h.won) {
			h.Sound.Play(sound.Win)
		} else {
			h.Sound.Play(sound.Lose)
		}
	}
}

func (h *HUD) won(id sim.CarID) bool {
	match := &h.m.Current.Match
	return id == match.Winner || match.WinningTeam != levels.NoTeam && h.m.Cars[id].Team == match.WinningTeam
}

// verdict says who has won.
func (h *HUD) verdict() (string, color.NRGBA) {
	switch match := &h.m.Current.Match; {
	case match.WinningTeam != levels.NoTeam:
		return strings.ToUpper(match.WinningTeam.String()) + " WINS", teamColour(match.WinningTeam)
	case h.m.Car(match.Winner) == nil:
		return "DRAW", ui.Paper
	case len(h.m.Seats) == 1 && h.m.Local(match.Winner):
		return "YOU WIN", ui.Amber
	default:
		return h.name(match.Winner) + " WINS", h.ink(match.Winner)
	}
}

// watchDriver follows one local player's progress, and sounds their warnings.
func (h *HUD) watchDriver(seat int, id sim.CarID) {
	car := h.m.Car(id)
	if car == nil || !car.Shown || h.m.Passed == 0 {
		return
	}
	if car.Velocity.Len() > 2 {
		h.driven[seat] += h.m.Passed
	}
	if _, danger := h.danger(car); danger > 0 {
		h.Sound.Loop(int(id), sound.LockWarning, sound.Point(car.At), 0.7+0.4*danger, 0.3+0.5*danger)
	}
}

// watchClock counts down to the start and to the end, and tells when the zone closes in.
func (h *HUD) watchClock() {
	match := &h.m.Current.Match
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
	if _, _, active := h.m.Zone(); active && !h.shrinking && h.since(match.Since+h.m.World.Rules.Survival.Grace) > 0 {
		h.shrinking = true
		h.announce("THE ZONE IS CLOSING", "Stay inside the ring", ui.Danger)
		h.Sound.Play(sound.ZoneWarning)
	}
}

// rank returns a car's place in the standings, from 1.
func (h *HUD) rank(id sim.CarID) int { return slices.Index(h.m.Standings, id) + 1 }
