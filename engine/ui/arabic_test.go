package ui

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"golang.org/x/text/unicode/norm"
)

func TestArabicLettersJoin(t *testing.T) {
	for text, want := range map[string]string{
		"محمد":   "\ufee3\ufea4\ufee4\ufeaa",
		"سلام":   "\ufeb3\ufefc\ufee1",
		"دب x ب": "\ufea9\ufe8f x \ufe8f",
		"بَب":    "\ufe91َ\ufe90",
	} {
		assert.Equal(t, want, joined(text))
		assert.Equal(t, want, joined(want), "joining twice changes nothing")
	}
	for letter, forms := range arabicLetters {
		for i := range rune(forms.count) {
			assert.Equal(t, string(letter), norm.NFKC.String(string(forms.alone+i)), "Unicode's own table")
		}
	}
}

func TestAnEllipsisGoesWhereTheWordsWereCut(t *testing.T) {
	assert.Equal(t, "by …בא", visualOrder("by אב…"))
	assert.Equal(t, "בא by…", visualOrder("אב by…"))
}
