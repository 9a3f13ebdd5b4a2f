package levels

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
)

// Tileset is a named collection of tiles. It is never changed: to edit one,
// make another from its Definitions and hand that to Level.SetTileset.
type Tileset struct {
	Name string
	// Diamond is the size of a cell in the art's own pixels: 128×64 for art
	// made at twice the logical size, as the shipped tilesets are.
	Diamond image.Point
	Theme   Theme
	Tiles   []*Tile

	shipped bool
	// path is where a level's file had this tileset, from the level's folder.
	path     string
	images   []*Image
	styles   []*Style
	byName   map[string]*Tile
	families map[string][]*Tile
	joins    map[string][]*Tile
	turns    map[string][]*Tile
}

// Theme is the mood that a tileset gives to the levels that list it first. All of it is optional.
type Theme struct {
	// Ambient tints what is not part of the level's art, such as cars at night.
	Ambient Colour
	Weather Weather
	// Ground names the tile that covers a new level, and Fence the join set round it.
	Ground, Fence string
	// Backdrop names the tiles that continue the ground past the level's edge.
	// Props names the objects that stand on the share PropDensity of those cells.
	Backdrop, Props []string
	PropDensity     fixed.Num
}

// Weather is what drifts across the screen.
type Weather uint8

// The kinds of weather.
const (
	Clear Weather = iota
	Snow
	Dust
	Rain
	Embers
)

// NewTileset checks tiles and makes a tileset of copies of them.
func NewTileset(name string, diamond image.Point, theme Theme, tiles []Tile) (*Tileset, error) {
	s := &Tileset{Name: name, Diamond: diamond, Theme: theme}
	if _, err := s.fill(tiles, datafile.Place{}); err != nil {
		return nil, fmt.Errorf("tileset %s: %w", name, err)
	}
	return s, nil
}

// fill adds and checks the tiles. With an error it returns the place in file that is at fault.
func (s *Tileset) fill(tiles []Tile, file datafile.Place) (datafile.Place, error) {
	if s.Name != FileName(s.Name) {
		return file.Key("name"), fmt.Errorf("a tileset's name is made of letters, digits, - and _, such as %q", FileName(s.Name))
	}
	if min(s.Diamond.X, s.Diamond.Y) < 2 || max(s.Diamond.X, s.Diamond.Y) > MaxImageSide {
		return file.Key("diamond"), fmt.Errorf("a cell's diamond must be from 2 to %d px a side", MaxImageSide)
	}
	s.byName, s.families, s.joins = map[string]*Tile{}, map[string][]*Tile{}, map[string][]*Tile{}
	s.turns = map[string][]*Tile{}
	images := map[string]*Image{}
	for i, tile := range tiles {
		if key, err := s.add(&tile, images); err != nil {
			return file.Key("tile").Index(i).Key(key), fmt.Errorf("tile %.64q: %w", tile.Name, err)
		}
	}
	for i, tile := range s.Tiles {
		if err := s.checkKnown(tile.Shadow); err != nil {
			return file.Key("tile").Index(i).Key("shadow"), err
		}
		if err := tile.checkSpan(); err != nil {
			return file.Key("tile").Index(i).Key("span"), fmt.Errorf("tile %.64q: %w", tile.Name, err)
		}
	}
	key, err := s.checkTheme()
	return file.Key("theme").Key(key), err
}

func (s *Tileset) add(tile *Tile, images map[string]*Image) (key string, err error) {
	tile.set = s
	tile.normalise()
	if key, err := tile.check(); err != nil {
		return key, err
	}
	if s.Tile(tile.Name) != nil {
		return "name", errors.New("another tile has the same name")
	}
	for _, frame := range tile.Frames {
		// Some systems' files ignore letter case.
		name := strings.ToLower(frame.Image.name)
		if known := images[name]; known == nil {
			images[name], s.images = frame.Image, append(s.images, frame.Image)
		} else if known != frame.Image {
			return "image", fmt.Errorf("two pictures are called %s", frame.Image.name)
		}
	}
	s.Tiles, s.byName[lookupKey(tile.Name)] = append(s.Tiles, tile), tile
	if tile.Family != "" {
		s.families[tile.Family] = append(s.families[tile.Family], tile)
	}
	// The first part of a pattern stands for all of them.
	if tile.Join != "" && (!tile.spans() || len(s.families[tile.Family]) == 1) {
		s.joins[tile.Join] = append(s.joins[tile.Join], tile)
	}
	if tile.Turn != "" {
		s.turns[tile.Turn] = append(s.turns[tile.Turn], tile)
	}
	return "", nil
}

func (s *Tileset) checkTheme() (key string, err error) {
	for _, list := range []struct {
		key   string
		names []string
	}{{"ground", []string{s.Theme.Ground}}, {"backdrop", s.Theme.Backdrop}, {"props", s.Theme.Props}} {
		for _, name := range list.names {
			if err := s.checkKnown(name); err != nil {
				return list.key, err
			}
		}
	}
	if s.Theme.Fence != "" && s.Joining(s.Theme.Fence) == nil {
		return "fence", fmt.Errorf("no tile has join = %.64q", s.Theme.Fence)
	}
	if s.Theme.PropDensity < 0 || s.Theme.PropDensity > fixed.One {
		return "prop_density", errors.New("prop_density must be from 0 to 1")
	}
	return "", nil
}

// checkKnown accepts the name of one of the tiles, or no name.
func (s *Tileset) checkKnown(name string) error {
	if name == "" || s.Tile(name) != nil {
		return nil
	}
	return datafile.Unknown("tile", name, each(s.Tiles, func(t *Tile) string { return t.Name }))
}

// Tile returns the tile with a name, in any letter case, or nil.
func (s *Tileset) Tile(name string) *Tile { return s.byName[lookupKey(name)] }

func lookupKey(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// Joining returns a tile of a join set, or nil. Painting with any of them paints the set.
func (s *Tileset) Joining(set string) *Tile {
	if tiles := s.joins[lookupKey(set)]; len(tiles) > 0 {
		return tiles[0]
	}
	return nil
}

// Images returns the pictures that the tiles are cut from.
func (s *Tileset) Images() []*Image { return slices.Clone(s.images) }

// Shipped reports whether the tileset comes with the game, and is not a level's own art.
func (s *Tileset) Shipped() bool { return s.shipped }

// Definitions returns copies of the tiles, to change and pass to NewTileset.
// They share their slices and pointers with the originals: replace those, and do not write to them.
func (s *Tileset) Definitions() []Tile {
	tiles := make([]Tile, len(s.Tiles))
	for i, tile := range s.Tiles {
		tiles[i] = *tile
	}
	return tiles
}

// WithTiles returns a tileset that is like this one in all but its tiles.
func (s *Tileset) WithTiles(tiles []Tile) (*Tileset, error) {
	changed := *s
	changed.Tiles, changed.images, changed.styles = nil, nil, nil
	_, err := changed.fill(tiles, datafile.Place{})
	if err == nil {
		_, err = changed.addStyles(s.StyleDefinitions(), datafile.Place{})
	}
	if err != nil {
		return nil, fmt.Errorf("tileset %s: %w", s.Name, err)
	}
	return &changed, nil
}

// Path returns the file that the tileset was read from, as a path from its level's folder, or "".
func (s *Tileset) Path() string { return s.path }

// Backdrop returns the ground and the prop, either of which may be nil, for a
// cell past a level's edge. A prop's footprint is not kept clear.
func (s *Tileset) Backdrop(x, y int) (ground, prop *Tile) {
	choose := func(names []string, purpose uint32) *Tile {
		if len(names) == 0 {
			return nil
		}
		if tile := s.Tile(names[scatter(x, y, purpose)%uint32(len(names))]); tile != nil {
			return tile.Variant(x, y)
		}
		return nil
	}
	if fixed.Num(scatter(x, y, 1)%uint32(fixed.One)) < s.Theme.PropDensity {
		prop = choose(s.Theme.Props, 2)
	}
	return choose(s.Theme.Backdrop, 3), prop
}
