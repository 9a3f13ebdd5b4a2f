package hud

import (
	"cmp"
	"fmt"
	"image/color"
	"strings"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/laps"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// trial shows splits, ghosts and medals, and finds its way round the course as a race does.
type trial struct {
	race
	// best holds each car's best lap before its latest, in this match or by its ghost.
	best [sim.MaxCars]sim.Tick
	// told holds the latest split that each has been told of.
	told [sim.MaxCars]laps.Split
}

func init() { modes[levels.Trial] = func(base baseMode) mode { return &trial{race: race{base}} } }

func (*trial) call() string               { return "Set your best lap" }
func (h *trial) lead(id sim.CarID) string { return stopwatch(h.m.Current.Scores[id].BestLap) }

func (h *trial) status() string {
	if match := &h.m.Current.Match; match.Phase == sim.Playing && match.Until != 0 {
		return h.modeTitle() + "  ·  " + clock(h.m.Until(match.Until)) + " LEFT"
	}
	return h.modeTitle()
}

// author returns the lap that medals are measured by, which is zero if there are none to be had.
func (h *trial) author() levels.AuthorLap {
	if !h.m.World.Rules.AwardsMedals() {
		return levels.AuthorLap{}
	}
	return h.m.Level.AuthorLap
}

func (h *trial) medal(lap sim.Tick) levels.Medal { return rules.MedalFor(h.author(), lap) }

func medalColour(medal levels.Medal) color.NRGBA { return colour(render.Hex(looks.Medals[medal])) }

func medalTitle(medal levels.Medal) string { return strings.ToUpper(medal.String()) }

func (h *trial) figures(id sim.CarID) [3]figure {
	score, medal := &h.m.Current.Scores[id], "–"
	if won := h.medal(score.BestLap); won != levels.NoMedal {
		medal = won.String()
	}
	return [3]figure{{"LAPS", fmt.Sprint(score.Points)}, {"MEDAL", medal}, {"BEST", stopwatch(score.BestLap)}}
}

func (h *trial) pleased(id sim.CarID) bool {
	best := h.m.Current.Scores[id].BestLap
	return best > 0 && h.race.pleased(id) || h.medal(best) != levels.NoMedal
}

func (h *trial) verdict() (string, color.NRGBA) {
	if len(h.m.Standings) != 1 {
		return h.race.verdict()
	}
	switch best := h.m.Current.Scores[h.m.Standings[0]].BestLap; {
	case best == 0:
		return "NO TIME SET", ui.Paper
	case h.medal(best) == levels.NoMedal:
		return best.Stopwatch(), ui.Paper
	default:
		return medalTitle(h.medal(best)) + " MEDAL", medalColour(h.medal(best))
	}
}

func (h *trial) summary() string {
	if len(h.m.Seats) != 1 || h.author().Seconds == 0 || h.medal(h.best[h.m.Seats[0]]) == levels.AuthorMedal {
		return ""
	}
	next := h.medal(h.best[h.m.Seats[0]]) + 1
	return fmt.Sprintf("The %v medal takes %s", next, rules.MedalTime(h.author(), next).Stopwatch())
}

func (h *trial) warning(pane *Pane, car *moment.Car) string {
	return strings.Replace(h.race.warning(pane, car), "PUTS YOU BACK", "RESTARTS", 1)
}

func (*trial) waiting(*moment.Car) (string, float64) { return "Back to the start", 0 }

func (h *trial) hear(e *sim.Event) {
	if e.Kind == sim.GatePassed && h.m.Local(e.Car) && e.Index != 0 {
		h.Sound.Play(sound.Checkpoint)
	}
}

// watch tells each driver of their splits and laps.
func (h *trial) watch() {
	for _, id := range h.m.Standings {
		if split := h.laps.Car(id).Split; split != h.told[id] {
			if h.told[id] = split; h.m.Current.Scores[id].GateAt == h.m.Current.Scores[id].LapBegan {
				h.tellLap(id, split)
			}
		}
		h.best[id] = h.m.Current.Scores[id].BestLap
		if ghost := h.laps.Best(id); ghost != nil {
			h.best[id] = min(ghost.Time(), cmp.Or(h.best[id], ghost.Time()))
		}
	}
}

func (h *trial) tellLap(id sim.CarID, lap laps.Split) {
	text, detail, ink, jingle := lap.Time.Stopwatch(), "", ui.Paper, sound.Lap
	if lap.Against != 0 {
		detail = difference(lap.Time, lap.Against)
	}
	switch medal, before := h.medal(lap.Time), h.best[id]; {
	case medal > h.medal(before):
		text, ink, jingle = medalTitle(medal)+" MEDAL  "+text, medalColour(medal), sound.Medal
	case before == 0 || lap.Time < before:
		text, ink = "BEST LAP  "+text, ui.Success
	}
	if h.tell(id, text, detail, ink); h.m.Local(id) {
		h.Sound.Play(jingle)
	}
}

func (h *trial) drawStanding(left, right ui.Rect, id sim.CarID) {
	if len(h.m.Standings) > 1 {
		h.race.drawStanding(left, right, id)
	}
}

// drawPane shows the latest split: over the car for a moment, and in the row until the next.
func (h *trial) drawPane(pane *Pane, area, row ui.Rect, car *moment.Car) {
	const splitLasts = 1.3
	rest, split := h.drawTiming(row, car.ID, h.best[car.ID]), h.laps.Car(car.ID).Split
	into, running := h.laps.Running(car.ID)
	if !running {
		return
	}
	for ghost := range h.laps.Ghosts(car.ID) {
		if pose, driving := ghost.PoseAt(into); driving && ghost != h.laps.Best(car.ID) {
			if at := h.place(pane, render.VecOf(pose.At), pose.Height.Float()+tagHeight); area.Inset(24).Contains(at) {
				h.drawName(ghost.Driver, at, area)
			}
		}
	}
	if split.Time == 0 || h.m.Now-split.When > into+splitLasts {
		return
	}
	text, ink := split.Time.Stopwatch(), ui.Paper
	if split.Against != 0 {
		if text, ink = difference(split.Time, split.Against), ui.Success; split.Time > split.Against {
			ink = ui.Danger
		}
	}
	h.canvas.Text(text, rest, big(17).In(ink).Aligned(ui.Centre))
	if age := h.m.Now - split.When; age < splitLasts && car.Shown && split.Against != 0 {
		h.canvas.Opacity = fadeOut(age, splitLasts)
		h.canvas.TextAt(text, h.place(pane, car.At, car.Altitude+tagHeight+1.2), big(22).In(ink).Aligned(ui.Centre).Outlined())
		h.canvas.Opacity = 1
	}
}

// drawShared lists the medals, with those ticked that the first player has.
func (h *trial) drawShared(whole ui.Rect, f *Frame) {
	if h.author().Seconds == 0 {
		return
	}
	won, row := levels.NoMedal, ui.Box(whole.Right()-margin-168, whole.Y+margin, 168, 21)
	if id := f.Panes[0].viewer(); id != sim.NoCar && len(f.Panes) == 1 {
		won = h.medal(h.best[id])
	}
	for medal := levels.AuthorMedal; medal > levels.NoMedal; medal-- {
		h.strip(h.room.take(row), medal == won+1)
		box, style := row.InsetXY(12, 0), ui.Label.Sized(13).In(medalColour(medal))
		if at := box.CutLeft(20).Centre(); medal <= won {
			h.canvas.Circle(ui.Pt(at.X-2, at.Y), 6, medalColour(medal))
		} else {
			h.canvas.Ring(ui.Pt(at.X-2, at.Y), 5.2, 1.5, medalColour(medal))
		}
		h.canvas.Text(medalTitle(medal), box, style)
		h.canvas.Text(rules.MedalTime(h.author(), medal).Stopwatch(), box, style.In(ui.Paper).Aligned(ui.Right))
		// A split screen has room for only two rows.
		if row.Y += row.H + 2; len(f.Panes) > 1 && medal == levels.Gold {
			row = row.Moved(-row.W-2, -2*(row.H+2))
		}
	}
}
