package rules

import (
	"reflect"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// check returns the first figure that the simulation could not run with.
func (r *Rules) check(file datafile.Place) error {
	if s := r.Start.Special; s != levels.NoItem && s != levels.Mystery && !s.IsSpecial() {
		return file.Key("start.special").Errorf("%s is not a special weapon", s)
	}
	if s := r.Pickups.AllSpecials; s != levels.NoItem && !s.IsSpecial() {
		return file.Key("pickups.all_specials").Errorf("%s is not a special weapon", s)
	}
	return checkRanges(reflect.ValueOf(r).Elem(), file)
}

// checkRanges holds each field of a struct, and of those inside it, to its range tag.
func checkRanges(table reflect.Value, place datafile.Place) error {
	for _, field := range reflect.VisibleFields(table.Type()) {
		key, value := field.Tag.Get("toml"), table.FieldByIndex(field.Index)
		lo, hi, ranged := strings.Cut(field.Tag.Get("range"), " ")
		switch {
		case ranged && (value.Int() < bound(field.Type, lo) || value.Int() > bound(field.Type, hi)):
			return place.Key(key).Errorf("%s must be from %s to %s", key, lo, hi)
		case key != "" && value.Kind() == reflect.Struct:
			if err := checkRanges(value, place.Key(key)); err != nil {
				return err
			}
		}
	}
	return nil
}

// bound returns one end of a range tag in the units in which the field is held.
func bound(kind reflect.Type, text string) int64 {
	var n fixed.Num
	if err := n.UnmarshalText([]byte(text)); err != nil {
		panic(err) // the tag is part of the program
	}
	switch kind {
	case reflect.TypeFor[fixed.Num]():
		return int64(n)
	case reflect.TypeFor[Ticks]():
		return int64(ticksIn(n))
	}
	return int64(n.Floor())
}
