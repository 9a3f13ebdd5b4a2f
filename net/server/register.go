package server

import "github.com/badsector-game/badsector/net/protocol"

// Register is what a server knows of its people, as plain data that another host can take over.
type Register struct {
	// LastID is the newest member's.
	LastID protocol.MemberID
	Bans   []Ban
}
