// Package hud draws all that is laid over a match: gauges, scores, name tags,
// the feed, the minimap and announcements. It also makes the sounds that have no place.
package hud

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/engine/play/internal/laps"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

// margin is the gap between the HUD and the edge of its view, in interface units.
const margin = 14

// Pane is one player's view, or the spectator's.
type Pane struct {
	Camera render.Camera
	// Own is the car that is driven from the pane, and Focus the car that it follows. Either may be sim.NoCar.
	Own, Focus sim.CarID
	// Cursor is where on the screen the mouse is, if MouseAims.
	Cursor    render.Vec
	MouseAims bool
	// Hints tell the controls.
	Hints []Hint
	// RecoverKey and ChoiceKeys name the controls that go back to the track, and that choose boons.
	RecoverKey string
	ChoiceKeys [sim.OfferSize]string
	// Offer is where on the screen Draw last put the boons.
	Offer [sim.OfferSize]image.Rectangle
}

// viewer returns the car from whose side the pane sees friends and enemies, or sim.NoCar.
func (p *Pane) viewer() sim.CarID {
	if p.Own != sim.NoCar {
		return p.Own
	}
	return p.Focus
}

// Hint says which keys or buttons do something.
type Hint struct {
	Keys []string
	Does string
}

// Frame is what to draw besides the match itself.
type Frame struct {
	Panes []Pane
	// Spare is a part of the screen that no pane fills, or is empty.
	Spare image.Rectangle
	// Size is the player's setting for the interface's size.
	Size float64
	// Scores is set while the scoreboard is asked for.
	Scores bool
	// Standings asks for the cup's, in the place of all else. Clip is the event that is being played again, or nil.
	Standings bool
	Clip      *sim.Event
	// Bare leaves out the clock, the scores and the hints.
	Bare bool
	// Touch keeps the bottom right corner clear for a thumb.
	Touch bool
	// Diagnostics adds graphs of the connection.
	Diagnostics bool
}

// HUD holds what lingers from frame to frame.
type HUD struct {
	// Sound may be nil.
	Sound *sound.Player
	// BestRun is the one to beat in waves, or zero.
	BestRun wager.Run

	m      *moment.Moment
	laps   *laps.Timer
	mode   mode
	canvas *ui.Canvas
	batch  render.Batch
	// icons are drawn together after the canvas, in one call.
	icons []icon
	// exhibits are cars that stand on the canvas.
	exhibits []exhibit
	room     room
	// driven is for how many seconds each seat has been on the move, over all matches.
	driven [scene.MaxSeats]float64
	chart  chart
	history
	news
}

type icon struct {
	name    string
	at      ui.Point
	size    float64
	tint    render.Tint
	opacity float64
}

// New returns a HUD that follows a moment.
func New(m *moment.Moment, timer *laps.Timer) *HUD {
	return &HUD{m: m, laps: timer, canvas: ui.NewCanvas()}
}

// Draw draws the HUD over the panes.
func (h *HUD) Draw(screen *ebiten.Image, f Frame) {
	size, c := screen.Bounds().Max, h.canvas
	over := h.m.Current.Match.Phase == sim.Results && h.since(h.m.Current.Match.Since) > ResultsDelay
	standings, scale := f.Standings && h.m.Cup != nil, scaleOf(size, &f)
	if !standings {
		h.standingsAt = h.m.Now
	}
	if over || standings { // a whole page, at the size of the menus whose buttons lie on it
		scale = ui.FitScale(size.X, size.Y, f.Size)
	}
	c.Begin(size.X, size.Y, scale)
	h.batch.Begin(screen)
	h.room.begin()
	switch whole := h.rect(screen.Bounds()); {
	case f.Clip != nil:
		h.resultsAt = h.m.Now
		h.drawClipFrame(whole, f.Clip)
	case standings:
		h.drawStandings(h.page(whole, 1))
	case over:
		h.drawResults(whole)
	case f.Scores:
		c.Fill(whole, ui.Fade(ui.Ink, 0.55))
		h.drawStatus(whole, &f)
		h.drawScoreboard(ui.Box(whole.X, whole.Y+92, whole.W, whole.H-92-margin), h.sides())
	default:
		for seat := range f.Panes {
			h.drawPane(&f, seat)
		}
		h.flush(screen)
		h.drawShared(whole, &f)
	}
	h.flush(screen)
}

// flush draws what has been gathered: the batch, the canvas over it, and the icons over both.
func (h *HUD) flush(screen *ebiten.Image) {
	size, c := screen.Bounds().Max, h.canvas
	h.batch.Flush()
	c.Draw(screen)
	for i := range h.exhibits {
		h.exhibits[i].draw(&h.batch, c.Scale())
	}
	for _, i := range h.icons {
		at := render.Vec(i.at).Scale(c.Scale()).Round()
		h.batch.Draw(render.Art(i.name).Pick(0), render.Placing(at, i.size/32*c.Scale()), i.tint.Fade(i.opacity))
	}
	h.batch.Flush()
	h.icons, h.exhibits = h.icons[:0], h.exhibits[:0]
	c.Begin(size.X, size.Y, c.Scale())
}

func (h *HUD) drawPane(f *Frame, seat int) {
	pane := &f.Panes[seat]
	area := h.rect(pane.Camera.Viewport)
	if car := h.m.Car(pane.Focus); car != nil && car.Shown {
		h.drawHurt(area, car)
	}
	h.drawTags(pane, area)
	h.drawSights(pane, area)
	h.drawGauges(pane, area)
	row := corner(area, gaugesHeight+ui.Gap, gaugesWidth+2*ui.Gap+specialWidth+moveWidth, placeHeight)
	if len(f.Panes) > 1 {
		h.drawPlace(pane, row.CutLeft(gaugesWidth))
		row.CutLeft(ui.Gap)
		h.canvas.Frame(area, 1.5, ui.Ink)
	}
	if car := h.m.Car(pane.viewer()); car != nil && car.Life != sim.Absent && car.Rank == rules.NoRank {
		h.mode.drawPane(pane, area, row, car)
	}
	free := area
	if !f.Bare {
		free = h.drawHints(pane, area, h.driven[seat])
		h.drawPointers(pane, area)
	}
	h.drawNotices(pane, free)
}

// drawShared draws what belongs to no one pane.
func (h *HUD) drawShared(whole ui.Rect, f *Frame) {
	if !f.Bare {
		h.drawStatus(whole, f)
		h.drawBanner(whole)
	}
	minimap := minimapPlace(whole, h.rect(f.Spare), len(f.Panes))
	if f.Touch && len(f.Panes) == 1 {
		minimap = ui.Box(whole.Right()-whole.H*0.56-minimapWidth*0.7, whole.Bottom()-margin-minimapWidth*0.35, minimapWidth*0.7, minimapWidth*0.35)
	}
	h.drawMinimap(minimap, f)
	h.mode.drawShared(whole, f)
	h.drawFeed(whole, len(f.Panes) > 1)
	if f.Diagnostics {
		h.drawLine(whole, ebiten.ActualFPS())
	}
}

// rect converts screen pixels to interface units.
func (h *HUD) rect(r image.Rectangle) ui.Rect {
	s := h.canvas.Scale()
	return ui.Box(float64(r.Min.X)/s, float64(r.Min.Y)/s, float64(r.Dx())/s, float64(r.Dy())/s)
}

// place returns where a pane shows a point that is a height above the ground, in interface units.
func (h *HUD) place(pane *Pane, at render.Vec, height float64) ui.Point {
	return ui.Point(pane.Camera.ToScreen(at, height).Round().Scale(1 / h.canvas.Scale()))
}

func (h *HUD) icon(name string, at ui.Point, size float64, tint render.Tint) {
	h.icons = append(h.icons, icon{name, at, size, tint, h.canvas.Opacity})
}

// since returns the seconds that have passed since a tick.
func (h *HUD) since(tick sim.Tick) float64 { return -h.m.Until(tick) }

// pulse swings between 0 and 1, so many times a second.
func (h *HUD) pulse(rate float64) float64 { return 0.5 + 0.5*math.Sin(2*math.Pi*rate*h.m.Now) }

func (h *HUD) name(id sim.CarID) string {
	if h.m.Car(id) != nil && h.m.Players[id].Name != "" {
		return h.m.Players[id].Name
	}
	return fmt.Sprint("Car ", int(id)+1)
}

// ink returns a car's colour, light enough for text.
func (h *HUD) ink(id sim.CarID) color.NRGBA {
	return colour(h.m.Paint(id).Body.Lerp(render.White, 0.3))
}

func colour(opaque render.Tint) color.NRGBA { return color.NRGBA(opaque.Colour()) }

func teamColour(team levels.Team) color.NRGBA { return colour(render.TeamPaint(team).Body) }

// badge draws the sign of a side: Orange is a triangle, Blue a disc, and a car on its own a diamond.
func (h *HUD) badge(team levels.Team, at ui.Point, radius float64, fill color.NRGBA) {
	switch team {
	case levels.Orange:
		at.Y += radius / 5
		point := func(i float64) ui.Point { return at.Towards((i*2/3-0.5)*math.Pi, radius*1.3) }
		h.canvas.Polygon(fill, point(0), point(1), point(2))
	case levels.Blue:
		h.canvas.Circle(at, radius, fill)
	default:
		point := func(i float64) ui.Point { return at.Towards(i*math.Pi/2, radius*1.2) }
		h.canvas.Polygon(fill, point(0), point(1), point(2), point(3))
	}
}

// flag draws a pennant that reaches a radius from its middle.
func (h *HUD) flag(at ui.Point, radius float64, fill color.NRGBA) {
	top, foot := ui.Pt(at.X-0.6*radius, at.Y-radius), ui.Pt(at.X-0.6*radius, at.Y+radius)
	cloth := [3]ui.Point{top, ui.Pt(at.X+radius, at.Y-0.4*radius), ui.Pt(top.X, at.Y+0.25*radius)}
	h.canvas.Outline(2, ui.Ink, cloth[:]...)
	h.canvas.Polygon(fill, cloth[:]...)
	h.canvas.Line(top, foot, max(1.2, radius/6), ui.Paper)
}

// plate is the dark backing of a read-out.
var plate = ui.Fade(ui.Ink, 0.86)

// strip is the backing of one line of a list, marked if it is about the viewer.
func (h *HUD) strip(box ui.Rect, marked bool) {
	if !marked {
		h.canvas.Slant(box, plate)
		return
	}
	h.canvas.Slant(box, ui.Fade(ui.Steel, 0.95))
	h.canvas.Slant(box.CutLeft(box.H*0.22+3), ui.Amber)
}

// big is the style of numbers and announcements.
func big(size float64) ui.Style { return ui.Title.Sized(size) }

// fadeOut returns the opacity of something of an age that lasts so long, and comes and goes quickly.
func fadeOut(age, lasts float64) float64 { return max(0, min(1, 0.3+age*10, (lasts-age)*3)) }
