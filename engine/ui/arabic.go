package ui

import (
	"slices"
	"strings"
	"unicode"
)

// arabicForms is where Unicode keeps the shapes of one letter: alone, last in a
// word, and, for a letter that joins the next, first and in the middle.
type arabicForms struct {
	alone rune
	count int
}

var arabicLetters = func() map[rune]arabicForms {
	letters := map[rune]arabicForms{
		'پ': {0xfb56, 4}, 'چ': {0xfb7a, 4}, 'ژ': {0xfb8a, 2}, 'ک': {0xfb8e, 4}, 'گ': {0xfb92, 4}, 'ی': {0xfbfc, 4},
	}
	// The forms of the letters from hamza to yeh follow one another, so many to each.
	next := rune(0xfe80)
	for i, count := range "122224242444442222444444440000004444444224" {
		if count -= '0'; count > 0 {
			letters['ء'+rune(i)] = arabicForms{next, int(count)}
			next += count
		}
	}
	return letters
}()

// lamAlef holds the one shape that lam makes with each kind of alef.
var lamAlef = map[rune]arabicForms{'آ': {0xfef5, 2}, 'أ': {0xfef7, 2}, 'إ': {0xfef9, 2}, 'ا': {0xfefb, 2}}

// joined gives each Arabic letter the shape that meets its neighbours.
func joined(text string) string {
	if !strings.ContainsFunc(text, func(char rune) bool { return char >= 'ء' && char <= 'ی' }) {
		return text
	}
	chars := []rune(text)
	open := -1 // the letter that reaches out for the next
	for i := 0; i < len(chars); i++ {
		if unicode.Is(unicode.Mn, chars[i]) {
			continue // a vowel mark parts nothing
		}
		forms, isLetter := arabicLetters[chars[i]]
		if chars[i] == 'ل' && i+1 < len(chars) && lamAlef[chars[i+1]].count > 0 {
			forms = lamAlef[chars[i+1]]
			chars = slices.Delete(chars, i+1, i+2)
		}
		if isLetter {
			chars[i] = forms.alone
		}
		if open >= 0 && forms.count > 1 {
			chars[open] += 2
			chars[i]++
		}
		if open = -1; forms.count == 4 {
			open = i
		}
	}
	return string(chars)
}
