//go:build !js

package ui

import "image"

// Outside a browser, the system's fonts are files that Font.find opens.

func borrowedAdvance(Font, rune) (width float64, ok bool) { return 0, false }

func borrowedGlyph(glyphKey) (mask *image.Alpha, ok bool) { return nil, false }
