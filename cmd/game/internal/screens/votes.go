package screens

import (
	"fmt"
	"strings"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// ballot shows the matches that could be next, side by side.
func (a *app) ballot(r ui.Rect) {
	u, room := a.ui, &a.session.room
	u.Disabled = len(room.Member(room.Self).Seats) == 0
	for i, option := range room.Ballot {
		card := r.Column(i, len(room.Ballot), ui.Gap)
		if u.Choice(card, fmt.Sprint("option ", i), i == room.Voted).Activated {
			a.session.Do(func(c *client.Client) { c.Vote(i) })
		}
		card = card.InsetXY(12, 5)
		if a.session.Role != match.Solo {
			u.Text(fmt.Sprint(option.Votes), card.CutRight(26), ui.Title.Sized(22).In(ui.Mix(ui.Edge, ui.Cyan, min(1, float64(option.Votes)))).Aligned(ui.Right))
		}
		title, note := strings.ToUpper(option.Level), modeName(option.Mode)
		if i == 0 {
			title, note = "REMATCH", option.Level
		}
		u.Text(note, card.CutBottom(16), ui.Caption.Sized(12))
		u.Text(title, card, ui.Heading.Sized(17))
	}
	u.Disabled = false
}

const pollHeight = 84

// kickPoll shows the vote to kick, if there is one, and reads its keys.
func (a *app) kickPoll(r ui.Rect) {
	u, room := a.ui, &a.session.room
	poll := room.Poll
	if poll.Target == protocol.Nobody {
		return
	}
	u.Chamfer(r, 10, ui.Ink)
	u.ChamferFrame(r, 10, 2, ui.Danger)
	r = r.InsetXY(14, 10)
	top := r.CutTop(30)
	u.Text(seconds(room.PollEndsAt-room.Now), top.CutRight(46), ui.Caption.Aligned(ui.Right))
	u.Text("Kick "+room.Member(poll.Target).Name+"?", top, ui.Heading.Sized(18).In(ui.Paper))
	u.Text(fmt.Sprintf("%d of %d votes", poll.Yes, poll.Needed), r.CutRight(100), ui.Label.Sized(14).In(ui.Danger).Aligned(ui.Right))
	if room.Answered || poll.Target == room.Self || len(room.Member(room.Self).Seats) == 0 {
		u.Text("The others are voting", r, ui.Caption)
		return
	}
	scheme := input.Keyboard
	if u.Device() == ui.Gamepad {
		scheme = input.Gamepad
	}
	a.prompts(ui.Pt(r.X, r.Centre().Y), prompt{a.labelOf(scheme, input.VoteYes), "Yes"}, prompt{a.labelOf(scheme, input.VoteNo), "No"})
	yes, no := a.pressed(input.VoteYes), a.pressed(input.VoteNo)
	if yes || no {
		a.session.Do(func(c *client.Client) { c.VoteToKick(poll.Target, yes) })
	}
}
