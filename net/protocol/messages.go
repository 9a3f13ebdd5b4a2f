package protocol

import (
	"time"
	"unicode/utf8"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// MatchNumber counts the matches announced to one client, and wraps. Messages about a match name
// it, since they may cross the announcement of the next.
type MatchNumber = uint8

func codeMatch(s *bitpack.Stream, n MatchNumber) MatchNumber { return bitpack.Range(s, n, 0, 255) }

// Match tells a client what is being played. The client answers with Ready, after WantLevel if need be.
type Match struct {
	Number    MatchNumber
	LevelName string
	LevelHash levels.Hash
	// Rules is the text of the host's overrides.
	Rules    string
	Settings sim.Settings
	// Cars holds a car for each of the client's seats.
	Cars    []sim.CarID
	Netcode Netcode
}

// MaxRules bounds Match.Rules, in bytes.
const MaxRules = transport.MaxOrdered - 512

func (m *Match) code(s *bitpack.Stream) {
	m.Number = codeMatch(s, m.Number)
	codeBytes(s, m.LevelHash[:])
	m.LevelName = codeLevelName(s, m.LevelName)
	m.Rules = bitpack.Text(s, m.Rules, MaxRules)
	set := &m.Settings
	set.Mode = codeMode(s, set.Mode)
	set.TimeLimit = bitpack.Small(s, set.TimeLimit, 14)
	set.ScoreLimit = int(bitpack.Small(s, int32(set.ScoreLimit), 4))
	set.WarmUp = bitpack.Signed(s, set.WarmUp, 8)
	m.Cars = bitpack.List(s, m.Cars, scene.MaxSeats)
	for i, car := range m.Cars {
		m.Cars[i] = codeCar(s, car)
	}
	m.Netcode = bitpack.Range(s, m.Netcode, 0, Lockstep)
}

func codeLevelName(s *bitpack.Stream, name string) string {
	return levels.CleanName(bitpack.Text(s, levels.CleanName(name), levels.MaxNameLength*utf8.UTFMax))
}

func codeMode(s *bitpack.Stream, mode levels.Mode) levels.Mode {
	return bitpack.Range(s, mode, 0, levels.ModeCount-1)
}

// WantLevel asks for the level of a match as a file.
type WantLevel struct{ Match MatchNumber }

func (m *WantLevel) code(s *bitpack.Stream) { m.Match = codeMatch(s, m.Match) }

// Ready says that the client has loaded a match. Its cars join, and snapshots begin.
type Ready struct{ Match MatchNumber }

func (m *Ready) code(s *bitpack.Stream) { m.Match = codeMatch(s, m.Match) }

// Player is one line of the roster. It holds until another driver gets the car.
type Player struct {
	Car    sim.CarID
	Name   string
	Colour uint8
	Bot    bool
	Look   wager.Look
	Idle   bool
}

func (m *Player) code(s *bitpack.Stream) {
	*m = Player{codeCar(s, m.Car), codeName(s, m.Name), codeColour(s, m.Colour), s.Flag(m.Bot), codeLook(s, m.Look), s.Flag(m.Idle)}
}

// Pings gives the round trip of each person's car.
type Pings struct{ Cars []Ping }

// Ping is a car's round trip, to the millisecond.
type Ping struct {
	Car       sim.CarID
	RoundTrip time.Duration
}

func (m *Pings) code(s *bitpack.Stream) {
	m.Cars = bitpack.List(s, m.Cars, sim.MaxCars)
	for i, p := range m.Cars {
		ms := uint16(min(p.RoundTrip, time.Minute).Milliseconds())
		m.Cars[i] = Ping{codeCar(s, p.Car), time.Duration(bitpack.Small(s, ms, 6)) * time.Millisecond}
	}
}

// News is an event that no client may miss, or guess at.
type News struct {
	Match MatchNumber
	Event sim.Event
}

// IsNews reports whether events of a kind travel as News.
func IsNews(kind sim.EventKind) bool { return (&sim.Event{Kind: kind}).Audience() == sim.Everybody }

func (m *News) code(s *bitpack.Stream) {
	m.Match = codeMatch(s, m.Match)
	snapshot.CodeEvent(s, &m.Event, 0)
}

// Desync reports a failed sync check, and so asks for a full state.
type Desync struct {
	Match MatchNumber
	Tick  sim.Tick
	Part  snapshot.Part
}

func (m *Desync) code(s *bitpack.Stream) {
	*m = Desync{codeMatch(s, m.Match), bitpack.Range(s, m.Tick, 0, sim.MaxTick), bitpack.Range(s, m.Part, 0, snapshot.PartCount)}
}

// Pause is a client's request to stop or resume the match, and the server's word that it has.
type Pause struct{ On bool }

func (m *Pause) code(s *bitpack.Stream) { m.On = s.Flag(m.On) }
