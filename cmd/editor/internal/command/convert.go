package command

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/tiled"
)

type renderCommand struct {
	Level  string  `arg:"" help:"The level to draw."`
	Output *string `short:"o" required:"" placeholder:"OUT.png" help:"The picture to write."`
	Width  *int    `placeholder:"PX" help:"The picture's width (default: 64 to a tile, as far as the limit allows)."`
}

// Validate is called by kong.
func (c *renderCommand) Validate() error {
	if err := words.Within("--width", c.Width, 1, levels.MaxImageSide); err != nil {
		return err
	}
	return endsIn("--output", c.Output, ".png")
}

// Run is called by kong.
func (c *renderCommand) Run() error {
	level, err := match.OpenLevel(c.Level)
	if err != nil {
		return err
	}
	width := 0
	if c.Width != nil {
		width = *c.Width
	}
	picture, err := level.Render(width)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Level, err)
	}
	return savePNG(*c.Output, picture, level)
}

type importCommand struct {
	Map       string   `arg:"" help:"A .tmx or .tmj file."`
	Output    *string  `short:"o" required:"" placeholder:"LEVEL.toml" help:"The level to write."`
	NoPicture []string `sep:"none" placeholder:"LAYER" help:"Leave out the picture of a layer or a group, and keep its walls, surfaces and markers. May be repeated."`
}

// Validate is called by kong.
func (c *importCommand) Validate() error {
	return endsIn("--output", c.Output, ".toml", levels.BundleExtension)
}

// Run is called by kong.
func (c *importCommand) Run(r *run) error {
	result, err := tiled.ImportWith(c.Map, tiled.Options{NoPicture: c.NoPicture})
	if err != nil {
		return err
	}
	if _, err := result.Level.SaveInPlace(*c.Output); err != nil {
		return err
	}
	for _, note := range result.Notes {
		fmt.Fprintf(r.Stdout, "%s: %s\n", c.Map, note)
	}
	return nil
}

type exportCommand struct {
	Level  string  `arg:"" help:"The level to export."`
	Output *string `short:"o" required:"" placeholder:"MAP.tmx" help:"The map to write."`
}

// Validate is called by kong.
func (c *exportCommand) Validate() error { return endsIn("--output", c.Output, ".tmx") }

// Run is called by kong.
func (c *exportCommand) Run() error {
	level, err := match.OpenLevel(c.Level)
	if err != nil {
		return err
	}
	return tiled.Export(level, *c.Output)
}

type packCommand struct {
	Level  string  `arg:"" help:"The level to pack."`
	Output *string `short:"o" required:"" placeholder:"OUT.sector" help:"The bundle to write."`
}

// Validate is called by kong.
func (c *packCommand) Validate() error { return endsIn("--output", c.Output, levels.BundleExtension) }

// Run is called by kong.
func (c *packCommand) Run() error {
	level, err := match.OpenLevel(c.Level)
	if err != nil {
		return err
	}
	return level.Save(*c.Output)
}

// endsIn checks the kind of a file that is to be written, if one was named, so that a slip cannot overwrite the input.
func endsIn(flag string, path *string, extensions ...string) error {
	if path == nil || slices.Contains(extensions, strings.ToLower(filepath.Ext(*path))) {
		return nil
	}
	return fmt.Errorf("%s must end in %s, and %q does not", flag, strings.Join(extensions, " or "), *path)
}

// savePNG writes a picture of a level, but not over the art that the level is made of.
func savePNG(path string, picture image.Image, of *levels.Level) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && isArtOf(of, path) {
		return fmt.Errorf("%s is part of the level's own art: choose another name", path)
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return datafile.Save(path, file.Bytes())
}

func isArtOf(level *levels.Level, path string) bool {
	file, err := datafile.Read(path)
	return err == nil && slices.ContainsFunc(level.Tilesets(), func(set *levels.Tileset) bool {
		return !set.Shipped() && slices.ContainsFunc(set.Images(), func(picture *levels.Image) bool {
			data, err := picture.PNG()
			return err == nil && bytes.Equal(data, file)
		})
	})
}
