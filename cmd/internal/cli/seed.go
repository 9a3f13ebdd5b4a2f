package cli

import (
	"fmt"
	"hash/crc32"
	"math"
	"math/big"
)

// Seed is a flag that takes any whole number, such as a script's time in nanoseconds.
type Seed int32

// UnmarshalText keeps a number that fits as it is, and hashes a longer one.
func (s *Seed) UnmarshalText(text []byte) error {
	number, ok := new(big.Int).SetString(string(text), 10)
	switch {
	case !ok:
		return fmt.Errorf("a seed is a whole number, not %.40q", text)
	case number.IsInt64() && number.Int64() >= math.MinInt32 && number.Int64() <= math.MaxInt32:
		*s = Seed(number.Int64())
	default:
		*s = Seed(crc32.ChecksumIEEE([]byte(number.String())))
	}
	return nil
}
