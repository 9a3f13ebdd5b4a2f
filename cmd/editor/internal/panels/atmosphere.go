package panels

import (
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/palette"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

const asTheme = "As the theme"

// atmosphere shows the level's weather, light and backdrop.
func atmosphere(k *kit.Kit, box *ui.Rect, b *tools.Bench) {
	own := b.Level().Atmosphere
	dropdown := func(label string, isOwn bool, shown string, choices func(*tools.Bench) []kit.Command) {
		if !isOwn {
			shown = asTheme
		}
		if r := kit.Row(box); k.Dropdown(r, label+": "+words.Capital(shown)) {
			k.OpenMenu(r, choices(b)...)
		}
	}
	dropdown("Weather", own.HasWeather, own.Weather.String(), weathers)
	dropdown("Light", own.Light != levels.Daylight{}, own.Light.String(), lights)
	if colour := levels.Colour(own.Light); own.Light != (levels.Daylight{}) && k.Colour(kit.Row(box), "Its colour", &colour) && colour != (levels.Colour{}) {
		b.Document.Edit("Change light's colour").Atmosphere.Light = levels.Daylight(colour)
	}
	backdrop := b.Level().OwnBackdrop()
	dropdown("Backdrop", backdrop != "", backdrop, backdrops)
	k.Tooltip("The land past the level's edge.")
}

func weathers(b *tools.Bench) []kit.Command {
	own := b.Level().Atmosphere
	choice := func(name string, weather levels.Weather, has bool) kit.Command {
		return kit.Command{Name: name, On: own.HasWeather == has && own.Weather == weather, Run: func() {
			b.Change("Change weather", func(l *levels.Level) { l.Atmosphere.Weather, l.Atmosphere.HasWeather = weather, has })
		}}
	}
	choices := []kit.Command{choice(asTheme, levels.Clear, false)}
	for _, weather := range kit.Range(levels.Clear, levels.Embers) {
		choices = append(choices, choice(kit.Named(weather), weather, true))
	}
	return choices
}

func lights(b *tools.Bench) []kit.Command {
	choice := func(name string, light levels.Daylight) kit.Command {
		return kit.Command{Name: name, On: b.Level().Atmosphere.Light == light, Run: func() {
			b.Change("Change light", func(l *levels.Level) { l.Atmosphere.Light = light })
		}}
	}
	choices := []kit.Command{choice(asTheme, levels.Daylight{})}
	for _, light := range levels.TimesOfDay() {
		choices = append(choices, choice(kit.Named(light), light))
	}
	return choices
}

// backdrops offers each theme's land, and then each kind of ground that the level's tilesets have.
func backdrops(b *tools.Bench) []kit.Command {
	const step = "Change backdrop"
	level := b.Level()
	choices := []kit.Command{{Name: asTheme, On: level.OwnBackdrop() == "", Run: func() {
		b.Change(step, func(l *levels.Level) { l.Atmosphere.Backdrop = "" })
	}}}
	add := func(name string, backdrop levels.Backdrop) {
		choices = append(choices, kit.Command{Name: name, On: level.OwnBackdrop() == backdrop.String(), Run: func() {
			b.Change(step, func(l *levels.Level) { l.SetBackdrop(backdrop) })
		}})
	}
	add("None", levels.Backdrop{})
	for _, set := range palette.Sets(level) {
		if len(set.Theme.Backdrop) > 0 {
			add(words.Capital(set.Name)+"'s land", levels.ThemeBackdrop(set))
		}
	}
	for _, set := range level.Tilesets() {
		grounds := slices.DeleteFunc(entriesOf(set), func(e palette.Entry) bool { return !isPlainGround(e.Brush.Tile) })
		if len(grounds) > 0 {
			choices = append(choices, kit.Command{})
		}
		for _, ground := range grounds {
			add(ground.Name+" ("+set.Name+")", levels.GroundBackdrop(ground.Brush.Tile))
		}
	}
	return choices
}

func entriesOf(set *levels.Tileset) (entries []palette.Entry) {
	for _, group := range palette.Of(set, false) {
		entries = append(entries, group.Entries...)
	}
	return entries
}

// isPlainGround reports whether a tile covers its cell: as bare ground does, or the middle of a terrain.
func isPlainGround(tile *levels.Tile) bool {
	return tile.Layer == levels.Road && len(tile.Frames) > 0 && (tile.Join == "" && tile.Tier == 0 || tile.Joins == ^levels.Neighbours(0))
}
