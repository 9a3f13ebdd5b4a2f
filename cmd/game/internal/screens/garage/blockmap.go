package garage

import (
	"image/color"
	"math"
	"slices"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
)

const mapSide = 16

var (
	fileColours = [...]color.NRGBA{
		wager.PaintFile: {0x2f, 0x8f, 0xd0, 0xff}, wager.HornFile: {0x8f, 0x6c, 0xe0, 0xff}, wager.TrophyFile: {0xd8, 0xa8, 0x38, 0xff},
	}
)

// blockMap is a drive, drawn as a square of its sectors.
type blockMap struct{ ui.Rect }

// mapIn returns the largest map that fits in r, with a legend below it. Its blocks are whole pixels.
func mapIn(u *gui.Context, r ui.Rect) (m blockMap, legend ui.Rect) {
	legend = r.CutBottom(22)
	r.CutBottom(ui.Gap)
	side := math.Floor(min(r.W, r.H)*u.Scale()/mapSide) * mapSide / u.Scale()
	r = r.Centred(side, side)
	r.X, r.Y = math.Round(r.X*u.Scale())/u.Scale(), math.Round(r.Y*u.Scale())/u.Scale()
	return blockMap{r}, legend
}

func (m blockMap) cell(sector int) ui.Rect {
	side := m.W / mapSide
	return ui.Box(m.X+side*float64(sector%mapSide), m.Y+side*float64(sector/mapSide), side, side)
}

func (m blockMap) block(sector int) ui.Rect { return m.cell(sector).Inset(1) }

func (m blockMap) draw(u *gui.Context, g *wager.Garage) {
	u.Fill(m.Inset(-3), ui.Ink)
	bad := g.Bad()
	// The drive is being read, sector by sector.
	head := math.Mod(u.Seconds()*40, wager.Sectors*1.5)
	for sector := range wager.Sectors {
		r, file := m.block(sector), wager.FileAt(sector)
		if slices.Contains(bad, sector) {
			u.BadSector(r, sector)
			continue
		}
		fill := gui.FreeSector
		if g.Used(sector) {
			if fill = fileColours[file.Kind]; file.Kind == wager.PaintFile && file != g.Job.File() {
				fill = ui.Mix(fill, ui.Slate, 0.45)
			}
			fill = ui.Mix(fill, ui.Ink, 0.16*gui.Noise(sector, 0))
		}
		if behind := head - float64(sector); behind >= 0 && behind < 8 {
			fill = ui.Mix(fill, ui.White, 0.22*(1-behind/8))
		}
		u.Sector(r, fill)
	}
}

// markAtStake frames a sector that may yet go bad.
func (m blockMap) markAtStake(u *gui.Context, sector int) {
	u.Frame(m.block(sector), 2, ui.Mix(ui.Amber, ui.White, 0.5+0.5*math.Sin(u.Seconds()*9)))
}

func showLegend(u *gui.Context, r ui.Rect) {
	entries := []struct {
		name   string
		colour color.NRGBA
	}{
		{"Paint", fileColours[wager.PaintFile]}, {"Horn", fileColours[wager.HornFile]}, {"Trophy", fileColours[wager.TrophyFile]},
		{"Free", gui.FreeSector}, {"Bad", ui.Danger},
	}
	at := r.Centre()
	for _, entry := range entries {
		at.X -= (28 + u.Measure(entry.name, ui.Caption)) / 2
	}
	for _, entry := range entries {
		u.Sector(ui.Box(at.X+6, at.Y-6, 12, 12), entry.colour)
		at.X += 28 + u.TextAt(entry.name, ui.Pt(at.X+23, at.Y), ui.Caption)
	}
}

// burst throws specks out of a block, for the first moments of an age in seconds.
func (m blockMap) burst(u *gui.Context, sector int, age float64, colour color.NRGBA) {
	const life, specks = 0.7, 12
	if age < 0 || age > life {
		return
	}
	r, left := m.block(sector), 1-age/life
	u.Fill(r, ui.Fade(ui.White, left*left*left))
	u.Frame(r.Inset(-26*(1-left*left)), 2, ui.Fade(colour, left))
	for i := range specks {
		p := r.Centre().Towards(2*math.Pi*gui.Noise(sector, i), (50+130*gui.Noise(i, sector))*age)
		size := 2 + 4*left
		u.Fill(ui.Box(p.X-size/2, p.Y+170*age*age-size/2, size, size), ui.Fade(colour, min(1, 2*left)))
	}
}
