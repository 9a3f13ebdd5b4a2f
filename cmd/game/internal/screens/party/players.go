package party

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// playersScreen is where up to four people each join with a device, and choose with it who they are and what they drive.
type playersScreen struct {
	*Party
	// naming is the name that is being typed, or nil.
	naming *string
}

// By default a gamepad joins with A and leaves with B, and a keyboard joins with up.
var (
	joinAction = [input.SchemeCount]input.Action{input.Accelerate, input.Accelerate, input.Handbrake}
	upAction   = [input.SchemeCount]input.Action{input.Accelerate, input.Accelerate, input.AimUp}
	downAction = [input.SchemeCount]input.Action{input.Brake, input.Brake, input.AimDown}
)

// cardRow is one choice on a player's card.
type cardRow struct {
	label, value string
	// change is given −1 or 1.
	change func(step int)
}

func (s *playersScreen) rows(player int) []cardRow {
	chosen, m := s.Choices(player), &s.members[player]
	round := func(value, step, count int) int { return (value + step + count) % count }
	team := "Any"
	if m.team != levels.NoTeam {
		team = gui.Named(m.team)
	}
	return []cardRow{
		{"Car", gui.Named(*chosen.Car), func(step int) { *chosen.Car = rules.Model(round(int(*chosen.Car), step, rules.ModelCount)) }},
		{"Paint", words.Capital(render.PaintOf(uint8(*chosen.Colour)).Name), func(step int) { *chosen.Colour = round(*chosen.Colour, step, scene.Colours) }},
		{"Team", team, func(step int) { m.team = levels.Team(round(int(m.team), step, int(levels.Blue)+1)) }},
		{"", "Change name", func(int) { s.naming = chosen.Name }},
		{"", "Leave", func(int) { m.row = gone }},
	}
}

// gone is the row of a player who is leaving.
const gone = -1

func (s *playersScreen) Update(u *gui.Context) {
	// Each device works its own card here, so none moves a shared focus.
	naming := s.naming != nil
	if u.PointerOnly = !naming; u.Transition() < 1 || !naming && s.readDevices(u) {
		u.Swallow()
	}

	body, footer := u.Page("Split screen", gui.TallPage)
	for i := range scene.MaxSeats {
		card := body.Column(i, scene.MaxSeats, 2*ui.Gap)
		if i < len(s.members) {
			s.joinedCard(u, u.InPanel(card), i)
		} else {
			s.emptyCard(u, card, i)
		}
	}
	s.members = slices.DeleteFunc(s.members, func(m member) bool { return m.row == gone })
	done := u.PrimaryButton(footer.CutRight(220), "DONE")
	u.Prompts(ui.Pt(footer.X, footer.Centre().Y), gui.Prompt{"Enter", "or"}, gui.Prompt{"Start", "when everyone is in"}, gui.Prompt{"↑ ↓ ← →", "on your own card"})
	if naming {
		s.nameDialog(u)
	} else if done || u.Take(ui.Accept) || u.Take(ui.Back) || s.Keys.JustPressed(input.Menu) {
		u.Back()
	}
}

func (s *playersScreen) nameDialog(u *gui.Context) {
	done := false
	dismissed := u.Modal("Your name", 480, 190, func(body ui.Rect) {
		done = u.TextField(body.Row(), "Name", s.naming, ui.Field{Limit: profile.MaxName, Brief: true}).Entered
		done = u.PrimaryButton(body.Corner(170, 42), "DONE") || done
	})
	if done || dismissed {
		*s.naming, _ = profile.CleanName(*s.naming) // its field keeps to the limit
		s.naming = nil
	}
}

// readDevices lets players join, leave and choose, and reports whether it has used a button that the menus know too.
func (s *playersScreen) readDevices(u *gui.Context) (used bool) {
	for i := range s.members {
		m, rows := &s.members[i], s.rows(i)
		pressed := func(action input.Action) bool { return slices.Contains(s.Keys.Pressed(action), m.device) }
		scheme, pad := m.device.Scheme, m.device.Scheme == input.Gamepad
		switch {
		case pad && pressed(input.Boost) || !s.Keys.Connected(m.device):
			m.row = gone
		case pressed(upAction[scheme]):
			m.row = (m.row + len(rows) - 1) % len(rows)
		case pressed(downAction[scheme]):
			m.row = (m.row + 1) % len(rows)
		case pressed(input.SteerLeft):
			rows[m.row].change(-1)
		case pressed(input.SteerRight) || pad && pressed(input.Handbrake) || !pad && !used && rows[m.row].label == "" && inpututil.IsKeyJustPressed(ebiten.KeyEnter):
			rows[m.row].change(1)
		default:
			continue
		}
		u.Sound(ui.CueChange)
		used = true
	}
	for _, device := range s.Keys.Pressed(joinAction[:]...) {
		joined := slices.ContainsFunc(s.members, func(m member) bool { return m.device == device })
		if !joined && len(s.members) < scene.MaxSeats && slices.Contains(s.Keys.Pressed(joinAction[device.Scheme]), device) {
			s.members, used = append(s.members, member{device: device}), true
			u.Sound(ui.CueAccept)
		}
	}
	return used
}

func (s *playersScreen) joinedCard(u *gui.Context, card ui.Rect, i int) {
	const height = 30
	m, rows, seat := &s.members[i], s.rows(i), s.Seats()[i]
	u.Text(seat.Name, card.CutTop(30), ui.Title.Sized(24))
	u.Text(gui.SchemeNames[m.device.Scheme], card.CutTop(20), ui.Caption.In(ui.Cyan))
	form := card.CutBottom(float64(len(rows)) * (height + 3))
	next, on := gui.Rows(&form, height), m.row
	for n, row := range rows {
		r := next()
		if row.label == "" && u.Button(r, row.value) {
			row.change(1)
		} else if row.label != "" {
			if step := u.Stepper(r, row.label, row.value); step != 0 {
				row.change(step)
			}
		}
		if n == on {
			u.ChamferFrame(r, 6, 2, ui.Cyan)
		}
	}
	s.ShowCar(u, card.InsetXY(0, ui.Gap), i, seat)
}

func (s *playersScreen) emptyCard(u *gui.Context, card ui.Rect, i int) {
	u.Chamfer(card, 14, ui.Fade(ui.Slate, 0.6))
	u.ChamferFrame(card, 14, 1, ui.Fade(ui.Edge, 0.7))
	card = card.Inset(ui.Pad).Centred(card.W, 190)
	u.Text(fmt.Sprint("PLAYER ", i+1), card.CutTop(40), ui.Title.Sized(26).In(ui.Fade(ui.Muted, 0.7)).Aligned(ui.Centre))
	if i != len(s.members) {
		return
	}
	u.Text("Press to join", card.CutTop(40), ui.Label.In(ui.Amber).Aligned(ui.Centre))
	for scheme := range input.SchemeCount {
		taken := slices.ContainsFunc(s.members, func(m member) bool { return m.device.Scheme == scheme })
		if scheme == input.Gamepad || !taken {
			u.Prompts(ui.Pt(card.Centre().X-88, card.CutTop(32).Centre().Y), gui.Prompt{s.Keys.SlotLabel(scheme, joinAction[scheme], 0), gui.SchemeNames[scheme]})
		}
	}
}
