package levels

import (
	"bytes"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
)

// Encode returns the level's file as a bundle holds it. The same level always gives the same bytes.
func (l *Level) Encode() []byte { return l.encode(bundledPath) }

// encode writes the level's file, in which pathOf says where each own tileset is.
func (l *Level) encode(pathOf func(*Tileset) string) []byte {
	var out bytes.Buffer
	var head table
	head.set("version", strconv.Itoa(l.version()))
	head.set("name", datafile.Quote(CleanName(l.Name)))
	head = append(head, l.details()...)
	head.set("size", pointText(image.Pt(l.width, l.height)))
	head.setIf(len(l.Modes) > 0, "modes", list(tidyModes(l.Modes), quoted))
	head.set("tilesets", list(l.tilesets, func(set *Tileset) string {
		if set.shipped {
			return datafile.Quote(set.Name)
		}
		return datafile.Quote(pathOf(set))
	}))
	head.setIf(len(l.Markers) > 0, "markers", column(l.Markers, markerText))
	head.writeTo(&out, "")
	for _, path := range l.paths.list {
		path.writeTo(&out)
	}
	for layer := range Layer(LayerCount) {
		l.encodeLayer(&out, layer)
	}
	l.encodeOverrides(&out)
	return out.Bytes()
}

func tidyModes(modes []Mode) []Mode { return slices.Compact(slices.Sorted(slices.Values(modes))) }

// version returns the oldest format that holds the level, so that one which uses nothing new keeps its bytes and its hash.
func (l *Level) version() int {
	if len(l.paths.list) > 0 {
		return 2
	}
	version := 1
	if len(l.details()) > 0 || slices.ContainsFunc(l.Modes, func(m Mode) bool { return m > Race }) {
		version = 2
	}
	for _, m := range l.Markers {
		version = max(version, markerKinds[m.Kind].version)
	}
	for _, cell := range l.cells() {
		if isPit(cell.Surface) || cell.has(func(t *Tile) bool { return isPit(t.Surface) }) {
			version = 2
		}
	}
	return version
}

func isPit(s *Surface) bool { return s != nil && *s == Pit }

// degreesText returns the shortest decimal that reads back as the angle.
func degreesText(angle fixed.Angle) string {
	for digits := 0; ; digits++ {
		text := strconv.FormatFloat(angle.Degrees().Float(), 'f', digits, 64)
		var degrees fixed.Num
		if degrees.UnmarshalText([]byte(text)) == nil && fixed.Degrees(degrees) == angle {
			return text
		}
	}
}

func (l *Level) encodeLayer(out *bytes.Buffer, layer Layer) {
	// Equal stacks are found by following a tree, one tile at a time, so that each is formatted once.
	type step struct {
		below *legendEntry
		top   Placed
	}
	stacks := map[step]*legendEntry{}
	cells := make([]*legendEntry, 0, l.width*l.height)
	for _, cell := range l.cells() {
		var entry *legendEntry
		for i, p := range cell.Stacks[layer] {
			next := step{entry, p}
			if entry = stacks[next]; entry == nil {
				entry = &legendEntry{initial: initialOf(p.Tile.Name), text: list(cell.Stacks[layer][:i+1], placedText)}
				stacks[next] = entry
			}
		}
		cells = append(cells, entry)
	}
	var legend table
	for _, entry := range writeRows(out, layer.String(), l.width, cells) {
		legend.set(entry.key, entry.text)
	}
	if len(legend) > 0 {
		legend.writeTo(out, "["+layer.String()+".legend]")
	}
}

func initialOf(name string) byte {
	if initial := strings.ToLower(name)[0]; initial >= 'a' && initial <= 'z' {
		return initial
	}
	return 't'
}

func placedText(p Placed) string {
	var entry table
	entry.setText("tile", p.Tile.ID())
	entry.setText("flip", p.Flip.String())
	entry.setIf(p.Offset != Offset{}, "offset", vecText(fixed.Vec(p.Offset)))
	entry.setIf(p.Raise != 0, "raise", strconv.Itoa(p.Raise))
	entry.setColour("tint", p.Tint)
	return entry.inline()
}
