package lobby

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// rosterPanel lists the people in the lobby, by team. Picking one offers what can be done about them.
type rosterPanel struct {
	session *session.Session
	picked  *line
}

// line is one name: a seat, or a member who only watches.
type line struct {
	member protocol.Member
	// seat is −1 for one who watches.
	seat int
}

// group is a heading over some lines.
type group struct {
	title string
	ink   color.NRGBA
	lines []line
	bots  int
}

// Sixteen names fit in one column of the smallest window, at the lowest row.
const lowestRow, tallestRow, groupHeading = 20, 32, 20

// groups returns those of no team, Orange and Blue, and then those who watch.
func (p *rosterPanel) groups() (sides [levels.Blue + 1]group, watching group) {
	shown, watching := p.session.Scene(), group{title: "WATCHING", ink: ui.Muted}
	sideOf := func(car sim.CarID, asked levels.Team) levels.Team {
		if shown.World == nil || !shown.World.HasTeams() {
			return levels.NoTeam
		}
		return cmp.Or(shown.Current.Cars[car].Team, asked)
	}
	for _, m := range p.session.Room().Members {
		if m.Presence == protocol.Left {
			continue
		}
		if len(m.Seats) == 0 {
			watching.lines = append(watching.lines, line{m, -1})
		}
		for i, seat := range m.Seats {
			side := &sides[sideOf(seat.Car, seat.Team)]
			side.lines = append(side.lines, line{m, i})
		}
	}
	for car := range sim.CarID(sim.MaxCars) {
		if state := &shown.Current.Cars[car]; shown.Players[car].Bot && state.Life != sim.Absent && state.Rank == rules.NoRank {
			sides[sideOf(car, levels.NoTeam)].bots++
		}
	}
	for _, team := range teams {
		sides[team].title, sides[team].ink = strings.ToUpper(team.String()), paintColour(render.TeamPaint(team))
	}
	return sides, watching
}

func (p *rosterPanel) list(u *gui.Context, panel ui.Rect) {
	room := p.session.Room()
	sides, watching := p.groups()
	loose, orange, blue := &sides[levels.NoTeam], &sides[levels.Orange], &sides[levels.Blue]
	people, bots := len(loose.lines)+len(orange.lines)+len(blue.lines), loose.bots+orange.bots+blue.bots
	u.Heading(&panel, "PLAYERS", fmt.Sprintf("%d of %d seats, and %s", people, room.Lobby.MaxCars, gui.Count(bots, "bot")))
	hasTeams := people+bots > len(loose.lines)+loose.bots
	if hasTeams && p.session.InCharge() {
		p.teamButtons(u, panel.CutBottom(26))
		panel.CutBottom(3)
	}

	columns, rows := 1, len(loose.lines)+len(watching.lines)
	if hasTeams || float64(rows)*tallestRow > panel.H {
		columns, rows = 2, max(len(orange.lines), len(blue.lines))+(len(loose.lines)+1)/2+(len(watching.lines)+1)/2
	}
	height := max(lowestRow, min(tallestRow, (panel.H-2*groupHeading)/float64(max(1, rows))))
	u.Scroll(panel, "players", func(rest *ui.Rect) {
		if hasTeams {
			left, right := rest.Column(0, 2, 4), rest.Column(1, 2, 4)
			p.showGroup(u, &left, orange, 1, height)
			p.showGroup(u, &right, blue, 1, height)
			rest.CutTop(max(left.Y, right.Y) - rest.Y)
		}
		p.showGroup(u, rest, loose, columns, height)
		if len(watching.lines) > 0 {
			p.showGroup(u, rest, &watching, columns, height)
		}
		p.showBans(u, rest)
	})
}

func (p *rosterPanel) teamButtons(u *gui.Context, row ui.Rect) {
	if u.Button(row.Column(0, 2, 4), "Shuffle") {
		p.session.Act(protocol.ShuffleTeams)
	}
	u.Tooltip("Deal the people to the two teams by chance.")
	if u.Button(row.Column(1, 2, 4), "Balance") {
		p.session.Act(protocol.BalanceTeams)
	}
	u.Tooltip("Deal the people so that the teams are equally strong, by how they have been playing.")
}

// cut takes a row off the top of a list, however long that has become.
func cut(list *ui.Rect, height float64) ui.Rect {
	list.Y += height
	return ui.Box(list.X, list.Y-height, list.W, height)
}

func (p *rosterPanel) showGroup(u *gui.Context, list *ui.Rect, g *group, columns int, height float64) {
	if g.title != "" {
		heading := cut(list, groupHeading).InsetXY(4, 0)
		if u.Text(g.title, heading, ui.Heading.Sized(14).In(g.ink)); g.bots > 0 {
			u.Text("+ "+gui.Count(g.bots, "bot"), heading, ui.Caption.Sized(12).Aligned(ui.Right))
		}
	}
	for lines := range slices.Chunk(g.lines, columns) {
		row := cut(list, height)
		row.H--
		for i, l := range lines {
			r := row.Column(i, columns, 4)
			if u.Choice(r, fmt.Sprint("member ", l.member.ID, " ", l.seat), l.member.ID == p.session.Room().Self).Activated {
				p.picked = &l
			}
			p.showLine(u, r.InsetXY(6, 0), &l)
		}
	}
}

func (p *rosterPanel) showLine(u *gui.Context, r ui.Rect, l *line) {
	room, name, style := p.session.Room(), l.member.Name, ui.Label.Sized(min(15, r.H-6))
	var seat protocol.Seated
	if at := r.CutLeft(16).Centre(); l.seat < 0 {
		u.Ring(at, 4, 2, ui.Muted)
	} else {
		seat, name = l.member.Seats[l.seat], l.member.Seats[l.seat].Name
		team := levels.NoTeam
		if shown := p.session.Scene(); shown.World != nil && shown.World.HasTeams() {
			team = shown.Current.Cars[seat.Car].Team
		}
		badge(u, at, team, seat.Colour)
	}
	roomy := r.W > 220
	tag := func(text string, ink color.NRGBA) {
		if style := gui.Tag.Sized(11).In(ink); text != "" {
			u.Text(text, r.CutRight(u.Measure(text, style)+5), style)
		}
	}
	switch word, ink := statusTag(&l.member, seat.Idle, room.Lobby.Open); {
	case word == readyTag && !roomy:
		at := r.CutRight(14).Centre()
		u.Polyline(2, ink, ui.Pt(at.X-4, at.Y), ui.Pt(at.X-1, at.Y+4), ui.Pt(at.X+5, at.Y-5))
	case word != notReadyTag || roomy:
		tag(word, ink)
	}
	if i := slices.IndexFunc(room.Cup.Standings, func(s scene.Standing) bool { return s.Car == seat.Car }); i >= 0 && l.seat >= 0 {
		tag(fmt.Sprint(room.Cup.Standings[i].Total()), ui.Cyan)
	}
	if seat.Handicap > 0 {
		tag(fmt.Sprint("H", seat.Handicap), ui.Amber)
	}
	if l.seat == 0 && room.Lobby.Stakes && l.member.Stake > 0 {
		showStake(u, r.CutRight(24).Centred(20, 14), l.member.Stake)
	}
	if roomy && l.seat >= 0 {
		tag(gui.Named(seat.Model)+"  ", ui.Muted)
	}
	if l.member.Presence == protocol.Dropped || seat.Idle {
		style = style.In(ui.Muted)
	}
	u.Text(name, r.InsetXY(3, 0), style)
}

func (p *rosterPanel) showBans(u *gui.Context, list *ui.Rect) {
	if !p.session.InCharge() {
		return
	}
	for i, name := range p.session.Room().Banned {
		r := cut(list, tallestRow).InsetXY(0, 1)
		if u.Choice(r, fmt.Sprint("ban ", i, name), false).Activated {
			p.session.Control(protocol.Control{Action: protocol.Unban, Value: uint8(i)})
		}
		r = r.InsetXY(10, 0)
		u.Text("BANNED: LIFT", r.CutRight(110), gui.Tag.In(ui.Danger))
		u.Text(name, r, ui.Label.Sized(15).In(ui.Muted))
	}
}

const readyTag, notReadyTag = "READY", "NOT READY"

// statusTag returns the word beside a name.
func statusTag(m *protocol.Member, idle, waiting bool) (string, color.NRGBA) {
	switch {
	case m.Presence == protocol.Dropped:
		return "LOST", ui.Danger
	case m.Presence == protocol.Downloading:
		return "LOADING", ui.Cyan
	case m.InCharge:
		return "HOST", ui.Amber
	case idle:
		return "AWAY", ui.Muted
	case !waiting || len(m.Seats) == 0:
		return "", ui.Muted
	case m.Ready:
		return readyTag, ui.Success
	}
	return notReadyTag, ui.Muted
}

// badge draws a car's sign as the HUD does: a triangle for Orange, a disc for Blue, and otherwise a diamond in its paint.
func badge(u *gui.Context, at ui.Point, team levels.Team, paint uint8) {
	fill, corners := paintColour(render.TeamPaint(team)), 3
	switch team {
	case levels.Blue:
		corners = 16
	case levels.NoTeam:
		fill, corners = paintColour(render.PaintOf(paint)), 4
	}
	points := make([]ui.Point, corners)
	for i := range points {
		points[i] = at.Towards((2*float64(i)/float64(corners)-0.5)*math.Pi, 6+6/float64(corners))
	}
	u.Polygon(fill, points...)
}

func paintColour(paint render.Paint) color.NRGBA { return color.NRGBA(paint.Body.Colour()) }

// showStake marks a member of the roster who bets.
func showStake(u *gui.Context, r ui.Rect, stake int) {
	u.Chamfer(r, 4, ui.Amber)
	u.Text(fmt.Sprint(stake), r, ui.Label.Sized(12).In(ui.Ink).Aligned(ui.Centre))
}
