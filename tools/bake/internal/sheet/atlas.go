package sheet

import (
	"cmp"
	"image"
	"slices"
)

// padding is the clear gap around each sprite in an atlas, so that filtering never reads a neighbour.
const padding = 1

// Pack lays the sprites out on one page, at least width pixels wide and as tall as it takes.
// It returns the page, and each sprite's rectangle on it.
func Pack(sprites []Sprite, width int) (*image.NRGBA, []image.Rectangle) {
	order := make([]int, len(sprites))
	for i, s := range sprites {
		order[i] = i
		width = max(width, s.Rect.Dx()+2*padding)
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(sprites[b].Rect.Dy(), sprites[a].Rect.Dy()) })

	skyline := make([]int, width-padding) // how far down each column is taken
	places := make([]image.Rectangle, len(sprites))
	used := image.Rect(0, 0, 1, 1)
	for _, i := range order {
		size := sprites[i].Rect.Size()
		corner := highestGap(skyline, size.X+padding).Add(image.Pt(padding, padding))
		places[i] = image.Rectangle{Min: corner, Max: corner.Add(size)}
		for x := corner.X - padding; x < places[i].Max.X; x++ {
			skyline[x] = places[i].Max.Y
		}
		used = used.Union(places[i].Inset(-padding))
	}
	page := image.NewNRGBA(used)
	for i, s := range sprites {
		copyPixels(page, places[i].Min, s)
	}
	return page, places
}

// highestGap returns the free corner nearest the top that has room for width columns.
func highestGap(skyline []int, width int) image.Point {
	best := image.Pt(0, slices.Max(skyline[:width]))
	for x := 1; x+width <= len(skyline); x++ {
		if skyline[x] == skyline[x-1] {
			continue
		}
		if y := slices.Max(skyline[x : x+width]); y < best.Y {
			best = image.Pt(x, y)
		}
	}
	return best
}

// Contact returns the sprites in reading order on a background of 0xRRGGBB, for looking at.
func Contact(sprites []Sprite, width int, background uint32) *image.NRGBA {
	const gap = 8
	var placed []Sprite
	x, y, bottom := gap, gap, gap
	for _, s := range sprites {
		if x > gap && x+s.Rect.Dx()+gap > width {
			x, y = gap, bottom
		}
		placed = append(placed, s.Shift(x-s.Rect.Min.X, y-s.Rect.Min.Y))
		x, bottom = x+s.Rect.Dx()+gap, max(bottom, y+s.Rect.Dy()+gap)
	}
	paper := image.NewNRGBA(image.Rect(0, 0, width, bottom))
	paper.Pix = slices.Repeat([]byte{byte(background >> 16), byte(background >> 8), byte(background), 255}, width*bottom)
	return Stack(append([]Sprite{{paper}}, placed...)...).NRGBA
}
