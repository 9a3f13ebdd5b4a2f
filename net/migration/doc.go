// Package migration lets a match outlive the player who hosts it.
//
// The host names heirs, and sends them checkpoints (checkpoint.go). Each guest
// keeps a Vigil. When the host falls silent, the guests call each other
// (call.go) to learn whether it has gone or their own line has, and so agree on
// one heir (vigil.go). That one makes a server from its Estate, and all of them
// join it with the tickets that they hold.
//
// The server's half is in server/succession.go and server/will.go, and the
// client's in client/succession.go. A Vigil is handed its time and its packets;
// only Probe opens a socket.
package migration
