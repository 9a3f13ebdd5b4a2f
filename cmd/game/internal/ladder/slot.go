package ladder

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
)

// Slots is how many careers a profile holds.
const Slots = 3

const saveVersion = 1

// Slot is where one career is saved. An event is written down as entered before it is played, and its result
// replaces that in one write. So a game that is killed has either given the event up or been paid for it, once.
type Slot struct {
	Storage profile.Storage
	// Number counts from 1.
	Number int
}

func (s Slot) file() string { return fmt.Sprintf("ladder-%d.toml", s.Number) }

// Load returns the career, or nil if the slot is empty. reformats is the garage's count. If an event was left unfinished, it
// also returns how that has ended. It writes nothing.
func (s Slot) Load(reformats int) (*Career, *Outcome, error) {
	data, err := s.Storage.Read(s.file())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	} else if err != nil {
		return nil, nil, err
	}
	var c Career
	file, err := datafile.Decode(s.Storage.Path(s.file()), data, saveVersion, &c)
	if err != nil || !file.Key("seed").Exists() && !file.Key("day").Exists() && len(c.Cars) == 0 {
		return nil, nil, err
	}
	if err := c.check(file); err != nil {
		return nil, nil, err
	}
	given := c.Settle(Report{})
	c.SeeReformats(reformats)
	return &c, given, nil
}

// Save stores a career. Nil empties the slot.
func (s Slot) Save(c *Career) error {
	text := fmt.Appendf(nil, "version = %d\n", saveVersion)
	if c != nil {
		body, err := toml.Marshal(c)
		if err != nil {
			return err
		}
		text = append(text, body...)
	}
	return s.Storage.Write(s.file(), text)
}

func (c *Career) check(file datafile.Place) error {
	const many = 1_000_000 // points, which play never reaches
	type limit struct {
		key         string
		value, most int
	}
	limits := []limit{
		{"day", c.Day, maxDays}, {"wins", c.Wins, c.Day}, {"beaten", c.Beaten, len(Content().Division)},
		{"credits", c.Credits, maxCredits}, {"points", c.Points, many}, {"stake", c.Stake, MaxStake}, {"recent", len(c.Recent), recentEvents},
	}
	for _, version := range c.Drive.Versions {
		limits = append(limits, limit{"drive.versions", version, MaxVersion})
	}
	points := map[string]int{}
	for _, r := range Content().Rival {
		// A rival whom a later release brings in starts with the usual.
		if points[r.Name] = r.Points; file.Key("rivals").Key(r.Name).Exists() {
			points[r.Name] = c.Rivals[r.Name]
		}
		limits = append(limits, limit{"rivals", points[r.Name], many})
	}
	c.Rivals = points
	sectors := c.Drive.Bad
	if c.Entered != nil {
		limits, sectors = append(limits, limit{"entered.offer", c.Entered.Offer, len(Content().Risk) - 1}), slices.Concat(sectors, c.Entered.Staked)
	}
	for _, l := range limits {
		if l.value < 0 || l.value > l.most {
			return file.Key(l.key).Errorf("%s must be from 0 to %d, not %d", l.key, l.most, l.value)
		}
	}
	for i, sector := range sectors {
		if !c.Drive.Used(sector) || slices.Contains(sectors[:i], sector) {
			return file.Key("drive").Errorf("sector %d is listed twice, or holds no program", sector)
		}
	}
	if !c.Owns(c.Car) || len(c.Cars) > rules.ModelCount {
		return file.Key("cars").Errorf("cars must hold the one in use, and at most %d", rules.ModelCount)
	}
	return nil
}
