package sheet

import (
	"cmp"
	"image"
	"image/color"
	"maps"
	"math"
	"slices"
)

// A shade is a colour as a point in a space where distance is how different two look:
// premultiplied red, green and blue, and alpha, each weighted.
type shade [4]float64

var shadeWeights = shade{0.9, 1.2, 0.7, 1}

func shadeOf(c color.NRGBA) shade {
	a := float64(c.A) / 255
	s := shade{float64(c.R) * a, float64(c.G) * a, float64(c.B) * a, float64(c.A)}
	for i := range s {
		s[i] *= shadeWeights[i]
	}
	return s
}

func (s shade) color() color.NRGBA {
	level := func(i int) uint8 { return uint8(min(255, s[i]/shadeWeights[i]*255/s[3]+0.5)) }
	return color.NRGBA{level(0), level(1), level(2), uint8(s[3] + 0.5)}
}

// A swatch is one of an image's colours, and how much it matters.
type swatch struct {
	color  color.NRGBA
	shade  shade
	weight float64
}

// A cluster is the swatches that will share a palette entry.
type cluster struct {
	swatches []swatch
	weight   float64
	mean     shade
	spread   shade // weighted squared error along each axis
}

func newCluster(swatches []swatch) cluster {
	c := cluster{swatches: swatches}
	for _, s := range swatches {
		c.weight += s.weight
		for i, v := range s.shade {
			c.mean[i] += v * s.weight
		}
	}
	for i := range c.mean {
		c.mean[i] /= c.weight
		for _, s := range swatches {
			c.spread[i] += (s.shade[i] - c.mean[i]) * (s.shade[i] - c.mean[i]) * s.weight
		}
	}
	return c
}

func (c cluster) error() float64 { return c.spread[0] + c.spread[1] + c.spread[2] + c.spread[3] }
func (c cluster) opaque() bool   { return c.swatches[0].color.A == 255 }

// divide returns the clusters of the swatches that pass and that fail a test, leaving out an empty one.
func divide(swatches []swatch, test func(swatch) bool) (clusters []cluster) {
	passed := 0
	for i, s := range swatches {
		if test(s) {
			swatches[i], swatches[passed] = swatches[passed], s
			passed++
		}
	}
	for _, side := range [][]swatch{swatches[:passed], swatches[passed:]} {
		if len(side) > 0 {
			clusters = append(clusters, newCluster(side))
		}
	}
	return clusters
}

// Quantise returns img in at most colors colours, from 3 to 256. Clear pixels stay clear and opaque ones opaque.
// It does not dither, which would double the file's size.
func Quantise(img *image.NRGBA, colors int) *image.Paletted {
	clusters := divide(histogram(img), func(s swatch) bool { return s.color.A == 255 })
	for len(clusters) > 0 && len(clusters) < colors-1 {
		slices.SortStableFunc(clusters, func(a, b cluster) int { return cmp.Compare(b.error(), a.error()) })
		worst := clusters[0]
		if worst.error() < 1e-3 {
			break
		}
		axis := slices.Index(worst.spread[:], slices.Max(worst.spread[:]))
		clusters = append(clusters[1:], divide(worst.swatches, func(s swatch) bool { return s.shade[axis] < worst.mean[axis] })...)
	}
	for range 3 {
		clusters = regroup(clusters)
	}

	out := image.NewPaletted(img.Rect, color.Palette{color.NRGBA{}})
	index := map[color.NRGBA]uint8{}
	for _, c := range clusters {
		for _, s := range c.swatches {
			index[s.color] = uint8(len(out.Palette))
		}
		out.Palette = append(out.Palette, c.mean.color())
	}
	for i := range out.Pix {
		if c := pixelAt(img, i); c.A != 0 {
			out.Pix[i] = index[c]
		}
	}
	return out
}

func pixelAt(img *image.NRGBA, i int) color.NRGBA {
	return img.NRGBAAt(img.Rect.Min.X+i%img.Rect.Dx(), img.Rect.Min.Y+i/img.Rect.Dx())
}

// histogram returns the visible colours in a fixed order. A colour's weight grows more slowly
// than its count, so that a small lamp keeps its hue beside a large wall.
func histogram(img *image.NRGBA) []swatch {
	counts := map[uint32]int{}
	for i := range img.Rect.Dx() * img.Rect.Dy() {
		if c := pixelAt(img, i); c.A != 0 {
			counts[uint32(c.R)<<24|uint32(c.G)<<16|uint32(c.B)<<8|uint32(c.A)]++
		}
	}
	swatches := make([]swatch, 0, len(counts))
	for _, key := range slices.Sorted(maps.Keys(counts)) {
		c := color.NRGBA{uint8(key >> 24), uint8(key >> 16), uint8(key >> 8), uint8(key)}
		swatches = append(swatches, swatch{c, shadeOf(c), math.Pow(float64(counts[key]), 0.85)})
	}
	return swatches
}

// regroup moves each swatch to the cluster whose mean is nearest: one round of k-means.
func regroup(clusters []cluster) (regrouped []cluster) {
	members := make([][]swatch, len(clusters))
	for home, from := range clusters {
		for _, s := range from.swatches {
			best, least := home, distance(&s.shade, &from.mean)
			for i := range clusters {
				if d := distance(&s.shade, &clusters[i].mean); d < least && clusters[i].opaque() == from.opaque() {
					best, least = i, d
				}
			}
			members[best] = append(members[best], s)
		}
	}
	for _, swatches := range members {
		if len(swatches) > 0 {
			regrouped = append(regrouped, newCluster(swatches))
		}
	}
	return regrouped
}

func distance(a, b *shade) float64 {
	r, g, bl, al := a[0]-b[0], a[1]-b[1], a[2]-b[2], a[3]-b[3]
	return r*r + g*g + bl*bl + al*al
}
