package lobby

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// dialog offers what can be done about the name that was picked: much for whoever is in charge, and a vote for anybody else.
func (p *rosterPanel) dialog(u *gui.Context) {
	s, self := p.session, p.session.Self()
	m, seat := s.Room().Member(p.picked.member.ID), p.picked.seat
	title, open := strings.ToUpper(m.Name), false
	switch {
	case m.ID == protocol.Nobody || m.Presence == protocol.Left || seat >= len(m.Seats):
	case self.InCharge:
		open = p.controlDialog(u, m, seat)
	case self.Owner && (m.InCharge || m.ID == self.ID):
		answer := u.Ask(title, "You have handed the controls over.", "Take them back", "Cancel")
		if open = answer < 0; answer == 0 {
			s.Control(protocol.Control{Action: protocol.HandOver, Member: self.ID})
		}
	case m.ID == self.ID || m.Owner:
	case len(self.Seats) == 0:
		open = u.Ask(title, "Only those who play can vote to kick.", "OK") < 0
	default:
		answer := u.Ask(title, "If most of the others agree, this player is out for the rest of the match.", "Vote to kick", "Cancel")
		if open = answer < 0; answer == 0 {
			s.Match.Do(func(c *client.Client) { c.VoteToKick(m.ID, true) })
		}
	}
	if !open {
		p.picked = nil
	}
}

// controlDialog reports whether it is still open.
func (p *rosterPanel) controlDialog(u *gui.Context, m protocol.Member, seat int) (open bool) {
	s, name, shown := p.session, m.Name, p.session.Scene()
	var rows []func(ui.Rect)
	button := func(label, about string, control protocol.Control) {
		rows = append(rows, func(r ui.Rect) {
			if u.Button(r, label) {
				s.Control(control)
				open = false
			}
			u.Tooltip(about)
		})
	}
	if seat >= 0 {
		held := m.Seats[seat]
		if name = held.Name; shown.World != nil && shown.World.HasTeams() {
			to := sim.Rival(cmp.Or(shown.Current.Cars[held.Car].Team, held.Team, levels.Blue))
			button("Move to "+gui.Named(to), "In play, that costs a car.", protocol.Control{Action: protocol.MoveToTeam, Car: held.Car, Value: uint8(to)})
		}
		rows = append(rows, func(r ui.Rect) { p.handicapRow(u, r, held) })
	}
	if m.ID != s.Room().Self && m.Presence < protocol.Dropped && !m.InCharge {
		button("Hand over the controls", "They run the match in your place. A host or an owner can take the controls back.", protocol.Control{Action: protocol.HandOver, Member: m.ID})
	}
	if m.ID != s.Room().Self && !m.Owner {
		button("Kick", "A player who is kicked can join again.", protocol.Control{Action: protocol.Kick, Member: m.ID})
		button("Ban", "A ban lasts until it is lifted in this list.", protocol.Control{Action: protocol.Ban, Member: m.ID})
	}
	open = true
	dismissed := u.Modal(strings.ToUpper(name), 460, 96+float64(len(rows)+1)*(ui.RowHeight+ui.Gap), func(body ui.Rect) {
		for _, row := range rows {
			row(body.Row())
		}
		open = !u.Button(body.Corner(130, ui.RowHeight), "Close") && open
	})
	return open && !dismissed
}

func (p *rosterPanel) handicapRow(u *gui.Context, r ui.Rect, seat protocol.Seated) {
	level, figures := int(seat.Handicap), rules.Standard().Handicap
	if world := p.session.Scene().World; world != nil {
		figures = world.Rules.Handicap
	}
	changed := u.Number(r, "Handicap", &level, gui.UpTo(rules.MaxHandicap+1), func(level int) string {
		if level == 0 {
			return "None"
		}
		return fmt.Sprintf("%d: armour −%.0f%%", level, 100*figures.Armour.Float()*float64(level))
	})
	u.Tooltip("Each level takes some armour, firepower and speed from a player who keeps winning.")
	if changed {
		p.session.Control(protocol.Control{Action: protocol.SetHandicap, Car: seat.Car, Value: uint8(level)})
	}
}
