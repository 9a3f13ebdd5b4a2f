// Package ladder is the career of one player against twenty rivals. It has no window and no network.
//
// ladder.toml holds its content (data.go). A Career is all that is saved (career.go, slot.go). Each day it offers three
// events (day.go), some with a contract (contract.go). A Referee watches the one that is played, and its report is
// settled (settle.go) into credits, which buy programs for the drive (shop.go, drive.go). simulate.go lets a bot play it all.
package ladder

import (
	_ "embed"
	"fmt"
	"sync"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

var (
	//go:embed ladder.toml
	dataFile []byte
	//go:embed rules.toml
	rulesFile []byte
)

// Data is the Ladder's content. ladder.toml explains each key.
type Data struct {
	Credits, Forgetting, StakeBonus int
	Places                          []int
	Shop                            struct {
		Versions  [MaxVersion]int
		Mend, Car int
	}
	Risk      [3]Risk
	Contracts map[string]int
	Division  []Division
	Event     []Event
	Rival     []Rival

	Rules *rules.Rules `toml:"-"`
}

// Risk is what sets a day's three events apart.
type Risk struct {
	Name               string
	Prize, Fee, Points int
}

// Division is five rivals, of whom the last must be beaten in a duel.
type Division struct {
	Name  string
	Prize int
	Duel  Event
}

// DivisionSize is how many rivals each has.
const DivisionSize = 5

// Event is a match that can be offered.
type Event struct {
	Name, Level          string
	Mode                 levels.Mode
	TimeLimit            time.Duration
	ScoreLimit, Division int
}

// Rival is one of the bots.
type Rival struct {
	Name                    string
	Car                     rules.Model
	Colour                  uint8
	PaintJob                wager.Job
	Skill                   bot.Skill
	Style                   bot.Style
	Programs                map[string]int
	Points                  int
	About, Taunt, Won, Lost string

	programs sim.Programs
}

// Seat returns the rival's name, car and paint.
func (r *Rival) Seat() protocol.Seat {
	return protocol.Seat{Name: r.Name, Model: r.Car, Colour: r.Colour}
}

// Strength returns that of one of the rival's programs.
func (r *Rival) Strength(program rules.Program) int { return r.programs.Strength(program) }

func (r *Rival) bot(team levels.Team) server.Rival {
	seat := r.Seat()
	seat.Team = team
	return server.Rival{Seat: seat, Job: r.PaintJob, Skill: r.Skill, Style: r.Style, Programs: r.programs}
}

// Content returns the Ladder's data, which nobody may change.
var Content = sync.OnceValue(func() *Data {
	d, err := readData()
	if err != nil {
		panic(err) // the files are part of the program
	}
	return d
})

func readData() (*Data, error) {
	d := &Data{}
	file, err := datafile.Decode("ladder.toml", dataFile, 1, d)
	if err != nil {
		return nil, err
	}
	if len(d.Rival) != DivisionSize*len(d.Division) {
		return nil, fmt.Errorf("ladder.toml: each division needs %d rivals", DivisionSize)
	}
	for i := range d.Rival {
		r := &d.Rival[i]
		for name, sectors := range r.Programs {
			var program rules.Program
			if err := program.UnmarshalText([]byte(name)); err != nil {
				return nil, file.Key("rival").Index(i).Errorf("%w", err)
			}
			r.programs = r.programs.With(program, sectors)
		}
	}
	d.Rules, err = rules.Parse("rules.toml", rulesFile)
	return d, err
}

// Champion returns a division's.
func (d *Data) Champion(division int) *Rival { return &d.Rival[(division+1)*DivisionSize-1] }
