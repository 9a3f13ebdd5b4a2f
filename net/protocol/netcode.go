package protocol

import "github.com/badsector-game/badsector/assets/datafile"

// Netcode is how a match travels to its players.
type Netcode uint8

// The netcodes. Each is named after its package.
const (
	Snapshot Netcode = iota
	Lockstep
)

// StateFile is the tag of the checkpoint from which a lockstep client starts, or is repaired.
const StateFile = 4

var netcodes = datafile.NewEnum[Netcode]("netcode", "snapshot", "lockstep")

// String returns the netcode's name.
func (n Netcode) String() string { return netcodes.Name(n) }

// MarshalText implements encoding.TextMarshaler.
func (n Netcode) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (n *Netcode) UnmarshalText(text []byte) error { return netcodes.Unmarshal(text, n) }
