package sim

// purpose keeps apart the random numbers that one car draws in one tick.
type purpose uint8

const (
	forSpread purpose = iota
	forMystery
	forSpawn
	forZone
	forGrid
	forBoon
	forEnemy
	forRounding
)

// roll returns a number from 0 to n-1. It is a hash and not a sequence, so a
// client that knows only some of the cars still draws what the server draws.
func (s *State) roll(why purpose, when Tick, who CarID, n int) int {
	x := uint64(uint32(s.Seed))<<32 | uint64(uint32(when))
	x += (uint64(why)<<8 + uint64(who) + 1) * 0x9e3779b97f4a7c15
	// SplitMix64's finaliser.
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return int((x ^ x>>31) % uint64(n))
}
