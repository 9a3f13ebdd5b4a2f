package site

import (
	"image"
	"image/draw"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTerminalsQRCodeScansAsTheLink(t *testing.T) {
	const link, cell = "http://192.168.178.120:28064", 8
	lines := strings.Split(newQR(link).String(), "\n")
	screen := image.NewGray(image.Rect(0, 0, len([]rune(lines[0]))*cell, len([]rune(lines[0]))*cell))
	for y, line := range lines {
		for x, char := range []rune(line) {
			for half, lit := range []string{"█▀", "█▄"} {
				if strings.ContainsRune(lit, char) {
					draw.Draw(screen, image.Rect(0, 0, cell, cell).Add(image.Pt(x, 2*y+half).Mul(cell)), image.White, image.Point{}, draw.Src)
				}
			}
		}
	}
	scanned, err := qr.Decode(screen)
	require.NoError(t, err)
	assert.Equal(t, link, scanned)
}
