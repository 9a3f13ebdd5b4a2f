package protocol

import (
	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/net/transport"
)

// Netcode is how a match travels to its players.
type Netcode uint8

// The netcodes. Each is named after its package.
const (
	Snapshot Netcode = iota
	Lockstep
)

var netcodes = datafile.NewEnum[Netcode]("netcode", "snapshot", "lockstep")

// String returns the netcode's name.
func (n Netcode) String() string { return netcodes.Name(n) }

// MarshalText implements encoding.TextMarshaler.
func (n Netcode) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *Netcode) UnmarshalText(text []byte) error { return netcodes.Unmarshal(text, n) }

// State is the checkpoint from which a lockstep client starts, or is repaired.
// It is no file, because files queue, and a replay may take minutes.
type State struct {
	Match      MatchNumber
	Checkpoint []byte
}

func (m *State) code(s *bitpack.Stream) {
	*m = State{codeMatch(s, m.Match), []byte(bitpack.Text(s, string(m.Checkpoint), transport.MaxOrdered))}
}
