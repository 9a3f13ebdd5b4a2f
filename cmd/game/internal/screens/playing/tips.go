package playing

import (
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/play"
	"github.com/badsector-game/badsector/engine/ui"
)

// tips explains each pickup, hazard and mode once, when the player first meets it.
type tips struct {
	shown play.Tip
	// left is for how many more ticks it shows. It goes on below 0, for the pause before the next.
	left int
}

const tipTicks, tipPause = 270, 60

func (t *tips) update(u *gui.Context, g *Game) {
	explained := &g.config.Settings.Explained
	if t.left--; t.left < -tipPause || t.shown.Key == "" {
		for tip := range play.TipsNear(g.Scene()) {
			if !slices.Contains(*explained, tip.Key) {
				*t, *explained = tips{tip, tipTicks}, append(*explained, tip.Key)
				break
			}
		}
	}
	if t.left <= 0 || g.showsScores(u) {
		return
	}
	u.Opacity = min(1, float64(t.left)/20, float64(tipTicks-t.left)/8)
	u.Banner(u.Bounds().H-126, ui.Cyan, strings.ToUpper(t.shown.Title), t.shown.Text)
	if t.shown.At != (fixed.Vec{}) && len(g.Scene().Seats) == 1 {
		u.Ring(g.Locate(u, t.shown.At).Towards(-math.Pi/2, 12), 38+4*math.Sin(6*u.Seconds()), 2.5, ui.Cyan)
	}
	u.Opacity = 1
}
