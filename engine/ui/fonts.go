package ui

import (
	"os"
	"path/filepath"
	"sync"
	"unicode"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
)

// Font is one of the interface's typefaces.
type Font uint8

// The fonts. Display is the bold italic of headings.
const (
	Regular Font = iota
	Bold
	Display
)

var builtInFonts = sync.OnceValue(func() (fonts [3]*sfnt.Font) {
	for i, data := range [][]byte{Regular: gomedium.TTF, Bold: gobold.TTF, Display: gobolditalic.TTF} {
		parsed, err := sfnt.Parse(data)
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		fonts[i] = parsed
	}
	return fonts
})

// systemFontPatterns are where systems keep fonts for the scripts that the Go fonts lack.
var systemFontPatterns = []string{
	"/usr/share/fonts/*/dejavu/DejaVuSans.ttf", "/usr/share/fonts/*/DejaVuSans.ttf",
	"/usr/share/fonts/*/noto/NotoSans*-Regular.tt?", "/usr/share/fonts/*noto*/NotoSans*-Regular.tt?",
	"/usr/share/fonts/*/droid/DroidSansFallback*.ttf", "/usr/share/fonts/*/wqy/*.ttc",
	"/System/Library/Fonts/Supplemental/Arial Unicode.ttf", "/System/Library/Fonts/Hiragino Sans GB.ttc",
	"/System/Library/Fonts/AppleSDGothicNeo.ttc",
	"$WINDIR/Fonts/segoeui.ttf", "$WINDIR/Fonts/msyh.ttc", "$WINDIR/Fonts/YuGothM.ttc", "$WINDIR/Fonts/malgun.ttf",
	"$WINDIR/Fonts/Nirmala.tt?", "$WINDIR/Fonts/LeelawUI.ttf", "$WINDIR/Fonts/seguisym.ttf",
}

// systemFonts are opened on the first character that needs one, and stay open to be read as needed.
var systemFonts = sync.OnceValue(func() (fonts []*sfnt.Font) {
	for _, pattern := range systemFontPatterns {
		paths, _ := filepath.Glob(os.ExpandEnv(pattern)) // the patterns are well formed
		for _, path := range paths {
			if opened, err := openFont(path); err == nil {
				fonts = append(fonts, opened)
			}
		}
	}
	return fonts
})

func openFont(path string) (*sfnt.Font, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	var first *sfnt.Font
	collection, err := sfnt.ParseCollectionReaderAt(file)
	if err == nil {
		first, err = collection.Font(0)
	}
	if err != nil {
		file.Close()
	}
	return first, err
}

// find returns the font and glyph that show r: the wanted font's, a system
// font's, or else the replacement character.
func (f Font) find(buffer *sfnt.Buffer, r rune) (*sfnt.Font, sfnt.GlyphIndex) {
	own := builtInFonts()[f]
	if index, err := own.GlyphIndex(buffer, r); err == nil && index != 0 {
		return own, index
	}
	for _, other := range systemFonts() {
		if index, err := other.GlyphIndex(buffer, r); err == nil && index != 0 {
			return other, index
		}
	}
	index, _ := own.GlyphIndex(buffer, unicode.ReplacementChar) // failing that, glyph 0 is a box
	return own, index
}
