// Package column packs the values that one field takes over time.
//
// Such a column is mostly still, or changes steadily, so it is stored as its
// first value and what is left after taking differences up to twice. The writer
// tries each way and keeps the shortest; the reader needs to know only the length.
package column

import (
	"math"
	"math/bits"
	"slices"

	"github.com/badsector-game/badsector/engine/bitpack"
)

const (
	maxDifferences = 2
	maxOrder       = 15
	firstOrder     = 3
)

// recipe says how a column that is not constant is packed.
type recipe struct {
	differences int
	// sparse stores the length of each run of zeros, in a code of runOrder, and then the value that ends it.
	sparse          bool
	runOrder, order int
}

// Write packs a column of at least one value. It overwrites the values.
func Write(s *bitpack.Stream, values []int32) {
	bitpack.Signed(s, values[0], firstOrder)
	if !s.Flag(slices.ContainsFunc(values, func(v int32) bool { return v != values[0] })) {
		return
	}
	best, least := recipe{}, math.MaxInt
	for differences := range maxDifferences + 1 {
		if differences > 0 {
			differentiate(values[differences-1:])
		}
		for _, sparse := range []bool{false, true} {
			var measure bitpack.Stream
			r := fit(values[1:], differences, sparse)
			if r.code(&measure, values[1:]); measure.Len() < least {
				best, least = r, measure.Len()
			}
		}
	}
	for differences := maxDifferences; differences > best.differences; differences-- {
		integrate(values[differences-1:])
	}
	best.code(s, values[1:])
}

// Read fills a column of at least one value.
func Read(s *bitpack.Stream, values []int32) {
	clear(values)
	values[0] = bitpack.Signed(s, int32(0), firstOrder)
	r := recipe{differences: 1}
	if s.Flag(false) {
		r.code(s, values[1:])
	}
	for differences := min(r.differences, len(values)); differences > 0; differences-- {
		integrate(values[differences-1:])
	}
}

// fit picks the orders of the codes from the sizes of the values.
func fit(rest []int32, differences int, sparse bool) recipe {
	widths, moving := 0, 0
	for _, v := range rest {
		if v != 0 {
			widths, moving = widths+bits.Len32(uint32(v<<1^v>>31)), moving+1
		}
	}
	r, coded := recipe{differences: differences, sparse: sparse}, len(rest)
	if sparse {
		coded = max(1, moving)
		r.runOrder = min(maxOrder, max(0, bits.Len(uint((len(rest)-moving)/coded))-1))
	}
	r.order = min(maxOrder, max(0, (widths-coded/4)/coded))
	return r
}

// code passes the recipe and then the values. A reader's must start as zeros.
func (r *recipe) code(s *bitpack.Stream, rest []int32) {
	r.differences = bitpack.Range(s, r.differences, 0, maxDifferences)
	r.order = bitpack.Range(s, r.order, 0, maxOrder)
	if r.sparse = s.Flag(r.sparse); r.sparse {
		r.runOrder = bitpack.Range(s, r.runOrder, 0, maxOrder)
	}
	for i := 0; i < len(rest) && s.Err() == nil; i++ {
		if r.sparse {
			run := 0
			for !s.Reading() && i+run < len(rest) && rest[i+run] == 0 {
				run++
			}
			if run = bitpack.Small(s, run, r.runOrder); run >= len(rest)-i {
				return
			}
			i += run
		}
		rest[i] = bitpack.Signed(s, rest[i], r.order)
	}
}

// differentiate replaces each value but the first by its step from the one before. An overflow wraps, and integrate undoes that too.
func differentiate(values []int32) {
	for i := len(values) - 1; i > 0; i-- {
		values[i] -= values[i-1]
	}
}

func integrate(values []int32) {
	for i := 1; i < len(values); i++ {
		values[i] += values[i-1]
	}
}
