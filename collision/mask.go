package collision

// A mask's size, which is that of a cell's diamond on screen.
const (
	MaskWidth  = 64
	MaskHeight = 32
)

// Mask is a lookup obstacle: one bit for each pixel of the rectangle round a
// cell's diamond, top row first. Bits outside the diamond are ignored.
type Mask [MaskHeight]uint64

// At reports whether the pixel is solid. Pixels off the mask are not.
func (m *Mask) At(x, y int) bool {
	return InDiamond(x, y) && m[y]>>x&1 != 0
}

// Set makes a pixel of the diamond solid or clear, and ignores any other.
func (m *Mask) Set(x, y int, solid bool) {
	switch {
	case !InDiamond(x, y):
	case solid:
		m[y] |= 1 << x
	default:
		m[y] &^= 1 << x
	}
}

// InDiamond reports whether the middle of a mask's pixel lies in the cell.
// Every pixel of the screen belongs to exactly one cell.
func InDiamond(x, y int) bool {
	across, down := 2*x+1-MaskWidth, 2*y+1-MaskHeight
	return max(across, -across)+2*max(down, -down) < MaskWidth
}
