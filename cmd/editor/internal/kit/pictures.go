package kit

import (
	"image"
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/trial"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// pictures keeps small images for as long as they are shown, and a little longer.
type pictures struct {
	images map[pictureKey]*picture
	tick   int
	batch  render.Batch
	stage  render.Stage
}

type pictureKey struct {
	// subject is whatever comparable value the picture is of.
	subject any
	size    image.Point
}

type picture struct {
	image *ebiten.Image
	shown int
}

func (p *pictures) sweep() {
	const keep = 300
	p.tick++
	for key, old := range p.images {
		if p.tick-old.shown > keep {
			old.image.Deallocate()
			delete(p.images, key)
		}
	}
}

// Picture shows an image of a subject in r, pixel for pixel. It calls paint only when it has no such image.
func Picture[Subject comparable](k *Kit, r ui.Rect, subject Subject, paint func(onto *ebiten.Image)) {
	// The size does not depend on where r is, or a list that scrolls would paint everything twice.
	p, key := &k.pictures, pictureKey{subject, k.Pixels(ui.Box(0, 0, r.W, r.H)).Size()}
	if key.size.X <= 0 || key.size.Y <= 0 {
		return
	}
	if p.images == nil {
		p.images = map[pictureKey]*picture{}
	}
	if p.images[key] == nil {
		p.images[key] = &picture{image: ebiten.NewImage(key.size.X, key.size.Y)}
		paint(p.images[key].image)
	}
	p.images[key].shown = p.tick
	k.Image(p.images[key].image, r, ui.White)
}

// Fitted shows pixels as large as fits in r. It asks for them only when it has no image of the subject.
func Fitted[Subject comparable](k *Kit, r ui.Rect, subject Subject, pixels func() image.Image) {
	Picture(k, r, subject, func(onto *ebiten.Image) {
		source := pixels()
		from, room := render.BoxOf(source.Bounds()).Size(), render.BoxOf(onto.Bounds())
		half := from.Scale(min(room.Size().X/from.X, room.Size().Y/from.Y) / 2)
		scaled := image.NewRGBA(onto.Bounds())
		draw.ApproxBiLinear.Scale(scaled, render.Box{Min: room.Centre().Sub(half), Max: room.Centre().Add(half)}.Outer(), source, source.Bounds(), draw.Src, nil)
		onto.WritePixels(scaled.Pix)
	})
}

// Thumbnail shows what a brush paints.
func (k *Kit) Thumbnail(r ui.Rect, brush edit.Brush) {
	batch := &k.pictures.batch
	switch brush.Medium {
	case edit.Tiles:
		if len(brush.Tile.Frames) == 0 {
			k.Icon(IconHidden, r.Centred(20, 20), unseenColour(brush.Tile))
			return
		}
		Picture(k, r, brush.Tile, func(onto *ebiten.Image) {
			if isDecal(brush.Tile) {
				paveThumbnail(batch, onto, brush.Tile)
			}
			batch.Begin(onto)
			batch.Thumbnail(brush.Tile, render.BoxOf(onto.Bounds()), 1.5*k.Scale(), 0)
			batch.Flush()
		})
	case edit.Markers:
		m := levels.Marker{Kind: brush.Marker.Kind, Item: brush.Marker.Item, Team: brush.Marker.Team, Hazard: brush.Marker.Hazard}
		Picture(k, r, m, func(onto *ebiten.Image) {
			if edit.HasWidth(m) || m.Kind == levels.KickOff {
				k.pictures.paintMachine(onto, m)
				return
			}
			batch.Begin(onto)
			paintMarker(batch, m, render.BoxOf(onto.Bounds()))
			batch.Flush()
		})
	case edit.Paths:
		Picture(k, r, brush.Style, func(onto *ebiten.Image) { k.pictures.paintStyle(onto, brush.Style) })
	case edit.Surfaces:
		r = r.Centred(r.W, r.W/2)
		corners := []ui.Point{ui.Pt(r.Centre().X, r.Y), ui.Pt(r.Right(), r.Centre().Y), ui.Pt(r.Centre().X, r.Bottom()), ui.Pt(r.X, r.Centre().Y)}
		if brush.Surface != nil {
			k.Polygon(SurfaceColour(*brush.Surface), corners...)
		}
		k.Outline(1, ui.Paper, corners...)
	}
}

// unseenColour returns that of the first channel on which a tile stops anything.
func unseenColour(tile *levels.Tile) color.NRGBA {
	for channel, obstacle := range tile.Collision {
		if !obstacle.Empty() {
			return ChannelColours[channel]
		}
	}
	return ui.Muted
}

// paintStyle draws a bend in a style, on its theme's ground.
func (p *pictures) paintStyle(onto *ebiten.Image, style *levels.Style) {
	const side = 48
	set, width := style.Tileset(), min(style.Width, fixed.Int(4))
	level, err := levels.Empty("", side, side, set)
	if err != nil {
		return
	}
	for _, name := range set.Theme.Backdrop {
		level.Fill(level.Bounds(), set.Tile(name))
	}
	var bend levels.Path
	for _, at := range [...]fixed.Vec{fixed.Cell(23, 37), fixed.Cell(24, 24), fixed.Cell(37, 17)} {
		bend.Points = append(bend.Points, levels.PathPoint{At: at, Width: width, Style: style})
	}
	if level.SetPaths([]levels.Path{bend}) != nil {
		return
	}
	across := (width + 2*style.Reach()).Float() + 3
	p.stage.NoBackdrop = true
	p.stage.Begin(onto, level, render.Camera{Viewport: onto.Bounds(), Centre: render.Vec{X: 23.7, Y: 23.7}, Scale: float64(onto.Bounds().Dy()) / (across * 28)}, 0)
	p.stage.End()
}

// paintMachine draws a ramp, a trigger, a goal, the ball or a short hazard at work. They have no sprites, so it stages them on an empty level.
func (p *pictures) paintMachine(onto *ebiten.Image, m levels.Marker) {
	const side, length, picture = 16, 3 * fixed.One, 150
	level, err := levels.Empty("", side, side)
	if err != nil {
		return
	}
	middle := fixed.Cell(side/2, side/2)
	m.At, m.Facing = middle, fixed.HalfTurn
	switch {
	case edit.HasRoute(m):
		m = edit.Through(m, middle.Sub(fixed.Vec{X: length / 2}), middle.Add(fixed.Vec{X: length / 2}))
	case m.Kind == levels.Hazard:
		m.Radius = fixed.One * 5 / 4
	case m.Kind == levels.Goal:
		m.At, m.Facing, m.Radius = middle.Add(fixed.Vec{X: 7 * fixed.One / 4, Y: fixed.One / 4}), 0, 3*fixed.Half
	}
	camera := render.Camera{Viewport: onto.Bounds(), Centre: render.VecOf(middle).Sub(render.Vec{X: 0.4, Y: 0.4}), Scale: float64(onto.Bounds().Dx()) / picture}
	if m.Kind.IsTrigger() {
		camera.Scale *= 1.5
	}
	p.stage.NoBackdrop = true
	p.stage.Begin(onto, level, camera, 0)
	onto.Clear()
	if m.Kind == levels.Hazard {
		var preview trial.HazardPreview
		preview.Follow([]levels.Marker{m})
		preview.Run(m)
		underWay := preview.State.Tick + preview.World.Machines[0].Time/4
		p.stage.AddHazard(render.HazardAt(preview.World, &preview.State, 0, underWay.Seconds()), 1)
	} else {
		p.stage.AddMarker(m, 1)
	}
	p.stage.End()
}

func paintMarker(batch *render.Batch, m levels.Marker, box render.Box) {
	fit := func(extent render.Box) render.Pose {
		scale := min(box.Size().X/extent.Size().X, box.Size().Y/extent.Size().Y)
		return render.Placing(box.Centre().Sub(extent.Centre().Scale(scale)), scale)
	}
	name := "prop/" + m.Kind.String()
	switch m.Kind {
	case levels.Spawn:
		car := render.Car{Model: rules.Muscle, Paint: render.TeamPaint(m.Team)}
		car.Layers(fit(render.Art("car/muscle/body").Pick(0).Bounds().Grow(2)), render.White, batch.Draw)
		return
	case levels.Flag:
		pole, cloth := render.Art("flag/pole").Pick(0), render.Art("flag/cloth").Pick(0)
		pose := fit(pole.Bounds().Union(cloth.Bounds()))
		batch.Draw(pole, pose, render.White)
		batch.Draw(cloth, pose, render.TeamPaint(m.Team).Body)
		return
	case levels.Pickup:
		name = "pickup/" + m.Item.String()
	case levels.Checkpoint:
		name = "checkpoint/post"
	}
	if sprite := render.Art(name).Pick(0); sprite != nil {
		batch.Draw(sprite, fit(sprite.Bounds().Grow(2)), render.White)
	}
}
