// Package lockstep is the netcode in which no state travels, only
// what everybody pressed, and every machine runs the whole simulation.
//
// The host collates each tick's inputs into a frame and enters it in its Ledger.
// A Sender for each player sees that every frame arrives. There a Follower holds
// a few in a buffer (buffer.go) and plays them by a clock of its own, while it
// asks for that machine's inputs far enough ahead to reach the host in time
// (lead.go). The host waits for nobody, so a bad line troubles only its owner.
//
// Each frame carries a checksum of one part of the state that it leads to
// (parts.go). A follower that disagrees is repaired from a checkpoint, which is
// also how it starts.
//
// The package is handed its time and its packets. docs/lockstep.md has the
// figures, and README.md the bits.
package lockstep

import "github.com/badsector-game/badsector/engine/sim"

// memory is how many ticks back both sides remember: 17 seconds.
const memory = 1024

// ring holds something for each of the latest ticks.
type ring[T any] [memory]T

func (r *ring[T]) at(tick sim.Tick) *T { return &r[tick&(memory-1)] }
