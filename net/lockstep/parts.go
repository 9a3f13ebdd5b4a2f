package lockstep

import (
	"encoding/binary"
	"hash/crc32"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
)

// parts are checked in turn, one a tick. They leave nothing out, so a count of entities would add nothing.
var parts = [...]snapshot.Part{snapshot.PartSeed, snapshot.PartCars, snapshot.PartShots, snapshot.PartPickups, snapshot.PartScores}

func partAt(tick sim.Tick) snapshot.Part { return parts[uint32(tick)%uint32(len(parts))] }

// visitor is shown one number of a state.
type visitor func(entity string, slot int, field string, value int32)

// walk visits every field of every entity that is in use in a part.
func walk(part snapshot.Part, s *sim.State, visit visitor) {
	switch part {
	case snapshot.PartSeed:
		visit("random", 0, "seed", s.Seed)
	case snapshot.PartCars:
		walkTable("car", sim.CarFields, s.Cars[:], visit)
	case snapshot.PartShots:
		walkTable("shot", sim.ShotFields, s.Shots[:], visit)
	case snapshot.PartPickups:
		walkTable("pickup", sim.PickupFields, s.Pickups[:], visit)
		walkTable("prop", sim.PropFields, s.Props[:], visit)
		walkTable("fire", sim.FireFields, s.Fires[:], visit)
		walkTable("flag", sim.FlagFields, s.Flags[:], visit)
	case snapshot.PartScores:
		walkTable("match", sim.MatchFields, []sim.Match{s.Match}, visit)
		walkTable("score", sim.ScoreFields, s.Scores[:], visit)
	}
}

func walkTable[E comparable](entity string, fields []sim.Field[E], table []E, visit visitor) {
	var empty E
	for slot := range table {
		if e := &table[slot]; *e != empty {
			for i := range fields {
				visit(entity, slot, fields[i].Name, fields[i].Get(e))
			}
		}
	}
}

// checksum returns the low half of the CRC-32 of a part.
func checksum(part snapshot.Part, s *sim.State) uint16 {
	data := make([]byte, 0, 4096)
	walk(part, s, func(_ string, slot int, _ string, value int32) {
		data = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint16(data, uint16(slot)), uint32(value))
	})
	return uint16(crc32.ChecksumIEEE(data))
}
