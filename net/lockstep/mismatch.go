package lockstep

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
)

// Mismatch is a failed sync check, with the state of both sides after the tick that failed it.
type Mismatch struct {
	Part      snapshot.Part
	Own, Host sim.State
}

// mismatchesKept bounds what a host that always disagrees can put on a player's disk.
const mismatchesKept = 10

// Save writes both states into a folder as text, one number a line, for diff to compare.
// It returns the two paths, the host's first, and removes all but the latest few pairs.
func (m *Mismatch) Save(folder, player string, when time.Time) (paths [2]string, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return paths, err
	}
	stem := fmt.Sprintf("desync-%s-tick-%d", when.UTC().Format("20060102-150405"), m.Own.Tick)
	heading := fmt.Sprintf("# %q disagreed with the host at tick %d about: %v\n# simulation version %d\n", player, m.Own.Tick, m.Part, sim.Version)
	paths = [2]string{filepath.Join(folder, stem+".host.txt"), filepath.Join(folder, stem+".player.txt")}
	return paths, errors.Join(
		datafile.Save(paths[0], appendState([]byte(heading), &m.Host)),
		datafile.Save(paths[1], appendState([]byte(heading), &m.Own)),
		prune(folder),
	)
}

func appendState(text []byte, s *sim.State) []byte {
	text = fmt.Appendf(text, "tick = %d\n", s.Tick)
	for _, part := range parts {
		walk(part, s, func(entity string, slot int, field string, value int32) {
			text = fmt.Appendf(text, "%s[%d].%s = %d\n", entity, slot, field, value)
		})
	}
	return text
}

func prune(folder string) error {
	files, err := os.ReadDir(folder)
	files = slices.DeleteFunc(files, func(f os.DirEntry) bool {
		return !strings.HasPrefix(f.Name(), "desync-") || !strings.HasSuffix(f.Name(), ".txt")
	})
	for _, f := range files[:max(0, len(files)-2*mismatchesKept)] {
		err = errors.Join(err, os.Remove(filepath.Join(folder, f.Name())))
	}
	return err
}
