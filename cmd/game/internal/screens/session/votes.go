package session

import (
	"fmt"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// Ballot shows the matches that could be next, side by side.
func (s *Session) Ballot(u *gui.Context, r ui.Rect) {
	room := &s.room
	u.Disabled = len(s.Self().Seats) == 0
	for i, option := range room.Ballot {
		card := r.Column(i, len(room.Ballot), ui.Gap)
		if u.Choice(card, fmt.Sprint("option ", i), i == room.Voted).Activated {
			s.Match.Do(func(c *client.Client) { c.Vote(i) })
		}
		card = card.InsetXY(12, 5)
		// The count shares the lower line, which leaves the upper to the level's name.
		lower := card.CutBottom(16)
		if !s.Solo() {
			u.Text(fmt.Sprint(option.Votes), lower.CutRight(16), ui.Title.Sized(17).In(ui.Mix(ui.Edge, ui.Cyan, min(1, float64(option.Votes)))).Aligned(ui.Right))
		}
		title, note := strings.ToUpper(option.Level), option.Mode.Info().Title
		if i == 0 {
			title, note = "REMATCH", option.Level
		}
		u.Text(note, lower, ui.Caption.Sized(12))
		u.Text(title, card, ui.Heading.Sized(17))
	}
	u.Disabled = false
}

// PollHeight is the room that KickPoll needs.
const PollHeight = 84

// KickPoll shows the vote to kick, if there is one, and reads its keys.
func (s *Session) KickPoll(u *gui.Context, r ui.Rect) {
	room := &s.room
	poll := room.Poll
	if poll.Target == protocol.Nobody {
		return
	}
	u.Chamfer(r, 10, ui.Ink)
	u.ChamferFrame(r, 10, 2, ui.Danger)
	r = r.InsetXY(14, 10)
	top := r.CutTop(30)
	u.Text(gui.Countdown(room.PollEndsAt-room.Now), top.CutRight(46), ui.Caption.Aligned(ui.Right))
	u.Text("Kick "+room.Member(poll.Target).Name+"?", top, ui.Heading.Sized(18).In(ui.Paper))
	u.Text(fmt.Sprintf("%d of %d votes", poll.Yes, poll.Needed), r.CutRight(100), ui.Label.Sized(14).In(ui.Danger).Aligned(ui.Right))
	if room.Answered || poll.Target == room.Self || len(s.Self().Seats) == 0 {
		u.Text("The others are voting", r, ui.Caption)
		return
	}
	scheme := input.Keyboard
	if u.Device() == ui.Gamepad {
		scheme = input.Gamepad
	}
	yes, no := s.keys.JustPressed(input.VoteYes), s.keys.JustPressed(input.VoteNo)
	if u.Touching() {
		yes, no = u.Button(r.Column(0, 2, ui.Gap), "Yes") || yes, u.Button(r.Column(1, 2, ui.Gap), "No") || no
	} else {
		u.Prompts(ui.Pt(r.X, r.Centre().Y), gui.Prompt{s.keys.Label(scheme, input.VoteYes), "Yes"}, gui.Prompt{s.keys.Label(scheme, input.VoteNo), "No"})
	}
	if yes || no {
		s.Match.Do(func(c *client.Client) { c.VoteToKick(poll.Target, yes) })
	}
}
