package snapshot

import (
	"github.com/badsector-game/badsector/engine/sim"
)

// Part is a share of the state that the sync check covers. Each snapshot checks the next in turn.
type Part uint8

// The parts.
const (
	// NoPart is checked when the budget has left both sides unsure of what the other holds.
	NoPart Part = iota
	PartSeed
	PartCars
	PartShots
	// PartPickups is all that lies about: pickups, props, fires and flags.
	PartPickups
	// PartScores includes the match's phase and clock.
	PartScores
	PartCount
)

var partNames = [...]string{"nothing", "random seed", "cars", "shots", "pickups", "scores", "entity count"}

func (p Part) String() string { return partNames[min(int(p), len(partNames)-1)] }

// partSet has a bit for each part.
type partSet uint8

// checksum is a running CRC-16/CCITT-FALSE.
type checksum uint16

var crcTable = func() (table [256]checksum) {
	for i := range table {
		crc := checksum(i) << 8
		for range 8 {
			crc = crc<<1 ^ crc>>15*0x1021
		}
		table[i] = crc
	}
	return table
}()

func (c *checksum) addByte(b byte) { *c = *c<<8 ^ crcTable[byte(*c>>8)^b] }

func (c *checksum) add(v int32) {
	for shift := 24; shift >= 0; shift -= 8 {
		c.addByte(byte(v >> shift))
	}
}

func (fields schema[E]) digest(sum *checksum, slot int, e *E) {
	sum.add(int32(slot))
	for i := range fields {
		sum.add(fields[i].Get(e))
	}
}

// check returns the checksum of one part of what a client holds once it has
// decoded a snapshot: its records, and the cars that the snapshot carried.
func check(part Part, r *records, cars *[sim.MaxCars]sim.Car, carried sim.CarSet) checksum {
	sum := checksum(0xFFFF)
	for _, t := range tables {
		switch part {
		case t.about().part:
			sum = t.digest(r, sum)
		case PartCount:
			sum.add(t.count(r))
		}
	}
	if part == PartCars {
		for id := range each(carried) {
			carSchema.digest(&sum, int(id), &cars[id])
		}
	}
	return sum
}
