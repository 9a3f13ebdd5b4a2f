// Package cup is the screen on which a cup is picked, put together or resumed.
package cup

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/game/internal/cups"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/server"
)

// Config is what the screen needs, and the ways out of it.
type Config struct {
	// Home has the player's own cups and levels. It is empty if only shipped ones can be played.
	Home     profile.Folder
	Pictures *preview.Pictures
	// Party and Bots are nil in a lobby, which has its own rows for them.
	Party *party.Party
	Bots  *profile.Match
	// Start is given the cup that is chosen. So is Host, which may be nil.
	Start, Host func(*server.Cup)
}

// Screen lists the cups, and shows the rounds of one.
type Screen struct {
	Config
	entries []*entry
	chosen  *entry
	rounds  roundsPanel
	// opening is the chosen cup on its way to then.
	opening *task.Task[*server.Cup]
	then    func(*server.Cup)
}

// entry is a cup on the list.
type entry struct {
	*cups.File
	// path is empty for a shipped or a new one. progress is set for one that was cut off, and problem for one that cannot be read.
	path     string
	progress *cups.Progress
	problem  error
	changed  bool
}

// New reads the cups.
func New(c Config) *Screen {
	s := &Screen{Config: c, rounds: roundsPanel{catalogue: setup.Read(c.Home), pictures: c.Pictures}}
	broken := func(path string, err error) *entry {
		return &entry{File: &cups.File{Name: words.Stem(path)}, path: path, problem: err}
	}
	for _, path := range cups.Unfinished(c.Home) {
		if progress, err := cups.LoadProgress(path); err != nil {
			s.entries = append(s.entries, broken(path, err))
		} else {
			s.entries = append(s.entries, &entry{File: &progress.File, path: path, progress: progress})
		}
	}
	for _, name := range slices.Concat(cups.Shipped, cups.Own(c.Home)) {
		switch file, err := cups.Load(c.Home, name); {
		case err != nil:
			s.entries = append(s.entries, broken(name, err))
		case match.IsPath(name):
			s.entries = append(s.entries, &entry{File: file, path: name})
		default:
			s.entries = append(s.entries, &entry{File: file})
		}
	}
	s.chosen = s.entries[0]
	if c.Bots != nil && (c.Bots.Mode.Info().Apart || c.Bots.Mode.Info().Together) {
		// The last match had no opponents, and a cup needs some.
		c.Bots.Level, c.Bots.Mode, c.Bots.Bots = profile.Defaults().Match.Level, levels.Deathmatch, profile.Defaults().Match.Bots
	}
	return s
}

// Update implements gui.Screen.
func (s *Screen) Update(u *gui.Context) {
	body, footer := u.Page("Cups", gui.TallPage)
	s.rounds.catalogue.Survey()
	s.buttons(u, &footer)
	list, rest := gui.Split(body, 0.24)
	s.list(u, u.InPanel(list))
	if s.Party != nil {
		form := u.InPanel(rest.CutRight(max(250, rest.W*0.33)))
		rest.CutRight(2 * ui.Gap)
		row := gui.Rows(&form, 34)
		setup.BotRows(u, row, s.Bots)
		s.Party.Rows(u, row)
		s.Party.Show(u, form)
	}
	s.describe(u, u.InPanel(rest))
	if u.BackButton(&footer); s.rounds.editing != nil {
		s.chosen.changed = s.rounds.dialog(u, s.chosen.File) || s.chosen.changed
	}

	if opened := s.opening; opened.Done() {
		if s.opening = nil; opened.Err != nil {
			u.Alert("This cup cannot be played", opened.Err)
		} else {
			s.then(opened.Value)
		}
	}
}

func (s *Screen) buttons(u *gui.Context, footer *ui.Rect) {
	label := "START"
	switch {
	case s.opening != nil:
		label = "OPENING…"
	case s.chosen.progress != nil:
		label = "RESUME"
	case s.Party == nil:
		label = "CHOOSE"
	}
	u.Disabled = s.opening != nil || s.chosen.problem != nil || len(s.chosen.Round) == 0
	if u.PrimaryButton(footer.CutRight(220), label) || !u.Disabled && s.rounds.editing == nil && u.Take(ui.Confirm) {
		s.open(s.Start)
	}
	footer.CutRight(2 * ui.Gap)
	if s.Host != nil && u.Button(footer.CutRight(190).InsetXY(0, 3), "Host for friends") {
		s.open(s.Host)
	}
	u.Disabled = false
}

func (s *Screen) open(then func(*server.Cup)) {
	file := *s.chosen.File
	file.Name, file.Round = cmp.Or(levels.CleanName(file.Name), newName), slices.Clone(file.Round)
	open := file.Open
	if s.chosen.progress != nil {
		open = s.chosen.progress.Open
	}
	s.opening, s.then = task.Start(open), then
}

const newName = "My cup"

func (s *Screen) list(u *gui.Context, panel ui.Rect) {
	if u.Button(panel.CutBottom(34), "New cup") {
		s.chosen = &entry{File: &cups.File{Name: newName}, changed: true}
		s.entries = append(s.entries, s.chosen)
		s.rounds.add(s.chosen.File)
	}
	panel.CutBottom(ui.Gap)
	u.Scroll(panel, "cups", func(rows *ui.Rect) {
		for i, e := range s.entries {
			row := gui.Rows(rows, 46)()
			if u.Choice(row, fmt.Sprint("cup ", i), e == s.chosen).Activated {
				s.chosen = e
			}
			note, style := gui.Count(len(e.Round), "round"), ui.Caption.Sized(12)
			switch {
			case e.problem != nil:
				note, style = "Cannot be read", style.In(ui.Danger)
			case e.progress != nil:
				note, style = fmt.Sprintf("Unfinished: %d of %d played", e.progress.Played, len(e.Round)), style.In(ui.Amber)
			case e.changed:
				note += ", not saved"
			}
			row = row.InsetXY(10, 5)
			u.Text(note, row.CutBottom(15), style)
			u.Text(e.Name, row, ui.Label)
		}
	})
}

func (s *Screen) describe(u *gui.Context, panel ui.Rect) {
	switch e := s.chosen; {
	case e.problem != nil:
		u.Heading(&panel, "THIS CUP CANNOT BE READ", "")
		u.Paragraph(e.problem.Error(), panel, ui.Body.Sized(14).In(ui.Danger))
	case e.progress != nil:
		s.describeProgress(u, panel, e)
	default:
		top := panel.CutTop(34)
		u.Disabled = s.Home == "" || !e.changed || len(e.Round) == 0
		if u.Button(top.CutRight(80), "Save") {
			s.save(u, e)
		}
		u.Disabled = false
		top.CutRight(ui.Gap)
		e.changed = u.TextField(top, "", &e.Name, ui.Field{Hint: "The cup's name", Limit: 32}).Changed || e.changed
		u.Text(cmp.Or(e.Description, "Pick a round to change it."), panel.CutTop(30).InsetXY(2, 0), ui.Body.Sized(14).In(ui.Cyan))
		s.rounds.list(u, panel, e.File, 0, true)
	}
}

func (s *Screen) describeProgress(u *gui.Context, panel ui.Rect, e *entry) {
	top := panel.CutTop(34)
	if u.Button(top.CutRight(100), "Forget it") {
		u.Confirm("Forget "+e.Name+"?", "Its points are thrown away.", "Forget it", func() {
			if err := cups.Forget(e.path); err != nil {
				u.Alert("It could not be removed", err)
				return
			}
			s.entries = slices.DeleteFunc(s.entries, func(other *entry) bool { return other == e })
			s.chosen = s.entries[0]
		})
	}
	u.Text(strings.ToUpper(e.Name), top, ui.Heading)
	var leaders []string
	for _, entrant := range e.progress.Entrants[:min(3, len(e.progress.Entrants))] {
		leaders = append(leaders, fmt.Sprint(entrant.Name, " ", entrant.Total()))
	}
	u.Text(strings.Join(leaders, ",  "), panel.CutTop(30).InsetXY(2, 0), ui.Body.Sized(14).In(ui.Cyan))
	u.Text("If a guest has taken over as host, join them instead.", panel.CutBottom(22), ui.Caption)
	s.rounds.list(u, panel, e.File, e.progress.Played, false)
}

// save writes a cup among the player's own. It asks before it replaces another.
func (s *Screen) save(u *gui.Context, e *entry) {
	e.Name = cmp.Or(levels.CleanName(e.Name), newName)
	path := cmp.Or(e.path, e.PathIn(s.Home))
	write := func() {
		if err := datafile.Save(path, e.Encode(filepath.Dir(path))); err != nil {
			u.Alert("The cup could not be saved", err)
			return
		}
		s.entries = slices.DeleteFunc(s.entries, func(other *entry) bool { return other != e && other.path == path })
		e.path, e.changed = path, false
		u.Toast(ui.Success, "SAVED", path)
	}
	if e.path == "" && slices.Contains(cups.Own(s.Home), path) {
		u.Confirm("Replace "+e.Name+"?", "You have a cup of that name already.", "Replace it", write)
	} else {
		write()
	}
}
