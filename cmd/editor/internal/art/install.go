package art

import (
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/levels"
)

// Build checks the draft, and makes a tileset of it.
func (d Draft) Build() (*levels.Tileset, error) {
	tiles := make([]levels.Tile, len(d.Tiles))
	for i, tile := range d.Tiles {
		tiles[i] = tile.Tile
		tiles[i].Name = levels.CleanName(tile.Name)
	}
	return levels.NewTileset(d.Name, d.Diamond, d.Theme, tiles)
}

// Install returns a level like the given one that has the draft's tiles, each
// wherever its origin was. It fails if such a level could not be saved.
func (d Draft) Install(before *levels.Level) (*levels.Level, error) {
	set, err := d.Build()
	if err != nil {
		return nil, err
	}
	heirs := map[*levels.Tile]*levels.Tile{}
	for i, tile := range d.Tiles {
		heirs[tile.Origin] = set.Tiles[i]
	}
	level := before.Clone()
	level.SetTileset(set)
	for at := range edit.Cells(level.Bounds()) {
		if cell, changed := inherit(before.Cell(at.X, at.Y), heirs); changed {
			level.SetCell(at.X, at.Y, cell)
		}
	}
	return level, level.Validate()
}

// inherit returns a cell with each tile replaced by its heir, on the heir's layer if that has changed, and with the heir's shadow.
func inherit(cell levels.Cell, heirs map[*levels.Tile]*levels.Tile) (_ levels.Cell, changed bool) {
	hasHeir := func(p levels.Placed) bool { return heirs[p.Tile] != nil }
	if !slices.ContainsFunc(cell.Stacks[:], func(stack []levels.Placed) bool { return slices.ContainsFunc(stack, hasHeir) }) {
		return cell, false
	}
	old := cell.Stacks
	old[levels.Shadow] = slices.Clone(old[levels.Shadow])
	cell.Stacks = [levels.LayerCount][]levels.Placed{}
	// Shadows come last, when those that belong to something have been taken out.
	for _, layer := range [...]levels.Layer{levels.Road, levels.Object, levels.Shadow} {
		for _, p := range old[layer] {
			heir, to := p, layer
			if hasHeir(p) {
				if heir.Tile = heirs[p.Tile]; heir.Tile.Layer != p.Tile.Layer {
					to = heir.Tile.Layer
				}
			}
			cell.Stacks[to] = append(cell.Stacks[to], heir)
			if !hasHeir(p) || layer == levels.Shadow {
				continue
			}
			had := slices.Index(old[levels.Shadow], p.Shadow())
			if had >= 0 {
				old[levels.Shadow] = slices.Delete(old[levels.Shadow], had, had+1)
			}
			if shadow := heir.Shadow(); shadow.Tile != nil && (had >= 0 || p.Tile.Shadow == "") {
				cell.Stacks[levels.Shadow] = append(cell.Stacks[levels.Shadow], shadow)
			}
		}
	}
	return cell, true
}
