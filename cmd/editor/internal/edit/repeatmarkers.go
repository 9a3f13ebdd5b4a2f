package edit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/editor/internal/symmetry"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// A marker's twin is the marker at its image. Nothing records who they are, so any level that is symmetric has them.

// twinReach is how far from its image a marker's twin may be.
const twinReach = fixed.One / 4

// samePlace reports whether two markers are one thing in one place. A route is the same from either end.
func samePlace(a, b levels.Marker) bool {
	if a.Kind != b.Kind || a.Hazard != b.Hazard {
		return false
	}
	near := func(p, q fixed.Vec) bool { return p.Within(q, twinReach) }
	if !HasRoute(a) {
		return near(a.At, b.At)
	}
	one, other := a.Route().Points, b.Route().Points
	if slices.EqualFunc(one, other, near) {
		return true
	}
	slices.Reverse(other)
	return slices.EqualFunc(one, other, near)
}

// MarkerImage returns a marker's, unless it has none of its own. A lap has one order, so checkpoints are not repeated, and nor is the one ball.
func MarkerImage(m levels.Marker, t symmetry.Transform) (out levels.Marker, has bool) {
	if out = t.Marker(m); !Faces(m) && !HasRoute(m) {
		out.Facing = m.Facing
	}
	return out, m.Kind != levels.Checkpoint && m.Kind != levels.KickOff && (!m.Kind.IsBase() || t.Opposes()) && !samePlace(m, out)
}

// markerChange is a marker that was added or changed, by its index after that.
type markerChange struct {
	index int
	old   *levels.Marker
}

// compareMarkers tells a change from a removal and an addition by the marker's staying at its index.
func compareMarkers(before, after []levels.Marker) (changes []markerChange, removed []levels.Marker) {
	for i, m := range after {
		switch {
		case slices.Contains(before, m):
		case len(after) >= len(before) && i < len(before) && before[i].Kind == m.Kind && !slices.Contains(after, before[i]):
			changes = append(changes, markerChange{i, &before[i]})
		default:
			changes = append(changes, markerChange{index: i})
		}
	}
	for i, m := range before {
		if !slices.Contains(after, m) && !slices.ContainsFunc(changes, func(c markerChange) bool { return c.old == &before[i] }) {
			removed = append(removed, m)
		}
	}
	return changes, removed
}

func (r *repetition) repeatMarkers(transforms []symmetry.Transform) {
	changes, removed := compareMarkers(r.before.Markers, r.after.Markers)
	// done holds the indices of the markers that this step has changed already.
	done := map[int]bool{}
	for _, c := range changes {
		done[c.index] = true
	}
	var doubles [][2]int
	for _, t := range transforms {
		var renamed []twins
		for _, c := range changes {
			m := r.after.Markers[c.index]
			twin, double := r.follow(t, c, done)
			if twin < 0 {
				continue
			}
			if done[twin] = true; double >= 0 {
				doubles = append(doubles, [2]int{twin, double})
			} else if c.old == nil || c.old.Name != m.Name || twin >= len(r.after.Markers) {
				r.level.Markers[twin].Name = ""
				renamed = append(renamed, twins{m, twin})
			}
		}
		r.link(t, renamed)
	}
	for _, pair := range doubles {
		r.level.Markers[pair[0]] = r.level.Markers[pair[1]]
	}
	for _, m := range removed {
		for _, t := range transforms {
			wanted, has := MarkerImage(m, t)
			twin := slices.IndexFunc(r.level.Markers, func(other levels.Marker) bool {
				return samePlace(other, wanted) && slices.Contains(r.before.Markers, other)
			})
			if has && twin >= 0 {
				r.level.Markers = slices.Delete(r.level.Markers, twin, twin+1)
			}
		}
	}
}

// find returns the index of a marker in the place of another that is one of those wanted, or -1.
func (r *repetition) find(place levels.Marker, wanted func(index int) bool) int {
	for i, m := range r.level.Markers {
		if wanted(i) && samePlace(m, place) {
			return i
		}
	}
	return -1
}

// follow changes or adds a marker's twin, and returns its index or -1. If the
// twin has run into a marker that is changed already, double is the index of that.
func (r *repetition) follow(t symmetry.Transform, c markerChange, done map[int]bool) (twin, double int) {
	m := r.after.Markers[c.index]
	out, has := MarkerImage(m, t)
	isDone, isLeft := func(i int) bool { return done[i] }, func(i int) bool { return !done[i] }
	twin, double = -1, r.find(out, isDone)
	if c.old != nil && !m.Kind.IsBase() {
		was, had := MarkerImage(*c.old, t)
		if had && slices.ContainsFunc(r.before.Markers, func(old levels.Marker) bool { return samePlace(old, was) }) {
			twin = r.find(was, isLeft)
		} else if had {
			return -1, -1 // it was not symmetric, and is left so
		}
	}
	switch {
	case twin >= 0:
		r.level.Markers[twin] = keepOwn(out, r.level.Markers[twin], *c.old, m)
		return twin, double
	case !has || double >= 0 || !CellOf(out.At).In(r.level.Bounds()):
		return -1, -1
	}
	if twin = r.find(out, isLeft); twin >= 0 && !m.Kind.IsBase() {
		r.level.Markers[twin] = out
		return twin, -1
	}
	twin, err := AddMarker(r.level, out)
	if err != nil {
		r.shortfall = err
		return -1, -1
	}
	return twin, -1
}

// keepOwn returns a twin's new state, with whatever it had differently that the change from old to now has left alone.
func keepOwn(out, twin, old, now levels.Marker) levels.Marker {
	if out.Name = twin.Name; old.Team == now.Team {
		out.Team = twin.Team
	}
	if old.Item == now.Item {
		out.Item = twin.Item
	}
	if old.Delay == now.Delay {
		out.Delay = twin.Delay
	}
	return out
}

// twins is a marker, and the index of its twin.
type twins struct {
	marker levels.Marker
	twin   int
}

// link names twins, so that the twin of a trigger starts the twins of its hazards. They join the
// marker's own group if a part of that has no twin outside it, as a crusher in the middle has not.
func (r *repetition) link(t symmetry.Transform, renamed []twins) {
	markers := r.level.Markers
	for _, pair := range renamed {
		name, theirs := pair.marker.Name, ""
		if name == "" {
			continue
		}
		for _, member := range r.after.Markers {
			if !strings.EqualFold(member.Name, name) {
				continue
			}
			if twin := r.find(t.Marker(member), func(int) bool { return true }); twin < 0 || strings.EqualFold(markers[twin].Name, name) {
				theirs = name
			} else {
				theirs = cmp.Or(theirs, markers[twin].Name)
			}
		}
		markers[pair.twin].Name = cmp.Or(theirs, freeName(markers, name))
	}
}

// DropDoubles leaves one of each marker. Repeat makes twins that meet on a mirror the same, and leaves both so that indices hold during a drag.
func DropDoubles(level *levels.Level) {
	seen := map[levels.Marker]bool{}
	level.Markers = slices.DeleteFunc(level.Markers, func(m levels.Marker) bool {
		double := seen[m]
		seen[m] = true
		return double
	})
}
