package tools

import (
	"fmt"
	"math"
	"strings"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/palette"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

// The limits of a checkpoint's radius, in tiles.
const (
	MinRadius = 1
	MaxRadius = 32
)

// spot returns where a marker goes that is put at a point: on the level, and on the half-cell grid unless it is free.
func (b *Bench) spot(at render.Vec, free bool) fixed.Vec {
	step := fixed.Half
	if free || b.Free {
		step = fixed.One / 16
	}
	far, p := fixed.Cell(b.Level().Width(), b.Level().Height()), at.Fixed().Snap(step)
	return fixed.Vec{X: p.X.Clamp(step, far.X-step), Y: p.Y.Clamp(step, far.Y-step)}
}

// fresh returns the marker that a click would add. A checkpoint faces away from the one before.
func (b *Bench) fresh(p Pointer) levels.Marker {
	m := b.Brush.Marker
	m.At = b.spot(p.At, p.Alt)
	if earlier := edit.OfKind(b.Level(), levels.Checkpoint); m.Kind == levels.Checkpoint && len(earlier) > 0 {
		m.Facing = m.At.Sub(b.Level().Markers[earlier[len(earlier)-1]].At).Angle().Snap(fixed.HalfTurn / 4)
	}
	return m
}

func (b *Bench) previewMarker(p Pointer) {
	if _, on := b.handleAt(p); on || b.markerAt(p, b.Open()) >= 0 {
		b.Preview.Label = "Drag"
	} else if p.Cell().In(b.Level().Bounds()) {
		b.Preview.Markers = []levels.Marker{b.fresh(p)}
	}
}

// placeMarker adds a marker, which the rest of the drag turns. A press on one that is there moves that instead.
func (b *Bench) placeMarker(p Pointer) func(Pointer) {
	if gesture := b.gripMarker(p); gesture != nil || !p.Cell().In(b.Level().Bounds()) {
		return gesture
	}
	m := b.fresh(p)
	level := b.Document.Edit("Place " + strings.ToLower(palette.MarkerName(m)))
	i, err := edit.AddMarker(level, m)
	if err != nil {
		b.Refused(err)
		return nil
	}
	// Only the second checkpoint tells which way the finish is crossed.
	if gates := edit.OfKind(level, levels.Checkpoint); m.Kind == levels.Checkpoint && len(gates) == 2 && level.Markers[gates[0]].Facing == 0 {
		level.Markers[gates[0]].Facing = m.Facing
	}
	b.Selection = Selection{Kind: Marker, Marker: i}
	start := p.At
	return func(p Pointer) {
		if edit.Faces(m.Kind) && p.At.Sub(start).Len() > 0.75 {
			b.face(&level.Markers[i], p)
			b.Brush.Marker.Facing = level.Markers[i].Facing
		}
	}
}

// LineUp moves the spawns to a starting grid behind the finish line.
func (b *Bench) LineUp() {
	spawns := edit.OfKind(b.Level(), levels.Spawn)
	grid, err := edit.StartingGrid(b.Level(), len(spawns))
	if err != nil {
		b.Refused(err)
		return
	}
	b.Change("Make a starting grid", func(level *levels.Level) {
		for place, i := range spawns {
			level.Markers[i].At, level.Markers[i].Facing = grid[place].At, grid[place].Facing
		}
	})
}

// gripMarker starts to drag the handle or the marker that is under the pointer, or returns nil.
func (b *Bench) gripMarker(p Pointer) func(Pointer) {
	if handle, on := b.handleAt(p); on {
		m := &b.Document.Edit("Turn marker").Markers[b.Selection.Marker]
		if !handle.Sizes {
			return func(p Pointer) { b.face(m, p) }
		}
		return func(p Pointer) {
			m.Radius = p.At.Fixed().Dist(m.At).Snap(fixed.One/4).Clamp(fixed.Int(MinRadius), fixed.Int(MaxRadius))
			b.Preview.Label = fmt.Sprintf("Radius %v", m.Radius)
		}
	}
	i := b.markerAt(p, b.Open())
	if i < 0 {
		return nil
	}
	b.Selection = Selection{Kind: Marker, Marker: i}
	m := &b.Document.Edit("Move marker").Markers[i]
	start, grip, moved := p.At, p.At.Sub(render.VecOf(m.At)), false
	return func(p Pointer) {
		if moved = moved || dragged(start, p); moved {
			m.At = b.spot(p.At.Sub(grip), p.Alt)
		}
	}
}

// dragged reports whether the pointer has gone further from a point than a click's wobble.
func dragged(from render.Vec, p Pointer) bool { return p.At.Sub(from).Project().Len() > p.Reach/2 }

func (b *Bench) face(m *levels.Marker, p Pointer) {
	step := 15.0
	if p.Alt || b.Free {
		step = 1
	}
	degrees := math.Mod(math.Round(p.At.Sub(render.VecOf(m.At)).Angle()*180/math.Pi/step)*step+360, 360)
	m.Facing, b.Preview.Label = fixed.Degrees(fixed.FromFloat(degrees)), fmt.Sprintf("%.0f°", degrees)
}

// Handle is a point by which the selected marker is turned, or sized.
type Handle struct {
	At    render.Vec
	Sizes bool
}

// Handles returns those of the selected marker.
func (b *Bench) Handles() (handles []Handle) {
	if b.Selection.Kind != Marker || !b.Selection.in(b.Level()) || !b.Open()[edit.MarkerLayer] {
		return nil
	}
	m := b.Level().Markers[b.Selection.Marker]
	at, forward := render.VecOf(m.At), render.Polar(m.Facing.Radians(), 1)
	if edit.Faces(m.Kind) {
		handles = append(handles, Handle{At: at.Add(forward.Scale(2))})
	}
	if m.Kind == levels.Checkpoint {
		handles = append(handles, Handle{at.Add(forward.Perp().Scale(m.Radius.Float())), true})
	}
	return handles
}

func (b *Bench) handleAt(p Pointer) (Handle, bool) {
	for _, handle := range b.Handles() {
		if handle.At.Sub(p.At).Project().Len() <= p.Reach {
			return handle, true
		}
	}
	return Handle{}, false
}
