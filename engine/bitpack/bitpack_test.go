package bitpack_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/badsector-game/badsector/engine/bitpack"
)

// sample uses every code.
type sample struct {
	Flag    bool
	Raw     uint64
	Ranged  int8
	Small   uint32
	Unary   int
	Signed  int32
	Counter int32
	Text    string
	List    []uint8
}

const nearCounter = 100_000

func (v *sample) code(s *bitpack.Stream) {
	v.Flag = s.Flag(v.Flag)
	v.Raw = s.Bits(v.Raw, 64)
	v.Ranged = bitpack.Range(s, v.Ranged, -5, 100)
	v.Small = bitpack.Small(s, v.Small, 2)
	v.Unary = bitpack.Unary(s, v.Unary, 6)
	v.Signed = bitpack.Signed(s, v.Signed, 0)
	v.Counter = bitpack.Near(s, v.Counter, nearCounter, 8)
	v.Text = bitpack.Text(s, v.Text, 40)
	v.List = bitpack.List(s, v.List, 5)
	for i := range v.List {
		v.List[i] = bitpack.Range(s, v.List[i], 0, 255)
	}
}

func TestOneFunctionWritesReadsAndMeasures(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := sample{
			rapid.Bool().Draw(t, "flag"), rapid.Uint64().Draw(t, "raw"), rapid.Int8Range(-5, 100).Draw(t, "ranged"),
			rapid.Uint32().Draw(t, "small"), rapid.IntRange(0, 6).Draw(t, "unary"), rapid.Int32().Draw(t, "signed"),
			nearCounter + rapid.Int32Range(-128, 127).Draw(t, "counter"), rapid.StringN(0, 10, 40).Draw(t, "text"),
			rapid.SliceOfN(rapid.Byte(), 1, 5).Draw(t, "list"),
		}
		writer, measurer := bitpack.Writer(nil), bitpack.Stream{}
		sent.code(&writer)
		sent.code(&measurer)
		require.NoError(t, writer.Err())
		require.Equal(t, writer.Len(), measurer.Len())

		var got sample
		reader := bitpack.Reader(writer.Bytes())
		got.code(&reader)
		require.NoError(t, reader.Err())
		require.Equal(t, sent, got)

		cut := bitpack.Reader(writer.Bytes()[:rapid.IntRange(0, len(writer.Bytes())-1).Draw(t, "cut")])
		got.code(&cut)
		require.ErrorIs(t, cut.Err(), bitpack.ErrShort)
	})
}

func TestTheBitsAreAsDocumented(t *testing.T) {
	s := bitpack.Writer(nil)
	bitpack.Range(&s, 5, 3, 9) // 010
	bitpack.Small(&s, 0, 0)    // 1
	bitpack.Small(&s, 5, 1)    // 0111
	bitpack.Signed(&s, -2, 0)  // 00100
	assert.Equal(t, []byte{0b010_1_0111, 0b00100_000}, s.Bytes())
}

func TestValuesOutOfRangeAreFaults(t *testing.T) {
	writer := bitpack.Writer(nil)
	bitpack.Range(&writer, 10, 3, 9)
	assert.ErrorIs(t, writer.Err(), bitpack.ErrRange)

	reader := bitpack.Reader([]byte{0b111_00000})
	assert.Equal(t, 3, bitpack.Range(&reader, 0, 3, 9))
	assert.ErrorIs(t, reader.Err(), bitpack.ErrRange)

	writer = bitpack.Writer(nil)
	bitpack.Small(&writer, math.MaxUint8+1, 0)
	reader = bitpack.Reader(writer.Bytes())
	assert.Zero(t, bitpack.Small(&reader, uint8(0), 0))
	assert.ErrorIs(t, reader.Err(), bitpack.ErrRange, "it does not fit the reader's type")
}

func TestASpanIsCopiedBitForBit(t *testing.T) {
	source, to := bitpack.Writer(nil), bitpack.Writer(nil)
	source.Bits(0, 3)
	source.Bits(0xDEADBEEF_01234567, 64)
	source.Bits(0x2A, 6)
	to.Flag(true)
	to.Copy(&source, source.Since(3))

	reader := bitpack.Reader(to.Bytes())
	reader.Tally = map[string]int{}
	assert.True(t, reader.Flag(false))
	reader.Charge("flag")
	assert.EqualValues(t, uint64(0xDEADBEEF_01234567), reader.Bits(0, 64))
	assert.EqualValues(t, 0x2A, reader.Bits(0, 6))
	reader.Charge("copy")
	assert.Equal(t, map[string]int{"flag": 1, "copy": 70}, reader.Tally)
}

func FuzzReader(f *testing.F) {
	seed := bitpack.Writer(nil)
	(&sample{Text: "café", List: []uint8{1}}).code(&seed)
	f.Add(seed.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		var got sample
		reader, writer := bitpack.Reader(data), bitpack.Writer(nil)
		if got.code(&reader); reader.Err() == nil {
			got.code(&writer)
			require.NoError(t, writer.Err())
			require.Equal(t, reader.Len(), writer.Len(), "each value has one coding")
		}
	})
}
