package screens

import (
	"fmt"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
)

// replayCopy is a guest's copy of a match, on its way from the host to the saved replays.
type replayCopy struct {
	// from is the session that is being asked, and of the match. fetch is pending until the copy has arrived.
	from   *session
	of     *sim.World
	fetch  client.Fetch
	saving *task.Task[struct{}]
	// outcome is shown for a while, since the next match may have begun by then.
	outcome   string
	failed    bool
	outcomeAt float64
}

// saveReplayButton lets a guest ask for the match's recording. It has a key of its own, for when the others are the car's.
func (a *app) saveReplayButton(r ui.Rect) {
	u, c, world := a.ui, &a.replayCopy, a.session.view.Scene().World
	label, key := "Save replay", "R"
	if u.Device() == ui.Gamepad {
		key = "X"
	}
	busy := c.fetch.Pending || c.saving != nil
	switch {
	case busy:
		label = fmt.Sprintf("Saving… %.0f%%", 100*c.fetch.Progress)
	case c.of == world && !c.failed:
		label, busy = "Replay saved", true
	}
	pressed := !u.WantsKeys() && inpututil.IsKeyJustPressed(ebiten.KeyR) || slices.ContainsFunc(ebiten.AppendGamepadIDs(nil), func(id ebiten.GamepadID) bool {
		return inpututil.IsStandardGamepadButtonJustPressed(id, ebiten.StandardGamepadButtonRightLeft)
	})
	u.Disabled = busy
	if (u.Button(r, label) || pressed) && !busy {
		*c = replayCopy{from: a.session, of: world, fetch: client.Fetch{Pending: true}}
		a.session.Do((*client.Client).FetchReplay)
	}
	if u.Disabled = false; !busy {
		u.KeyCap(key, ui.Pt(r.X+8, r.Centre().Y))
	}
}

// update sees the copy through, whatever screen is up. It reports by a banner, since a dialog would take the player's controls.
func (c *replayCopy) update(a *app) {
	const shownFor = 4
	var err error
	switch {
	case c.fetch.Pending:
		c.from.Do(func(guest *client.Client) { c.fetch = guest.Replay() })
		data := c.fetch.Data
		if err = c.fetch.Err; data != nil {
			c.fetch.Progress, c.fetch.Data = 1, nil
			c.saving = task.Start(func() (struct{}, error) { return struct{}{}, a.Replays.Save(data) })
		} else if !c.fetch.Pending && err == nil {
			err = client.ErrNoReplay // the match was over before the wish was made
		}
	case c.saving != nil && c.saving.Done():
		err, c.saving = c.saving.Err, nil
		c.outcome, c.outcomeAt = "Watch it from the main menu", a.ui.Seconds()
	}
	if err != nil {
		c.outcome, c.outcomeAt, c.failed = words.Sentence(err.Error()), a.ui.Seconds(), true
	}
	switch {
	case c.fetch.Pending && c.from.view.Scene().World != c.of:
		// The button has gone with its match, and leaving now would lose the copy.
		screen := a.ui.Bounds()
		a.ui.Text(fmt.Sprintf("Saving the replay… %.0f%%", 100*c.fetch.Progress), screen.CutBottom(32), ui.Label.Sized(14).Aligned(ui.Centre).Outlined())
	case c.outcome == "" || a.ui.Seconds()-c.outcomeAt > shownFor:
	case c.failed:
		a.banner(ui.Danger, "REPLAY NOT SAVED", c.outcome)
	default:
		a.banner(ui.Success, "REPLAY SAVED", c.outcome)
	}
}
