// Package preview draws the logo, cars and levels that the menus show.
package preview

import (
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/assets"
	"github.com/badsector-game/badsector/assets/thumbnails"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// Pictures are the images in the menus. Screens ask for them in every tick;
// those that have changed are painted once a frame.
type Pictures struct {
	logoPixels *task.Task[image.Image]
	logoImage  *ebiten.Image
	cars       [scene.MaxSeats]picture[render.Car]
	portraits  map[portraitKey]*picture[render.Car]
	level      picture[*levels.Level]
	thumbnails map[thumbnailKey]*task.Task[*ebiten.Image]
	batch      render.Batch
	stage      render.Stage
}

// picture is an image of a subject.
type picture[Subject comparable] struct {
	image   *ebiten.Image
	subject Subject
	stale   bool
}

// show puts the picture in r, pixel for pixel.
func (p *picture[Subject]) show(u *gui.Context, r ui.Rect, subject Subject) {
	size := u.Pixels(r).Size()
	if size.X <= 0 || size.Y <= 0 {
		return
	}
	// A box that slides is a pixel wider or narrower from tick to tick, which is not worth a new image.
	if p.image == nil || !size.Sub(p.image.Bounds().Size()).In(image.Rect(-1, -1, 2, 2)) {
		if p.image != nil {
			p.image.Deallocate()
		}
		p.image, p.stale = ebiten.NewImage(size.X, size.Y), true
	}
	p.subject, p.stale = subject, p.stale || subject != p.subject
	u.Image(p.image, r, ui.White)
}

// New starts to decode the logo beside the opening window.
func New() *Pictures {
	return &Pictures{portraits: map[portraitKey]*picture[render.Car]{}, thumbnails: map[thumbnailKey]*task.Task[*ebiten.Image]{}, logoPixels: task.Start(func() (image.Image, error) { return assets.Picture("ui/logo") })}
}

// Logo shows the game's name at the left of r, once it has been decoded.
func (p *Pictures) Logo(u *gui.Context, r ui.Rect) {
	if p.logoImage == nil {
		if !p.logoPixels.Done() || p.logoPixels.Err != nil {
			return
		}
		p.logoImage = ebiten.NewImageFromImage(p.logoPixels.Value)
	}
	size := p.logoImage.Bounds().Size()
	r.W = min(r.W, r.H*float64(size.X)/float64(size.Y))
	u.ImageFit(p.logoImage, r, ui.White)
}

// carGround is how far down its picture a car stands.
const carGround = 0.62

// Car shows a car that turns slowly on a lit disc.
func (p *Pictures) Car(u *gui.Context, r ui.Rect, slot int, seat protocol.Seat, look wager.Look) {
	width := min(r.W, r.H*1.45)
	r = r.Centred(width, width/1.45)
	centre := ui.Pt(r.Centre().X, r.Y+r.H*carGround)
	var disc [48]ui.Point
	for i := range disc {
		at := centre.Towards(2*math.Pi*float64(i)/float64(len(disc)), width*0.47)
		disc[i] = ui.Pt(at.X, (at.Y+centre.Y)/2)
	}
	u.Polygon(ui.Steel, disc[:]...)
	u.Outline(1.5, ui.Fade(ui.Cyan, 0.6), disc[:]...)
	heading := u.Seconds()*0.9 + float64(slot)
	p.cars[slot].show(u, r, render.Car{Model: seat.Model, Paint: render.PaintOf(seat.Colour), Heading: heading, Aim: heading, Look: look, Now: u.Seconds()})
}

type portraitKey struct {
	seat  protocol.Seat
	width int
}

// Portrait shows a car that stands still, in the middle of r.
func (p *Pictures) Portrait(u *gui.Context, r ui.Rect, seat protocol.Seat, job wager.Job) {
	const heading, step = 1.9, 8
	// Widths come in steps, so that a window that is being resized leaves few pictures behind.
	key := portraitKey{protocol.Seat{Model: seat.Model, Colour: seat.Colour}, int(min(r.W, r.H*1.45)*1.25*u.Scale()) / step * step}
	if p.portraits[key] == nil {
		p.portraits[key] = &picture[render.Car]{}
	}
	width := float64(key.width) / u.Scale()
	car := render.Car{Model: seat.Model, Paint: render.PaintOf(seat.Colour), Heading: heading, Aim: heading, Look: wager.Look{Job: job}}
	p.portraits[key].show(u, ui.Box(r.Centre().X-width/2, r.Centre().Y-width/2.9, width, width/1.45), car)
}

// Level shows a level from above.
func (p *Pictures) Level(u *gui.Context, r ui.Rect, level *levels.Level) { p.level.show(u, r, level) }

type thumbnailKey struct {
	shipped string
	own     image.Image
}

// Thumbnail fills r with the small picture of a level: its own if it has one, or else that of the shipped level of that name, if there is one.
func (p *Pictures) Thumbnail(u *gui.Context, r ui.Rect, name string, own image.Image, tint color.NRGBA) {
	key := thumbnailKey{name, own}
	picture := p.thumbnails[key]
	if picture == nil {
		picture = task.Start(func() (_ *ebiten.Image, err error) {
			if own == nil {
				if own, err = thumbnails.Load(name); err != nil {
					return nil, err
				}
			}
			return ebiten.NewImageFromImage(own), nil
		})
		p.thumbnails[key] = picture
	}
	if u.Fill(r, ui.Ink); picture.Done() && picture.Err == nil { // a card without a picture is still a card
		u.Image(picture.Value, r, tint)
	}
}

// Caption writes a level's name over a shade at the foot of its picture, with a line below it and an aside at the right of that.
func Caption(u *gui.Context, shade ui.Rect, name, line, aside string) {
	u.Gradient(shade, ui.Fade(ui.Ink, 0), ui.Fade(ui.Ink, 0.95))
	shade = shade.InsetXY(2*ui.Gap, ui.Gap)
	row := shade.CutBottom(22)
	if aside != "" {
		u.Text(aside, row.CutRight(80), ui.Caption.Aligned(ui.Right).Outlined())
	}
	u.Text(line, row, ui.Body.Sized(14).In(ui.Cyan).Outlined())
	u.Text(strings.ToUpper(name), shade.CutBottom(30), ui.Title.Sized(26).Outlined())
}

// Credits writes a level's description and author over a shade at the head of its picture.
func Credits(u *gui.Context, picture ui.Rect, level *levels.Level) {
	text, style := Blurb(level), ui.Body.Sized(14).Outlined()
	if text == "" {
		return
	}
	room := picture.InsetXY(2*ui.Gap, ui.Gap)
	for style.Size > 10 && u.ParagraphHeight(text, room.W, style) > room.H/2 {
		style.Size--
	}
	u.Clip(picture)
	u.Gradient(picture.CutTop(u.ParagraphHeight(text, room.W, style)+5*ui.Gap), ui.Fade(ui.Ink, 0.95), ui.Fade(ui.Ink, 0))
	u.Paragraph(text, room, style)
	u.Unclip()
}

// Blurb returns a level's description and author as one text, or "" if it has neither.
func Blurb(level *levels.Level) string {
	switch {
	case level.Author == "":
		return level.Description
	case level.Description == "":
		return "By " + level.Author
	}
	return level.Description + " — by " + level.Author
}

// Paint brings the stale pictures up to date.
func (p *Pictures) Paint() {
	for i := range p.cars {
		if car := &p.cars[i]; car.stale {
			car.stale = false
			p.paintCar(car.image, &car.subject)
		}
	}
	for _, car := range p.portraits {
		if car.stale {
			car.stale = false
			p.paintCar(car.image, &car.subject)
		}
	}
	if p.level.stale {
		p.level.stale = false
		p.paintLevel(p.level.image, p.level.subject)
	}
}

func (p *Pictures) paintCar(onto *ebiten.Image, car *render.Car) {
	const logicalWidth = 100
	size := render.BoxOf(onto.Bounds()).Size()
	pose := render.Placing(render.Vec{X: size.X / 2, Y: size.Y * carGround}, size.X/logicalWidth)
	onto.Clear()
	p.batch.Begin(onto)
	p.batch.Draw(car.Shadow(), pose, render.White)
	car.Layers(pose, render.White, p.batch.Draw)
	p.batch.Flush()
}

func (p *Pictures) paintLevel(onto *ebiten.Image, level *levels.Level) {
	camera := render.Camera{Viewport: onto.Bounds()}
	camera.Fit(level.Width(), level.Height())
	// The diamond's far corners show little, and a flat box shows a strip across its middle.
	camera.Scale *= 1.25 * max(1, float64(onto.Bounds().Dx())/float64(2*onto.Bounds().Dy()))
	p.stage.Begin(onto, level, camera, 0)
	for _, marker := range level.Markers {
		if marker.Kind != levels.Spawn {
			p.stage.AddMarker(marker, 1)
		}
	}
	p.stage.End()
	p.stage.DrawWeather(true)
	p.stage.Flush()
}
