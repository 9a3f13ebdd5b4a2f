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
	"github.com/badsector-game/badsector/net/server"
)

// seatsPanel is where the players at this machine pick their cars and teams, or give up their seats.
type seatsPanel struct {
	session *session.Session
	party   *party.Party
	// requested is what was last asked for. It shows until requestedUntil, and then what the server has made of it.
	requested      []protocol.Seat
	requestedUntil float64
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
		for i := range p.requested {
			p.seatRows(u, rows, i, p.session.Scene().Current.Cars[held[i].Car].Team)
		}
		p.stakeRows(u, rows)
		if watching := len(held) == 0; u.Toggle(rows.Row(), "Only watch", &watching) {
			p.session.GuardSeat(u, p.session.ToggleSpectating)
		}
	})
	if !slices.Equal(before, p.requested) {
		p.requestedUntil = u.Seconds() + answerTime
		p.session.Match.Do(func(c *client.Client) { c.Sit(p.requested...) })
	}
}

func (p *seatsPanel) seatRows(u *gui.Context, rows *ui.Rect, i int, team levels.Team) {
	seat, whose := &p.requested[i], ""
	if len(p.requested) > 1 {
		whose = " " + string(rune('1'+i))
	}
	if ui.Select(u.UI, rows.Row(), "Car"+whose, &seat.Model, party.Models, gui.Named) && i < p.party.Size() {
		*p.party.Car(i) = seat.Model
	}
	u.Tooltip(seat.Model.Blurb())
	if world := p.session.Scene().World; world == nil || !world.HasTeams() {
		paint := func(colour uint8) string { return render.PaintOf(colour).Name }
		if ui.Select(u.UI, rows.Row(), "Paint"+whose, &seat.Colour, paintsFor(p.session.Room(), i, seat.Colour), paint) && i == 0 {
			p.party.Settings.Colour = int(seat.Colour)
		}
		return
	}
	if team = cmp.Or(seat.Team, team); ui.Select(u.UI, rows.Row(), "Team"+whose, &team, teams, gui.Named) {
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
	self, height := p.session.Self(), 2*ui.Pad-2*ui.Gap+float64(1+2*len(p.requested))*(ui.RowHeight+ui.Gap)
	if self.Host {
		height += ui.RowHeight + ui.Gap
	}
	if p.session.Room().Lobby.Stakes && len(self.Seats) > 0 {
		height += ui.RowHeight + ui.Gap + noteHeight
	}
	return height
}

// stakeRows lets the host allow bets, and a player make one.
func (p *seatsPanel) stakeRows(u *gui.Context, rows *ui.Rect) {
	room := p.session.Room()
	self, on := p.session.Self(), room.Lobby.Stakes
	if self.Host {
		if u.Toggle(rows.Row(), "Play for stakes", &on) {
			p.session.Match.Room().Do(func(s *server.Server) { s.SetStakes(on) })
		}
		u.Tooltip("Each player then chooses whether to bet, and the bots do. " + party.MakeBelieve)
	}
	if room.Lobby.Stakes && len(self.Seats) > 0 {
		p.session.StakeRow(u, rows.Row())
		u.Text("Make-believe: real files are never touched.", rows.CutTop(noteHeight).Moved(0, -3), ui.Caption.In(ui.Cyan).Aligned(ui.Centre))
	}
}
