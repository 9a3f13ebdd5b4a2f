package records

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// GhostExtension ends the name of a ghost's file.
const GhostExtension = ".ghost"

const (
	ghostVersion = 1
	// maxGhostBytes is several times the size of the longest lap's file.
	maxGhostBytes = 1 << 20
)

// Ghost is a lap, with the track that it was driven on.
type Ghost struct {
	scene.Ghost
	// Level and Rules are names, for people. It is Course that says whether a level is the right track.
	Level, Rules string
	Course       levels.Course
}

type ghostFile struct {
	Driver, Level, Rules string
	Car                  rules.Model
	Colour               int
	Course               levels.Course
	// Splits are in seconds. A pose is x, y, height, and heading in degrees.
	Splits []rules.Ticks
	Poses  [][4]fixed.Num
}

// Encode returns the ghost's file.
func (g *Ghost) Encode() []byte {
	out := fmt.Appendf(nil, "# A lap of Bad Sector. To race it, drop this file on the game's window.\nversion = %d\n", ghostVersion)
	out = fmt.Appendf(out, "driver = %s\ncar = \"%v\"\ncolour = %d\n", datafile.Quote(g.Driver), g.Car, g.Colour)
	out = fmt.Appendf(out, "level = %s\ncourse = \"%v\"\nrules = %s\nsplits = [\n", datafile.Quote(g.Level), g.Course, datafile.Quote(g.Rules))
	for _, split := range g.Splits {
		out = fmt.Appendf(out, "  %.3f,\n", split.Seconds())
	}
	out = append(out, "]\nposes = [\n"...)
	for _, p := range g.Poses {
		out = fmt.Appendf(out, "  [%.2f, %.2f, %.2f, %d],\n", p.At.X.Float(), p.At.Y.Float(), p.Height.Float(), p.Heading.Degrees().Round()%360)
	}
	return append(out, "]\n"...)
}

// DecodeGhost reads a ghost's file. name is what messages call it.
func DecodeGhost(name string, data []byte) (*Ghost, error) {
	if len(data) > maxGhostBytes {
		return nil, fmt.Errorf("%s: a ghost may be at most %d KiB", name, maxGhostBytes>>10)
	}
	var file ghostFile
	root, err := datafile.Decode(name, data, ghostVersion, &file)
	if err == nil {
		err = file.check(root)
	}
	if err != nil {
		return nil, err
	}
	g := &Ghost{
		Ghost: scene.Ghost{Driver: protocol.CleanName(file.Driver), Car: file.Car, Colour: uint8(file.Colour), Splits: file.Splits},
		Level: levels.CleanName(file.Level), Rules: cmp.Or(levels.CleanName(file.Rules), rules.Standard().Name), Course: file.Course,
	}
	for _, p := range file.Poses {
		g.Poses = append(g.Poses, scene.Pose{At: fixed.Vec{X: p[0], Y: p[1]}, Height: p[2], Heading: fixed.Degrees(p[3])})
	}
	return g, nil
}

func (f *ghostFile) check(root datafile.Place) error {
	const farthest = levels.MaxSize * fixed.One
	astray := func(p [4]fixed.Num) bool { return min(p[0], p[1]) < 0 || max(p[0], p[1], p[2].Abs()) > farthest }
	switch {
	case !root.Key("course").Exists() || len(f.Splits) == 0:
		return root.Errorf("this is not a ghost: it needs a course and splits")
	case f.Colour < 0 || f.Colour >= scene.Colours:
		return root.Key("colour").Errorf("colour must be from 0 to %d, not %d", scene.Colours-1, f.Colour)
	case len(f.Splits) > levels.MaxCheckpoints || !slices.IsSorted(f.Splits) || f.Splits[0] <= 0 || slices.Max(f.Splits) > scene.LongestGhost:
		return root.Key("splits").Errorf("splits must be at most %d times, in order, from above 0 to %v seconds", levels.MaxCheckpoints, scene.LongestGhost.Seconds())
	case slices.ContainsFunc(f.Poses, astray):
		return root.Key("poses").Index(slices.IndexFunc(f.Poses, astray)).Errorf("this pose is off any level")
	}
	if wanted := int(slices.Max(f.Splits)+scene.PoseTicks-1)/scene.PoseTicks + 1; len(f.Poses) != wanted {
		return root.Key("poses").Errorf("a lap of %s has %d poses, not %d", slices.Max(f.Splits).Stopwatch(), wanted, len(f.Poses))
	}
	return nil
}

// FindTrack returns the level that a ghost was driven on, as match.OpenLevel takes it. If one is named, it must be that.
func (g *Ghost) FindTrack(home profile.Folder, named string) (string, error) {
	candidates := []string{named}
	if named == "" {
		shipped, err := levels.Shipped()
		if err != nil {
			return "", err
		}
		candidates = nil
		for _, level := range shipped {
			if level.Name == g.Level {
				candidates = append(candidates, level.ID)
			}
		}
		for _, level := range match.OwnLevels(home) {
			candidates = append(candidates, level.Path)
		}
	}
	problem := fmt.Errorf("the ghost was driven on %s, which is not among your levels: ask for that too, and put it in the game's levels folder", cmp.Or(g.Level, "a level without a name"))
	for _, name := range candidates {
		switch level, err := match.OpenLevel(name); {
		case err != nil && named != "":
			return "", err
		case err != nil:
		case level.Arena().Course() == g.Course:
			return name, nil
		case level.Name == g.Level:
			problem = fmt.Errorf("the ghost was driven on another version of %s", g.Level)
		case named != "":
			problem = fmt.Errorf("the ghost was driven on %s, not on %s", g.Level, level.Name)
		}
	}
	return "", problem
}
