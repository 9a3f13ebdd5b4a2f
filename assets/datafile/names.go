package datafile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Enum gives names to the values of a type that counts up from zero.
type Enum[T ~uint8 | ~int] struct {
	what  string
	names []string
}

// NewEnum names the values 0, 1, 2 and so on. what is the word for one of them, such as "mode".
func NewEnum[T ~uint8 | ~int](what string, names ...string) Enum[T] {
	return Enum[T]{what, names}
}

// Name returns the name of v.
func (e Enum[T]) Name(v T) string {
	if v < 0 || int(v) >= len(e.names) {
		return fmt.Sprintf("%s %d", e.what, int(v))
	}
	return e.names[v]
}

// Unmarshal sets v to the value with the given name, in any letter case.
func (e Enum[T]) Unmarshal(text []byte, v *T) error {
	folded := fold(string(text))
	i := slices.IndexFunc(e.names, func(name string) bool { return fold(name) == folded })
	if i < 0 {
		return Unknown(e.what, string(text), e.names)
	}
	*v = T(i)
	return nil
}

// Unknown returns the error for a name that is none of the known ones. It
// suggests the nearest, or else lists them if they are few.
func Unknown(what, name string, known []string) error {
	const mostListed = 24
	name = fmt.Sprintf("%.64s", name)
	if nearest, ok := suggest(name, known); ok {
		return fmt.Errorf("unknown %s %q: did you mean %q?", what, name, nearest)
	}
	if len(known) == 0 || len(known) > mostListed {
		return fmt.Errorf("unknown %s %q", what, name)
	}
	return fmt.Errorf("unknown %s %q: choose from %s", what, name, strings.Join(known, ", "))
}

// suggest returns the known name with the least edit distance from name, if that is small.
func suggest(name string, known []string) (nearest string, ok bool) {
	name = fold(name)
	letters := utf8.RuneCountInString(name)
	least := min(letters, max(3, letters/3+1))
	for _, candidate := range known {
		if distance := levenshtein.ComputeDistance(name, fold(candidate)); distance < least {
			nearest, least, ok = candidate, distance, true
		}
	}
	return nearest, ok
}

// fold drops what people vary when they type a name: case, spaces, _ and -.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}
