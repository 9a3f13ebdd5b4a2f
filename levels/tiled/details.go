package tiled

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/tiled/internal/tmx"
)

// The map's properties that describe a level and set its atmosphere. They have the names of the level's keys.
const (
	authorProperty      = "author"
	descriptionProperty = "description"
	weatherProperty     = "weather"
	lightProperty       = "light"
	backdropProperty    = "backdrop"
	carsProperty        = "cars"
	authorLapProperty   = "author_lap"
	courseProperty      = "course"
)

func (ex *exporter) exportDetails() {
	set := func(given bool, name, value string) {
		if given {
			ex.m.Properties[name] = value
		}
	}
	level, atmosphere := ex.level, ex.level.Atmosphere
	set(level.Author != "", authorProperty, levels.CleanAuthor(level.Author))
	set(level.Description != "", descriptionProperty, levels.CleanDescription(level.Description))
	set(atmosphere.HasWeather, weatherProperty, atmosphere.Weather.String())
	set(atmosphere.Light != levels.Daylight{}, lightProperty, atmosphere.Light.String())
	set(level.OwnBackdrop() != "", backdropProperty, level.OwnBackdrop())
	set(level.Cars > 0, carsProperty, strconv.Itoa(level.Cars))
	set(level.AuthorLap.Seconds > 0, authorLapProperty, level.AuthorLap.Seconds.String())
	set(level.AuthorLap.Seconds > 0, courseProperty, level.AuthorLap.Course.String())
}

// importDetails comes after the tilesets are finished, which the backdrop names.
func (im *importer) importDetails() {
	properties, level := im.m.Properties, im.level
	text := func(name string, clean func(string) string) string {
		line := strings.Join(strings.Fields(properties.Get(name)), " ")
		if clean(line) != line {
			im.notes.add(fmt.Sprintf("the %s is cut to what a level's may be", name), quote(clean(line)))
		}
		return clean(line)
	}
	level.Author, level.Description = text(authorProperty, levels.CleanAuthor), text(descriptionProperty, levels.CleanDescription)
	level.Atmosphere.HasWeather = im.readProperty(properties, weatherProperty, &level.Atmosphere.Weather)
	var cars fixed.Num
	im.readProperty(properties, carsProperty, &cars)
	level.Cars = max(0, min(levels.MaxCars, cars.Round()))
	if lap := &level.AuthorLap; im.readProperty(properties, authorLapProperty, &lap.Seconds) && lap.Seconds > 0 {
		lap.Seconds = min(lap.Seconds, levels.MaxAuthorLap)
		im.readProperty(properties, courseProperty, &lap.Course)
	} else {
		*lap = levels.AuthorLap{}
	}
	// A property of Tiled's type "color" has its alpha first.
	light := properties.Get(lightProperty)
	if len(light) == len("#aarrggbb") && light[0] == '#' {
		light = "#" + light[len("#aa"):]
	}
	im.readProperty(tmx.Properties{lightProperty: light}, lightProperty, &level.Atmosphere.Light)
	if name := properties.Get(backdropProperty); name != "" {
		if backdrop, err := level.FindBackdrop(name); err != nil {
			im.notes.add(unreadableNote, fmt.Sprintf("%s (%v)", backdropProperty, err))
		} else {
			level.SetBackdrop(backdrop)
		}
	}
}
