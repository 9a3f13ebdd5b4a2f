// Package desk is the editor's window. It lays the panels out round the map,
// gives every command its button and its key, and looks after files and test drives.
package desk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"path/filepath"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/editor/internal/document"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/mapview"
	"github.com/badsector-game/badsector/cmd/editor/internal/panels"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/cmd/editor/internal/trial"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/levels"
)

// Options say how the window starts.
type Options struct {
	Player *match.Player
	// Document is what to edit, with the Notes of its import. Without one the window starts with a choice.
	Document *document.Document
	Notes    []string
	// Listen is the address on which a level is hosted.
	Listen string
}

// desk is the ebiten.Game.
type desk struct {
	Options
	ctx  context.Context
	kit  *kit.Kit
	size image.Point

	sheet
	dialogs []*dialog
	toast   toast
	driving driving
	stamps  *panels.Stamps
	// folders holds where each kind of file was last looked for.
	folders           map[string]string
	title             string
	closing, quitting bool
}

// sheet is all that belongs to the open document.
type sheet struct {
	bench     *tools.Bench
	survey    *trial.Surveyor
	view      *mapview.View
	autosaver *document.Autosaver
	watcher   *document.Watcher
	palette   panels.Palette
	trials    panels.Trials
	problems  panels.Problems
	tab       sideTab
	// selected, held and style are the selection, the brush and the pen that the side panel last turned to.
	selected tools.Selection
	held     *levels.Tile
	style    *levels.Style
	// artFault is the fault in the level's pictures that the user has been told of.
	artFault error
}

// Run shows the window until the user closes it or ctx ends.
func Run(ctx context.Context, options Options) error {
	d, err := newDesk(ctx, options)
	if err != nil {
		return err
	}
	return d.run(d)
}

func newDesk(ctx context.Context, options Options) (*desk, error) {
	if options.Player.Home == "" {
		return nil, fmt.Errorf("there is nowhere to keep unsaved work; set BADSECTOR_HOME (%w)", errors.Join(options.Player.Problems...))
	}
	d := &desk{Options: options, ctx: ctx, kit: kit.New(), folders: map[string]string{}}
	d.stamps = panels.NewStamps(d.Player.Home, d.stampMenu)
	first := options.Document
	if first == nil {
		level, err := defaultBlank.level()
		if err != nil {
			return nil, err
		}
		first = document.New(level)
	}
	d.adopt(first, options.Notes)
	d.offerRecovery(document.Recoveries(d.Player.Home), func() {
		if options.Document == nil {
			d.start()
		}
	})
	return d, nil
}

// run opens the window on game, which is the desk or something that wraps it.
func (d *desk) run(game ebiten.Game) error {
	ebiten.SetWindowClosingHandled(true)
	err := window.Window{Title: programName, Least: image.Pt(960, 560), Otherwise: "the commands that --help lists need none"}.Run(game)
	d.stopDrive()
	d.driving.sound.Close()
	if d.quitting {
		d.autosaver.Discard()
		return err
	}
	// A signal asks no questions, so the work is kept for the next start to offer.
	return cmp.Or(err, d.autosaver.Flush())
}

const programName = "Bad Sector editor"

func (d *desk) document() *document.Document { return d.bench.Document }

// adopt puts a document on the desk, in the place of the one that was there.
func (d *desk) adopt(doc *document.Document, notes []string) {
	bench := tools.NewBench(doc, rand.Uint64())
	if d.bench != nil {
		d.stopDrive()
		d.view.Close()
		d.autosaver.Discard()
		if bench.Clipboard = d.bench.Clipboard; d.trials.Playtest != nil {
			d.trials.Playtest.Stop()
		}
	}
	bench.Refused = func(why error) { d.say(words.Sentence(why.Error())) }
	d.sheet = sheet{
		bench: bench, survey: &trial.Surveyor{}, autosaver: document.NewAutosaver(d.Player.Home, doc, time.Now()),
		trials: panels.Trials{Settings: trial.SettingsFor(doc.Level())},
	}
	d.palette.Stamps = d.stamps
	d.view = mapview.New(d.kit, bench, d.survey)
	d.remember()
	d.watchArt()
	d.resumeSymmetry()
	if len(notes) > 0 {
		d.showNotes(notes)
	}
}

// Update implements ebiten.Game.
func (d *desk) Update() error {
	if d.quitting || d.ctx.Err() != nil {
		return ebiten.Termination
	}
	finished := false
	defer func() {
		if !finished {
			_ = d.autosaver.Flush() // the panic is the greater news
		}
	}()

	k := d.kit
	k.Begin(d.size.X, d.size.Y, interfaceScale(d.size))
	k.PointerOnly = true
	if d.driving.view != nil {
		d.showDrive()
	} else {
		d.showWorkspace()
		d.takeDrop()
	}
	// A request to close waits for work under way, whose outcome may be what there is to save.
	if d.closing = d.closing || ebiten.IsWindowBeingClosed(); d.closing && !d.showing(waiting) {
		d.closing = false
		d.quit()
	}
	d.showDialogs()
	k.End()
	d.keepUp()
	finished = true
	return nil
}

// keepUp follows the work that goes on beside the window.
func (d *desk) keepUp() {
	doc := d.document()
	// What is typed into a field, or dragged along a slider, is one step.
	if !d.bench.Busy() && !d.kit.WantsKeys() && !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		doc.Commit()
	}
	d.followArt()
	d.trials.Follow(doc.Level())
	d.survey.Follow(doc.Settled(), time.Now())
	if err := d.autosaver.Tick(time.Now()); err != nil {
		d.say("The autosave failed: " + err.Error())
	}
	if err := d.view.Err(); err != nil && d.artFault == nil {
		d.artFault = err
		d.tell("Some art cannot be shown", err)
	}
	d.followPlaytest()
	d.followDrive()
	if title := d.fileName() + " - " + programName; title != d.title {
		d.title = title
		ebiten.SetWindowTitle(title)
	}
}

// fileName returns what the document is called, with a star while it has unsaved work.
func (d *desk) fileName() string {
	doc := d.document()
	name := doc.Level().Name
	if doc.Path != "" {
		name = filepath.Base(doc.Path)
	}
	if doc.Unsaved() {
		name += " *"
	}
	return name
}

// interfaceScale grows less with the window than the game's menus do, which leaves the room to the map.
func interfaceScale(size image.Point) float64 {
	monitor := float64(window.Pixels(1000, 1000).X) / 1000
	fit := min(float64(size.X)/1100, float64(size.Y)/680)
	return max(0.1, min(fit, max(monitor, math.Floor(3*fit)/4+0.25)))
}

// Draw implements ebiten.Game.
func (d *desk) Draw(screen *ebiten.Image) {
	if d.driving.view != nil {
		d.driving.view.Draw(screen)
	} else {
		d.view.Draw(screen)
	}
	d.kit.Draw(screen)
}

// LayoutF implements ebiten.LayoutFer. The picture has the monitor's own pixels.
func (d *desk) LayoutF(width, height float64) (float64, float64) {
	d.size = window.Pixels(width, height)
	return float64(d.size.X), float64(d.size.Y)
}

// Layout implements ebiten.Game, which calls LayoutF in its place.
func (d *desk) Layout(width, height int) (int, int) { return width, height }
