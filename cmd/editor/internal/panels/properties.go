package panels

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/mapview"
	"github.com/badsector-game/badsector/cmd/editor/internal/palette"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Editors opens the dialogs that the panels lead to.
type Editors interface {
	EditTile(*levels.Tile)
	EditCollision(cell image.Point)
	Resize()
	// DriveTrial starts a test drive against the clock.
	DriveTrial()
	// KeepArt puts one of the level's own tiles in the player's library.
	KeepArt(name string, tile *levels.Tile)
	SaveStampCommand() kit.Command
	RaceCommand() kit.Command
	SymmetriseCommand() kit.Command
}

// Properties shows what is on the brush while a tool paints, and otherwise what is selected.
func Properties(k *kit.Kit, box *ui.Rect, b *tools.Bench, view *mapview.View, editors Editors) {
	stamp, stamping := b.Stamp()
	switch s := b.Selection; {
	case stamping:
		k.Section(box, stamp.Name())
		k.Miniature(box.CutTop(130), stamp.Level)
		box.CutTop(4)
		k.Note(box, fmt.Sprintf("%d × %d cells. Each click puts it down, on every layer that is shown and unlocked.", stamp.Level.Width(), stamp.Level.Height()))
	case b.HasSelection() && s.Kind == tools.Marker:
		markerProperties(k, box, b, view)
	case b.HasSelection() && s.Kind == tools.Path:
		pathProperties(k, box, b, editors)
	case b.Tool == tools.Pen && b.Style() != nil:
		styleProperties(k, box, b)
	case b.Tool.Paints() && b.Brush.Mixed():
		mixProperties(k, box, b)
	case b.Tool.Paints() && b.Brush.Medium != edit.Nothing:
		heading(k, box, b.Brush, "On the brush")
		_, about, _ := strings.Cut(describe(palette.Entry{Brush: b.Brush}), "\n")
		if k.Note(box, about); b.Brush.Medium == edit.Tiles && b.Brush.Tile.Tileset().Name != edit.UnseenWalls().Name {
			editTileButton(k, box, b.Brush.Tile, editors)
			makeStyleButton(k, box, b)
			removeArtButton(k, box, b, b.Brush.Tile.Tileset())
			keepArtButton(k, box, b.Brush, editors)
		}
	case b.HasSelection() && s.Kind == tools.Several:
		severalProperties(k, box, b, view)
	case b.HasSelection() && s.Kind == tools.Piece:
		pieceProperties(k, box, b, editors)
		cellProperties(k, box, b, s.Piece.At)
	case b.HasSelection() && s.Area.Size() == image.Pt(1, 1):
		cellProperties(k, box, b, s.Area.Min)
		cellCollisionButton(k, box, b, s.Area.Min, editors)
	case b.HasSelection():
		k.Section(box, fmt.Sprintf("%d × %d cells", s.Area.Dx(), s.Area.Dy()))
		k.Note(box, "Drag the selection to move it. The buttons over the map copy, mirror and delete it, on every layer that is shown and unlocked.")
		if k.Action(kit.Row(box), kit.IconSelect, "Select the things in it", false) {
			b.SelectThings()
		}
		k.Tooltip("Leaves the ground, and lets you change the rest together.")
		k.Labelled(kit.Row(box), editors.SaveStampCommand())
		k.Labelled(kit.Row(box), editors.SymmetriseCommand())
	default:
		box.CutTop(ui.Gap)
		k.Note(box, "Choose something in the palette and paint with it, or click a thing on the map with the Select tool to change it here.")
	}
}

func heading(k *kit.Kit, box *ui.Rect, brush edit.Brush, about string) {
	row := box.CutTop(54)
	plate := row.CutLeft(58).InsetXY(0, 3)
	k.Chamfer(plate, 5, ui.Steel)
	k.Thumbnail(plate.Inset(3), brush)
	row = row.InsetXY(8, 8)
	k.Text(palette.NameOf(brush), row.CutTop(20), ui.Label.Sized(15))
	k.Text(about, row, ui.Caption)
}

func editTileButton(k *kit.Kit, box *ui.Rect, tile *levels.Tile, editors Editors) {
	if k.Action(kit.Row(box), kit.IconEdit, "Edit art and collision", false) {
		editors.EditTile(tile)
	}
	k.Tooltip("Changes the tile wherever this level has it.")
}

func removeArtButton(k *kit.Kit, box *ui.Rect, b *tools.Bench, set *levels.Tileset) {
	if set.Shipped() {
		return
	}
	if k.Action(kit.Row(box), kit.IconDelete, "Remove this art", false) {
		b.Change("Remove art", func(level *levels.Level) { level.RemoveTileset(set.Name) })
	}
	k.Tooltip("Takes every tile of " + set.Name + " off the map and out of the palette. Undo brings them back.")
}

func keepArtButton(k *kit.Kit, box *ui.Rect, brush edit.Brush, editors Editors) {
	if brush.Tile.Tileset().Shipped() {
		return
	}
	if k.Action(kit.Row(box), kit.IconStamp, "Keep in my library", false) {
		editors.KeepArt(palette.NameOf(brush), brush.Tile)
	}
	k.Tooltip("Offers this art in the Stamps tab of every level.")
}

func markerProperties(k *kit.Kit, box *ui.Rect, b *tools.Bench, view *mapview.View) {
	level, index := b.Level(), b.Selection.Marker
	m, sameKind := level.Markers[index], edit.OfKind(level, level.Markers[index].Kind)
	heading(k, box, edit.Brush{Medium: edit.Markers, Marker: m}, fmt.Sprintf("%s %d of %d", kit.Named(m.Kind), slices.Index(sameKind, index)+1, len(sameKind)))
	markers := b.SelectedMarkers()
	markerFields(k, box, markers, level, view)
	b.SetMarkers(markers)
	if m.Kind.TakesArt() {
		artProperties(k, box, b)
		linkProperties(k, box, b, view)
	}
	if m.Kind == levels.Ramp {
		jumpProperties(k, box, m, view)
	}
	if m.Kind != levels.Spawn && m.Kind != levels.Checkpoint {
		return
	}
	if step := k.Stepper(kit.Row(box), "Order", strconv.Itoa(slices.Index(sameKind, index)+1)); step != 0 {
		b.Selection.Marker = edit.Reorder(b.Document.Edit("Reorder markers"), index, step)
	}
	k.Tooltip("A race starts from the spawns, and passes the checkpoints, in their order.")
	if m.Kind == levels.Checkpoint {
		if k.Action(kit.Row(box), nil, "Make a starting grid", false) {
			b.LineUp()
		}
		k.Tooltip("Moves the spawns into rows behind the finish line, so that a race starts fairly.")
	}
}

// markerFields shows each field that any of the markers has, and changes it in those that have it.
func markerFields(k *kit.Kit, box *ui.Rect, markers []levels.Marker, level *levels.Level, view *mapview.View) {
	if len(markers) == 0 {
		return
	}
	type marker = levels.Marker
	of := func(first, last levels.MarkerKind) []*marker {
		return those(markers, func(m marker) bool { return m.Kind >= first && m.Kind <= last })
	}
	row := kit.Row(box)
	sharedField(k, every(markers), func(m *marker) *fixed.Num { return &m.At.X }, number(k, row.Column(0, 2, 4), "X", 0, float64(level.Width())-0.01))
	sharedField(k, every(markers), func(m *marker) *fixed.Num { return &m.At.Y }, number(k, row.Column(1, 2, 4), "Y", 0, float64(level.Height())-0.01))
	shared(k, those(markers, edit.Faces), func(m marker) fixed.Num { return m.Facing.Degrees() },
		func(m *marker, degrees fixed.Num) { m.Facing = fixed.Degrees(degrees) },
		func(degrees *fixed.Num) bool { return k.Fixed(kit.Row(box), "Facing", degrees, -360, 360) })
	shared(k, those(markers, edit.HasWidth), func(m marker) fixed.Num { return 2 * m.Size() },
		func(m *marker, width fixed.Num) { *m = edit.Sized(*m, width/2) },
		func(width *fixed.Num) bool {
			return k.Fixed(kit.Row(box), "Width", width, 0, 2*levels.MaxHazardRadius.Float())
		})
	sharedField(k, of(levels.Spawn, levels.Spawn), func(m *marker) *levels.Team { return &m.Team }, func(team *levels.Team) bool {
		defer k.Tooltip("In capture the flag and in ball, this team has first call on the spawn.")
		return kit.Select(k, kit.Row(box), "Team", team, kit.Range(levels.NoTeam, levels.Blue), kit.Named)
	})
	if bases := those(markers, func(m marker) bool { return m.Kind.IsBase() }); len(bases) == 1 { // a team has only one
		kit.Select(k, kit.Row(box), kit.Named(bases[0].Kind), &bases[0].Team, kit.Range(levels.Orange, levels.Blue), kit.Named)
	}
	sharedField(k, of(levels.Pickup, levels.Pickup), func(m *marker) *levels.Item { return &m.Item }, func(item *levels.Item) bool {
		return kit.Select(k, kit.Row(box), "Item", item, kit.Range(levels.NoItem+1, levels.ItemCount-1), kit.Named)
	})
	sharedField(k, of(levels.Checkpoint, levels.Checkpoint), func(m *marker) *fixed.Num { return &m.Radius }, func(radius *fixed.Num) bool {
		return k.Fixed(kit.Row(box), "Radius", radius, tools.MinRadius, tools.MaxRadius)
	})
	timingFields(k, box, markers, view)
	kinds := func(label string, first, last levels.MarkerKind) {
		sharedField(k, of(first, last), func(m *marker) *levels.MarkerKind { return &m.Kind }, func(kind *levels.MarkerKind) bool {
			return kit.Select(k, kit.Row(box), label, kind, kit.Range(first, last), kit.Named)
		})
	}
	kinds("Trigger", levels.Plate, levels.Target)
	kinds("Prop", levels.Barrel, levels.Fence)
}

func pieceProperties(k *kit.Kit, box *ui.Rect, b *tools.Bench, editors Editors) {
	piece := b.Selection.Piece
	p := piece.Placed
	heading(k, box, edit.Brush{Medium: edit.Tiles, Placed: p}, kit.Named(piece.Layer)+" layer")
	editTileButton(k, box, p.Tile, editors)
	cellCollisionButton(k, box, b, piece.At, editors)
	tiles := b.SelectedTiles()
	tileFields(k, box, tiles)
	b.SetTiles(tiles)
}

// tileFields shows how some tiles are placed, and changes them together.
func tileFields(k *kit.Kit, box *ui.Rect, placed []levels.Placed) {
	const maxRaise = 100
	tiles, row := every(placed), kit.Row(box)
	k.Text("Mirror", row.CutLeft(50), ui.Caption)
	for i, label := range []string{"Across", "Down", "Slant"} {
		flip := levels.Flip(1 << i)
		shared(k, tiles, func(p levels.Placed) bool { return p.Flip&flip != 0 }, func(p *levels.Placed, on bool) {
			if p.Flip &^= flip; on {
				p.Flip |= flip
			}
		}, toggle(k, row.Column(i, 3, 3), label))
	}
	row = kit.Row(box)
	k.Text("Shift", row.CutLeft(50), ui.Caption)
	sharedField(k, tiles, func(p *levels.Placed) *fixed.Num { return &p.Offset.X }, number(k, row.Column(0, 2, 4), "→", -levels.MaxOffset, levels.MaxOffset))
	sharedField(k, tiles, func(p *levels.Placed) *fixed.Num { return &p.Offset.Y }, number(k, row.Column(1, 2, 4), "↓", -levels.MaxOffset, levels.MaxOffset))
	sharedField(k, tiles, func(p *levels.Placed) *levels.Colour { return &p.Tint }, func(tint *levels.Colour) bool { return k.Colour(kit.Row(box), "Tint", tint) })
	sharedField(k, tiles, func(p *levels.Placed) *int { return &p.Raise }, func(raise *int) bool { return k.Count(kit.Row(box), "Raise", raise, -maxRaise, maxRaise) })
	k.Tooltip("Flat tiles that are raised more are drawn over the others.")
}

// cellProperties lists a cell's tiles, and what it has in the place of their surface.
func cellProperties(k *kit.Kit, box *ui.Rect, b *tools.Bench, at image.Point) {
	k.Section(box, fmt.Sprintf("Cell %d, %d", at.X, at.Y))
	for _, piece := range edit.PiecesAt(b.Level(), at) {
		row := kit.Row(box)
		k.Disabled = !b.Open()[piece.Layer]
		if k.IconButton(row.CutRight(row.H), kit.IconDelete, "Remove it from the cell", false) {
			b.Change("Delete", piece.Remove)
			b.Selection = tools.Selection{Kind: tools.Area, Area: edit.Square(at, 1)}
		}
		if k.Choice(row, piece.Tile.Name, b.Selection.Kind == tools.Piece && b.Selection.Piece == piece).Activated {
			b.Selection = tools.Selection{Kind: tools.Piece, Piece: piece}
		}
		k.Thumbnail(row.CutLeft(40).Inset(3), edit.Brush{Medium: edit.Tiles, Placed: piece.Placed})
		k.Text(words.Capital(piece.Tile.Name), row, kit.Small)
	}
	k.Disabled = !b.Open()[levels.Road]
	cell := b.Level().Cell(at.X, at.Y)
	if k.Surface(kit.Row(box), "Surface", "As it looks", &cell.Surface) {
		b.Document.Edit("Change surface").SetCell(at.X, at.Y, cell)
	}
	k.Disabled = false
}

func cellCollisionButton(k *kit.Kit, box *ui.Rect, b *tools.Bench, at image.Point, editors Editors) {
	k.Disabled = !b.Open()[levels.Road] // which a cell's overrides go with
	cell := b.Level().Cell(at.X, at.Y)
	row := kit.Row(box)
	if none := [collision.Channels]*collision.Obstacle{}; cell.Collision != none && k.IconButton(row.CutRight(row.H), kit.IconUndo, "Go back to the collision of the cell's tiles", false) {
		cell.Collision = none
		b.Document.Edit("Reset collision").SetCell(at.X, at.Y, cell)
	}
	if k.Action(row, kit.IconCollision, "Collision here alone", false) {
		editors.EditCollision(at)
	}
	k.Tooltip("Changes what stops cars, bullets and sight in this one cell.")
	k.Disabled = false
}
