package hud

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

// The standings stay as they were until countFrom. Then the round's points are counted in, and from moveFrom the rows change places. Each takes a second.
const countFrom, moveFrom = 0.7, 1.7

// drawStandings shows how a round has moved the cup's table, and a podium after the last.
func (h *HUD) drawStandings(area ui.Rect) {
	cup, age := h.m.Cup, h.m.Now-h.standingsAt
	lines := cup.Standings[:min(len(cup.Standings), sim.MaxCars)]
	title, detail := strings.ToUpper(cup.Name), fmt.Sprintf("The standings after round %d of %d", cup.Played, cup.Rounds)
	crowned := cup.Over() && len(lines) > 0
	if crowned && age > moveFrom+1 {
		title, detail = champions(lines), fmt.Sprintf("%s, after %d rounds", cup.Name, cup.Rounds)
	}
	h.headline(&area, title, ui.Amber, detail)
	area = area.InsetXY(margin, 0)

	if crowned {
		page := area
		band, fitting := cutPodium(&area, age-moveFrom-3, (len(lines)+mostTables-1)/mostTables)
		if lines = lines[:min(len(lines), fitting*mostTables)]; band.H > 0 && age > moveFrom+1 {
			h.drawPodium(band.Centred(560, band.H), cupWinners(cup.Standings), age-moveFrom-1)
		}
		defer h.drawConfetti(page, age-moveFrom-2)
	}

	rows := max(1, int(area.H/(leastRow+5)))
	columns := max(1, min(mostTables, (len(lines)+rows-1)/rows))
	rows = max(1, (len(lines)+columns-1)/columns)
	height, width := min(38, area.H/float64(rows)), min(area.W, float64(columns)*(widestTable+tableGap)-tableGap)
	area = area.Centred(width, area.H)
	box := func(place int) ui.Rect {
		column := area.Column(min(place/rows, columns-1), columns, tableGap)
		return ui.Box(column.X, column.Y+float64(place%rows)*height, column.W, height-2)
	}

	before := make([]int, len(lines))
	for i := range before {
		before[i] = i
	}
	slices.SortStableFunc(before, func(a, b int) int { return lines[a].Before().Compare(lines[b].Before()) })
	moved := max(0, min(1, age-moveFrom))
	moved *= moved * (3 - 2*moved)
	// Those who climb are drawn last, and so pass over the others.
	for i := range slices.Backward(lines) {
		was := slices.Index(before, i)
		from, to, place := box(was), box(i), was+1
		if moved > 0.5 || cup.Played == 1 {
			place = scene.Place(cup.Standings, i)
		}
		h.drawCupLine(from.Moved((to.X-from.X)*moved, (to.Y-from.Y)*moved), lines[i], place, int(float64(was-i)*math.Floor(moved)), age)
	}
}

func (h *HUD) drawCupLine(box ui.Rect, line scene.Standing, place, climbed int, age float64) {
	style, fill := ui.Label.Sized(textSize(box.H)), ui.Slate
	if h.m.Local(line.Car) {
		fill = ui.Mix(ui.Slate, ui.Amber, 0.28)
	}
	h.canvas.Slant(box, fill)
	box = box.InsetXY(box.H/3, 0)
	h.canvas.Text(fmt.Sprint(place), box.CutLeft(style.Size*1.4), style.In(ui.Muted).Aligned(ui.Right))
	if at, size := box.CutLeft(box.H*0.8).Centre(), box.H/6; climbed != 0 {
		way, ink := 1.0, ui.Success
		if climbed < 0 {
			way, ink = -1, ui.Danger
		}
		h.canvas.Polygon(ink, ui.Pt(at.X, at.Y-way*size), ui.Pt(at.X+size, at.Y+way*size), ui.Pt(at.X-size, at.Y+way*size))
	}
	earlier, gained := line.Before().Total(), line.Total()-line.Before().Total()
	counted := earlier + int(float64(gained)*max(0, min(1, age-countFrom)))
	h.canvas.Text(fmt.Sprint(counted), box.CutRight(style.Size*2.3), big(style.Size+1).Aligned(ui.Right))
	gain, ink := fmt.Sprint("+", gained), ui.Cyan
	if gained == 0 {
		gain, ink = "–", ui.Muted
	}
	h.canvas.Text(gain, box.CutRight(style.Size*2.3), style.In(ink).Aligned(ui.Right))
	if style = style.In(colour(render.PaintOf(line.Colour).Body.Lerp(render.White, 0.45))); line.Car == sim.NoCar {
		style = style.In(ui.Muted)
	}
	h.canvas.Text(line.Name, box, style)
}

// champions names whoever has won a cup.
func champions(lines []scene.Standing) string {
	switch shared := len(slices.DeleteFunc(slices.Clone(lines), func(s scene.Standing) bool { return s.Compare(lines[0]) != 0 })); shared {
	case 1:
		return lines[0].Name + " WINS THE CUP"
	case 2:
		return lines[0].Name + " AND " + lines[1].Name + " WIN"
	default:
		return fmt.Sprint(shared, " DRIVERS SHARE THE CUP")
	}
}

func cupWinners(lines []scene.Standing) (steps []step) {
	for i, line := range lines[:min(len(lines), 3)] {
		steps = append(steps, step{line.Car, scene.Place(lines, i), line.Name, render.Car{Model: line.Model, Paint: render.PaintOf(line.Colour)}})
	}
	return steps
}
