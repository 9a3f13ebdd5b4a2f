package profile

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"

	"github.com/pelletier/go-toml/v2"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/wager"
)

// The garage is stored twice, with a sum, so that damage to one copy is noticed and costs nothing.
const (
	garageFile   = "garage.toml"
	garageBackup = "garage.backup.toml"
	// Version 2 added runs, two cars and three modes.
	garageVersion = 2
	sumLine       = "# sum %08x\n"
)

var errBadSum = errors.New("its sum does not match")

func encodeGarage(g *wager.Garage) ([]byte, error) {
	body, err := toml.Marshal(g)
	text := fmt.Appendf(nil, "# The game keeps this file. One that has been changed counts as damaged.\nversion = %d\n%s", garageVersion, body)
	return withSum(text), err
}

func withSum(text []byte) []byte { return fmt.Appendf(text, sumLine, crc32.ChecksumIEEE(text)) }

func decodeGarage(name string, data []byte) (g wager.Garage, err error) {
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	text := bytes.Clone(data[:max(0, bytes.LastIndex(data, []byte("# sum ")))])
	if len(text) == 0 || !bytes.Equal(withSum(text), data) {
		return g, errBadSum
	}
	file, err := datafile.Decode(name, data, garageVersion, &g)
	if err != nil {
		return wager.Garage{}, err
	}
	if err := g.Check(); err != nil {
		return wager.Garage{}, file.Errorf("%w", err)
	}
	return g, nil
}

// loadGarage returns the stored garage. It sets a damaged file aside, puts the last good copy in its place, and
// says so in mishap. After err, which a file from a newer version also brings, nothing may be stored.
func loadGarage(from Storage) (g wager.Garage, mishap, err error) {
	var damaged, aside string
	lastResort := "There is no good copy, so the garage starts afresh"
	for _, name := range []string{garageFile, garageBackup} {
		data, err := from.Read(name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return g, nil, err
		}
		if g, err = decodeGarage(from.Path(name), data); err == nil {
			lastResort = "The last good copy is in use"
			break
		} else if !errors.Is(err, errBadSum) {
			return g, nil, err
		}
		// Named by its contents, it replaces no other that was set aside.
		copyName := fmt.Sprintf("garage.damaged-%08x.toml", crc32.ChecksumIEEE(data))
		if err := from.Write(copyName, data); err != nil {
			return g, nil, fmt.Errorf("%s is damaged, and could not be set aside: %w", from.Path(name), err)
		}
		if damaged == "" {
			damaged, aside = from.Path(name), copyName
		}
	}
	if damaged == "" {
		return g, nil, nil
	}
	return g, fmt.Errorf("%s was damaged, and has been set aside as %s. %s", damaged, aside, lastResort), saveGarage(from, &g)
}

// saveGarage has taken effect once the first file is in place.
func saveGarage(to Storage, g *wager.Garage) error {
	data, err := encodeGarage(g)
	if err == nil {
		err = to.Write(garageFile, data)
	}
	if err == nil {
		_ = to.Write(garageBackup, data) // an older copy is still a good one
	}
	return err
}
