// Package levelcache finds the level that a server names: in memory, among the shipped ones, on the disk, or
// else by a download. The name only narrows the search and is never taken for a path; the hash decides.
package levelcache

import (
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client/internal/diskqueue"
)

// Cache looks for one level at a time.
type Cache struct {
	given  []*levels.Level
	folder folder
	disk   *diskqueue.Queue
	// recent holds the last levels played, so that a rotation fetches each only once.
	recent []*Level

	name string
	hash levels.Hash
	// asked counts the downloads asked for since a level was last found.
	asked int
	// fromDisk is not nil while the folder is being searched, until giveUpAt. It gets nil if the level is not there.
	fromDisk chan *levels.Level
	giveUpAt time.Duration
}

// Level is one that is ready to play.
type Level struct {
	*levels.Level
	// ID is what a shipped level is opened by, and the name of any other.
	ID    string
	Hash  levels.Hash
	Arena *levels.Arena
}

const recentKept = 4

// New returns a cache that has some levels at hand, and keeps downloads in a folder unless that is empty.
func New(given []*levels.Level, dir string, disk *diskqueue.Queue, log *slog.Logger) *Cache {
	return &Cache{given: given, folder: folder{dir, log}, disk: disk}
}

// Seek starts on a level, and answers as Poll does.
func (c *Cache) Seek(now time.Duration, name string, hash levels.Hash) (found *Level, download bool) {
	c.name, c.hash = name, hash
	if found := c.find(name, hash); found != nil {
		c.Cancel()
		return found, false
	}
	folder, result := c.folder, make(chan *levels.Level, 1)
	if folder.dir == "" || !c.disk.Do(func() { result <- folder.load(hash) }) {
		result <- nil
	}
	c.fromDisk, c.giveUpAt = result, now+diskqueue.Timeout
	return c.Poll(now)
}

// Poll returns the level once the disk has given it. If the disk lacks it, or is slow to say, it reports once that the host must be asked.
func (c *Cache) Poll(now time.Duration) (found *Level, download bool) {
	select {
	case level := <-c.fromDisk:
		if level != nil {
			c.Cancel()
			return c.keep(level, level.Name, c.hash), false
		}
	default:
		if c.fromDisk == nil || now < c.giveUpAt {
			return nil, false
		}
	}
	c.fromDisk, c.asked = nil, c.asked+1
	return nil, true
}

// Receive takes in a download. It returns neither a level nor an error if the right one is still to come.
func (c *Cache) Receive(bundle []byte) (*Level, error) {
	level, err := levels.Unpack(c.name, bundle)
	if err != nil {
		return nil, err
	}
	switch received, folder := c.keep(level, level.Name, level.Hash()), c.folder; {
	case received.Hash == c.hash:
		c.Cancel()
		c.disk.Do(func() { folder.store(received.Hash, bundle) })
		return received, nil
	case c.asked > 1 || c.asked == 1 && c.fromDisk != nil: // it was asked for in an earlier match
		c.asked--
		return nil, nil
	}
	return nil, errors.New("it differs from the one being played; the host may have other shipped art")
}

// Cancel ends the search, and expects no more downloads.
func (c *Cache) Cancel() { c.asked, c.fromDisk = 0, nil }

// find returns the level with a hash, or nil. It does not look on the disk.
func (c *Cache) find(name string, hash levels.Hash) *Level {
	for _, known := range c.recent {
		if known.Hash == hash {
			return known
		}
	}
	// A shipped level that fails to open is treated as one that is missing.
	id := shippedID(name)
	for _, level := range c.given {
		if level.Hash() == hash {
			return c.keep(level, id, hash)
		}
	}
	if levels.IsShipped(id) {
		if level, err := levels.Open(id); err == nil && level.Hash() == hash {
			return c.keep(level, id, hash)
		}
	}
	return nil
}

func (c *Cache) keep(level *levels.Level, id string, hash levels.Hash) *Level {
	kept := &Level{Level: level, ID: id, Hash: hash, Arena: level.Arena()}
	c.recent = append(slices.Delete(c.recent, 0, max(0, len(c.recent)+1-recentKept)), kept)
	return kept
}

// Warm does the slow part of a Seek for a name, or of a Receive if there is a bundle: opening the level, and so fetching its art.
func Warm(name string, bundle []byte) {
	// Whatever fails here is tried again, and reported, by the real thing.
	if bundle != nil {
		_, _ = levels.Unpack(name, bundle)
	} else if id := shippedID(name); levels.IsShipped(id) {
		_, _ = levels.Open(id)
	}
}

// shippedID returns what opens the shipped level of a name, or else the name.
func shippedID(name string) string {
	shipped, _ := levels.Shipped() // they are part of the program
	if i := slices.IndexFunc(shipped, func(l levels.Summary) bool { return l.Name == name }); i >= 0 {
		return shipped[i].ID
	}
	return name
}
