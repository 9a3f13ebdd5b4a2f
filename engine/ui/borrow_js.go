package ui

import (
	"fmt"
	"image"
	"math"
	"sync"
	"syscall/js"
)

// A page cannot open the system's fonts, so the browser draws the characters that the built-in ones lack.

var sketchpad = sync.OnceValue(func() js.Value {
	return js.Global().Get("document").Call("createElement", "canvas").Call("getContext", "2d", map[string]any{"willReadFrequently": true})
})

// borrow sets the sketchpad's font and measures a character, unless a built-in font has that.
func borrow(f Font, char rune, size int) (metrics js.Value, ok bool) {
	if index, err := builtInFonts()[f].GlyphIndex(nil, char); err == nil && index != 0 {
		return metrics, false
	}
	style := [...]string{Regular: "500", Bold: "bold", Display: "italic bold"}[f]
	sketchpad().Set("font", fmt.Sprintf("%s %dpx sans-serif", style, size))
	return sketchpad().Call("measureText", string(char)), true
}

func borrowedAdvance(f Font, char rune) (width float64, ok bool) {
	const size = 256
	metrics, ok := borrow(f, char, size)
	if !ok {
		return 0, false
	}
	return metrics.Get("width").Float() / size, true
}

func borrowedGlyph(key glyphKey) (mask *image.Alpha, ok bool) {
	metrics, ok := borrow(key.font, key.char, int(key.size))
	if !ok {
		return nil, false
	}
	reach := func(side string) int { return int(math.Ceil(metrics.Get("actualBoundingBox" + side).Float())) }
	box := image.Rect(-reach("Left"), -reach("Ascent"), reach("Right"), reach("Descent")).Inset(-1 - int(key.outline))
	if !fitsPage(box) {
		return nil, true
	}
	pad, font := sketchpad(), sketchpad().Get("font")
	pad.Get("canvas").Set("width", box.Dx()) // which clears the picture and the font
	pad.Get("canvas").Set("height", box.Dy())
	pad.Set("font", font)
	pad.Call("fillText", string(key.char), float64(key.phase)/phases-float64(box.Min.X), -box.Min.Y)

	mask = image.NewAlpha(box)
	pixels := make([]byte, 4*len(mask.Pix))
	js.CopyBytesToGo(pixels, pad.Call("getImageData", 0, 0, box.Dx(), box.Dy()).Get("data"))
	for i := range mask.Pix {
		mask.Pix[i] = pixels[4*i+3]
	}
	return thicken(mask, int(key.outline)), true
}
