package lockstep

import (
	"bytes"
	"encoding/hex"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sim/simtest"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// host plays four cars that are driven at random.
type host struct {
	world  *sim.World
	state  *sim.State
	ledger *Ledger
	dice   *rand.Rand
}

func newHost(mode levels.Mode) *host {
	world := sim.NewWorld(simtest.Yard(40, 40), rules.Standard(), sim.Settings{Mode: mode})
	h := &host{world: world, state: world.NewState(1), dice: rand.New(rand.NewPCG(1, 2))}
	h.ledger = NewLedger(world, h.state)
	return h
}

func (h *host) play(ticks int) {
	for range ticks {
		var frame sim.Frame
		for id := range sim.CarID(4) {
			if h.state.Tick == 0 {
				frame.Orders = append(frame.Orders, sim.Order{Kind: sim.Join, Car: id})
			}
			frame.Inputs[id] = randomInput(h.dice)
		}
		h.world.Step(h.state, &frame, nil)
		h.ledger.Record(&frame, h.state)
	}
}

// randomInput is often out of range, as a bot's may be.
func randomInput(dice *rand.Rand) sim.Input {
	coin := func() bool { return dice.IntN(2) == 0 }
	return sim.Input{
		Throttle: int8(dice.IntN(9) - 3), Steer: int8(dice.IntN(19) - 9), Aim: fixed.Angle(dice.Uint32()), Reach: uint8(dice.Uint32()),
		Gun: coin(), Special: coin(), Handbrake: coin(), Boost: coin(),
	}
}

// screen is a Machine that keeps what it was shown last.
type screen struct {
	state      sim.State
	mismatches int
}

func (s *screen) Show(state *sim.State, _ []sim.Event) { s.state = *state }
func (*screen) Stall()                                 {}
func (*screen) Command(sim.Tick)                       {}
func (s *screen) Disagree(sim.Tick, snapshot.Part)     { s.mismatches++ }

func (h *host) admit(t testing.TB) (*Sender, *Follower) {
	sender, follower := NewSender(h.ledger, 7), NewFollower(h.world, 7)
	checkpoint, err := h.ledger.Checkpoint(h.state.Tick)
	require.NoError(t, err)
	_, err = follower.Restore(checkpoint)
	require.NoError(t, err)
	return sender, follower
}

func TestEveryFrameArrivesWhateverIsLostAndHoweverLittleRoomThereIs(t *testing.T) {
	h := newHost(levels.Deathmatch)
	h.play(100)
	sender, follower := h.admit(t)
	var shown screen
	const played, drained = 2 * memory, 200
	for packet := range uint64(played + drained) {
		if packet < played {
			h.play(1)
		}
		room, lossy := h.dice.IntN(200), packet < played-drained
		if data := sender.Encode(room, 0, 0); data != nil {
			require.LessOrEqual(t, len(data), room)
			if sender.Sent(packet); !lossy || h.dice.IntN(3) > 0 {
				require.NoError(t, follower.Hear(data))
				if !lossy || h.dice.IntN(3) > 0 {
					sender.Acknowledge(packet)
				}
			}
		}
		_, err := follower.Advance(time.Duration(packet)*tickLength, 0, &shown)
		require.NoError(t, err)
		require.True(t, sender.KeepsUp(shown.state.Tick))
	}
	assert.True(t, shown.state == *h.state)
	assert.Zero(t, shown.mismatches)
}

func TestALedgerGivesAnyTickThatItRemembersAndOtherwiseTheNewest(t *testing.T) {
	h := newHost(levels.Deathmatch)
	h.play(memory + 37)
	past := *h.state
	h.play(900)
	for tick, want := range map[sim.Tick]*sim.State{past.Tick: &past, 5: h.state, -1: h.state, sim.MaxTick: h.state} {
		checkpoint, err := h.ledger.Checkpoint(tick)
		require.NoError(t, err)
		var r replica
		require.NoError(t, r.unpack(checkpoint))
		assert.True(t, r.state == *want, "tick %d", tick)
	}
}

func TestAFrameKeepsItsBytes(t *testing.T) {
	f := frame{Frame: sim.Frame{Orders: []sim.Order{{Kind: sim.Join, Car: 1, Model: rules.Van, Team: levels.Blue}}}, check: 0xBEEF}
	f.Inputs[1] = sim.Input{Throttle: 3, Steer: -1, Aim: 128, Gun: true}
	s := bitpack.Writer(nil)
	f.code(&s, [sim.MaxCars]sim.Input{})
	assert.Equal(t, "beef808054009bf418", hex.EncodeToString(s.Bytes()))

	p, out := packet{match: 2, tick: 600, received: 601, frames: []coded{{600, []byte{0xAB}, 0}, {598, []byte{0xCD}, 2}}}, bitpack.Writer(nil)
	p.code(&out)
	assert.Equal(t, "a12c60546ad58e68", hex.EncodeToString(out.Bytes()))
}

func TestTheLargestFrameFitsAPacket(t *testing.T) {
	f := frame{Frame: sim.Frame{Orders: make([]sim.Order, MaxOrders)}}
	for id := range f.Inputs {
		f.Inputs[id] = sim.Input{Throttle: 3, Steer: 7, Aim: 1 << 15, Special: true}
	}
	var measure bitpack.Stream
	f.code(&measure, [sim.MaxCars]sim.Input{})
	assert.Less(t, measure.Len()/8, transport.MaxPacket*2/3)
}

func TestThePartsLeaveNothingOut(t *testing.T) {
	var state sim.State
	sums := func() (all []uint16) {
		for _, part := range parts {
			all = append(all, checksum(part, &state))
		}
		return all
	}
	blank := sums()
	for _, table := range sim.Tables {
		for _, field := range table.Fields {
			field.Set(&sim.Slot{State: &state, Index: table.Size - 1}, 1)
			assert.NotEqual(t, blank, sums(), "%s.%s", table.Entity, field.Name)
			state = sim.State{}
		}
	}
}

func TestOnlyTheLatestMismatchesAreKept(t *testing.T) {
	folder := t.TempDir()
	own := filepath.Join(folder, "a note.txt")
	require.NoError(t, os.WriteFile(own, nil, 0o600))
	var paths [2]string
	for second := range int64(mismatchesKept + 2) {
		var err error
		paths, err = new(Mismatch).Save(folder, "../Ada", time.Unix(second, 0))
		require.NoError(t, err)
	}
	left, err := filepath.Glob(filepath.Join(folder, "*"))
	require.NoError(t, err)
	assert.Len(t, left, 2*mismatchesKept+1)
	assert.Subset(t, left, []string{own, paths[0], paths[1]})
}

// scramble sets some of a table's fields to anything in their ranges.
func scramble[E any](dice *rand.Rand, fields []sim.Field[E], table []E) {
	for range dice.IntN(12) {
		f, e := &fields[dice.IntN(len(fields))], &table[dice.IntN(min(len(table), 1+dice.IntN(2)*len(table)+dice.IntN(6)))]
		span := int64(f.Max) - int64(f.Min)
		f.Set(e, f.Min+int32([]int64{0, min(span, 1), span, dice.Int64N(span + 1)}[dice.IntN(4)]))
	}
}

// A checkpoint's fields are checked one by one, so a host can still send a state that no match leads to.
func TestNoStateInRangeCrashesAStep(t *testing.T) {
	for mode := range levels.Mode(levels.ModeCount) {
		h := newHost(mode)
		h.play(400)
		for range 300 {
			s, match := *h.state, []sim.Match{h.state.Match}
			scramble(h.dice, sim.MatchFields, match)
			scramble(h.dice, sim.CarFields, s.Cars[:])
			scramble(h.dice, sim.ScoreFields, s.Scores[:])
			scramble(h.dice, sim.ShotFields, s.Shots[:])
			scramble(h.dice, sim.PickupFields, s.Pickups[:])
			scramble(h.dice, sim.PropFields, s.Props[:])
			scramble(h.dice, sim.FireFields, s.Fires[:])
			scramble(h.dice, sim.FlagFields, s.Flags[:])
			s.Match = match[0]
			var frame sim.Frame
			for range 10 {
				for id := range 8 {
					frame.Inputs[id] = randomInput(h.dice)
				}
				require.NotPanics(t, func() { h.world.Step(&s, &frame, nil) })
			}
		}
	}
}

func TestParitiesMakeUpForAnyThreeLostPackets(t *testing.T) {
	for pattern := range 36 {
		second, third := 6+pattern%6, 6+pattern/6
		h := newHost(levels.Deathmatch)
		h.play(60)
		sender, follower := NewSender(h.ledger, 0), NewFollower(h.world, 0)
		sender.stride = 3
		for packet := range 20 {
			h.play(3)
			data := sender.Encode(1100, 0, time.Minute) // too long a round trip for any resend
			if sender.Sent(uint64(packet)); packet != 5 && packet != second && packet != third {
				require.NoError(t, follower.Hear(data))
			}
		}
		for tick := sim.Tick(61); tick <= h.state.Tick; tick++ {
			assert.True(t, bytes.HasPrefix(follower.frame(tick), *h.ledger.frames.at(tick)), "tick %d without packets 5, %d and %d", tick, second, third)
		}
	}
}

// To wait until the saved budget is spent would leave the frames of that moment without their copies.
func TestATightBudgetHalvesThePacketsBeforeRoomRunsOut(t *testing.T) {
	for rate, want := range map[int]int{8000: 60, 16000: 120} {
		h := newHost(levels.Deathmatch)
		sender, packets := NewSender(h.ledger, 0), 0
		for tick := range 240 {
			h.play(1)
			sender.Pace(rate, 0)
			if sender.Encode(1100, 0, time.Minute) != nil {
				if sender.Sent(uint64(tick)); tick >= 120 {
					packets++
				}
			}
		}
		assert.Equal(t, want, packets, "%d B/s", rate)
	}
}

func TestFramesThatComeTogetherAfterALossAreNotHurried(t *testing.T) {
	var b buffer
	b.start(0, 0)
	assert.Equal(t, 1, b.take(2*copies))
	assert.Greater(t, b.take(rules.TickRate), 1)
}

// FuzzFollower plays whatever a host sends.
func FuzzFollower(f *testing.F) {
	h := newHost(levels.CaptureTheFlag)
	h.play(400)
	sender, _ := h.admit(f)
	checkpoint, err := h.ledger.Checkpoint(h.state.Tick)
	require.NoError(f, err)
	h.play(8)
	f.Add(checkpoint, slices.Clone(sender.Encode(1100, 0, 0)))
	f.Fuzz(func(_ *testing.T, checkpoint, packet []byte) {
		follower := NewFollower(h.world, 7)
		if _, err := follower.Restore(checkpoint); err != nil || follower.Hear(packet) != nil {
			return
		}
		for tick := range time.Duration(10) {
			if _, err := follower.Advance(tick*tickLength, 0, new(screen)); err != nil {
				return
			}
		}
		_, _ = follower.Restore(checkpoint)
	})
}
