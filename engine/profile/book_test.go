package profile

import (
	"bytes"
	"errors"
	"maps"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
)

var theWager = wager.ID{Pot: 1 << 63, Member: 2}

func openBook(t *testing.T, storage Storage) *Book {
	t.Helper()
	b, err := OpenBook(storage)
	require.NoError(t, err)
	return b
}

func standing(b *Book) (bad, credits int) {
	g, _ := b.Garage()
	return len(g.Bad()), g.Credits
}

// mortal is a Storage that takes only so many writes, as if the game were killed or the disk full after that.
type mortal struct {
	Memory
	writes int
}

func (m *mortal) Write(name string, data []byte) error {
	if m.writes--; m.writes < 0 {
		return errors.New("no space left")
	}
	return m.Memory.Write(name, data)
}

func TestAWagerSettlesOnceWhereverTheGameIsKilled(t *testing.T) {
	// A pledge takes two writes, and so does its verdict.
	for writes, want := range [][2]int{{0, 0}, {5, 0}, {5, 0}, {0, 12}, {0, 12}} {
		disk := &mortal{Memory{}, writes}
		b := openBook(t, disk)
		assert.Equal(t, writes > 0, b.Pledge(theWager, 5))
		b.Settle(theWager, wager.Won, 12)

		for range 2 {
			bad, credits := standing(openBook(t, disk.Memory))
			assert.Equal(t, want, [2]int{bad, credits}, "after %d writes", writes)
		}
		for range 2 { // the host repeats its verdict to a game that has come back
			b = openBook(t, disk.Memory)
			b.Settle(theWager, wager.Won, 12)
			bad, credits := standing(b)
			assert.Equal(t, [2]int{0, 12 * min(1, writes)}, [2]int{bad, credits}, "after %d writes", writes)
		}
	}
}

func TestAStakeLooksSoundOnlyToTheGameThatPlaysForIt(t *testing.T) {
	disk := Memory{}
	b := openBook(t, disk)
	require.Empty(t, disk, "opening writes nothing")
	require.True(t, b.Pledge(theWager, 5))
	g, atStake := b.Garage()
	assert.Empty(t, g.Bad())

	restarted := openBook(t, disk)
	g, _ = restarted.Garage()
	assert.Equal(t, atStake, g.Bad())
	assert.False(t, restarted.Resume(wager.ID{Pot: 7, Member: 2}))
	require.True(t, restarted.Resume(theWager))
	sound, look := restarted.Means()
	assert.Equal(t, wager.Sectors, sound)
	assert.Zero(t, look)
}

func TestAVerdictThatCannotBeSavedIsKeptForTheNextChange(t *testing.T) {
	disk := &mortal{Memory{}, 2}
	b := openBook(t, disk)
	b.Pledge(theWager, 5)
	b.Settle(theWager, wager.Won, 16)
	news := b.TakeNews()
	assert.Equal(t, []wager.Trophy{wager.HighRoller}, news.Trophies)
	require.Len(t, news.Problems, 1)
	assert.ErrorContains(t, news.Problems[0], "no space left")

	disk.writes = 2
	b.Record(wager.Performance{})
	bad, credits := standing(openBook(t, disk))
	assert.Equal(t, [2]int{0, 16}, [2]int{bad, credits})
}

func TestAWinThatMetAFullDiskIsSavedOnceThereIsRoom(t *testing.T) {
	disk := &mortal{Memory{}, 2}
	b := openBook(t, disk)
	b.Pledge(theWager, 5)
	b.Settle(theWager, wager.Won, 12)
	require.ErrorContains(t, b.Flush(), "no space left")
	disk.writes = 2
	require.NoError(t, b.Flush())
	require.NoError(t, b.Flush(), "with nothing to save, it writes nothing")
	bad, credits := standing(openBook(t, disk))
	assert.Equal(t, [2]int{0, 12}, [2]int{bad, credits})
}

func TestABookOnDiskKeepsTryingByItself(t *testing.T) {
	home := Folder(t.TempDir())
	b, garage := openBook(t, home), home.Path(garageFile)
	b.Pledge(theWager, 5)
	require.NoError(t, os.Remove(garage))
	require.NoError(t, os.Mkdir(garage, 0o700))
	b.Settle(theWager, wager.Won, 12)
	require.Len(t, b.TakeNews().Problems, 1)

	require.NoError(t, os.Remove(garage)) // the backup stands in
	require.Eventually(t, func() bool {
		stored, _, _ := loadGarage(home)
		return stored.Credits == 12
	}, time.Minute, 10*time.Millisecond)
	require.NoError(t, b.Flush())
}

func TestCopiesOfTheGameLoseNoneOfEachOthersChanges(t *testing.T) {
	home := Folder(t.TempDir())
	var copies sync.WaitGroup
	for member := range uint32(2) {
		b := openBook(t, home)
		copies.Go(func() {
			for pot := range uint64(3) {
				b.Pledge(wager.ID{Pot: pot + 1, Member: member + 1}, 2)
			}
		})
	}
	copies.Wait()
	bad, _ := standing(openBook(t, home))
	assert.Equal(t, 12, bad)
}

func sampleGarage(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/v1/garage.toml")
	require.NoError(t, err)
	return data
}

func TestAVersion2GarageStillOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/v2/garage.toml")
	require.NoError(t, err)
	g, _ := openBook(t, Memory{garageFile: data}).Garage()
	assert.Equal(t, []wager.Lap{{Course: wager.CourseOf("Press Line", rules.Standard(), levels.Trial), Driver: "Zoë", Car: rules.Wrecker, Ticks: 1220}}, g.Laps)
	assert.Equal(t, []wager.Run{{Course: wager.Course{Level: "Crucible", Rules: "Standard"}, Defenders: 2, Waves: 7, Score: 640}}, g.Runs)
}

func TestAVersion1GarageStillOpens(t *testing.T) {
	g, _ := openBook(t, Memory{garageFile: sampleGarage(t)}).Garage()
	assert.Equal(t, 20, g.Credits)
	assert.Equal(t, wager.Gold, g.Job)
	assert.Len(t, g.Bad(), 2)
	assert.Equal(t, wager.Receipt{ID: theWager, Sectors: g.Bad(), Outcome: wager.Lost}, g.Receipts[1])
	assert.Equal(t, 1, g.Career.In(levels.Race).Wins)
	assert.Equal(t, []wager.Lap{{Course: wager.Course{Level: "Speedway", Rules: "Standard"}, Driver: "Zoë", Car: rules.Van, Ticks: 1500}}, g.Laps)
}

func TestADamagedGarageIsSetAsideAndTheLastGoodCopyUsed(t *testing.T) {
	good := sampleGarage(t)
	disk := Memory{garageBackup: good}
	cutShort, _, _ := bytes.Cut(good, []byte("[career]"))
	damages := [][]byte{{}, cutShort, bytes.Replace(good, []byte("credits = 20"), []byte("credits = 28"), 1), {0xff, 0}}
	for _, damaged := range damages {
		disk[garageFile] = damaged
		b := openBook(t, disk)
		_, credits := standing(b)
		assert.Equal(t, 20, credits)
		assert.ErrorContains(t, errors.Join(b.TakeNews().Problems...), "The last good copy is in use")
		assert.Empty(t, openBook(t, disk).TakeNews().Problems, "it is told once")
	}
	for _, damaged := range damages {
		assert.Contains(t, slices.Collect(maps.Values(disk)), damaged)
	}

	disk = Memory{garageFile: []byte("one"), garageBackup: []byte("two")}
	assert.ErrorContains(t, errors.Join(openBook(t, disk).TakeNews().Problems...), "starts afresh")
	assert.Len(t, disk, 4)
}

func TestAGarageThatCannotBeReplacedIsLeftAlone(t *testing.T) {
	for why, disk := range map[string]*mortal{
		"newer version":          {Memory{garageFile: withSum([]byte("version = 3\n"))}, 9},
		"could not be set aside": {Memory{garageFile: []byte("junk")}, 0},
	} {
		before := maps.Clone(disk.Memory)
		b, err := OpenBook(disk)
		assert.ErrorContains(t, err, why)
		assert.False(t, b.Pledge(theWager, 5))
		b.Change((*wager.Garage).Reformat)
		assert.Equal(t, before, disk.Memory)
	}
}

func FuzzGarage(f *testing.F) {
	sample := sampleGarage(f)
	f.Add(sample[:bytes.LastIndex(sample, []byte("# sum"))])
	f.Fuzz(func(t *testing.T, text []byte) {
		b, err := OpenBook(Memory{garageFile: withSum(bytes.Clone(text))})
		if err != nil {
			return
		}
		b.Pledge(wager.ID{Pot: 99, Member: 99}, wager.MaxStake)
		g, _ := b.Garage()
		for sector := range wager.Sectors {
			g.Read(sector)
		}
		_, err = OpenBook(b.storage)
		require.NoError(t, err)
	})
}
