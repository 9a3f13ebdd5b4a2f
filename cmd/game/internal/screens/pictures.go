package screens

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// pictures are the images in the menus. Screens ask for them in every tick;
// those that have changed are painted once a frame.
type pictures struct {
	logoPixels *task.Task[image.Image]
	logoImage  *ebiten.Image
	cars       [scene.MaxSeats]picture[render.Car]
	preview    picture[*levels.Level]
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
func (p *picture[Subject]) show(u *ui.UI, r ui.Rect, subject Subject) {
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

// start decodes the logo beside the opening window.
func (p *pictures) start() {
	p.logoPixels = task.Start(func() (image.Image, error) { return window.Picture("ui/logo") })
}

// logo shows the game's name at the left of r, once it has been decoded.
func (p *pictures) logo(u *ui.UI, r ui.Rect) {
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

func (p *pictures) car(u *ui.UI, r ui.Rect, slot int, seat protocol.Seat, look wager.Look, heading float64) {
	p.cars[slot].show(u, r, render.Car{Model: seat.Model, Paint: render.PaintOf(seat.Colour), Heading: heading, Aim: heading, Look: look, Now: u.Seconds()})
}

func (p *pictures) level(u *ui.UI, r ui.Rect, level *levels.Level) { p.preview.show(u, r, level) }

// paint brings the stale pictures up to date.
func (p *pictures) paint() {
	for i := range p.cars {
		if car := &p.cars[i]; car.stale {
			car.stale = false
			p.paintCar(car.image, &car.subject)
		}
	}
	if p.preview.stale {
		p.preview.stale = false
		p.paintLevel(p.preview.image, p.preview.subject)
	}
}

func (p *pictures) paintCar(onto *ebiten.Image, car *render.Car) {
	const logicalWidth = 100
	size := render.BoxOf(onto.Bounds()).Size()
	pose := render.Placing(render.Vec{X: size.X / 2, Y: size.Y * carGround}, size.X/logicalWidth)
	onto.Clear()
	p.batch.Begin(onto)
	p.batch.Draw(car.Shadow(), pose, render.White)
	car.Layers(pose, render.White, p.batch.Draw)
	p.batch.Flush()
}

func (p *pictures) paintLevel(onto *ebiten.Image, level *levels.Level) {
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
	p.stage.Flush()
}
