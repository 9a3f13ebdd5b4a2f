package studio

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/editor/internal/art"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/engine/ui"
)

// Intake is the dialog that makes tiles of a picture.
type Intake struct {
	// picture is one of the source's two.
	picture art.Picture
	source  art.Source
	recipe  art.Recipe
	shadows bool
	add     func(art.Draft) error

	easel easel
	// draft is cut by the recipe called cut, and shown is the index of its tile on the easel.
	draft   art.Draft
	cut     art.Recipe
	shown   int
	problem error
}

// NewIntake opens the dialog. It stays open if add fails.
func NewIntake(source art.Source, add func(art.Draft) error) *Intake {
	picture := source.Version(true)
	return &Intake{source: source, picture: picture, recipe: art.Guess(picture), shadows: true, add: add, easel: newEasel(art.Decoded{})}
}

var useNames = []string{art.Object: "Object", art.Ground: "Ground", art.Decal: "Decal"}

var useNotes = [...]string{
	art.Object: "Stands up, as a tree or a house does. Its foot stops cars, bullets and sight.",
	art.Ground: "Covers a cell, and is driven over. A rectangle is laid flat for you.",
	art.Decal:  "Lies on top of the ground, as paint or a puddle does.",
}

// Show describes the dialog for one tick, and reports whether it has closed.
func (in *Intake) Show(k *kit.Kit) (closed bool) {
	// A large picture is slow to cut, so a slider's drag is waited out.
	if in.cut != in.recipe && !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) || in.cut.Grid.X == 0 {
		in.recut()
	}
	var accepted, cancelled bool
	dismissed := k.Modal("Add your own art", dialogWidth, dialogHeight, func(body ui.Rect) {
		accepted, cancelled = footer(k, &body, "ADD", in.problem)
		in.showSettings(k, body.CutRight(columnWidth))
		if body.CutRight(2 * ui.Gap); len(in.draft.Tiles) > 0 {
			in.showTile(k, body)
		}
	})
	if accepted {
		if in.recut(); in.problem == nil {
			in.problem = in.add(in.draft)
		}
	}
	if closed = accepted && in.problem == nil || cancelled || dismissed; closed {
		in.easel.release()
	}
	return closed
}

func (in *Intake) recut() {
	in.cut, in.easel.zoom = in.recipe, 0
	in.draft, in.problem = in.recipe.Cut(in.picture, in.easel.decoded)
	in.shown = max(0, min(in.shown, len(in.draft.Tiles)-1))
	if in.problem == nil && in.shadows {
		in.problem = in.draft.CastShadows(in.easel.decoded)
	}
}

func (in *Intake) showTile(k *kit.Kit, box ui.Rect) {
	figure := in.draft.Figure(in.shown, in.easel.decoded)
	if in.cut.Grid != image.Pt(1, 1) {
		size := in.picture.Pixels.Rect.Size()
		first := image.Rect(0, 0, max(1, size.X/in.cut.Grid.X), max(1, size.Y/in.cut.Grid.Y))
		in.easel.showSheet(k, box.CutBottom(box.H*0.35), in.picture.Image, first, func(part image.Rectangle, r ui.Rect) {
			i := slices.IndexFunc(in.draft.Tiles, func(t art.Tile) bool { return t.Frames[0].Image == in.picture.Image && t.Frames[0].Rect == part })
			if i >= 0 && k.Control(r, "part").Activated {
				in.shown, in.easel.zoom = i, 0
			}
			if i == in.shown && !in.cut.Animated {
				k.Frame(r, 2, ui.Amber)
			}
		})
		box.CutBottom(ui.Gap)
	}
	in.easel.begin(k, box, extentOf(figure, true))
	in.easel.showTile(k, in.draft, in.shown, 1)
	k.Obstacle(figure.Tile.Collision[collision.Car], kit.ChannelColours[collision.Car], 1.5, in.easel.place)
	in.easel.showCar(k, figure.Tile)
	k.Unclip()
}

func (in *Intake) showSettings(k *kit.Kit, box ui.Rect) {
	r, size := &in.recipe, in.picture.Pixels.Rect.Size()
	k.Section(&box, "What is it?")
	kit.Segments(k, kit.Row(&box), &r.Use, useNames...)
	k.Paragraph(useNotes[r.Use], box.CutTop(44), ui.Caption)
	k.Disabled = r.Use == art.Ground
	widthSlider(k, kit.Row(&box), &r.Width)
	if k.Disabled = false; r.Use != art.Object {
		k.Surface(kit.Row(&box), "Drives as", [...]string{art.Ground: "Plain road", art.Decal: "What is below"}[r.Use], &r.Surface)
	} else if k.Toggle(kit.Row(&box), "Casts a shadow", &in.shadows) {
		in.cut = art.Recipe{}
	}
	if bare := in.picture.Image != in.source.Image; in.source.HasBackground() && k.Toggle(kit.Row(&box), "Clear the background", &bare) {
		in.picture = in.source.Version(bare)
		in.recipe, in.cut = art.Guess(in.picture), art.Recipe{}
	}

	box.CutTop(ui.Gap)
	k.Section(&box, "Is it a sheet?")
	before := r.Grid
	k.Count(kit.Row(&box), "Columns", &r.Grid.X, 1, min(art.MaxGrid, size.X))
	if k.Count(kit.Row(&box), "Rows", &r.Grid.Y, 1, min(art.MaxGrid, size.Y)); r.Grid != before {
		r.FitWidth(in.picture)
	}
	if r.Grid != image.Pt(1, 1) {
		row := kit.Row(&box)
		for i, label := range []string{"A tile each", "One animation"} {
			if animated := i == 1; k.Action(row.Column(i, 2, 3), nil, label, r.Animated == animated) {
				r.Animated = animated
			}
		}
	}
	k.Note(&box, fmt.Sprintf("%s is %d × %d px.", in.picture.Image.Name(), size.X, size.Y))
	k.Note(&box, "Afterwards, \"Edit art and collision\" changes its anchor, its surface, its frames and what it stops.")
}

func widthSlider(k *kit.Kit, r ui.Rect, cells *float64) bool {
	// The slider is in doublings, so that small sizes have as much room as large ones.
	doublings := math.Log2(*cells)
	changed := k.Slider(r, "Cells wide", &doublings, math.Log2(art.MinWidth), math.Log2(art.MaxWidth), 0.125, fmt.Sprintf("%.2f", *cells))
	if changed {
		*cells = math.Exp2(doublings)
	}
	return changed
}
