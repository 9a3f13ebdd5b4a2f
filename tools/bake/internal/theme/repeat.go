package theme

import (
	"image"
	"image/color"
)

// favourRepeats makes a sheet cheaper to store. Wherever a run of pixels looks
// nearly the same as one nearby, it becomes an exact copy, which PNG stores in a few bits.
// No channel ends further than tolerance from the original, or than quantising had left it.
func favourRepeats(sheet *image.Paletted, original *image.NRGBA, tolerance int) {
	const shortest, longest = 4, 258 // the runs that deflate can name
	palette := make([]color.NRGBA, len(sheet.Palette))
	for i, c := range sheet.Palette {
		palette[i] = color.NRGBAModel.Convert(c).(color.NRGBA)
	}
	// Flat colour repeats from the left, and walls from above or along the isometric axes.
	up := sheet.Stride
	sources := []int{1, up, up - 2, up + 2}
	width, pix := sheet.Rect.Dx(), sheet.Pix
	var trial, best []uint8
	for at := up + 2; at < len(pix); at += max(1, len(best)) {
		best = best[:0]
		for _, back := range sources {
			trial = trial[:0]
			for i := at; i < min(at+longest, (at/width+1)*width); i++ {
				copied := pix[at-back+(i-at)%back]
				if copied != pix[i] && !alike(palette[copied], original.NRGBAAt(i%width, i/width), tolerance) {
					break
				}
				trial = append(trial, copied)
			}
			if len(trial) >= shortest && len(trial) > len(best) {
				trial, best = best, trial
			}
		}
		copy(pix[at:], best)
	}
}

// alike reports whether two colours are within tolerance. Clear and opaque are only like themselves.
func alike(a, b color.NRGBA, tolerance int) bool {
	near := func(x, y uint8) bool { return int(max(x, y)-min(x, y)) <= tolerance }
	if (a.A == 0) != (b.A == 0) || (a.A == 0xff) != (b.A == 0xff) {
		return false
	}
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B) && near(a.A, b.A)
}
