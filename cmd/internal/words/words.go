// Package words turns names and errors into text for a window.
package words

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Capital returns text with a capital first letter, and spaces for the dashes of a file's or setting's name.
func Capital(text string) string {
	return UpperFirst(strings.NewReplacer("_", " ", "-", " ").Replace(text))
}

// UpperFirst returns text with a capital first letter.
func UpperFirst(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence makes one of an error's text. A file's name at its start keeps its case.
func Sentence(text string) string {
	if first, _, _ := strings.Cut(text, " "); !strings.ContainsAny(first, `./\:`) {
		text = UpperFirst(text)
	}
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}

// Stem returns a file's name without its folder and ending.
func Stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// Within checks the range of a flag or a key, if it was given.
func Within[T int | float64 | time.Duration](name string, value *T, low, high T) error {
	if value == nil || *value >= low && *value <= high {
		return nil
	}
	return fmt.Errorf("%s must be from %v to %v, not %v", name, low, high, *value)
}
