// Package transport carries a game's bytes over an unreliable datagram link,
// encrypted and within a byte budget. It knows nothing of the game.
//
// A [Server] and a [Client] each own no goroutine, clock or socket. They are
// given a [Link] and are told the time, as a duration since any fixed moment,
// so the same code runs on UDP by the wall clock and in a simulation. Each
// wake of the caller goes:
//
//	server.Poll(now)                  // read the link; or client.Poll
//	for e := range conn.Events() {…}  // what arrived, and what was acknowledged
//	conn.Send(transport.Ordered, msg) // queue reliable messages
//	n := conn.Room(now)               // what the budget leaves
//	id, ok := conn.Flush(now, latest) // send, with up to n latest-only bytes
//
// Links are safe for concurrent use; nothing else here is. The wire format is
// in README.md.
package transport
