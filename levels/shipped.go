package levels

import (
	"bytes"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/assets/tilesets"
)

//go:embed shipped/*.toml
var shippedLevels embed.FS

// Summary describes a shipped level, for a list to choose from.
type Summary struct {
	// ID is what Open takes, and Name is what players are shown.
	ID, Name      string
	Modes         []Mode
	Width, Height int
	// Theme names the first tileset.
	Theme               string
	Author, Description string
	// Cars and AuthorLap are as in Level.
	Cars      int
	AuthorLap AuthorLap
}

// Shipped lists the levels that come with the game, by ID.
func Shipped() ([]Summary, error) {
	var summaries []Summary
	for _, id := range shippedLevelNames() {
		data, err := shippedLevels.ReadFile(shippedLevelPath(id))
		if err != nil {
			return nil, err
		}
		head, _, _ := bytes.Cut(data, []byte("\n["))
		var file levelFile
		if _, err := datafile.Decode(shippedLevelPath(id), head, levelVersion, &file); err != nil {
			return nil, err
		}
		summaries = append(summaries, Summary{
			ID: id, Name: file.Name, Modes: file.Modes, Width: file.Size[0], Height: file.Size[1],
			Theme: file.Tilesets[0], Author: file.Author, Description: file.Description, Cars: file.Cars, AuthorLap: file.AuthorLap,
		})
	}
	return summaries, nil
}

// IsShipped reports whether Open takes name for a shipped level, and not for a path.
func IsShipped(name string) bool { return slices.Contains(shippedLevelNames(), lookupKey(name)) }

func shippedLevelPath(name string) string { return "shipped/" + lookupKey(name) + ".toml" }

func shippedLevelNames() []string {
	files, _ := fs.Glob(shippedLevels, shippedLevelPath("*")) // only a bad pattern fails
	return each(files, func(file string) string { return strings.TrimSuffix(path.Base(file), ".toml") })
}

// Themes returns the names of the shipped tilesets, which OpenTileset takes.
func Themes() []string {
	files, _ := fs.Glob(tilesets.Files, "*/"+tilesetFileName) // only a bad pattern fails
	return each(files, path.Dir)
}

// shippedTilesets holds each tileset from when it is first wanted.
var shippedTilesets = func() map[string]*keptTileset {
	kept := map[string]*keptTileset{}
	for _, name := range Themes() {
		kept[name] = &keptTileset{}
	}
	return kept
}()

type keptTileset struct {
	mu  sync.Mutex
	set *Tileset
}

// get is sync.OnceValues that tries again after a failure, since a browser reads the pictures from its host.
func (k *keptTileset) get(read func() (*Tileset, error)) (_ *Tileset, err error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.set == nil {
		k.set, err = read()
	}
	return k.set, err
}

func shippedTileset(name string) (*Tileset, error) {
	if kept := shippedTilesets[lookupKey(name)]; kept != nil {
		return kept.get(func() (*Tileset, error) { return readShippedTileset(lookupKey(name)) })
	}
	return nil, datafile.Unknown("shipped tileset", name, Themes())
}

func readShippedTileset(name string) (*Tileset, error) {
	set, err := embeddedFolder(tilesets.Files).openTileset(name + "/" + tilesetFileName)
	if err != nil {
		return nil, err
	}
	set.Name, set.shipped = name, true
	return set, nil
}
