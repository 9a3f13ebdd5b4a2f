package ladder

import (
	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// event is one that is being played.
type event struct {
	hub     *HubScreen
	index   int
	offer   ladder.Offer
	referee *ladder.Referee
	// outcome is nil until it is settled.
	outcome *ladder.Outcome
	met     bool
}

func (e *event) launch() {
	plan, referee := e.hub.Plan(&e.offer)
	car := e.hub.Car
	e.referee = referee
	part := &session.Part{Exit: "GIVE UP", Cost: "It counts as last place, with no prize.", Begin: e.begin, Follow: e.follow, Closed: e.closed}
	if staked := e.hub.AtStake(); len(staked) > 0 {
		part.Cost += " You lose your stake of " + gui.Count(len(staked), "sector") + "."
	}
	e.hub.Launch(part, func(machine match.Machine, players match.Party) (*match.Match, error) {
		level, err := levels.Open(plan.Level)
		if err != nil {
			return nil, err
		}
		plan.Unsaved, referee.Arena, players.Seats[0].Model, players.Stake = level, level.Arena(), car, 0
		for i := range players.Seats {
			players.Seats[i].Team = ladder.PlayerTeam
		}
		return machine.Alone(plan, players)
	})
}

// begin writes the entry down. If that cannot be done, nothing has been paid and nothing is played.
func (e *event) begin() error {
	entered := e.hub.Clone()
	entered.Enter(e.index)
	if err := e.hub.slot.Save(entered); err != nil {
		return err
	}
	e.hub.Career = entered
	return nil
}

func (e *event) follow(u *gui.Context, game session.Game) {
	report := e.referee.Report()
	if report.Place > 0 {
		e.settle(u, report)
		return
	}
	contract := e.offer.Contract
	if !e.met && contract != nil && contract.Met(&report) {
		e.met = true
		u.Toast(ui.Success, "CONTRACT MET", contract.Text())
	}
	if match := &game.Scene().Current.Match; !game.Driving(u) || match.Phase > sim.Countdown || match.Round > 1 {
		return
	}
	top := u.Bounds().H * 0.62
	if contract != nil {
		top = u.Banner(top, ui.Amber, "CONTRACT", contract.Text()).Bottom() + ui.Gap
	}
	if bad := e.hub.Drive.Bad; len(bad) > 0 {
		u.Banner(top, ui.Danger, "CORRUPTED", programsIn(bad)+" will run badly")
	}
}

func (e *event) settle(u *gui.Context, report ladder.Report) {
	if e.outcome == nil {
		e.outcome = e.hub.Settle(report)
		e.hub.store(u)
	}
}

func (e *event) closed(u *gui.Context) {
	e.settle(u, e.referee.Report())
	e.hub.today = todayTab{}
	u.Open(e.hub.slots)
	u.Open(e.hub)
	u.Open(&debriefScreen{hub: e.hub, outcome: e.outcome})
}
