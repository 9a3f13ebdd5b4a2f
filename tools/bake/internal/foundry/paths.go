package foundry

import (
	"math"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/model"
	"github.com/badsector-game/badsector/tools/bake/internal/paint"
	"github.com/badsector-game/badsector/tools/bake/internal/theme"
)

func addPaths(set *theme.Set) {
	const all, tier, runOff = levels.Everywhere, plateTier, 0.5
	barrier := theme.Barrier{Name: "crash-barrier", Length: 1.45, Thickness: 0.46, Stops: theme.Cars}
	girder := theme.Barrier{Name: "girder-wall", Length: 1.5, Thickness: 0.46, Stops: theme.Cars}
	wall := theme.Barrier{Name: "brick-wall", Length: 1.5, Thickness: 0.46, Stops: theme.Solid}
	line := set.Strip("yellow-edge", 4, 0.25, theme.Dashes(hex(yellow), 4, 4, 0.5))
	dashes := set.Strip("centre-dashes", 2.5, 0.25, theme.Dashes(hex(white), 2.5, 1.2, 0.5))
	rubbed := set.Strip("racing-line", 10, 5, theme.Ruts(hex(0x201c20), 0.4, 10, 5, 5))
	ruts := set.Strip("deep-ruts", 12, 6, theme.Ruts(hex(0x40282c), 0.55, 12, 6, 9))
	stripes := set.Strip("warning-kerb", 1, 0.625, func(p model.Point) model.Surface {
		return model.Surface{Color: hex(soot).Mix(hex(yellow).Scale(0.8), paint.Step(0.22, 0.28, math.Abs(paint.Fract(p.X+p.Y)-0.5))), Clear: paint.Step(0.22, 0.26, math.Abs(p.Y))}
	})
	// A lamp stands in a pool of its own light.
	lit := func(on levels.Stretch, spacing float64, lamp, glow string) []levels.StylePart {
		return []levels.StylePart{theme.RowBeside(on, runOff+0.9, spacing, 0, lamp), theme.RowBeside(on, runOff+0.9, spacing, 0, glow)}
	}
	track := func(name string, lamps []levels.StylePart, parts ...levels.StylePart) {
		set.Style(name, 9, tier, theme.RoadRank, append(parts, lamps...)...)
	}
	set.Style("road", 6, tier, theme.RoadRank, theme.Fill("floor", 0, 0.3), dashes.Along(all), line.Beside(all, -0.6))
	track("track", lit(all, 11, "lamp", "amber-glow"), theme.Fill("floor", runOff, 0.3), rubbed.Along(levels.Bends), line.Beside(levels.Straights, -0.4), stripes.Beside(levels.Bends, -0.3),
		girder.Beside(levels.NotOutside, runOff), barrier.Beside(levels.Outside, runOff), theme.Row(6, 2.5, "soot", "cracks", "rust-stain", "ash-drift"))
	track("plate-track", lit(all, 11, "mercury-lamp", "green-glow"), theme.Fill("plate", runOff, 0), rubbed.Along(all), stripes.Beside(all, -0.2), girder.Beside(all, runOff))
	track("ore-track", lit(levels.Outside, 8, "brazier", "amber-glow"), theme.Fill("ore-dust", runOff, 0.75), ruts.Along(all), barrier.Beside(all, runOff))

	set.Style("river", 5, tier, theme.RiverRank, theme.Fill("quench", 0, 0), set.Strip("basin-edge", 1, 0.5, func(p model.Point) model.Surface {
		return model.Surface{Color: hex(0x94908c).Scale(0.85 + p.Y - 0.3*paint.Step(0.06, 0, p.X)), Clear: paint.Step(0.16, 0.2, math.Abs(p.Y))}
	}).Beside(all, 0), theme.Row(7, 1, "steam"))
	heat := set.Strip("heat-glow", 1, 3, func(p model.Point) model.Surface {
		return model.Surface{Glow: hex(0xe85010), Clear: 1 - 0.42*paint.Step(1.5, -1.6, p.Y)*paint.Step(-1.5, -1.3, p.Y)}
	})
	brink := set.Strip("runner-side", 1, 1, theme.Brink(lining, scorchedWall))
	set.Style("runner", 3.5, tier, theme.RiverRank,
		theme.Fill("molten", 0, 0), heat.Beside(all, 1.3), brink.Beside(all, -0.15), theme.Row(3.5, 0.3, "bubbles", "crust", "crust"), theme.Row(7, 0, "heat"))

	set.Style("wall", 0.5, tier, theme.WallRank, barrier.Along())
	set.Style("girders", 0.5, tier, theme.WallRank, girder.Along())
	set.Style("brick-wall", 0.5, tier, theme.WallRank, wall.Along())
	set.Railway(tier, "cinders", hex(0x78706c), hex(0x54443c), hex(0xe0d0c8))
	set.Style("lamps", 1, tier, theme.WallRank, theme.Row(7, 0, "lamp"), theme.Row(7, 0, "amber-glow"))
	set.Style("yellow-line", 0.25, paintTier, theme.WallRank, line.Along(all))
	set.Style("warning-stripes", 0.625, paintTier, theme.WallRank, stripes.Along(all))
	set.RaceMarks(tier, hex(white), hex(yellow), 0.4)
}
