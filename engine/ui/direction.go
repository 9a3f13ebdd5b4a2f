package ui

import (
	"slices"
	"strings"
	"unicode"
)

func rightToLeft(char rune) bool {
	return char >= 0x590 && unicode.In(char, unicode.Hebrew, unicode.Arabic) && !unicode.IsDigit(char)
}

// visualOrder turns round each run of right-to-left words, so that a pen that
// moves rightwards draws them as they are read.
func visualOrder(text string) string {
	if !strings.ContainsFunc(text, rightToLeft) {
		return text
	}
	chars := []rune(text)
	for start := 0; start < len(chars); start++ {
		if !rightToLeft(chars[start]) {
			continue
		}
		last := start
		for i := start; i < len(chars) && (rightToLeft(chars[i]) || chars[i] == ' '); i++ {
			if chars[i] != ' ' {
				last = i
			}
		}
		if last == len(chars)-2 && string(chars[last+1]) == ellipsis {
			last++ // it goes where the words were cut
		}
		slices.Reverse(chars[start : last+1])
		start = last
	}
	return string(chars)
}
