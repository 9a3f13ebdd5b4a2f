package server

import (
	"time"

	"github.com/badsector-game/badsector/net/protocol"
)

const (
	// A member may say four lines at once, and then one every lineCost.
	lineCost, lineBurst = 2 * time.Second, 4 * lineCost
	// All of them together may take 1,000 bytes a second of each player's budget.
	byteCost, byteBurst = time.Millisecond, 4 * time.Second
)

// Say puts a line from the server itself in everybody's chat.
func (s *Server) Say(text string) { s.broadcast(&protocol.Chat{Text: text}) }

// tell puts a line from the server in one member's chat, unless the same may still be on its way.
func (p *peer) tell(text string) {
	if !p.conn.Stats().Unacked || text != p.lastTold {
		p.lastTold = text
		p.send(&protocol.Chat{Text: text})
	}
}

// relay passes on what a member says.
func (s *Server) relay(p *peer, text string) {
	switch {
	case text == "":
	case !p.talk.spend(s.now, lineCost, lineBurst), !s.talk.spend(s.now, byteCost*time.Duration(len(p.Name)+len(text)), byteBurst):
		p.tell("Not sent: wait a moment before you say more")
	default:
		s.cfg.Log.Info("chat", "name", p.Name, "text", text)
		s.broadcast(&protocol.Chat{From: p.ID, Name: p.Name, Text: text})
	}
}
