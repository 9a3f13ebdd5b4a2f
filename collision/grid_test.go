package collision_test

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"runtime"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
)

// town has an obstacle on every channel in one cell of every 16, the same round the first cells at any size.
func town(size int, m method) *collision.Grid {
	var kinds []collision.Obstacle
	for i, s := range []collision.Shape{block, shape(0.4, 0.5+0.5i), shape(0, 0, 1, 1i), shape(0.1, 0.2+0.1i, 0.8+0.9i)} {
		o := shapes(s)
		if m == lookup || m == mixed && i%2 == 0 {
			o = collision.Obstacle{Mask: collision.MaskOf(o.Shapes)}
		}
		kinds = append(kinds, o)
	}
	g := collision.NewGrid(size, size)
	for i := range size * size {
		x, y := i%size, i/size
		if pick := rand.NewPCG(uint64(x), uint64(y)).Uint64() % 64; pick < 4 {
			for ch := range collision.Channel(collision.Channels) {
				g.Add(ch, fixed.Cell(x, y), kinds[pick])
			}
		}
	}
	return g
}

// tour asks a grid many questions, with no floating point, and returns a hash of the answers.
func tour(g *collision.Grid) uint64 {
	hash, random := fnv.New64a(), rand.NewPCG(1, 2)
	position := fixed.CellCentre(16, 16)
	for range 3000 {
		way := fixed.Angle(random.Uint64()).Vec()
		to, slid, _ := g.Slide(collision.Car, position, way, fixed.Half)
		shot, _ := g.Sweep(collision.Bullet, position, way.Scale(fixed.Int(40)), 0)
		grazed, _ := collision.SweepDisc(position, way, to, fixed.Half)
		_ = binary.Write(hash, binary.LittleEndian, [3]collision.Hit{slid, shot, grazed})
		position = to
	}
	return hash.Sum64()
}

func TestEveryMachineAndGoroutineGetsTheSameAnswers(t *testing.T) {
	g := town(32, mixed)
	var tourists sync.WaitGroup
	for range 3 {
		tourists.Go(func() { assert.Equal(t, "278703f89a81884d", fmt.Sprintf("%016x", tour(g))) })
	}
	tourists.Wait()
}

// query is one question, asked from a point in a direction.
type query struct {
	name string
	ask  func(g *collision.Grid, from, way fixed.Vec)
}

var queries = []query{
	{"point", func(g *collision.Grid, from, _ fixed.Vec) { g.Blocked(collision.Car, from) }},
	{"overlap", func(g *collision.Grid, from, _ fixed.Vec) { g.Overlaps(collision.Car, from, fixed.Half) }},
	{"slide", func(g *collision.Grid, from, way fixed.Vec) { g.Slide(collision.Car, from, way.Over(6), fixed.Half) }},
	{"ray", func(g *collision.Grid, from, way fixed.Vec) {
		g.Sweep(collision.Bullet, from, way.Scale(fixed.Int(40)), 0)
	}},
}

// starts returns free places among the first 64×64 cells, each with a direction.
func starts(g *collision.Grid) (places [1024][2]fixed.Vec) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := 0; i < len(places); {
		p := vec(complex(12+40*random.Float64(), 12+40*random.Float64()))
		if !g.Overlaps(collision.Car, p, fixed.Half) {
			places[i] = [2]fixed.Vec{p, fixed.Angle(random.Uint32()).Vec()}
			i++
		}
	}
	return places
}

func TestQueriesAllocateNothing(t *testing.T) {
	g := town(64, mixed)
	places := starts(g)
	for _, q := range queries {
		assert.Zero(t, testing.AllocsPerRun(1, func() {
			for _, p := range &places {
				q.ask(g, p[0], p[1])
			}
		}), q.name)
	}
}

func TestTheLargestLevelIsCompact(t *testing.T) {
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	g := town(512, mixed)
	runtime.GC()
	runtime.ReadMemStats(&after)
	runtime.KeepAlive(g)
	megabytes := (float64(after.HeapAlloc) - float64(before.HeapAlloc)) / (1 << 20)
	t.Logf("%.1f MiB", megabytes)
	assert.Less(t, megabytes, 8.0)
}

// FuzzQueries looks for a panic or a hang on numbers that no level should hold.
func FuzzQueries(f *testing.F) {
	const most = int32(fixed.Max)
	f.Add(int32(1<<18), int32(1<<18), int32(1<<20), int32(1), int32(1<<15))
	f.Add(int32(1<<18), int32(1<<18), most, most, int32(0))
	f.Add(-most, -most, most, most, int32(-1))
	f.Add(most, -most-1, -most-1, int32(1), most)
	f.Add(int32(0), int32(0), int32(0), int32(0), int32(0))
	g := town(16, mixed)
	f.Fuzz(func(t *testing.T, x, y, dx, dy, r int32) {
		from, move := fixed.Vec{X: fixed.Num(x), Y: fixed.Num(y)}, fixed.Vec{X: fixed.Num(dx), Y: fixed.Num(dy)}
		radius := fixed.Num(r)
		for _, ch := range []collision.Channel{collision.Car, collision.Sight} {
			g.Overlaps(ch, from, radius)
			g.Slide(ch, from, move, radius)
			hit, _ := g.Sweep(ch, from, move, radius)
			require.True(t, hit.Time >= 0 && hit.Time <= fixed.One, hit)
		}
		collision.SweepDisc(from, move, move, radius)
		s := collision.Shape{Points: []fixed.Vec{from, move, {}}, Radius: radius}
		if s.Validate() == nil {
			collision.NewGrid(4, 4).Add(collision.Car, move, collision.Obstacle{Shapes: []collision.Shape{s}, Mask: collision.MaskOf([]collision.Shape{s})})
		}
	})
}

func BenchmarkQueries(b *testing.B) {
	for _, m := range []method{parametric, lookup} {
		for _, q := range queries {
			for _, size := range []int{64, 512} {
				b.Run(fmt.Sprintf("%s/%s/%d", m, q.name, size), func(b *testing.B) {
					g := town(size, m)
					places := starts(g)
					for i := 0; b.Loop(); i++ {
						p := &places[i%len(places)]
						q.ask(g, p[0], p[1])
					}
				})
			}
		}
	}
}

func BenchmarkScrape(b *testing.B) {
	for _, m := range methods {
		b.Run(string(m), func(b *testing.B) {
			s := newScene(m, 1)
			s.build(wall{middle, 1})
			for i := 0; b.Loop(); i++ {
				s.Slide(collision.Car, vec(complex(12.521, 4+float64(i%160)/10)), vec(-0.03+0.16i), fixed.Half)
			}
		})
	}
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		town(512, mixed)
	}
}
