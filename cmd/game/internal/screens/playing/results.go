package playing

import (
	"fmt"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/cups"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/protocol"
)

// results is the buttons under the results and the standings, which the view draws.
type results struct {
	// of is the match that the rest is about.
	of *sim.World
	// standings is set while those of the cup are up, and turned once the page has been changed by hand or by the clock.
	standings, turned bool
	saved             bool
	saving            *task.Task[string]
}

// resultsGuard is how long the results show before their buttons do, so that a last shot or handbrake cannot press one.
const resultsGuard = 3 * rules.TickRate / 2

// Over reports whether the match has ended, or a cup has with none.
func (g *Game) Over() bool {
	shown := g.Scene()
	return shown.Current.Match.Phase == sim.Results || shown.Cup != nil && shown.Cup.Over()
}

// follow runs on every tick, and reports whether the standings are up.
func (r *results) follow(u *gui.Context, g *Game) bool {
	shown := g.Scene()
	if shown.World != r.of {
		*r = results{of: shown.World, saving: r.saving}
	}
	if r.saving.Done() {
		if r.saved = r.saving.Err == nil; !r.saved {
			u.Alert("The standings could not be saved", r.saving.Err)
		} else if r.saving.Value != "" {
			u.Toast(ui.Success, "SAVED", r.saving.Value)
		}
		r.saving = nil
	}
	match, waits := &shown.Current.Match, g.InCharge() && g.Room().Lobby.Waits
	if shown.Cup == nil || !g.Over() {
		r.standings, r.turned = false, false
	} else if !r.turned && (match.Phase != sim.Results || shown.Current.Tick >= match.Until && !waits) {
		r.standings, r.turned = true, true
	}
	return r.standings
}

func (r *results) update(u *gui.Context, g *Game) {
	state, screen := &g.Scene().Current, u.Bounds()
	switch age := state.Tick - state.Match.Since; {
	case state.Match.Phase == sim.Results && age <= resultsGuard:
		return
	case g.View.ShowsClip():
		skip := screen.Corner(130, 54).InsetXY(ui.Pad, 10)
		if u.Button(skip, "Skip") || u.Take(ui.Confirm) {
			g.View.SkipClip()
		}
		return
	case g.config.Part != nil:
		if u.PrimaryButton(screen.Corner(260, 80).Inset(ui.Pad), "CONTINUE") || u.Take(ui.Confirm) {
			g.Leave()
		}
		return
	case g.Scene().Cup == nil && len(g.Room().Ballot) == 0:
		return // or the focus would start on Leave
	}
	foot := screen.CutBottom(104).InsetXY(ui.Pad, ui.Gap)
	foot = foot.Centred(min(foot.W, 1000), foot.H)
	upper, lower := foot.CutTop(50), foot.CutBottom(36)
	if g.Scene().Cup != nil {
		r.cupButtons(u, g, upper, &lower)
	} else {
		g.Ballot(u, upper)
		if g.InCharge() && !g.Solo() && (u.Button(cutButton(&lower, 150), "Next match") || u.Take(ui.Confirm)) {
			g.Act(protocol.Proceed)
		}
	}
	if g.Match.Room() == nil && state.Match.Phase == sim.Results { // a host has the recording already
		g.config.ReplayCopy.button(u, g, cutButton(&lower, 170))
	}
	if toLobby := r.standings && g.InCharge() && g.Scene().Cup.Over(); !g.Solo() && !toLobby && u.Button(cutButton(&lower, 110), "Lobby") {
		g.config.OpenLobby()
	}
	if u.Button(cutButton(&lower, 110), "Leave") {
		u.Open(&pauseScreen{g})
		g.GuardExit(u, g.config.Leave)
	}
	u.Text(g.wait(), lower, ui.Label.Sized(15).In(ui.Cyan).Outlined())
}

func cutButton(row *ui.Rect, width float64) ui.Rect {
	defer row.CutRight(ui.Gap)
	return row.CutRight(width)
}

// wait says what the next match waits for.
func (g *Game) wait() string {
	room, state := g.Room(), &g.Scene().Current
	left := (state.Match.Until - state.Tick).Duration()
	if room.Lobby.StartsIn > 0 {
		left = room.StartsAt - room.Now
	}
	switch waits := room.Lobby.Waits || left < -time.Second; {
	case waits && g.Solo():
		return ""
	case waits && g.InCharge():
		return "Waiting for you"
	case waits:
		return "Waiting for the host"
	}
	return "Going on in " + gui.Countdown(left)
}

func (r *results) cupButtons(u *gui.Context, g *Game, upper ui.Rect, lower *ui.Rect) {
	cup := &g.Room().Cup
	label, next := "NEXT ROUND", ""
	switch {
	case cup.Played < len(cup.Rounds):
		round := cup.Rounds[cup.Played]
		next = fmt.Sprintf("Round %d of %d:  %s on %s", cup.Played+1, len(cup.Rounds), round.Mode.Info().Title, round.Level)
	case g.Solo():
		label = "PLAY IT AGAIN"
	default:
		label = "TO THE LOBBY"
	}
	main := upper.CutRight(240).InsetXY(0, 3)
	switch hasResults := g.Scene().Current.Match.Phase == sim.Results; {
	case !r.standings:
		if u.PrimaryButton(main, "STANDINGS") || u.Take(ui.Confirm) {
			r.standings, r.turned = true, true
		}
	case g.InCharge():
		if u.PrimaryButton(main, label) || u.Take(ui.Confirm) {
			g.Act(protocol.Proceed)
		}
	case hasResults:
		r.standings = !u.Button(main, "This round's results")
	}
	u.Text(next, upper, ui.Heading.Sized(19).In(ui.Paper).Outlined())

	label = "Save standings"
	if r.saved {
		label = "Standings saved"
	}
	u.Disabled = r.saved || r.saving != nil
	if u.Button(cutButton(lower, 160), label) {
		name, data, save := cups.CSVName(cup, time.Now()), cups.CSV(cup), g.config.SaveStandings
		r.saving = task.Start(func() (string, error) { return save(name, data) })
	}
	u.Disabled = false
}
