package levels

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"
)

// Colour is a colour that files write as "#rrggbb" or "#rrggbbaa". It is not
// premultiplied, and its zero value means that none was given.
type Colour color.NRGBA

// White is the tint that changes nothing.
var White = Colour{0xFF, 0xFF, 0xFF, 0xFF}

// RGBA implements color.Color.
func (c Colour) RGBA() (r, g, b, a uint32) { return color.NRGBA(c).RGBA() }

// OrWhite returns c, or White if none was given.
func (c Colour) OrWhite() Colour {
	if c == (Colour{}) {
		return White
	}
	return c
}

func (c Colour) String() string {
	digits := "#" + hex.EncodeToString([]byte{c.R, c.G, c.B, c.A})
	if c.A == 0xFF {
		return digits[:len("#rrggbb")]
	}
	return digits
}

// UnmarshalText reads "#rrggbb" or "#rrggbbaa".
func (c *Colour) UnmarshalText(text []byte) error {
	parts, err := hex.DecodeString(strings.TrimPrefix(string(text), "#"))
	if err != nil || len(parts) != 3 && len(parts) != 4 {
		return fmt.Errorf(`%.20q is not a colour such as "#ff8800"`, text)
	}
	parts = append(parts, 0xFF)
	*c = Colour{parts[0], parts[1], parts[2], parts[3]}
	return nil
}
