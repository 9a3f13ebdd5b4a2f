package track

import (
	"errors"
	"image"
	"math/rand/v2"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/stamps"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// site is the land round a track while it is being dressed.
type site struct {
	dressing
	level  *levels.Level
	theme  *levels.Tileset
	lap    lap
	random *rand.Rand
	// taken holds the cells that something is on, and low those where a tall thing would hide the track.
	taken, low map[image.Point]bool
	// inside holds an arena's own cells, whose ground stays as it is.
	inside map[image.Point]bool
}

// Dress fills the free land round one of a level's paths with stands, onlookers, lakes and woods. A closed wall is an arena's, and only the land outside it is dressed. Bare ground becomes
// that of the theme's countryside, and such scenery as is on the road goes. After an error the level may be half changed.
func Dress(level *levels.Level, path levels.Path, seed int32) error {
	theme := path.Points[0].Style.Tileset()
	if !theme.Shipped() {
		theme = level.ThemeTileset()
	}
	d, known := dressings[theme.Name]
	if !known || !theme.Shipped() {
		return errors.New("only a track or an arena in one of the shipped themes can be dressed")
	}
	l := lapOf(path)
	if l.length == 0 {
		return errors.New("the path has no length yet")
	}
	return (&site{dressing: d, level: level, theme: theme, lap: l, random: rand.New(rand.NewPCG(uint64(seed), 0))}).dress()
}

func (s *site) dress() error {
	s.taken, s.low, s.inside = map[image.Point]bool{}, map[image.Point]bool{}, map[image.Point]bool{}
	for _, place := range s.lap.stations {
		for ahead := 1; ahead <= 3; ahead++ {
			disc(s.low, place.At.Add(fixed.Cell(ahead, ahead)), s.lap.edge(place))
		}
	}
	shipped, err := stamps.Shipped(s.theme.Name)
	if err != nil {
		return err
	}
	byID := map[string]stamps.Stamp{}
	for _, stamp := range shipped {
		byID[stamp.ID] = stamp
	}
	if s.encloses() {
		s.takeInside()
		s.survey()
	} else {
		s.clearRoad(shipped)
		s.survey()
		if err := s.lineStart(byID); err != nil {
			return err
		}
	}
	if err := s.addWater(); err != nil {
		return err
	}
	s.addWatchers()
	for _, id := range s.country {
		if err := s.stampSomewhere(byID[id]); err != nil {
			return err
		}
	}
	s.plant()
	return nil
}

// encloses reports whether the lap is an arena's wall or its moat, and no road.
func (s *site) encloses() bool {
	first := s.lap.path.Points[0]
	return s.lap.path.Closed && (!first.Style.Paved() || s.level.Arena().SurfaceAt(first.At) == levels.Pit)
}

// takeInside takes the cells within the lap, row by row between its crossings.
func (s *site) takeInside() {
	for y := range s.level.Height() {
		var crossings []fixed.Num
		middle := fixed.Int(y) + fixed.Half
		for i, to := range s.lap.stations[1:] {
			if from := s.lap.stations[i]; (from.At.Y < middle) != (to.At.Y < middle) {
				crossings = append(crossings, to.At.X)
			}
		}
		slices.Sort(crossings)
		for i := 0; i+1 < len(crossings); i += 2 {
			for x := crossings[i].Floor(); x <= crossings[i+1].Floor(); x++ {
				s.taken[image.Pt(x, y)], s.inside[image.Pt(x, y)] = true, true
			}
		}
	}
}

// clearRoad takes off the track the kinds of thing that dressing puts down, which are on it if it has moved since.
func (s *site) clearRoad(shipped []stamps.Stamp) {
	kinds, road := map[string]bool{}, map[image.Point]bool{}
	for _, name := range slices.Concat(s.watchers, s.signs, s.woods, s.litter) {
		kinds[edit.KindOf(s.theme.Tile(name))] = true
	}
	for _, stamp := range shipped {
		for _, p := range edit.GroupIn(stamp.Level, stamp.Level.Bounds(), edit.AllLayers()).Pieces {
			kinds[edit.KindOf(p.Tile)] = kinds[edit.KindOf(p.Tile)] || p.Layer == levels.Object && p.Tile.Join != s.theme.Theme.Fence
		}
	}
	for _, place := range s.lap.stations {
		disc(road, place.At, s.lap.edge(place)-fixed.Half)
	}
	for _, p := range edit.GroupIn(s.level, s.level.Bounds(), edit.AllLayers()).Pieces {
		if p.Tile.Tileset() == s.theme && kinds[edit.KindOf(p.Tile)] && slices.ContainsFunc(slices.Collect(edit.Cells(p.Area())), func(at image.Point) bool { return road[at] }) {
			p.Refitted(s.level).Remove(s.level)
		}
	}
}

// survey takes the cells that have something on them, and turns bare ground into countryside.
func (s *site) survey() {
	for _, path := range s.level.Paths() {
		l := lapOf(path)
		for _, place := range l.stations {
			disc(s.taken, place.At, l.edge(place)+fixed.Half)
		}
	}
	for _, m := range s.level.Markers {
		disc(s.taken, m.At, 2*fixed.One)
	}
	bare, country := s.level.ThemeTileset().Tile(s.level.ThemeTileset().Theme.Ground), s.theme.Tile(s.theme.Theme.Backdrop[0])
	plain := func(p edit.Piece, like *levels.Tile) bool {
		return like != nil && p.Tile.Tileset() == like.Tileset() && edit.KindOf(p.Tile) == edit.KindOf(like)
	}
	for at := range edit.Cells(s.level.Bounds()) {
		pieces := edit.PiecesAt(s.level, at)
		for _, p := range pieces {
			if p.Layer == levels.Shadow || plain(p, bare) || plain(p, country) {
				continue
			}
			for under := range edit.Cells(p.Area()) {
				s.taken[under] = true
			}
		}
		// Ground of the designer's own art stays, and so does any that has something on it.
		if len(pieces) > 0 && !s.inside[at] && s.level.ThemeTileset().Shipped() && plain(pieces[len(pieces)-1], bare) && !plain(pieces[len(pieces)-1], country) && len(s.level.Stack(levels.Road, at.X, at.Y)) == 1 {
			s.level.Paint(at.X, at.Y, country)
		}
	}
}

func disc(cells map[image.Point]bool, middle fixed.Vec, radius fixed.Num) {
	for at := range edit.Cells(edit.Square(edit.CellOf(middle), 2*radius.Round()+3)) {
		if fixed.CellCentre(at.X, at.Y).Within(middle, radius) {
			cells[at] = true
		}
	}
}

// take claims an area if it is on the level and free, and reports whether it did.
func (s *site) take(area image.Rectangle, tall bool) bool {
	for at := range edit.Cells(area) {
		if s.taken[at] || tall && s.low[at] || !at.In(s.level.Bounds()) {
			return false
		}
	}
	for at := range edit.Cells(area) {
		s.taken[at] = true
	}
	return true
}
