package screens

import (
	"fmt"

	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

// stakeRow chooses how many sectors the player puts up.
func (a *app) stakeRow(r ui.Rect) {
	stake := a.Settings.Stake
	if a.session != nil {
		stake = a.session.Stake
	}
	name := func(sectors int) string {
		if sectors == 0 {
			return "Off"
		}
		return count(sectors, "sector")
	}
	if ui.Select(a.ui, r, "Stake", &stake, upTo(wager.MaxStake+1), name) {
		if a.Settings.Stake = stake; a.session != nil {
			a.session.SetStake(stake)
		}
	}
	a.ui.Tooltip("Sectors of your garage's drive, for each match. Lose, and they go bad. " + makeBelieve)
}

const assuranceHeight = 20

// stakesHeight returns the room that lobbyStakes takes.
func (s *session) stakesHeight() (height float64) {
	self := s.room.Member(s.room.Self)
	if self.Host {
		height += ui.RowHeight + ui.Gap
	}
	if s.room.Lobby.Stakes && len(self.Seats) > 0 {
		height += ui.RowHeight + ui.Gap + assuranceHeight
	}
	return height
}

// lobbyStakes lets the host allow bets, and a player make one.
func (a *app) lobbyStakes(rows *ui.Rect) {
	room := &a.session.room
	self, on := room.Member(room.Self), room.Lobby.Stakes
	if self.Host {
		if a.ui.Toggle(rows.Row(), "Play for stakes", &on) {
			a.session.Room().Do(func(s *server.Server) { s.SetStakes(on) })
		}
		a.ui.Tooltip("Each player then chooses whether to bet, and the bots do. " + makeBelieve)
	}
	if room.Lobby.Stakes && len(self.Seats) > 0 {
		a.stakeRow(rows.Row())
		a.ui.Text("Make-believe: real files are never touched.", rows.CutTop(assuranceHeight).Moved(0, -3), ui.Caption.In(ui.Cyan).Aligned(ui.Centre))
	}
}

// showStake marks a member of the roster who bets.
func showStake(u *ui.UI, r ui.Rect, stake int) {
	if stake > 0 {
		u.Chamfer(r, 4, ui.Amber)
		u.Text(fmt.Sprint(stake), r, ui.Label.Sized(12).In(ui.Ink).Aligned(ui.Centre))
	}
}

// forfeit says what leaving the seat would cost, if anything.
func (a *app) forfeit() string {
	if _, atStake := a.Book.Garage(); len(atStake) > 0 && a.session.status.Stage != client.Reconnecting {
		return "Leaving before the end loses your stake of " + count(len(atStake), "sector") + "."
	}
	return ""
}

// guardStake takes a way out of the seat, or else returns the question that comes first.
func (a *app) guardStake(exit func()) *question {
	if cost := a.forfeit(); cost != "" {
		return &question{"Forfeit your stake?", cost, "Forfeit", exit}
	}
	exit()
	return nil
}

// guardExit is guardStake for a way out of the match, on which others may depend too.
func (a *app) guardExit(exit func()) *question {
	if a.session.endsForOthers() {
		return &question{"End the match?", "You are the host, so it ends for everyone. " + a.forfeit(), "End it", exit}
	}
	return a.guardStake(exit)
}

// ownSeat returns the seat of the profile's owner, as the server has it if there is one.
func (a *app) ownSeat() protocol.Seat {
	if a.session != nil {
		if seats := a.session.room.Member(a.session.room.Self).Seats; len(seats) > 0 {
			return seats[0].Seat
		}
	}
	return a.party.seats(&a.Settings)[0]
}

func hornOf(look wager.Look) sound.Name {
	if look.BrokenHorn {
		return sound.HornBroken
	}
	return sound.Horn
}

// followHorns sounds the player's horn at a press, and plays those that the server has told of since a room.
func (s *session) followHorns(a *app, was *client.Room) {
	if a.driving() && a.pressed(input.Horn) {
		s.Do((*client.Client).Honk)
	}
	now := s.view.Scene()
	for car, honks := range s.room.Honks {
		if honks != was.Honks[car] && now.Current.Cars[car].Alive() {
			a.sound.PlayAt(hornOf(now.Players[car].Look), sound.Point(render.VecOf(now.Current.Cars[car].Pos)), 1)
		}
	}
}
