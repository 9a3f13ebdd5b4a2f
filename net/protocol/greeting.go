package protocol

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Hello rides in a client's handshake.
type Hello struct {
	// Seats is empty for a spectator.
	Seats []Seat
}

// Seat is one player's wishes.
type Seat struct {
	Name  string
	Model rules.Model
	// Team may be NoTeam, for the smaller side.
	Team   levels.Team
	Colour uint8
}

func (m *Hello) code(s *bitpack.Stream) {
	m.Seats = bitpack.List(s, m.Seats, scene.MaxSeats)
	for i, seat := range m.Seats {
		m.Seats[i] = Seat{
			Name:   codeName(s, seat.Name),
			Model:  bitpack.Range(s, seat.Model, 0, rules.ModelCount-1),
			Team:   bitpack.Range(s, seat.Team, 0, levels.Blue),
			Colour: codeColour(s, seat.Colour),
		}
	}
}

// Welcome rides in the server's answer.
type Welcome struct {
	// Cars holds a car for each seat. It stays theirs from match to match.
	Cars []sim.CarID
}

func (m *Welcome) code(s *bitpack.Stream) {
	m.Cars = bitpack.List(s, m.Cars, scene.MaxSeats)
	for i := range m.Cars {
		m.Cars[i] = codeCar(s, m.Cars[i])
	}
}

// MaxNameLength bounds a player's name, in characters.
const MaxNameLength = 24

// CleanName makes any text fit to be a name.
func CleanName(name string) string { return cmp.Or(clean(name, MaxNameLength), "Player") }

// clean drops control characters, those that would reorder the text around
// them, and outer spaces, and cuts the rest to a number of characters.
func clean(text string, limit int) string {
	kept := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)))
	return strings.TrimSpace(string(kept[:min(len(kept), limit)]))
}

// codeName cleans in both directions, because neither side trusts the other.
func codeName(s *bitpack.Stream, name string) string {
	return CleanName(bitpack.Text(s, CleanName(name), MaxNameLength*utf8.UTFMax))
}

func codeCar(s *bitpack.Stream, id sim.CarID) sim.CarID {
	return bitpack.Range(s, id, 0, sim.MaxCars-1)
}

func codeColour(s *bitpack.Stream, colour uint8) uint8 {
	return bitpack.Range(s, colour%scene.Colours, 0, scene.Colours-1)
}
