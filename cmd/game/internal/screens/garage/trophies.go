package garage

import (
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
)

var (
	bronze, silver, gold = color.NRGBA{0xd8, 0x8a, 0x50, 0xff}, color.NRGBA{0xc8, 0xd4, 0xe4, 0xff}, color.NRGBA{0xff, 0xc4, 0x38, 0xff}
	trophyMetals         = [wager.TrophyCount]color.NRGBA{
		wager.FirstBlood: bronze, wager.Champion: gold, wager.Regular: silver, wager.ScrapDealer: gold, wager.Untouchable: gold,
		wager.FlagRunner: bronze, wager.Survivor: silver, wager.Chequered: silver, wager.HighRoller: gold, wager.DiskDoctor: bronze,
	}
)

func showTrophies(u *gui.Context, r ui.Rect, g *wager.Garage) {
	const perRow = (int(wager.TrophyCount) + 1) / 2
	r.H = (r.H - 2*ui.Gap) / 2
	for trophy := range wager.TrophyCount {
		card := r.Column(int(trophy)%perRow, perRow, 2*ui.Gap).Moved(0, float64(int(trophy)/perRow)*(r.H+2*ui.Gap))
		showTrophy(u, u.InPanel(card), g, trophy)
	}
}

func showTrophy(u *gui.Context, r ui.Rect, g *wager.Garage, trophy wager.Trophy) {
	title, file, metal, titleStyle := trophy.Title(), trophy.File(), ui.Steel, ui.Heading.Sized(18).In(ui.Muted).Aligned(ui.Centre)
	var bad []int
	if g.Has(trophy) {
		title, metal, titleStyle, bad = g.Garble(file, title), trophyMetals[trophy], titleStyle.In(ui.Paper), g.Bad()
		if g.BadIn(file) > 0 {
			titleStyle = titleStyle.In(ui.Danger)
		}
	}
	reward := r.CutBottom(16)
	for job := range wager.JobCount {
		if price, earned := job.ComesWith(); earned && price == trophy {
			u.Text("Brings "+job.Title()+" paint", reward, ui.Caption.Sized(12).In(ui.Cyan).Aligned(ui.Centre))
		}
	}
	u.Paragraph(trophy.Feat(), r.CutBottom(36), ui.Caption.Aligned(ui.Centre))
	u.Text(strings.ToUpper(title), r.CutBottom(32), titleStyle)

	// Each of its sectors holds one band of the cup, and a bad one is torn out.
	cup := r.Centred(r.W, min(r.H, 130))
	for band := range file.Count {
		height := cup.H / float64(file.Count)
		u.Clip(ui.Box(cup.X, cup.Y+height*float64(band), cup.W, height))
		if slices.Contains(bad, file.First+band) {
			slip := (6 + 10*gui.Noise(band, int(u.Seconds()*3))) * float64(band%2*2-1)
			drawCup(u, cup.Moved(-slip/2, 0), ui.Cyan)
			drawCup(u, cup.Moved(slip, 0), gui.GlitchPink)
			streak := ui.Box(cup.Centre().X-0.45*cup.H+slip, cup.Y+height*(float64(band)+0.3), 0.9*cup.H, 3)
			u.Fill(streak, gui.GlitchPink)
			u.Fill(streak.Moved(-2*slip, 5).InsetXY(0.15*cup.H, 0), ui.Cyan)
		} else {
			drawCup(u, cup, metal)
		}
		u.Unclip()
	}
}

// drawCup draws a cup as tall as r, in its middle.
func drawCup(u *gui.Context, r ui.Rect, metal color.NRGBA) {
	at := func(x, y float64) ui.Point { return ui.Pt(r.Centre().X+x*r.H, r.Y+y*r.H) }
	slab := func(halfWidth, top, bottom float64) ui.Rect {
		return ui.Box(at(-halfWidth, top).X, at(0, top).Y, 2*halfWidth*r.H, (bottom-top)*r.H)
	}
	shade, shine := ui.Mix(metal, ui.Ink, 0.35), ui.Mix(metal, ui.White, 0.35*float64(metal.R)/255)
	bowl := func(from, to float64, fill color.NRGBA) {
		const steps = 10
		var corners [2 * (steps + 1)]ui.Point
		for i := range steps + 1 {
			sin, cos := math.Sincos(math.Pi / 2 * float64(i) / steps)
			half := 0.04 + 0.26*math.Pow(max(0, cos), 0.7)
			corners[i], corners[len(corners)-1-i] = at(from*half, 0.08+0.5*sin), at(to*half, 0.08+0.5*sin)
		}
		for i := range steps {
			u.Polygon(fill, corners[i], corners[i+1], corners[len(corners)-2-i], corners[len(corners)-1-i])
		}
	}
	u.Ring(at(-0.3, 0.27), 0.12*r.H, 0.045*r.H, metal)
	u.Ring(at(0.3, 0.27), 0.12*r.H, 0.045*r.H, shade)
	u.GradientAcross(slab(0.04, 0.55, 0.74), metal, shade)
	u.Polygon(metal, at(-0.05, 0.7), at(0.05, 0.7), at(0.17, 0.8), at(-0.17, 0.8))
	u.Polygon(shade, at(0.02, 0.7), at(0.05, 0.7), at(0.17, 0.8), at(0.07, 0.8))
	bowl(-1, 1, metal)
	bowl(0.5, 1, shade)
	bowl(-0.72, -0.5, shine)
	u.GradientAcross(slab(0.33, 0.03, 0.09), shine, shade)
	u.Gradient(slab(0.25, 0.8, 0.98), ui.Mix(ui.Edge, metal, 0.1), ui.Steel)
	u.Fill(slab(0.14, 0.86, 0.93), shade)
}
