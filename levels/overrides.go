package levels

import (
	"bytes"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
)

// overrides is the part of a cell that is not its tiles.
type overrides struct {
	surface   *Surface
	collision channelObstacles
}

type overridesFile struct {
	Surface   *Surface
	Collision []obstacleFile
}

func readOverrides(file overridesFile, at datafile.Place) (overrides, error) {
	obstacles, err := readObstacles(file.Collision, at.Key("collision"))
	return overrides{file.Surface, obstacles}, err
}

// OverridesText returns the cell's Surface and Collision as TOML, or "" if it has neither.
func (c *Cell) OverridesText() string {
	if c.Surface == nil && c.Collision == (channelObstacles{}) {
		return ""
	}
	var out bytes.Buffer
	if c.Surface != nil {
		table{"surface = " + quoted(*c.Surface)}.writeTo(&out, "")
	}
	writeObstacles(&out, collisionHeader, c.Collision)
	return strings.TrimPrefix(out.String(), "\n")
}

const collisionHeader = "[[collision]]"

// ParseOverrides returns a cell without tiles from its OverridesText. name is what messages call the text.
func ParseOverrides(name, text string) (Cell, error) {
	var file overridesFile
	root, err := datafile.Decode(name, []byte(text), levelVersion, &file)
	if err != nil {
		return Cell{}, err
	}
	o, err := readOverrides(file, root)
	return Cell{Surface: o.surface, Collision: o.collision}, err
}

func (l *Level) encodeOverrides(out *bytes.Buffer) {
	byPointers, byText := map[overrides]*legendEntry{{}: nil}, map[string]*legendEntry{}
	cells := make([]*legendEntry, 0, l.width*l.height)
	for _, cell := range l.cells() {
		o := overrides{cell.Surface, cell.Collision}
		entry, known := byPointers[o]
		if !known {
			text := cell.OverridesText()
			if byText[text] == nil {
				byText[text] = &legendEntry{initial: 'o', text: text}
			}
			entry, byPointers[o] = byText[text], byText[text]
		}
		cells = append(cells, entry)
	}
	for _, entry := range writeRows(out, "overrides", l.width, cells) {
		name := "overrides.legend." + entry.key
		out.WriteString("\n[" + name + "]\n" + strings.ReplaceAll(entry.text, collisionHeader, "[["+name+".collision]]"))
	}
}
