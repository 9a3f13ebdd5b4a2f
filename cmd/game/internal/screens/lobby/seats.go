package lobby

import (
	"cmp"
	"slices"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// seatsPanel is where the players at this machine pick their cars and teams, or give up their seats.
type seatsPanel struct {
	session *session.Session
	party   *party.Party
	// requested is what was last asked for. It shows until requestedUntil, and then what the server has made of it.
	requested      []protocol.Seat
	requestedUntil float64
	// claiming is set while the owner's password is being typed.
	claiming bool
	password string
}

// answerTime is how long a server may take to grant a request, in seconds.
const answerTime = 2

var teams = []levels.Team{levels.Orange, levels.Blue}

func (p *seatsPanel) update(u *gui.Context, panel ui.Rect) {
	held := p.session.Self().Seats
	if len(p.requested) != len(held) || u.Seconds() > p.requestedUntil {
		p.requested = nil
		for _, seat := range held {
			p.requested = append(p.requested, seat.Seat)
		}
	}
	before := slices.Clone(p.requested)
	u.Scroll(panel, "seats", func(rows *ui.Rect) {
		row := gui.Rows(rows, formRow)
		for i := range p.requested {
			p.seatRows(u, row, i, p.session.Scene().Current.Cars[held[i].Car].Team)
		}
		p.stakeRows(u, rows)
		if watching := len(held) == 0; u.Toggle(row(), "Only watch", &watching) {
			p.session.GuardSeat(u, p.session.ToggleSpectating)
		}
		if p.mayClaim() && u.Button(row(), "I own this server…") {
			p.claiming = true
		}
	})
	if !slices.Equal(before, p.requested) {
		p.requestedUntil = u.Seconds() + answerTime
		p.session.Match.Do(func(c *client.Client) { c.Sit(p.requested...) })
	}
}

func (p *seatsPanel) seatRows(u *gui.Context, row func() ui.Rect, i int, team levels.Team) {
	seat, whose := &p.requested[i], ""
	if len(p.requested) > 1 {
		whose = " " + string(rune('1'+i))
	}
	if ui.Select(u.UI, row(), "Car"+whose, &seat.Model, party.Models, gui.Named) && i < p.party.Size() {
		*p.party.Choices(i).Car = seat.Model
	}
	u.Tooltip(seat.Model.Blurb())
	if world := p.session.Scene().World; world == nil || !world.HasTeams() {
		paint := func(colour uint8) string { return render.PaintOf(colour).Name }
		if ui.Select(u.UI, row(), "Paint"+whose, &seat.Colour, paintsFor(p.session.Room(), i, seat.Colour), paint) && i < p.party.Size() {
			*p.party.Choices(i).Colour = int(seat.Colour)
		}
		return
	}
	if team = cmp.Or(seat.Team, team); ui.Select(u.UI, row(), "Team"+whose, &team, teams, gui.Named) {
		seat.Team = team
	}
}

// paintsFor returns the paints that a seat of this machine can pick from: its own, and those that the fewest other people wear.
func paintsFor(room *client.Room, place int, own uint8) []uint8 {
	var worn [scene.Colours]int
	for _, m := range room.Members {
		for i, seat := range m.Seats {
			if m.Presence != protocol.Left && (m.ID != room.Self || i != place) {
				worn[seat.Colour]++
			}
		}
	}
	return slices.DeleteFunc(gui.UpTo[uint8](scene.Colours), func(paint uint8) bool { return paint != own && worn[paint] > slices.Min(worn[:]) })
}

const noteHeight = 20

// height returns the room that the panel takes.
func (p *seatsPanel) height() float64 {
	self, height := p.session.Self(), 2*ui.Pad-11+float64(1+2*len(p.requested))*(formRow+3)
	if self.InCharge || p.mayClaim() {
		height += formRow + 3
	}
	if p.session.Room().Lobby.Stakes && len(self.Seats) > 0 {
		height += formRow + 3 + noteHeight
	}
	return height
}

// stakeRows lets the host allow bets, and a player make one.
func (p *seatsPanel) stakeRows(u *gui.Context, rows *ui.Rect) {
	room, row := p.session.Room(), gui.Rows(rows, formRow)
	self, on := p.session.Self(), room.Lobby.Stakes
	if self.InCharge {
		if u.Toggle(row(), "Play for stakes", &on) {
			p.session.Switch(protocol.AllowStakes, on)
		}
		u.Tooltip("Each player then chooses whether to bet, and the bots do. " + party.MakeBelieve)
	}
	if room.Lobby.Stakes && len(self.Seats) > 0 {
		p.session.StakeRow(u, row())
		u.Text("Make-believe: real files are never touched.", rows.CutTop(noteHeight).Moved(0, -3), ui.Caption.In(ui.Cyan).Aligned(ui.Centre))
	}
}

func (p *seatsPanel) mayClaim() bool {
	return p.session.Room().Lobby.Claimable && !p.session.Self().Owner
}

// claimDialog asks for the password that gives a dedicated server's controls.
func (p *seatsPanel) claimDialog(u *gui.Context) {
	send, cancel := false, false
	dismissed := u.Modal("Take the controls", 480, 190, func(body ui.Rect) {
		send = u.TextField(body.Row(), "Password", &p.password, ui.Field{Hint: "the owner's", Secret: true}).Entered
		buttons := body.CutBottom(42)
		send = u.PrimaryButton(buttons.CutRight(170), "TAKE") || send
		cancel = u.Button(buttons.CutLeft(120).InsetXY(0, 3), "Cancel")
	})
	if send {
		key := protocol.NewOwnerKey(p.password)
		p.session.Match.Do(func(c *client.Client) { c.Claim(key) })
	}
	if send || cancel || dismissed {
		p.claiming, p.password = false, ""
	}
}
