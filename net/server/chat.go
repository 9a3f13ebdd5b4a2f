package server

import (
	"log/slog"
	"time"

	"github.com/badsector-game/badsector/net/protocol"
)

const (
	// A member may say four lines at once, and then one every lineCost.
	lineCost, lineBurst = 2 * time.Second, 4 * lineCost
	// All of them together may take 1,000 bytes a second of each player's budget.
	byteCost, byteBurst = time.Millisecond, 4 * time.Second
	hornCost, hornBurst = time.Second, 3 * time.Second
)

// Say puts a line from the server itself in everybody's chat.
func (s *Server) Say(text string) { s.peers.broadcast(&protocol.Chat{Text: text}) }

// tell puts a line from the server in one member's chat, unless the same may still be on its way.
func (p *peer) tell(text string) {
	if !p.conn.Stats().Unacked || text != p.lastTold {
		p.lastTold = text
		p.send(&protocol.Chat{Text: text})
	}
}

// report tells a member why what they asked for was not done, unless it was.
func (p *peer) report(err error) {
	if err != nil {
		p.tell("Not done: " + err.Error())
	}
}

// relay passes on what a member says.
func (ps *peers) relay(now time.Duration, p *peer, text string, log *slog.Logger) {
	switch {
	case text == "":
	case !p.chatLimit.spend(now, lineCost, lineBurst), !ps.chatLimit.spend(now, byteCost*time.Duration(len(p.Name)+len(text)), byteBurst):
		p.tell("Not sent: wait a moment before you say more")
	default:
		log.Info("chat", "name", p.Name, "text", text)
		ps.broadcast(&protocol.Chat{From: p.ID, Name: p.Name, Text: text})
	}
}

// honk lets everybody hear a member's horn.
func (ps *peers) honk(now time.Duration, p *peer) {
	if len(p.Drivers) > 0 && p.hornLimit.spend(now, hornCost, hornBurst) {
		ps.broadcast(&protocol.Horn{Car: p.Drivers[0].Car})
	}
}
