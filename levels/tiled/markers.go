package tiled

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/tiled/internal/tmx"
)

// This file makes markers of objects, and objects of markers.

var markerProperties = []string{
	facingProperty, itemProperty, teamProperty, radiusProperty, hazardProperty, periodProperty, delayProperty, startsProperty, artProperty,
}

// markerStep is what a marker's place is rounded to, in tiles.
const markerStep = 1.0 / 256

func (ex *exporter) exportMarkers() {
	layer := ex.addLayer(tmx.ObjectLayer, "markers")
	for _, m := range ex.level.Markers {
		ex.addObject(layer, objectOf(m, float64(ex.diamond.Y)))
	}
}

// objectOf returns a marker as a point, or as a polyline if it has a path. A tile is unit long.
func objectOf(m levels.Marker, unit float64) *tmx.Object {
	at := floatsOf(m.At)
	o := &tmx.Object{Type: m.Kind.String(), X: at.X * unit, Y: at.Y * unit, Point: true, Properties: tmx.Properties{exactProperty: at.String()}}
	set := func(applies bool, name, value string) {
		if applies {
			o.Properties[name] = value
		}
	}
	set(true, facingProperty, m.Facing.Degrees().String())
	set(m.Kind == levels.Pickup || m.Item != levels.NoItem, itemProperty, m.Item.String())
	set(m.Kind.IsBase() || m.Team != levels.NoTeam, teamProperty, m.Team.String())
	set(m.Kind == levels.Checkpoint || m.Radius != 0, radiusProperty, m.Radius.String())
	set(m.Kind.TakesArt() && m.Art != "", artProperty, m.Art)
	set(m.Kind.IsTrigger(), startsProperty, levels.CleanName(m.Name))
	if m.Kind != levels.Hazard {
		return o
	}
	o.Name = levels.CleanName(m.Name)
	set(true, hazardProperty, m.Hazard.String())
	set(!m.Hazard.Info().Constant, periodProperty, m.Period.String())
	set(!m.Hazard.Info().Constant, delayProperty, m.Delay.String())
	if offsets := m.Path.Offsets(); len(offsets) > 0 && m.Hazard.Info().Length > 0 {
		var exact []string
		o.Point, o.Polyline = false, tmx.Points{{}}
		for _, offset := range offsets {
			p := floatsOf(offset)
			o.Polyline, exact = append(o.Polyline, tmx.Scale(unit, unit).Apply(p)), append(exact, p.String())
		}
		set(true, exactPathProperty, strings.Join(exact, " "))
	}
	return o
}

// inheritFromTile gives a tile object without a class that of its tile, with the
// tile's properties, if that makes it a marker.
func inheritFromTile(o *tmx.Object) {
	if o.Cell.Set == nil || cmp.Or(o.Type, o.Class) != "" {
		return
	}
	if tile := o.Cell.Set.Tile(o.Cell.ID); marksPlace(tile) {
		properties := tmx.Properties{}
		maps.Copy(properties, tile.Properties)
		maps.Copy(properties, o.Properties)
		o.Class, o.Properties = cmp.Or(tile.Type, tile.Class), properties
	}
}

// marksPlace reports whether a tile's class is a kind of marker that cannot be scenery, as a crate or a flag can.
func marksPlace(tile *tmx.Tile) bool {
	kind, isMarker := markerNamed(cmp.Or(tile.Type, tile.Class))
	return isMarker && (kind == levels.Spawn || kind == levels.Pickup || kind == levels.Checkpoint)
}

// markerKind tells a marker by its class or, for a shape without one, by its name or its layer's.
// A tile called "crate" or a wall called "fence" is not a marker.
func (im *importer) markerKind(o *tmx.Object, l layer) (kind levels.MarkerKind, isMarker bool) {
	class := cmp.Or(o.Type, o.Class)
	words := []string{class}
	if class == "" && o.Cell.Set == nil && !l.solid && !bool(o.Text) {
		words = []string{o.Name, l.Name}
	}
	for _, word := range words {
		if kind, isMarker = markerNamed(word); isMarker {
			break
		}
	}
	// Maps of other games are full of "hazards" and "targets" that mean something else.
	switch {
	case !isMarker:
	case kind == levels.Hazard && o.Properties.Get(hazardProperty) == "":
		im.notes.add(`an object is a hazard only if its property "hazard" says which, such as train`, describe(o))
		return kind, false
	case kind == levels.Hazard:
		return kind, im.readProperty(o.Properties, hazardProperty, new(levels.HazardKind))
	case kind.IsTrigger():
		return kind, class != "" || o.Properties.Get(startsProperty) != ""
	}
	return kind, isMarker
}

func markerNamed(word string) (kind levels.MarkerKind, isMarker bool) {
	if word == "" { // as for nearly every tile of a large map
		return kind, false
	}
	word = strings.TrimSuffix(strings.TrimRight(strings.ToLower(word), "0123456789 _-"), "s")
	switch strings.NewReplacer(" ", "", "_", "", "-", "").Replace(word) {
	case "start", "player", "playerstart", "playerspawn", "spawnpoint":
		return levels.Spawn, true
	}
	err := kind.UnmarshalText([]byte(word))
	return kind, err == nil
}

func (im *importer) addMarker(kind levels.MarkerKind, o *tmx.Object, l layer) error {
	m := levels.Marker{Kind: kind}
	im.readMarkerProperties(&m, o)
	im.readMarkerShape(&m, o, l)
	im.level.Markers = append(im.level.Markers, m)
	switch {
	case o.Cell.Set == nil:
	case !kind.TakesArt() || m.Art != "":
		im.notes.add("markers are drawn with the game's art, and not with their tiles", describe(o))
	default:
		return im.keepMarkerArt(o.Cell)
	}
	return nil
}

func (im *importer) readMarkerProperties(m *levels.Marker, o *tmx.Object) {
	degrees := fixed.FromFloat(math.Mod(tmx.Or(o.Rotation, 0), 360))
	im.readProperty(o.Properties, facingProperty, &degrees)
	m.Facing = fixed.Degrees(degrees)
	im.readProperty(o.Properties, teamProperty, &m.Team)
	if !im.readProperty(o.Properties, itemProperty, &m.Item) && m.Kind == levels.Pickup {
		m.Item = levels.Mystery
	}
	im.notes.misplaced(o.Properties, describe(o), solidProperty, stopsProperty)
	takes := func(applies bool, names ...string) bool {
		if !applies {
			im.notes.misplaced(o.Properties, describe(o), names...)
		}
		return applies
	}
	if takes(m.Kind.TakesArt(), artProperty) {
		m.Art = o.Properties.Get(artProperty)
	}
	if takes(m.Kind.IsTrigger(), startsProperty) {
		m.Name = levels.CleanName(o.Properties.Get(startsProperty))
	}
	if takes(m.Kind == levels.Hazard, hazardProperty) {
		im.readProperty(o.Properties, hazardProperty, &m.Hazard)
		m.Name = levels.CleanName(o.Name)
	}
	if takes(m.Kind == levels.Hazard && !m.Hazard.Info().Constant, periodProperty, delayProperty) {
		m.Period, m.Delay = im.readSeconds(o, periodProperty), im.readSeconds(o, delayProperty)
	}
}

func (im *importer) readSeconds(o *tmx.Object, name string) (seconds fixed.Num) {
	if im.readProperty(o.Properties, name, &seconds); seconds < 0 || seconds > levels.MaxPeriod {
		im.notes.add(unreadableNote, fmt.Sprintf("%s of %s (it must be from 0 to %v seconds)", name, describe(o), levels.MaxPeriod))
		return 0
	}
	return seconds
}

// readMarkerShape sets a marker's place, and its path or its radius if the object's shape gives one.
func (im *importer) readMarkerShape(m *levels.Marker, o *tmx.Object, l layer) {
	const checkpointRadius = 3
	corners, closed := o.Outline(im.m.ObjectProjection())
	if o.Cell.Set != nil {
		corners, closed = []tmx.Point{im.m.ObjectProjection().Apply(tmx.Point{X: o.X, Y: o.Y})}, false
	}
	for i, corner := range corners {
		corners[i] = im.toGround.Apply(corner.Add(l.offset).Sub(im.origin))
	}
	hasRoute := m.Kind == levels.Hazard && m.Hazard.Info().Length > 0
	isCircle := closed && bool(o.Ellipse || o.Capsule) && o.Width == o.Height
	isRound := m.Kind == levels.Checkpoint || m.Kind.IsTrigger() || m.Kind == levels.Hazard && !hasRoute
	at, radius := centreOf(corners), max(o.Width, o.Height)/2/float64(im.diamond.Y)
	switch {
	case hasRoute && !closed:
		at, m.Path = corners[0], im.pathOf(corners, o)
	case len(corners) > 1 && (!isRound || !isCircle):
		im.notes.add("markers keep only the middle of their shape, and checkpoints are circles", describe(o))
	}
	m.At = exactly(at, o.Properties.Get(exactProperty), markerStep)
	switch {
	case im.readProperty(o.Properties, radiusProperty, &m.Radius):
	case m.Kind == levels.Checkpoint:
		m.Radius = fixed.FromFloat(cmp.Or(radius, checkpointRadius))
	case isRound && isCircle:
		m.Radius = fixed.FromFloat(radius)
	}
}

// pathOf returns the path along a polyline's corners, which are on the ground.
func (im *importer) pathOf(corners []tmx.Point, o *tmx.Object) levels.Waypoints {
	if slices.ContainsFunc(corners, func(p tmx.Point) bool { return distance(p, corners[0]) >= 2*levels.MaxSize }) {
		im.notes.add("paths that lead far off the map are left out", describe(o))
		return levels.Waypoints{}
	}
	if len(corners) > levels.MaxWaypoints+1 {
		im.notes.add(fmt.Sprintf("paths are cut after %d points", levels.MaxWaypoints+1), describe(o))
	}
	recorded := strings.Fields(o.Properties.Get(exactPathProperty))
	recorded = append(recorded, make([]string, len(corners))...) // for points that were added in Tiled
	var offsets []fixed.Vec
	for i, corner := range corners[1:] {
		offsets = append(offsets, exactly(corner.Sub(corners[0]), recorded[i], markerStep))
	}
	return levels.WaypointsOf(offsets...)
}

// keepMarkerArt makes a tile the art of the last marker. It gets its ID only when its tileset is finished.
func (im *importer) keepMarkerArt(cell tmx.Cell) error {
	s, err := im.newSprite(cell, func(tmx.Point) tmx.Affine { return identity })
	if s != nil {
		s.uses++
		im.markerArt[len(im.level.Markers)-1] = s.draft
	}
	return err
}

func (im *importer) finishMarkerArt() {
	for i, d := range im.markerArt {
		im.level.Markers[i].Art = d.final.ID()
	}
}
