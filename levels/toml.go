package levels

import (
	"bytes"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
)

// Files are written by hand here, and not by an encoder, because their layout
// is part of the format: one marker or legend entry to a line, and no defaults.

// table is the entries of a TOML table, each as "key = value".
type table []string

// set adds an entry whose value is already TOML.
func (t *table) set(key, value string) { *t = append(*t, key+" = "+value) }

// setIf is set for a value that is not the default.
func (t *table) setIf(given bool, key, value string) {
	if given {
		t.set(key, value)
	}
}

// setText adds an entry unless its text is empty.
func (t *table) setText(key, text string) { t.setIf(text != "", key, datafile.Quote(text)) }

func (t *table) setColour(key string, colour Colour) {
	t.setIf(colour != Colour{}, key, quoted(colour))
}

func (t table) inline() string {
	if len(t) == 0 {
		return "{}"
	}
	return "{ " + strings.Join(t, ", ") + " }"
}

// writeTo writes the table under a header such as "[theme]", or under none.
func (t table) writeTo(out *bytes.Buffer, header string) {
	if header != "" {
		out.WriteString("\n" + header + "\n")
	}
	for _, entry := range t {
		out.WriteString(entry + "\n")
	}
}

func quoted[T fmt.Stringer](value T) string { return datafile.Quote(value.String()) }

func each[T any](items []T, format func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = format(item)
	}
	return texts
}

// list writes items on one line.
func list[T any](items []T, format func(T) string) string {
	return "[" + strings.Join(each(items, format), ", ") + "]"
}

// column writes each of several items on its own line.
func column[T any](items []T, format func(T) string) string {
	if len(items) < 2 {
		return list(items, format)
	}
	return "[\n  " + strings.Join(each(items, format), ",\n  ") + ",\n]"
}

func pointText(p image.Point) string { return list([]int{p.X, p.Y}, strconv.Itoa) }

func vecText(v fixed.Vec) string { return list([]fixed.Num{v.X, v.Y}, fixed.Num.String) }

// A point and a vector as a file has them.
type (
	intPair [2]int
	numPair [2]fixed.Num
)

func (p intPair) point() image.Point { return image.Pt(p[0], p[1]) }
func (p numPair) vec() fixed.Vec     { return fixed.Vec{X: p[0], Y: p[1]} }
