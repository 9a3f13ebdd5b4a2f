package levels

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/collision/fixed"
)

// Course identifies a track by all that a lap on it depends on. Scenery, spawns and pickups are no part of it.
type Course uint32

func (c Course) String() string { return fmt.Sprintf("%08x", uint32(c)) }

// MarshalText writes the course as eight hexadecimal digits.
func (c Course) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (c *Course) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.TrimSpace(string(text)), 16, 32)
	if err != nil {
		return fmt.Errorf("a course is eight hexadecimal digits, not %.20q", text)
	}
	*c = Course(n)
	return nil
}

// Course works out the arena's. Its time grows with the arena's area.
func (a *Arena) Course() Course {
	ground, sum := a.Ground(), crc32.NewIEEE()
	// Only the ground that cars can reach counts, so that nothing past the barriers does.
	row := make([]byte, ground.size.X)
	for y := range ground.size.Y {
		for x := range row {
			if row[x] = 0; ground.parts[y*ground.size.X+x] != 0 {
				row[x] = 1 + byte(a.Surfaces[y/nodesPerCell*a.Width+x/nodesPerCell])
			}
		}
		sum.Write(row)
	}
	for _, m := range slices.Concat(a.Checkpoints, a.Ramps, a.Hazards) {
		m.Art = ""
		sum.Write([]byte(markerText(m)))
	}
	return Course(sum.Sum32())
}

// AuthorLap is the lap that a track's medals are measured by. The zero value is none.
type AuthorLap struct {
	Seconds fixed.Num
	// Course is the track as it was when the lap was driven.
	Course Course
}

// MaxAuthorLap bounds an author's lap, in seconds.
const MaxAuthorLap = 3600 * fixed.One

// Medal is what a lap in a time trial earns.
type Medal uint8

// The medals, the best last.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
	AuthorMedal
	// MedalCount is how many there are, with NoMedal.
	MedalCount = iota
)

// Silver leaves room for the slowest car, which laps up to a quarter behind the quickest.
var medals = [MedalCount]struct {
	name string
	// percent is the longest lap that earns it, as a share of the author's.
	percent int64
}{{"no medal", 0}, {"bronze", 150}, {"silver", 125}, {"gold", 110}, {"author", 100}}

func (m Medal) String() string { return medals[m].name }

// Limit returns the longest lap that earns a medal, in seconds. It is 0 without an author's lap.
func (l AuthorLap) Limit(medal Medal) fixed.Num {
	return fixed.Num(int64(l.Seconds) * medals[medal].percent / 100)
}

func (c *checker) checkAuthorLap() {
	if lap := c.level.AuthorLap; lap.Seconds > 0 && lap.Course != c.level.Arena().Course() {
		c.report(nil, nil, "the track has changed since its author's lap, so its medals may be too easy or out of reach: drive a time trial again")
	}
}
