package screens

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
)

// connectingScreen waits for a match to be ready. If it fails, the screen before comes back with the reason.
type connectingScreen struct {
	// starting gives the match, unless that came from the command line.
	starting *task[*match.Match]
	match    *match.Match
}

// launch starts a match beside the window, with the players as they are now.
func (a *app) launch(start func(match.Machine, match.Party) (*match.Match, error)) {
	machine, party := a.Machine, match.Party{Seats: a.party.seats(&a.Settings)}
	a.open(&connectingScreen{starting: startTask(func() (*match.Match, error) { return start(machine, party) })})
}

// plan returns the match that was set up last.
func (a *app) plan() match.Plan {
	setUp := a.Settings.Match
	plan := match.Plan{
		Level: setUp.Level, Rules: setUp.Rules, Mode: &setUp.Mode, Bots: setUp.Bots, Skill: setUp.Skill,
		MaxCars: match.RoomFor(setUp.Bots + a.party.size()),
	}
	if setUp.Minutes != profile.ByMode {
		plan.TimeLimit = new(time.Duration(setUp.Minutes) * time.Minute)
	}
	if setUp.Score != profile.ByMode {
		plan.ScoreLimit = &setUp.Score
	}
	return plan
}

func (a *app) playAlone() {
	plan := a.plan()
	a.launch(func(machine match.Machine, party match.Party) (*match.Match, error) {
		return machine.Alone(plan, party)
	})
}

func (a *app) host(hosting match.Hosting) {
	plan := a.plan()
	plan.WarmUp = match.HostWarmUp
	a.launch(func(machine match.Machine, party match.Party) (*match.Match, error) {
		return machine.Host(plan, hosting, party)
	})
}

func (a *app) join(address, password string, spectate bool) {
	a.launch(func(machine match.Machine, party match.Party) (*match.Match, error) {
		if party.Password = password; spectate {
			party.Seats = nil
		}
		ctx, cancel := context.WithTimeout(a.ctx, 10*time.Second)
		defer cancel()
		return machine.Join(ctx, address, party)
	})
}

func (s *connectingScreen) update(a *app) {
	status := s.status()
	switch {
	case status.Err != nil && s.starting == nil:
		a.quit() // the command that started the match reports it
	case status.Err != nil:
		s.cancel(a)
		a.tell(headline(status.Err), status.Err)
	case status.Stage == client.Playing:
		a.enter(s.match)
	default:
		s.describe(a, status)
	}
}

func (s *connectingScreen) status() client.Status {
	if s.match == nil && s.starting.done() {
		if s.starting.err != nil {
			return client.Status{Err: s.starting.err}
		}
		s.match = s.starting.value
	}
	if s.match == nil {
		return client.Status{Stage: client.Waiting}
	}
	return s.match.Status()
}

func (s *connectingScreen) cancel(a *app) {
	if s.match != nil {
		s.match.Close()
	} else {
		s.starting.abandon((*match.Match).Close)
	}
	a.back()
}

func (s *connectingScreen) describe(a *app, status client.Status) {
	u := a.ui
	a.dim()
	box := u.Bounds().Centred(460, 196)
	u.Panel(box)
	box = box.Inset(ui.Pad + ui.Gap)

	title, detail := "GETTING READY", "Setting up the match."
	switch {
	case status.Stage == client.Downloading:
		title, detail = "DOWNLOADING", fmt.Sprintf("Fetching the level from the host: %.0f%%", 100*status.Progress)
	case status.Stage == client.Connecting && s.match.Role == match.Guest:
		title, detail = "CONNECTING", "Waiting for the host to answer."
	}
	head := box.CutTop(60)
	spinner := head.CutLeft(60).Centre()
	u.Ring(spinner, 20, 4, ui.Steel)
	u.Arc(spinner, 20, u.Seconds()*6, math.Pi*0.6, 4, ui.Amber)
	head.CutLeft(ui.Pad)
	u.Text(title, head.CutTop(36), ui.Title.Sized(28))
	u.Text(detail, head, ui.Body.In(ui.Muted))
	if status.Stage == client.Downloading {
		u.Bar(ui.Box(box.X, box.Y+ui.Pad, box.W, 12), status.Progress, ui.Cyan)
	}
	row := box.CutBottom(ui.RowHeight)
	if u.Button(row.CutRight(140), "Cancel") || u.Take(ui.Back) {
		s.cancel(a)
	}
}
