package levels

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/badsector-game/badsector/assets/datafile"
)

// MaxDescriptionLength bounds a level's description, in characters.
const MaxDescriptionLength = 200

// MaxCars is the most that a level can be made for, since a match has no more.
const MaxCars = 64

// CleanDescription makes one line of any text, without control characters, and cuts it to MaxDescriptionLength.
func CleanDescription(text string) string {
	return strings.TrimSpace(fmt.Sprintf("%.*s", MaxDescriptionLength, oneLine(text)))
}

// CleanAuthor is CleanDescription for an author's name, which is cut to MaxNameLength.
func CleanAuthor(text string) string { return CleanName(oneLine(text)) }

func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.Join(each(strings.Fields(text), withoutControls), " ")), " ")
}

// readDetails reads the keys that describe a level and set its atmosphere. It comes after the tilesets, which the backdrop names.
func (l *Level) readDetails(file levelFile, root datafile.Place) error {
	l.Author, l.Description = oneLine(file.Author), oneLine(file.Description)
	if length := utf8.RuneCountInString(l.Author); length > MaxNameLength {
		return root.Key("author").Errorf("an author's name may be at most %d characters long, not %d", MaxNameLength, length)
	}
	if length := utf8.RuneCountInString(l.Description); length > MaxDescriptionLength {
		return root.Key("description").Errorf("a description may be at most %d characters long, not %d", MaxDescriptionLength, length)
	}
	if l.Cars = file.Cars; l.Cars < 0 || l.Cars > MaxCars {
		return root.Key("cars").Errorf("a level can be made for 1 to %d cars, not %d", MaxCars, l.Cars)
	}
	if l.AuthorLap = file.AuthorLap; l.AuthorLap != (AuthorLap{}) && (l.AuthorLap.Seconds <= 0 || l.AuthorLap.Seconds > MaxAuthorLap) {
		return root.Key("author_lap").Errorf("an author's lap takes more than 0 seconds and at most %v, not %v", MaxAuthorLap, l.AuthorLap.Seconds)
	}
	if _, err := l.FindBackdrop(file.Backdrop); err != nil {
		return root.Key("backdrop").Errorf("%w", err)
	}
	l.Atmosphere = Atmosphere{Light: file.Light, Backdrop: file.Backdrop}
	l.Atmosphere.Backdrop = l.OwnBackdrop()
	if file.Weather != nil {
		l.Atmosphere.Weather, l.Atmosphere.HasWeather = *file.Weather, true
	}
	return nil
}

// details returns the entries that readDetails reads. A level with none needs no version 2.
func (l *Level) details() (entries table) {
	entries.setText("author", CleanAuthor(l.Author))
	entries.setText("description", CleanDescription(l.Description))
	entries.setIf(l.Atmosphere.HasWeather, "weather", quoted(l.Atmosphere.Weather))
	entries.setIf(l.Atmosphere.Light != Daylight{}, "light", quoted(l.Atmosphere.Light))
	entries.setText("backdrop", l.OwnBackdrop())
	entries.setIf(l.Cars > 0, "cars", strconv.Itoa(min(l.Cars, MaxCars)))
	var lap table
	lap.set("seconds", min(l.AuthorLap.Seconds, MaxAuthorLap).String())
	lap.set("course", quoted(l.AuthorLap.Course))
	entries.setIf(l.AuthorLap.Seconds > 0, "author_lap", lap.inline())
	return entries
}
