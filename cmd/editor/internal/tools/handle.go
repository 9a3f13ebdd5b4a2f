package tools

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/levels"
)

// HandleKind is what dragging a handle does.
type HandleKind uint8

// The kinds of handle.
const (
	TurnHandle HandleKind = iota
	SizeHandle
	// PointHandle moves a point of a route, and BendHandle adds one between two.
	PointHandle
	BendHandle
	LinkHandle
	HandleKindCount = iota
)

var handleHints = [HandleKindCount]string{
	TurnHandle:  "Drag to turn",
	SizeHandle:  "Drag to size",
	PointHandle: "Drag the point. A right click removes it",
	BendHandle:  "Drag to add a point",
	LinkHandle:  "Drag to a hazard",
}

// Handle is a point by which a marker or a path is changed.
type Handle struct {
	At   render.Vec
	Kind HandleKind
	// point is the index in the route of the point that it moves or adds.
	point int
	// path is the index of the path that it belongs to, and Selected says that it is that path's selected point.
	path     int
	Selected bool
}

// Handles returns those of the selected marker.
func (b *Bench) Handles() (handles []Handle) {
	if b.Selection.Kind != Marker || !b.HasSelection() {
		return nil
	}
	m := b.Level().Markers[b.Selection.Marker]
	at, forward := render.VecOf(m.At), render.Polar(m.Facing.Radians(), 1)
	switch {
	case edit.HasRoute(m):
		points := m.Route().Points
		for i, point := range points {
			handles = append(handles, Handle{At: render.VecOf(point), Kind: PointHandle, point: i})
			if i > 0 && len(points) <= levels.MaxWaypoints {
				handles = append(handles, Handle{At: render.VecOf(point.Lerp(points[i-1], fixed.Half)), Kind: BendHandle, point: i})
			}
		}
		forward = render.VecOf(startDirection(m))
	case m.Kind.IsTrigger():
		handles = append(handles, Handle{At: at.Add(forward.Scale((m.Size() + sizeHandleGap).Float())), Kind: LinkHandle})
	case edit.Faces(m):
		handles = append(handles, Handle{At: at.Add(forward.Scale(2)), Kind: TurnHandle})
	}
	if m.Kind == levels.Checkpoint {
		handles = append(handles, Handle{At: at.Add(forward.Perp().Scale(m.Radius.Float())), Kind: SizeHandle})
	} else if edit.HasWidth(m) {
		handles = append(handles, Handle{At: at.Add(forward.Perp().Scale((m.Size() + sizeHandleGap).Float())), Kind: SizeHandle})
	}
	return handles
}

// sizeHandleGap keeps the handle of a thin hazard clear of its middle.
const sizeHandleGap = fixed.One

func startDirection(m levels.Marker) fixed.Vec {
	route := m.Route()
	_, way := route.At(0)
	return way
}

// handleAt returns the nearest handle under the pointer. From afar they crowd their marker, which must stay within reach too.
func (b *Bench) handleAt(p Pointer) (nearest Handle, found bool) {
	least := p.Reach
	for _, handle := range b.Handles() {
		middle := render.VecOf(b.Level().Markers[b.Selection.Marker].At)
		if away := p.distance(handle.At); away <= min(least, p.distance(middle)) {
			nearest, found, least = handle, true, away
		}
	}
	return nearest, found
}

// distance returns how far from the pointer a place on the ground shows, in logical pixels.
func (p Pointer) distance(to render.Vec) float64 { return to.Sub(p.At).Project().Len() }

func (b *Bench) dragHandle(handle Handle, start Pointer) func(Pointer) {
	index := b.Selection.Marker
	switch handle.Kind {
	case TurnHandle:
		m := &b.Document.Edit("Turn marker").Markers[index]
		return func(p Pointer) { b.face(m, p) }
	case SizeHandle:
		m := &b.Document.Edit("Size marker").Markers[index]
		return afterDrag(start, func(p Pointer) { b.size(m, p) })
	case LinkHandle:
		return b.dragLink("Link", index)
	}
	m := &b.Document.Edit("Change route").Markers[index]
	before, points := *m, m.Route().Points
	if handle.Kind == BendHandle {
		points = slices.Insert(points, handle.point, fixed.Vec{})
	}
	return afterDrag(start, func(p Pointer) {
		points[handle.point] = b.spot(p.At, p.Alt)
		b.reroute(m, before, points...)
	})
}

// afterDrag holds a gesture back until the pointer has moved, so that a click changes nothing.
func afterDrag(start Pointer, gesture func(Pointer)) func(Pointer) {
	moved := false
	return func(p Pointer) {
		if moved = moved || dragged(start.At, p); moved {
			gesture(p)
		}
	}
}

func (b *Bench) reroute(m *levels.Marker, before levels.Marker, points ...fixed.Vec) {
	*m = edit.Through(before, points...)
	b.Preview.Label = fmt.Sprintf("%.1f tiles", m.Route().Length.Float())
}

func (b *Bench) size(m *levels.Marker, p Pointer) {
	radius := p.At.Fixed().Dist(m.At)
	if m.Kind == levels.Checkpoint {
		m.Radius = radius.Snap(fixed.One/4).Clamp(fixed.Int(MinRadius), fixed.Int(MaxRadius))
		b.Preview.Label = fmt.Sprintf("Radius %v", m.Radius)
		return
	}
	*m = edit.Sized(*m, (radius - sizeHandleGap).Snap(fixed.One/8))
	b.Preview.Label = fmt.Sprintf("Width %v", 2*m.Radius)
}

// RightClick removes the point of a path or a route that is under the pointer. Anywhere else it ends the drawing of a path, or picks.
func (b *Bench) RightClick(p Pointer) {
	if handle, on := b.pathHandleAt(p); on && handle.Kind == PointHandle && (!b.Drawing() || handle.path == b.Selection.Path) {
		b.removePoint(handle.path, handle.point)
		return
	}
	if b.Drawing() {
		b.FinishPath()
		return
	}
	handle, on := b.handleAt(p)
	if !on || handle.Kind != PointHandle {
		b.Pick(p)
		return
	}
	m := b.Level().Markers[b.Selection.Marker]
	rest := slices.Compact(slices.Delete(m.Route().Points, handle.point, handle.point+1))
	switch {
	case len(rest) < 2:
		b.Refused(fmt.Errorf("a %v needs both its ends", m.Hazard))
	case !edit.CellOf(rest[0]).In(b.Level().Bounds()):
		b.Refused(fmt.Errorf("a %v has to start on the level", m.Hazard))
	default:
		b.Change("Remove point", func(level *levels.Level) { level.Markers[b.Selection.Marker] = edit.Through(m, rest...) })
	}
}

// dragLink draws a line from a trigger, and links it to the hazard that it is dropped on, or parts the two.
func (b *Bench) dragLink(step string, trigger int) func(Pointer) {
	return func(p Pointer) {
		markers := b.Level().Markers
		b.Preview.Link, b.Preview.Label = &[2]render.Vec{render.VecOf(markers[trigger].At), p.At}, handleHints[LinkHandle]
		hazard := b.bodyAt(p, func(m levels.Marker) bool { return m.Kind == levels.Hazard })
		if hazard < 0 {
			return
		}
		change := edit.Link
		switch h := markers[hazard]; {
		case h.Hazard.Info().Constant:
			b.Preview.Label = fmt.Sprintf("A %v never stops, so nothing starts it", h.Hazard)
			return
		case markers[trigger].Starts(h):
			b.Preview.Label, change = "Unlink", edit.Unlink
		case len(edit.Linked(markers, trigger)) > 0 && len(edit.Linked(markers, hazard)) > 0:
			b.Preview.Label = "Link: the triggers of both will start all their hazards"
		default:
			b.Preview.Label = "Link"
		}
		if !p.Held {
			change(b.Document.Edit(step), trigger, hazard)
		}
	}
}
