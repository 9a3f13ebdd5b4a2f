package levels

import (
	"bytes"
	"cmp"
	"hash/fnv"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
)

// A level's file draws each layer as a grid of short keys, which a legend explains.

// gridFile is the table of one layer, or of the overrides.
type gridFile[Entry any] struct {
	Rows   string
	Legend map[string]Entry
}

const (
	emptyKey = "."
	keyWidth = 3
)

// rowsOf yields the lines of text that are not blank, trimmed, with their numbers from 0.
func rowsOf(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
			number++
		}
	}
}

// readGrid returns the legend's entries, of which the first is the empty one,
// and each cell's index in them. A grid that the file leaves out is empty.
func readGrid[Entry, Value any](file gridFile[Entry], at datafile.Place, width, height int,
	read func(Entry, datafile.Place) (Value, error),
) (values []Value, cells []int32, err error) {
	keys := slices.Sorted(maps.Keys(file.Legend))
	values, cells = make([]Value, 1+len(keys)), make([]int32, width*height)
	indices := map[string]int32{emptyKey: 0}
	for i, key := range keys {
		if values[i+1], err = read(file.Legend[key], at.Key("legend").Key(key)); err != nil {
			return nil, nil, err
		}
		indices[key] = int32(i + 1)
	}
	rows, y := at.Key("rows"), 0
	for line, row := range rowsOf(file.Rows) {
		x := 0
		for key := range strings.FieldsSeq(row) {
			index, known := indices[key]
			if !known {
				return nil, nil, rows.Row(line).Errorf("cell %d, %d: the legend has no key %.20q", x, y, key)
			}
			if x < width && y < height {
				cells[y*width+x] = index
			}
			x++
		}
		if y++; x != width {
			return nil, nil, rows.Row(line).Errorf("this row has %d cells, and the level is %d wide", x, width)
		}
	}
	if y != height && y != 0 {
		return nil, nil, rows.Errorf("there are %d rows, and the level is %d high", y, height)
	}
	return values, cells, nil
}

// legendEntry is one meaning that a key can have.
type legendEntry struct {
	// initial starts the key, as a hint to the reader.
	initial byte
	text    string
	key     string
}

// writeRows names the entries that cells use, writes the grid, and returns
// those entries by key. A nil cell is empty, and an empty grid is not written.
func writeRows(out *bytes.Buffer, name string, width int, cells []*legendEntry) []*legendEntry {
	used := nameEntries(cells)
	if len(used) == 0 {
		return nil
	}
	out.WriteString("\n[" + name + "]\nrows = '''\n")
	for row := range slices.Chunk(cells, width) {
		for x, entry := range row {
			key := emptyKey
			if entry != nil {
				key = entry.key
			}
			if out.WriteString(key); x < width-1 {
				out.WriteString("   "[:max(1, 1+keyWidth-len(key))])
			}
		}
		out.WriteByte('\n')
	}
	out.WriteString("'''\n")
	return used
}

// nameEntries derives each key from its entry's own text, so that editing one
// part of a level leaves the lines of the other parts as they were.
func nameEntries(cells []*legendEntry) (used []*legendEntry) {
	const digits = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for _, entry := range cells {
		if entry != nil && entry.key == "" {
			entry.key, used = string(entry.initial), append(used, entry)
		}
	}
	slices.SortFunc(used, func(a, b *legendEntry) int { return cmp.Compare(a.text, b.text) })
	taken := make(map[string]bool, len(used))
	for _, entry := range used {
		hash := fnv.New32a()
		hash.Write([]byte(entry.text))
		for try := 0; len(entry.key) < keyWidth || taken[entry.key]; try++ {
			// Keys grow only in a legend so crowded that several tries fail.
			entry.key = entry.key[:1]
			for place := range keyWidth - 1 + try/4 {
				entry.key += string(digits[scatter(try, place, hash.Sum32())%uint32(len(digits))])
			}
		}
		taken[entry.key] = true
	}
	slices.SortFunc(used, func(a, b *legendEntry) int { return cmp.Compare(a.key, b.key) })
	return used
}
