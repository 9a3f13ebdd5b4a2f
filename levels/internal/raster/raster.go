// Package raster is the pixel work under a level's picture: drawing a tile at
// any scale, trimming it, and shrinking the result.
package raster

import (
	"image"
	"image/color"
	"iter"
	"math"

	"golang.org/x/image/math/f64"
)

// Bounds returns the pixels onto which m, which only scales, flips and moves,
// maps a rectangle at the origin.
func Bounds(m f64.Aff3, size image.Point) image.Rectangle {
	width, height := float64(size.X), float64(size.Y)
	x, y := m[0]*width+m[1]*height+m[2], m[3]*width+m[4]*height+m[5]
	return image.Rect(int(math.Floor(min(x, m[2]))), int(math.Floor(min(y, m[5]))),
		int(math.Ceil(max(x, m[2]))), int(math.Ceil(max(y, m[5]))))
}

// Draw blends src, multiplied by tint, over dst, taking the nearest pixel. m
// maps from src's top left corner, and only scales, flips and moves.
func Draw[Tint color.Color](dst, src *image.RGBA, m f64.Aff3, tint Tint) {
	area := Bounds(m, src.Rect.Size()).Intersect(dst.Rect)
	if area.Empty() {
		return
	}
	across := axis{m[0], m[2], src.Rect.Dx(), 4}
	down := axis{m[4], m[5], src.Rect.Dy(), src.Stride}
	if m[0] == 0 {
		across, down = axis{m[1], m[2], src.Rect.Dy(), src.Stride}, axis{m[3], m[5], src.Rect.Dx(), 4}
	}
	columns := make([]int, 0, 256)
	for x := area.Min.X; x < area.Max.X; x++ {
		columns = append(columns, across.offset(x))
	}
	r, g, b, a := tint.RGBA()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if row := down.offset(y); row >= 0 {
			blendRow(dst.Pix[dst.PixOffset(area.Min.X, y):], src.Pix[row:], columns, [4]uint32{r, g, b, a})
		}
	}
}

// axis maps one coordinate of the target back to bytes of the source.
type axis struct {
	scale, shift   float64
	length, stride int
}

// offset returns -1 for a pixel whose centre is off the source.
func (a axis) offset(pixel int) int {
	// The nudge settles a centre that falls on a border the same way for every tile.
	i := int(math.Floor((float64(pixel) + 0.5 + 1e-6 - a.shift) / a.scale))
	if i < 0 || i >= a.length {
		return -1
	}
	return i * a.stride
}

func blendRow(dst, src []byte, columns []int, tint [4]uint32) {
	const full = 0xFFFF
	plain := tint == [4]uint32{full, full, full, full}
	for x, column := range columns {
		if column < 0 || src[column+3] == 0 {
			continue
		}
		from, to := (*[4]byte)(src[column:]), (*[4]byte)(dst[4*x:])
		if plain && from[3] == 0xFF {
			*to = *from
			continue
		}
		through := 0xFF - (uint32(from[3])*tint[3]+full/2)/full
		for c := range to {
			to[c] = byte((uint32(from[c])*tint[c]+full/2)/full + (uint32(to[c])*through+0x7F)/0xFF)
		}
	}
}

// Shrink averages each factor×factor block of src into a pixel of dst, from dst's row top down.
func Shrink(dst *image.RGBA, top int, src *image.RGBA, factor int) {
	blocks := factor * factor
	for y := range min(src.Rect.Dy()/factor, dst.Rect.Dy()-top) {
		row := dst.Pix[dst.PixOffset(0, top+y):]
		for x := range dst.Rect.Dx() {
			var r, g, b, a int
			for line := range factor {
				block := src.Pix[src.PixOffset(x*factor, y*factor+line):][:4*factor]
				for ; len(block) >= 4; block = block[4:] {
					r, g, b, a = r+int(block[0]), g+int(block[1]), b+int(block[2]), a+int(block[3])
				}
			}
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = byte(r/blocks), byte(g/blocks), byte(b/blocks), byte(a/blocks)
		}
	}
}

// Trim returns the smallest part of an area of src that holds all of it that is not clear.
func Trim(src *image.RGBA, area image.Rectangle) *image.RGBA {
	lo, hi := area.Max, area.Min
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if src.Pix[src.PixOffset(x, y)+3] != 0 {
				lo, hi = image.Pt(min(lo.X, x), min(lo.Y, y)), image.Pt(max(hi.X, x+1), max(hi.Y, y+1))
			}
		}
	}
	return src.SubImage(image.Rectangle{lo, hi}).(*image.RGBA)
}

// Average returns the mean colour of src, weighing each pixel by its opacity.
// It is opaque, unless all of src is clear.
func Average(src *image.RGBA) color.NRGBA {
	var r, g, b, a uint64
	for y := src.Rect.Min.Y; y < src.Rect.Max.Y; y++ {
		for x := src.Rect.Min.X; x < src.Rect.Max.X; x++ {
			c := src.RGBAAt(x, y)
			r, g, b, a = r+uint64(c.R), g+uint64(c.G), b+uint64(c.B), a+uint64(c.A)
		}
	}
	if a == 0 {
		return color.NRGBA{}
	}
	return color.NRGBA{R: byte(r * 0xFF / a), G: byte(g * 0xFF / a), B: byte(b * 0xFF / a), A: 0xFF}
}

// Points yields the points of a rectangle, row by row.
func Points(area image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
