package lobby

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
)

// matchPanel shows what is played. While the lobby is open, the host can change it.
type matchPanel struct {
	session  *session.Session
	pictures *preview.Pictures
	newForm  func() *hostForm
	// form is nil for anybody who cannot.
	form *hostForm
}

func (p *matchPanel) pending() bool { return p.form != nil && p.form.unsent }

func (p *matchPanel) update(u *gui.Context, panel ui.Rect) {
	rows := 7.0 * factHeight
	if !p.session.Room().Lobby.Open || !p.session.Self().Host {
		p.form = nil
	} else if rows = 9*(formRow+3) - 3; p.form == nil {
		p.form = p.newForm()
	}
	p.showLevel(u, panel.CutTop(max(panel.H-rows-ui.Gap, 76)))
	panel.CutTop(ui.Gap)
	if p.form == nil {
		p.showFacts(u, panel)
		return
	}
	u.Scroll(panel, "choices", func(rows *ui.Rect) { p.form.update(u, rows) })
}

// showLevel shows the level, or how its download goes.
func (p *matchPanel) showLevel(u *gui.Context, r ui.Rect) {
	announced, level := &p.session.Room().Match, p.session.Scene().Level
	if status := p.session.Status(); status.Stage == client.Downloading {
		u.Fill(r, ui.Ink)
		u.Bar(r.Centred(r.W*0.7, 12).Moved(0, -22), status.Progress, ui.Cyan)
	} else if level != nil {
		p.pictures.Level(u, r, level)
		preview.Credits(u, ui.Box(r.X, r.Y, r.W, r.H-captionText), level)
	}
	caption := r.CutBottom(64)
	u.Gradient(caption, ui.Fade(ui.Ink, 0), ui.Fade(ui.Ink, 0.95))
	caption = caption.InsetXY(8, 4)
	u.Text(announced.Settings.Mode.Info().Goal, caption.CutBottom(20), ui.Body.Sized(13).In(ui.Cyan).Outlined())
	u.Text(strings.ToUpper(announced.LevelName), caption.CutBottom(26), ui.Title.Sized(22).Outlined())
}

// captionText is the height of the level's name and the mode's goal.
const captionText = 48

const factHeight, formRow = 32, 34

func (p *matchPanel) showFacts(u *gui.Context, rows ui.Rect) {
	room := p.session.Room()
	set, rulesName := room.Match.Settings, ""
	if world := p.session.Scene().World; world != nil {
		rulesName = world.Rules.Name
	}
	for _, fact := range [][2]string{
		{"Mode", set.Mode.Info().Title},
		{"Rules", rulesName},
		{"Time limit", setup.TimeLimitName(set.TimeLimit.Duration())},
		{"Score limit", setup.LimitName(set.ScoreLimit, 0, set.Mode.Info().Point)},
		{"Bots", strconv.Itoa(room.Lobby.Bots)},
		{"Skill", gui.Named(room.Lobby.Skill)},
		{"Netcode", setup.NetcodeNames[room.Match.Netcode]},
	} {
		row := rows.CutTop(factHeight).InsetXY(ui.Gap, 0)
		u.Fill(ui.Box(row.X, row.Y, row.W, 1), ui.Steel)
		u.Text(fact[0], row.CutLeft(110), ui.Body.Sized(15).In(ui.Muted))
		u.Text(fact[1], row, ui.Label.Sized(15).Aligned(ui.Right))
	}
}

// hostForm is the host's choices. They go to the server once the host has stopped changing them.
type hostForm struct {
	room      *match.Room
	catalogue *setup.Catalogue
	// players is how many play at this machine, and saved keeps the choices for next time.
	players int
	saved   *profile.Match
	// draft is what the form shows, and inForce what the server has.
	draft, inForce profile.Match
	changedAt      float64
	unsent         bool
	choices        server.Choices
	// givenRules are those that the match was started with, which may be in no file.
	givenRules *rules.Rules
}

// debounce is how long a choice must stand, in seconds, so that stepping through the levels does not load each for everybody.
const debounce = 0.5

func newHostForm(room *match.Room, catalogue *setup.Catalogue, players int, saved *profile.Match) *hostForm {
	f := &hostForm{room: room, catalogue: catalogue, players: players, saved: saved}
	var stage server.Stage
	f.room.Do(func(s *server.Server) { stage, f.givenRules, f.choices = s.Stage(), s.Rules(), s.Choices() })
	f.draft = profile.Match{Mode: stage.Mode, Bots: f.choices.Bots, Skill: f.choices.Skill, Minutes: profile.ByMode}
	f.draft.Score = *cmp.Or(f.choices.ScoreLimit, new(profile.ByMode))
	if f.choices.TimeLimit != nil {
		f.draft.Minutes = setup.WholeMinutes(*f.choices.TimeLimit)
	}
	f.draft.Level, f.draft.Rules = catalogue.Include(stage.Level, stage.Mode, f.givenRules)
	f.inForce = f.draft
	return f
}

func (f *hostForm) update(u *gui.Context, rows *ui.Rect) {
	before, netcode := f.draft, f.choices.Netcode
	row := func() ui.Rect {
		defer rows.CutTop(3)
		return rows.CutTop(formRow)
	}
	chosen := f.catalogue.Level(f.draft.Level)
	f.catalogue.ArenaRows(u, row, &f.draft, f.players)
	f.catalogue.RulesRows(u, row, &f.draft, f.choices.TimeLimit)
	setup.BotRows(u, row, &f.draft)
	setup.NetcodeRow(u, row(), &f.choices.Netcode)
	clock := !f.choices.Hold
	toggled := u.Toggle(row(), "Start by the clock", &clock)
	u.Tooltip("The match starts by itself once the others are ready, or 45 seconds after the first has come.")
	f.choices.Hold = !clock

	if f.draft != before || toggled || f.choices.Netcode != netcode {
		f.changedAt, f.unsent = u.Seconds(), true
	}
	if f.unsent && f.draft.Level == before.Level && chosen.Done() && u.Seconds()-f.changedAt > debounce {
		f.unsent = false
		if err := f.send(chosen); err != nil {
			f.draft = f.inForce
			u.Alert("That cannot be played", err)
		}
	}
}

func (f *hostForm) send(chosen *task.Task[setup.Level]) (err error) {
	chosenRules, choices := f.givenRules, f.choices
	if f.draft.Rules != setup.AsGiven {
		chosenRules, err = rules.Open(f.draft.Rules)
	}
	if err = cmp.Or(err, chosen.Err); err != nil {
		return err
	}
	timeLimit, scoreLimit := setup.Limits(f.draft)
	if f.draft.Minutes != f.inForce.Minutes { // or a limit from the command line would be rounded
		choices.TimeLimit = timeLimit
	}
	if f.draft.Bots > f.inForce.Bots {
		choices.MaxCars = max(choices.MaxCars, match.RoomFor(f.draft.Bots+f.players))
	}
	choices.ScoreLimit, choices.Bots, choices.Skill = scoreLimit, f.draft.Bots, f.draft.Skill
	stage := server.Stage{Level: chosen.Value.Level, Mode: f.draft.Mode}
	if f.room.Do(func(s *server.Server) { err = s.Choose(stage, chosenRules, choices) }); err != nil {
		return err
	}
	if f.inForce, f.choices = f.draft, choices; f.draft.Level != setup.AsGiven && f.draft.Rules != setup.AsGiven {
		*f.saved = f.draft
	}
	return nil
}
