package garage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

// showCareer is the local scoreboard.
func showCareer(u *gui.Context, r ui.Rect, g *wager.Garage) {
	total := g.Career.Total()
	tiles := r.CutTop(84)
	r.CutTop(2 * ui.Gap)
	headlines := []struct {
		name  string
		value int
	}{
		{"MATCHES", total.Matches}, {"WINS", total.Wins}, {"KILLS", total.Kills},
		{"POTS WON", g.Career.PotsWon}, {"BIGGEST POT", g.Career.BiggestPot}, {"SECTORS LOST", g.Career.SectorsLost},
	}
	for i, headline := range headlines {
		tile := u.InPanel(tiles.Column(i, len(headlines), 2*ui.Gap))
		u.Text(headline.name, tile.CutBottom(16), ui.Heading.Sized(13).In(ui.Muted).Aligned(ui.Centre))
		u.Text(fmt.Sprint(headline.value), tile, ui.Title.Sized(32).In(ui.Amber).Aligned(ui.Centre))
	}
	left, right := gui.Split(r, 0.55)
	wagers := left.CutBottom(left.H * 0.4)
	left.CutBottom(2 * ui.Gap)
	showModes(u, u.InPanel(left), &g.Career)
	showWagers(u, u.InPanel(wagers), g)
	if len(g.Runs) > 0 {
		showRuns(u, u.InPanel(right.CutBottom(wagers.H)), g.Runs)
		right.CutBottom(2 * ui.Gap)
	}
	showLaps(u, u.InPanel(right), g.Laps)
}

func showRuns(u *gui.Context, r ui.Rect, runs []wager.Run) {
	u.Heading(&r, "BEST AT WAVES", "Cars, waves cleared and points")
	u.Scroll(r, "runs", func(rows *ui.Rect) {
		for i, run := range runs {
			row, figure := rows.CutTop(30), ui.Label.Sized(15).Aligned(ui.Right)
			rows.CutTop(3)
			u.Choice(row, fmt.Sprint("run ", i), false) // so that keys can scroll
			row = row.InsetXY(10, 0)
			u.Text(fmt.Sprint(run.Score), row.CutRight(64), figure)
			u.Text(fmt.Sprint(run.Waves), row.CutRight(44), figure.In(ui.Amber))
			u.Text(fmt.Sprint(run.Defenders), row.CutRight(30), figure.In(ui.Muted))
			u.Text(run.Course.Rules, row.CutRight(80), ui.Caption.Aligned(ui.Right))
			u.Text(run.Course.Level, row, ui.Label.Sized(15))
		}
	})
}

// showModes has a row for each, and scrolls if there are more than can be read at once.
func showModes(u *gui.Context, r ui.Rect, career *wager.Career) {
	const leastHeight = 20
	height := max(leastHeight, r.H/(levels.ModeCount+1))
	line := func(row ui.Rect, name string, nameStyle, style ui.Style, figures ...string) {
		row = row.InsetXY(2, 0)
		for _, figure := range slices.Backward(figures) {
			u.Text(figure, row.CutRight(r.W*0.135), style.Aligned(ui.Right))
		}
		u.Text(name, row, nameStyle)
	}
	line(r.CutTop(height), "BY MODE", ui.Heading.Sized(16), ui.Caption, "Played", "Won", "Kills", "Wrecked", "Best")
	u.Scroll(r, "modes", func(rows *ui.Rect) {
		for mode := range levels.Mode(levels.ModeCount) {
			f, style, row := career.In(mode), ui.Label.Sized(15), rows.CutTop(height)
			if f.Matches == 0 {
				style = style.In(ui.Edge)
			}
			if height == leastHeight {
				u.Choice(row, mode.String(), false) // so that keys can scroll
			}
			u.Fill(ui.Box(row.X, row.Y, row.W, 1), ui.Steel)
			line(row, mode.Info().Title, ui.Body.Sized(15), style, fmt.Sprint(f.Matches), fmt.Sprint(f.Wins), fmt.Sprint(f.Kills), fmt.Sprint(f.Deaths), fmt.Sprint(f.BestScore))
		}
	})
}

// showWagers shows the latest, side by side.
func showWagers(u *gui.Context, r ui.Rect, g *wager.Garage) {
	const shown = 6
	u.Heading(&r, "WAGERS", "The latest first")
	if len(g.Receipts) == 0 {
		u.Text("Set a stake, and play.", r, ui.Body.Sized(15).In(ui.Muted).Aligned(ui.Centre))
	}
	for i := range min(shown, len(g.Receipts)) {
		receipt, card := g.Receipts[len(g.Receipts)-1-i], r.Column(i, shown, ui.Gap)
		figure, note, colour := fmt.Sprint("−", len(receipt.Sectors)), gui.Named(receipt.Outcome), ui.Danger
		switch receipt.Outcome {
		case wager.Won:
			figure, colour = fmt.Sprint("+", receipt.Prize), ui.Success
		case wager.Void:
			figure, colour = "0", ui.Muted
		case wager.Open:
			note, colour = "Unfinished", ui.Amber
		}
		u.Fill(card, ui.Fade(ui.Ink, 0.6))
		card = card.Centred(card.W, 52)
		u.Text(note, card.CutBottom(20), ui.Caption.Sized(12).Aligned(ui.Centre))
		u.Text(figure, card, ui.Title.Sized(24).In(colour).Aligned(ui.Centre))
	}
}

func showLaps(u *gui.Context, r ui.Rect, laps []wager.Lap) {
	u.Heading(&r, "BEST LAPS", "Everybody who has raced at this machine")
	if len(laps) == 0 {
		u.Text("Finish a lap of a race or a time trial.", r, ui.Body.Sized(15).In(ui.Muted).Aligned(ui.Centre))
	}
	laps = slices.SortedStableFunc(slices.Values(laps), func(a, b wager.Lap) int {
		return cmp.Or(cmp.Compare(a.Course.Level, b.Course.Level), cmp.Compare(a.Course.Rules, b.Course.Rules))
	})
	u.Scroll(r, "laps", func(rows *ui.Rect) {
		place := 0
		for i, lap := range laps {
			if place++; i == 0 || lap.Course != laps[i-1].Course {
				head := rows.CutTop(30).InsetXY(2, 0)
				u.Text(lap.Course.Rules, head.CutRight(head.W*0.4), ui.Caption.Aligned(ui.Right))
				u.Text(strings.ToUpper(lap.Course.Level), head, ui.Heading.Sized(15).In(ui.Cyan))
				place = 1
			}
			row := rows.CutTop(30)
			rows.CutTop(3)
			u.Choice(row, fmt.Sprint("lap ", i), false) // so that keys can scroll
			row = row.InsetXY(10, 0)
			time := ui.Label.Sized(15).Aligned(ui.Right)
			if place == 1 {
				time = time.In(ui.Amber)
			}
			u.Text(fmt.Sprint(place), row.CutLeft(26), ui.Caption)
			u.Text(sim.Tick(lap.Ticks).Stopwatch(), row.CutRight(84), time)
			u.Text(gui.Named(lap.Car), row.CutRight(max(62, u.Measure(gui.Named(lap.Car), ui.Caption)+ui.Gap)), ui.Caption)
			u.Text(lap.Driver, row, ui.Label.Sized(15))
		}
	})
}
