package hud

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
)

// about says what one more level of a boon does.
func (h *HUD) about(boon rules.Boon) string {
	row, figure := &looks.Boons[boon], h.m.World.Rules.Boon(boon).Float()
	if !row.Plain {
		figure *= 100
	}
	return fmt.Sprintf(row.About, figure)
}

// drawBoons lists those that a car has, with their levels.
func (h *HUD) drawBoons(row ui.Rect, boons sim.Boons) {
	width := min(46, row.W/rules.BoonCount)
	for boon := range rules.Boon(rules.BoonCount) {
		if level := boons.Level(boon); level > 0 {
			box := h.room.take(row.CutLeft(width)).InsetXY(1, 0)
			h.canvas.Chamfer(box, 5, plate)
			h.icon(looks.Boons[boon].Icon, ui.Pt(box.X+box.W*0.33, box.Centre().Y), min(20, box.W*0.62), render.White)
			h.canvas.TextAt(fmt.Sprint(level), ui.Pt(box.X+box.W*0.8, box.Centre().Y), ui.Label.Sized(13).Aligned(ui.Centre))
		}
	}
}

// drawOffer shows the boons to choose from, each with the button that takes it.
func (h *HUD) drawOffer(pane *Pane, area ui.Rect, car *moment.Car) {
	const width, height = 168, 122
	age := h.since(h.m.Current.Wave.ClearedAt)
	cards := area.Centred(min(area.W-2*margin, sim.OfferSize*(width+ui.Gap)), height)
	cards.Y = min(area.Centre().Y+76, area.Bottom()-margin-minimapWidth/2-ui.Gap-height) + 40*math.Pow(max(0, 1-3*age), 2)
	h.canvas.Opacity = min(1, 3*age)
	h.proclaim("CHOOSE A BOON", ui.Pt(cards.Centre().X, cards.Y-16), cards.W, big(20).In(ui.Amber))
	for i, boon := range h.m.World.Offer(&h.m.Current, car.ID) {
		card, title := h.room.take(cards.Column(i, sim.OfferSize, ui.Gap)), looks.Boons[boon].Title
		if level := car.Boons.Level(boon); level > 0 {
			title += fmt.Sprint(" ", level+1)
		}
		pane.Offer[i] = h.canvas.Pixels(card)
		h.canvas.Chamfer(card, 12, plate)
		if pane.Pointed() == i {
			h.canvas.Chamfer(card, 12, ui.Fade(ui.Amber, 0.22))
		}
		h.icon(looks.Boons[boon].Icon, card.CutTop(50).Moved(0, 3).Centre(), 38, render.White)
		h.canvas.Text(title, card.CutTop(22), big(17).Aligned(ui.Centre))
		h.canvas.Text(h.about(boon), card.CutTop(18), ui.Label.Sized(12).In(ui.Muted).Aligned(ui.Centre))
		if key := pane.ChoiceKeys[i]; car.Choice == sim.Choosing && key != "" {
			h.canvas.ChamferFrame(cards.Column(i, sim.OfferSize, ui.Gap), 12, 1.5, ui.Amber)
			h.canvas.KeyCap(key, ui.Pt(card.Centre().X-h.keyWidth(key)/2, card.Centre().Y-1))
		}
	}
	h.canvas.Opacity = 1
}

// Pointed returns the place in the offer of the boon that the mouse is over, or −1.
func (p *Pane) Pointed() int {
	if !p.MouseAims {
		return -1
	}
	return p.OfferAt(p.Cursor)
}

// OfferAt returns the boon at a place on the screen, or -1.
func (p *Pane) OfferAt(at render.Vec) int {
	return slices.IndexFunc(p.Offer[:], image.Pt(int(at.X), int(at.Y)).In)
}
