package levels

import (
	"fmt"
	"path"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
)

// Version 2 added ramps, hazards, triggers, pits, paths, goals, three modes and the details.
const levelVersion = 2

type levelFile struct {
	Name                 string
	Author, Description  string
	Weather              *Weather
	Light                Daylight
	Backdrop             string
	Cars                 int
	AuthorLap            AuthorLap `toml:"author_lap"`
	Size                 intPair
	Modes                []Mode
	Tilesets             []string
	Markers              []markerFile
	Road, Shadow, Object gridFile[[]placedFile]
	Path                 []pathFile
	Overrides            gridFile[overridesFile]
}

type placedFile struct {
	Tile   string
	Flip   Flip
	Offset numPair
	Raise  int
	Tint   Colour
}

// readLevel decodes a level's file, whose own art is in the folder. name is what messages call the file.
func (f *folder) readLevel(name string, data []byte) (*Level, error) {
	f.bytes += len(data)
	var file levelFile
	root, err := datafile.Decode(name, data, levelVersion, &file)
	if root.Key("tile").Exists() && !root.Key("size").Exists() {
		return nil, root.Errorf("this is a tileset, not a level")
	}
	if err != nil {
		return nil, err
	}
	if !root.Key("size").Exists() {
		return nil, root.Errorf("this is not a level: it has no size")
	}
	l, err := Empty(file.Name, file.Size[0], file.Size[1])
	if err != nil {
		return nil, root.Key("size").Errorf("%w", err)
	}
	l.Modes = tidyModes(file.Modes)
	if l.Markers, err = readMarkers(file.Markers, root.Key("markers")); err != nil {
		return nil, err
	}
	if err := f.readTilesets(l, file.Tilesets, root.Key("tilesets")); err != nil {
		return nil, err
	}
	if err := l.readDetails(file, root); err != nil {
		return nil, err
	}
	if err := l.readPaths(file.Path, root.Key("path")); err != nil {
		return nil, err
	}
	if err := l.readCells(file, root); err != nil {
		return nil, err
	}
	return l, nil
}

func (f *folder) readTilesets(l *Level, names []string, at datafile.Place) error {
	if len(names) > maxTilesets {
		return at.Errorf("a level may have at most %d tilesets, not %d", maxTilesets, len(names))
	}
	for i, name := range names {
		set, err := f.findTileset(tidyPath(name), at.Index(i))
		if err != nil {
			return err
		}
		if l.Tileset(set.Name) != nil {
			return at.Index(i).Errorf("two tilesets are called %q", set.Name)
		}
		l.SetTileset(set)
	}
	return nil
}

// findTileset returns a shipped tileset by its name, or an own one by its path.
func (f *folder) findTileset(name string, at datafile.Place) (*Tileset, error) {
	if path.Ext(name) == "" && !strings.Contains(name, "/") {
		set, err := shippedTileset(name)
		if err != nil {
			return nil, at.Errorf("%w", err)
		}
		return set, nil
	}
	if err := checkPath(name, ".toml"); err != nil {
		return nil, at.Errorf("%w", err)
	}
	data, err := f.readFile(name)
	if err != nil {
		return nil, at.Errorf("%w", err)
	}
	return f.readTileset(name, data)
}

func (l *Level) readCells(file levelFile, root datafile.Place) (err error) {
	var stacks [LayerCount][][]Placed
	var indices [LayerCount + 1][]int32
	for layer, grid := range []gridFile[[]placedFile]{file.Road, file.Shadow, file.Object} {
		stacks[layer], indices[layer], err = readGrid(grid, root.Key(Layer(layer).String()), l.width, l.height, l.readStack)
		if err != nil {
			return err
		}
	}
	var extras []overrides
	if extras, indices[LayerCount], err = readGrid(file.Overrides, root.Key("overrides"), l.width, l.height, readOverrides); err != nil {
		return err
	}

	// Cells that read the same are one value in memory.
	type weighedCell struct {
		*Cell
		load
	}
	known := map[[LayerCount + 1]int32]weighedCell{}
	var total load
	for i := range l.width * l.height {
		key := [...]int32{indices[0][i], indices[1][i], indices[2][i], indices[3][i]}
		cell, seen := known[key]
		if !seen {
			extra := extras[key[LayerCount]]
			cell.Cell = &Cell{[...][]Placed{stacks[0][key[0]], stacks[1][key[1]], stacks[2][key[2]]}, extra.surface, extra.collision}
			cell.load = loadOf(cell.Cell)
			known[key] = cell
		}
		if err := total.add(cell.load); err != nil {
			return root.Errorf("%w", err)
		}
		l.store(i%l.width, i/l.width, cell.Cell)
	}
	return nil
}

func (l *Level) readStack(files []placedFile, at datafile.Place) ([]Placed, error) {
	if len(files) > MaxStack {
		return nil, at.Errorf("a cell may stack at most %d tiles on a layer, not %d", MaxStack, len(files))
	}
	stack := make([]Placed, len(files))
	for i, file := range files {
		tile, err := l.findTile(file.Tile)
		if err == nil {
			stack[i] = Placed{Tile: tile, Flip: file.Flip, Offset: Offset(file.Offset.vec()), Raise: file.Raise, Tint: file.Tint}
			err = stack[i].check()
		}
		if err != nil {
			return nil, at.Index(i).Errorf("%w", err)
		}
	}
	return stack, nil
}

func (l *Level) findTile(id string) (*Tile, error) {
	setName, name, _ := strings.Cut(id, "/")
	if name == "" {
		return nil, fmt.Errorf(`a tile is named as "tileset/tile", not %.64q`, id)
	}
	set := l.Tileset(strings.TrimSpace(setName))
	if set == nil {
		return nil, datafile.Unknown("tileset", setName, each(l.tilesets, func(s *Tileset) string { return s.Name }))
	}
	return set.Tile(name), set.checkKnown(name)
}
