package hud

import (
	"fmt"
	"image/color"
	"math"

	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

const (
	mostTables            = 4
	tallestRow            = 30
	widestTable, tableGap = 600, 10
)

// table is one column of the scoreboard.
type table struct {
	box  ui.Rect
	team levels.Team
	// first is the place of its first car, from 0.
	first int
	cars  []sim.CarID
}

// layOut splits each side's cars into tables that stand side by side in an
// area. It uses as few tables as keep the rows tall, and returns their height.
func layOut(area ui.Rect, sides [][]sim.CarID) ([]table, float64) {
	const comfortable, headings = 21, 1.3
	count := func(rows int) (tables int) {
		for _, side := range sides {
			tables += max(1, (len(side)+rows-1)/rows)
		}
		return tables
	}
	rows := max(1, int(area.H/comfortable-headings))
	for count(rows) > mostTables {
		rows++
	}
	for tables := count(rows); rows > 1 && count(rows-1) == tables; {
		rows-- // evens out the tables
	}
	row, n := min(tallestRow, area.H/(float64(rows)+headings)), count(rows)
	width := min(area.W-2*margin, float64(n)*(widestTable+tableGap)-tableGap)
	area = ui.Box(area.Centre().X-width/2, area.Y, width, row*(float64(rows)+headings))
	var tables []table
	for i, side := range sides {
		for first := 0; first == 0 || first < len(side); first += rows {
			t := table{box: area.Column(len(tables), n, tableGap), first: first, cars: side[first:min(len(side), first+rows)]}
			if len(sides) > 1 {
				t.team = moment.Teams[i]
			}
			tables = append(tables, t)
		}
	}
	return tables, row
}

// sides returns the standings, as one list or one for each team.
func (h *HUD) sides() [][]sim.CarID {
	sides := [][]sim.CarID{h.m.Standings}
	if h.m.World.HasTeams() {
		sides = make([][]sim.CarID, 2)
		for _, id := range h.m.Standings {
			side := h.m.Cars[id].Team / levels.Blue
			sides[side] = append(sides[side], id)
		}
	}
	return sides
}

func (h *HUD) drawScoreboard(area ui.Rect, sides [][]sim.CarID) {
	tables, row := layOut(area, sides)
	for _, t := range tables {
		box := t.box
		h.canvas.Chamfer(box, 8, ui.Fade(ui.Slate, 0.92))
		h.drawHeading(t, box.CutTop(box.H-row*math.Floor(box.H/row-1)), row)
		for i, id := range t.cars {
			h.drawRow(id, t.first+i, h.sharedPlace(sides[t.team/levels.Blue], t.first+i), box.CutTop(row))
		}
	}
}

// figures returns the headings and the values of the numbers in a car's row, from the right. A narrow table gets fewer.
func (h *HUD) figures(id sim.CarID, width float64) []figure {
	ping, own := figure{"PING", fmt.Sprint(h.m.Players[id].Ping.Milliseconds())}, h.mode.figures(id)
	if h.m.Players[id].Bot {
		ping.value = "bot"
	}
	if own[0].heading == "" {
		return []figure{ping, own[2]}
	}
	if width < 300 {
		return []figure{own[2]}
	}
	if width < 380 {
		return []figure{ping, own[1], own[2]}
	}
	return []figure{ping, own[0], own[1], own[2]}
}

// figureWidth is the room for one number in a table of a width.
func (h *HUD) figureWidth(width float64, heading string) float64 {
	if heading == "BEST" || heading == "MEDAL" {
		return max(58, width/7)
	}
	return max(40, width/9.5)
}

func (h *HUD) drawHeading(t table, box ui.Rect, row float64) {
	title, accent, width := "DRIVER", ui.Amber, box.W
	if t.team != levels.NoTeam {
		accent = teamColour(t.team)
		title = fmt.Sprint(render.TeamPaint(t.team).Name, "  ", h.m.Current.Match.TeamPoints[t.team/levels.Blue])
	}
	h.canvas.Fill(ui.Box(box.X, box.Bottom()-2, box.W, 2), accent)
	box = box.InsetXY(10, 0)
	for _, figure := range h.figures(0, width) {
		h.canvas.Text(figure.heading, box.CutRight(h.figureWidth(width, figure.heading)), ui.Caption.Sized(min(11, textSize(row)-2)).Aligned(ui.Right))
	}
	if sign := box.CutLeft(row); t.team != levels.NoTeam {
		h.badge(t.team, sign.Centre(), row/4, accent)
	}
	h.canvas.Text(title, box, big(textSize(row)+1).In(accent))
}

func textSize(row float64) float64 { return math.Round(max(11, row*0.55)) }

// sharedPlace returns that of one of a side's cars, from 0. In the results, those who are tied share one.
func (h *HUD) sharedPlace(side []sim.CarID, i int) int {
	for state := &h.m.Current; state.Match.Phase == sim.Results && i > 0 && h.m.World.Tied(state, side[i-1], side[i]); {
		i--
	}
	return i
}

func (h *HUD) drawRow(id sim.CarID, index, place int, box ui.Rect) {
	style, width, car := ui.Label.Sized(textSize(box.H)), box.W, &h.m.Cars[id]
	if h.m.Local(id) {
		h.canvas.Fill(box, ui.Fade(ui.Amber, 0.24))
	} else if index%2 == 1 {
		h.canvas.Fill(box, color.NRGBA{0xff, 0xff, 0xff, 0x09})
	}
	box = box.InsetXY(10, 0)
	figures := h.figures(id, width)
	for i, figure := range figures {
		shade := ui.Muted
		if i == len(figures)-1 {
			shade = ui.Paper
		}
		h.canvas.Text(figure.value, box.CutRight(h.figureWidth(width, figure.heading)), style.In(shade).Aligned(ui.Right))
	}
	h.canvas.Text(fmt.Sprint(place+1), box.CutLeft(style.Size*1.4), style.In(ui.Muted).Aligned(ui.Right))
	h.badge(car.Team, box.CutLeft(box.H).Centre(), box.H/6, h.ink(id))
	if !car.Alive() && h.m.Current.Match.Phase != sim.Results {
		style = style.In(ui.Muted)
	}
	if level := h.m.Current.Scores[id].Handicap; level > 0 {
		h.canvas.Text(fmt.Sprint("H", level), box.CutRight(style.Size*1.7), ui.Caption.Sized(style.Size-2).In(ui.Amber).Aligned(ui.Right))
	}
	h.canvas.Text(h.name(id), box, style)
}
