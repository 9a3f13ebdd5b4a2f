package paint

import "math"

// Hash returns a fixed random number from 0 up to 1 for three integers, such as a brick's column, its row and a seed.
func Hash(i, j, k int) float64 {
	h := uint32(i)*0x8da6b343 + uint32(j)*0xd8163841 + uint32(k)*0xcb1ab31f + 0x9e3779b9
	h = (h ^ h>>16) * 0x7feb352d
	h = (h ^ h>>15) * 0x846ca68b
	return float64(h^h>>16) / (1 << 32)
}

// Noise is smooth randomness from 0 to 1, with features about one unit across.
func Noise(x, y, z float64) float64 {
	i, u := split(x)
	j, v := split(y)
	k, w := split(z)
	return Lerp(blend(i, i+1, j, j+1, k, u, v), blend(i, i+1, j, j+1, k+1, u, v), w)
}

// Fractal is octaves of Noise, each twice as fine and half as strong. It is mostly between 0.3 and 0.7.
func Fractal(x, y, z float64, octaves int) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for range octaves {
		sum += weight * Noise(x, y, z)
		total += weight
		weight /= 2
		// Turning each octave hides the lattice.
		x, y, z = 1.6*x+1.2*y+7.3, 1.6*y-1.2*x+3.1, 2*z+5.7
	}
	return sum / total
}

// Tileable is fractal noise on the ground that repeats with period 1 in x and y.
// Its coarsest octave has cells features to the period. Divide x and y by n to repeat every n tiles.
func Tileable(x, y float64, cells, octaves, seed int) float64 {
	sum, total, weight := 0.0, 0.0, 1.0
	for octave := range octaves {
		shift := 0.37 * float64(octave+1)
		i, u := split(x*float64(cells) + shift)
		j, v := split(y*float64(cells) + shift)
		sum += weight * blend(wrap(i, cells), wrap(i+1, cells), wrap(j, cells), wrap(j+1, cells), seed*16+octave, u, v)
		total += weight
		weight /= 2
		cells *= 2
	}
	return sum / total
}

// Cell describes a point's place in a mosaic of irregular cells. Distances are in cell widths.
type Cell struct {
	Centre float64 // distance to the cell's centre: small on a pebble
	Edge   float64 // roughly the distance to its border: small in a crack
	ID     float64 // a random number from 0 to 1 that is the same all over the cell
}

// Mosaic divides the ground into cells×cells irregular cells, repeating with period 1 in x and y.
func Mosaic(x, y float64, cells, seed int) Cell {
	x, y = x*float64(cells), y*float64(cells)
	first, second, id := math.Inf(1), math.Inf(1), 0.0
	for n := range 9 {
		i, j := int(math.Floor(x))+n%3-1, int(math.Floor(y))+n/3-1
		wi, wj := wrap(i, cells), wrap(j, cells)
		dx, dy := float64(i)+Hash(wi, wj, seed*3)-x, float64(j)+Hash(wi, wj, seed*3+1)-y
		if d := dx*dx + dy*dy; d < first {
			first, second, id = d, first, Hash(wi, wj, seed*3+2)
		} else if d < second {
			second = d
		}
	}
	first = math.Sqrt(first)
	return Cell{Centre: first, Edge: (math.Sqrt(second) - first) / 2, ID: id}
}

// split returns the lattice cell that v is in, and its eased place in that cell.
func split(v float64) (cell int, eased float64) {
	floor := math.Floor(v)
	t := v - floor
	return int(floor), t * t * (3 - 2*t)
}

func blend(i0, i1, j0, j1, k int, u, v float64) float64 {
	return Lerp(Lerp(Hash(i0, j0, k), Hash(i1, j0, k), u), Lerp(Hash(i0, j1, k), Hash(i1, j1, k), u), v)
}

func wrap(i, period int) int { return (i%period + period) % period }
