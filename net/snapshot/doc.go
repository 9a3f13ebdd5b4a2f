// Package snapshot is the fast half of the protocol: the state that a server
// sends 30 times a second, and the inputs that come back.
//
// The server records every tick in one History, and keeps an Encoder for each
// client. The client keeps a Decoder. None of them does any I/O.
//
// A snapshot carries four kinds of thing, each in the way that suits it:
//
//   - Cars change on every tick. Each is sent as the inputs that drove it since
//     a baseline that the client has acknowledged, and whatever a replay of those
//     inputs gets wrong (car.go).
//   - Records, such as shots, pickups and scores, change seldom. The fields that
//     changed are repeated until the client acknowledges them (record.go).
//   - Notices are events that the client cannot work out for itself (notice.go).
//   - Blips are the rough places of cars that are too far away to matter.
//
// Relevance decides which of them a client should hear of, and priority which
// of those fit into its byte budget.
package snapshot

// Technique is a set of the netcode's techniques. All are on unless a server or
// client is told to do without them, which shows what each one buys.
type Technique uint16

// The techniques.
const (
	// Deltas sends a car as its difference from a baseline.
	Deltas Technique = 1 << iota
	// Forecasts replays a car's inputs from the baseline before taking the difference.
	Forecasts
	// Relevance leaves out what a client cannot see.
	Relevance
	// Priority shares out a tight budget. Without it, the same things always come first.
	Priority
	// LagCompensation judges a beam against what its shooter was shown.
	LagCompensation
	// Prediction shows the client's own cars ahead of the server.
	Prediction
	// Reckoning carries the other cars forward to the same moment.
	Reckoning
	// Smoothing fades a correction in.
	Smoothing
)

// Has reports whether the set holds the technique.
func (t Technique) Has(one Technique) bool { return t&one != 0 }
