package sim_test

import (
	"bytes"
	"encoding/binary"
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
)

var record = flag.Bool("record", false, "record testdata's stunts again, for a new sim.Version")

// pinnedHash is the state after the recorded stunts, on every processor. If a
// change to the simulation moves it, raise sim.Version, run this test with
// -record and pin what it prints.
const pinnedHash = "b702981e26ad8d05"

const (
	pinnedCars   = 12
	pinnedTicks  = 40 * rules.TickRate
	pinnedStunts = "testdata/stunts.inputs.zst"
)

func TestARecordedFightGivesThePinnedHash(t *testing.T) {
	if *record {
		recordFight(t)
	}
	b, inputs := pinnedBrawl(), unpack(t, pinnedStunts)
	for range pinnedTicks {
		must(t, binary.Read(inputs, binary.LittleEndian, b.frame.Inputs[:pinnedCars]))
		b.run(1)
	}
	for _, kind := range []sim.EventKind{sim.Destroyed, sim.Landed, sim.MoveBegan, sim.Sprung} {
		if len(b.seen(kind)) == 0 {
			t.Errorf("the recording no longer has an event of kind %d", kind)
		}
	}
	if hash := fmt.Sprintf("%016x", b.Hash()); hash != pinnedHash {
		t.Errorf("the hash is %s, not %s", hash, pinnedHash)
	}
}

// The first release recorded this fight, and pinned this hash.
func TestTheClassicRulesGiveTheFirstPinnedHash(t *testing.T) {
	const firstHash = "2fa0fc1186f2a5c6"
	classic, err := rules.Open("classic")
	must(t, err)
	b, inputs := newBrawl(withBoulder(simtest.Yard(40, 40), 20, 20), classic, levels.Deathmatch, pinnedCars), unpack(t, "testdata/fight.inputs.zst")
	for id := range b.frame.Orders {
		b.frame.Orders[id].Model = rules.Model(id % 4)
	}
	for range pinnedTicks {
		var then [pinnedCars]struct {
			Throttle, Steer                int8
			Aim                            fixed.Angle
			Reach                          uint8
			Gun, Special, Handbrake, Boost bool
		}
		must(t, binary.Read(inputs, binary.LittleEndian, &then))
		for id, in := range then {
			b.frame.Inputs[id] = sim.Input{
				Throttle: in.Throttle, Steer: in.Steer, Aim: in.Aim, Reach: in.Reach,
				Gun: in.Gun, Special: in.Special, Handbrake: in.Handbrake, Boost: in.Boost, Move: true,
			}
		}
		b.run(1)
	}
	if hash := fmt.Sprintf("%016x", b.HashAs(1)); hash != firstHash {
		t.Errorf("the hash is %s, not %s", hash, firstHash)
	}
}

// must stands in for testify. CI builds this file and rig_test.go alone for four
// more processors, and testify would bring all of net/http to each.
func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func unpack(t *testing.T, path string) *zstd.Decoder {
	packed, err := os.ReadFile(path)
	must(t, err)
	inputs, err := zstd.NewReader(bytes.NewReader(packed))
	must(t, err)
	t.Cleanup(inputs.Close)
	return inputs
}

func withBoulder(arena *levels.Arena, x, y float64) *levels.Arena {
	boulder := collision.MaskOf([]collision.Shape{{Points: []fixed.Vec{vec(0.5, 0.5)}, Radius: num(0.45)}})
	for _, channel := range []collision.Channel{collision.Car, collision.Bullet} {
		arena.Grid.Add(channel, vec(x, y), collision.Obstacle{Mask: boulder})
	}
	return arena
}

func pinnedBrawl() *brawl {
	return newBrawl(withBoulder(simtest.StuntYard(), 30, 24), rules.Standard(), levels.Deathmatch, pinnedCars)
}

func recordFight(t *testing.T) {
	var packed bytes.Buffer
	inputs, err := zstd.NewWriter(&packed, zstd.WithEncoderLevel(zstd.SpeedBestCompression))
	must(t, err)
	b := pinnedBrawl()
	for range pinnedTicks {
		b.think()
		must(t, binary.Write(inputs, binary.LittleEndian, b.frame.Inputs[:pinnedCars]))
		b.run(1)
	}
	must(t, inputs.Close())
	must(t, datafile.Save(pinnedStunts, packed.Bytes()))
	t.Logf("pin %016x", b.Hash())
}
