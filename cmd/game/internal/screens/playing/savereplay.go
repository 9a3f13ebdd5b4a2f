package playing

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
)

// ReplayCopy is a guest's copy of a match, on its way from the host to the saved replays.
type ReplayCopy struct {
	Library *replay.Library
	// Download is set in a browser, whose library ends with the page.
	Download func(name string, data []byte)

	// from is the game that is being asked, and of the match. fetch is pending until the copy has arrived.
	from   *Game
	of     *sim.World
	fetch  client.Fetch
	saving *task.Task[struct{}]
	// outcome is shown for a while, since the next match may have begun by then.
	outcome   string
	failed    bool
	outcomeAt float64
}

// button lets a guest ask for the match's recording. It has a key of its own, for when the others are the car's.
func (c *ReplayCopy) button(u *gui.Context, g *Game, r ui.Rect) {
	world := g.Scene().World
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
	pressed := !u.WantsKeys() && inpututil.IsKeyJustPressed(ebiten.KeyR) || gui.PadPressed(ebiten.StandardGamepadButtonRightLeft)
	u.Disabled = busy
	if (u.Button(r, label) || pressed) && !busy {
		*c = ReplayCopy{Library: c.Library, Download: c.Download, from: g, of: world, fetch: client.Fetch{Pending: true}}
		g.Match.Do((*client.Client).FetchReplay)
	}
	if u.Disabled = false; !busy && !u.Touching() {
		u.KeyCap(key, ui.Pt(r.X+8, r.Centre().Y))
	}
}

// Update sees the copy through, whatever screen is up. It reports by a banner, since a dialog would take the player's controls.
func (c *ReplayCopy) Update(u *gui.Context) {
	const shownFor = 4
	var err error
	switch {
	case c.fetch.Pending:
		c.from.Match.Do(func(guest *client.Client) { c.fetch = guest.Replay() })
		data, library := c.fetch.Data, c.Library
		if err = c.fetch.Err; data != nil {
			c.fetch.Progress, c.fetch.Data = 1, nil
			if c.Download != nil {
				c.Download("bad-sector-"+time.Now().Format("2006-01-02-150405")+replay.Extension, data)
			}
			c.saving = task.Start(func() (struct{}, error) { return struct{}{}, library.Save(data) })
		} else if !c.fetch.Pending && err == nil {
			err = client.ErrNoReplay // the match was over before the request was made
		}
	case c.saving != nil && c.saving.Done():
		err, c.saving = c.saving.Err, nil
		c.outcome, c.outcomeAt = "Watch it from the main menu", u.Seconds()
		if c.Download != nil {
			c.outcome = "If the browser holds the file back, choose Keep in its downloads" // as Chromium does over plain http
		}
	}
	if err != nil {
		c.outcome, c.outcomeAt, c.failed = words.Sentence(err.Error()), u.Seconds(), true
	}
	switch {
	case c.fetch.Pending && c.from.Scene().World != c.of:
		// The button has gone with its match, and leaving now would lose the copy.
		screen := u.Bounds()
		u.Text(fmt.Sprintf("Saving the replay… %.0f%%", 100*c.fetch.Progress), screen.CutBottom(32), ui.Label.Sized(14).Aligned(ui.Centre).Outlined())
	case c.outcome == "" || u.Seconds()-c.outcomeAt > shownFor:
	case c.failed:
		c.from.banner(u, ui.Danger, "REPLAY NOT SAVED", c.outcome)
	default:
		c.from.banner(u, ui.Success, "REPLAY SAVED", c.outcome)
	}
}
