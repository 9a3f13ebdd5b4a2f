// Package play is the picture and sound of a match. The game, the menu's
// background, replays and the editor's test drive all show theirs through a View.
//
// Each frame goes one way: the source's scene becomes a moment between two
// ticks; the effects and the HUD take in its events; each pane's camera moves;
// and each pane is drawn on a render.Stage, with the HUD over all of them.
package play

import (
	"cmp"
	"image"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/play/internal/effects"
	"github.com/badsector-game/badsector/engine/play/internal/hud"
	"github.com/badsector-game/badsector/engine/play/internal/laps"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
)

// Options say how a match is shown. The zero value shows it silently, and reads no controls.
type Options struct {
	// Seats reads the players' devices. Its owner calls its Update, before that of the View.
	Seats *input.Seats
	Sound *sound.Player
	// LowQuality spares particles and light.
	LowQuality bool
	// NoShake keeps both the picture and the gamepads still.
	NoShake bool
	// InterfaceSize scales the HUD. Zero means 1.
	InterfaceSize float64
	// Diagnostics shows graphs of the connection, and ghosts where the server has the cars. Update turns it on and off with input.Graphs.
	Diagnostics bool
	// NoHUD is for a match under a full page of text.
	NoHUD bool
	// Bare leaves out the clock, the scores and the list of controls.
	Bare bool
	// Standings shows those of the cup, if there is one.
	Standings bool
	// Backdrop is for a match behind a menu: no HUD and no sound, and a camera that seeks out the action.
	Backdrop bool
	// Records, if not nil, are shown beside the match, and told of each better lap.
	Records Records
}

// Records keeps what the local players have to beat.
type Records interface {
	// For returns those of a match. It is asked on every frame.
	For(*scene.Scene) scene.Records
	// Keep takes a lap of a time trial that is its driver's best.
	Keep(*scene.Scene, *scene.Ghost)
}

// View shows one source's matches. It belongs to the game's goroutine.
type View struct {
	// Options may be changed at any time.
	Options Options

	source  scene.Source
	moment  moment.Moment
	laps    *laps.Timer
	effects *effects.Effects
	hud     *hud.HUD
	// panes holds one for each seat, or one for a spectator. It never shrinks; shown is how many are in use.
	panes []*pane
	shown int
	spare image.Rectangle
	controls

	// clip is nil unless one is playing, and recapShown is the last that had its turn.
	clip       *clip
	recapShown *scene.Recap
	// ofClip is set in the view that shows one.
	ofClip bool
}

// pane is one view of the match, in a part of the screen.
type pane struct {
	stage  *render.Stage
	camera camera
	hud.Pane
}

// New returns a view of a source.
func New(source scene.Source, options Options) *View {
	return newView(source, options, &render.Stage{})
}

func newView(source scene.Source, options Options, stage *render.Stage) *View {
	v := &View{Options: options, source: source, panes: []*pane{{stage: stage}}}
	v.laps = laps.New(&v.moment)
	v.laps.OnBest = func(lap *scene.Ghost) {
		if v.Options.Records != nil {
			v.Options.Records.Keep(v.Scene(), lap)
		}
	}
	v.effects, v.hud = effects.New(&v.moment, v.laps, v.panes[0].stage), hud.New(&v.moment, v.laps)
	return v
}

// Scene returns the scene as it was last drawn.
func (v *View) Scene() *scene.Scene { return &v.moment.Scene }

// Locate returns the pixel at which the first pane shows a place on the ground.
func (v *View) Locate(at render.Vec) render.Vec { return v.panes[0].Camera.ToScreen(at, 0) }

// Close frees the view's textures at once. It does not close the source.
func (v *View) Close() {
	v.SkipClip()
	for _, p := range v.panes {
		p.stage.Release()
	}
}

// Observe brings the view up to date without drawing it. Draw does so itself.
func (v *View) Observe() { v.advance(image.Rectangle{}) }

// Draw shows the match as it is now, over the whole screen.
func (v *View) Draw(screen *ebiten.Image) {
	if v.screen = screen.Bounds().Size(); !v.advance(screen.Bounds()) {
		screen.Fill(ui.Ink)
		return
	}
	frame := hud.Frame{
		Spare: v.spare, Size: cmp.Or(v.Options.InterfaceSize, 1), Scores: v.scoresHeld, Diagnostics: v.Options.Diagnostics,
		Standings: v.Options.Standings, Bare: v.Options.Bare, Touch: v.Options.Seats != nil && v.Options.Seats.Touch().InUse,
	}
	if v.clip != nil {
		frame.Clip = &v.clip.Event
		v.clip.view.Draw(screen)
	}
	var panes [scene.MaxSeats]hud.Pane
	for i, p := range v.panes[:v.shown] {
		if panes[i] = p.Pane; v.clip == nil {
			v.drawPane(screen, p)
		}
	}
	if frame.Panes = panes[:v.shown]; !v.Options.Backdrop && !v.Options.NoHUD {
		v.hud.Draw(screen, frame)
		for i, p := range v.panes[:v.shown] {
			p.Offer = panes[i].Offer
		}
	}
}

func (v *View) drawPane(screen *ebiten.Image, p *pane) {
	p.stage.Begin(screen, v.moment.Level, p.Camera, time.Duration(v.moment.Now*float64(time.Second)))
	v.effects.Draw(p.stage, p.Focus)
	v.drawMortarSight(p)
	if v.Options.Diagnostics {
		v.effects.DrawGhosts(p.stage)
	}
	p.stage.Flush()
}

// advance takes in the next frame, and reports whether there is a match to show. With an empty screen the panes keep their places.
func (v *View) advance(screen image.Rectangle) bool {
	if !v.moment.Observe(v.source) {
		v.shown = 0
		return false
	}
	if !v.Options.Backdrop {
		v.followClip()
	}
	speaker := v.Options.Sound
	if v.Options.Backdrop || v.clip != nil {
		speaker = nil
	}
	v.effects.Sound, v.hud.Sound, v.effects.Sparse = speaker, speaker, v.Options.LowQuality
	if !screen.Empty() {
		v.arrange(screen)
	}

	var eyes [scene.MaxSeats]render.Vec
	var ears [scene.MaxSeats]sound.Point
	for i, p := range v.panes[:v.shown] {
		p.camera.choose(&v.moment, p.Own)
		eyes[i], ears[i] = p.camera.at, sound.Point(p.camera.at)
	}
	speaker.SetListeners(ears[:v.shown]...)
	if v.Options.Records != nil {
		records := v.Options.Records.For(v.Scene())
		v.laps.Given, v.hud.BestRun = records.Ghosts, records.Run
	}
	v.laps.Advance()
	v.effects.Advance(eyes[:v.shown])
	if !v.ofClip {
		v.hud.Advance()
	}
	for seat, p := range v.panes[:v.shown] {
		if !v.Options.NoShake && !v.Options.Backdrop {
			p.camera.feel(v.effects.Jolts)
			v.rumble(seat, p.Own)
		}
		p.camera.move(&v.moment, &p.Pane)
	}
	return true
}

// arrange gives each seat a pane.
func (v *View) arrange(screen image.Rectangle) {
	seats := v.moment.Seats[:min(scene.MaxSeats, len(v.moment.Seats))]
	v.shown = max(1, len(seats))
	for len(v.panes) < v.shown {
		v.panes = append(v.panes, &pane{stage: v.panes[0].stage.Fork()})
	}
	var viewports [scene.MaxSeats]image.Rectangle
	viewports, v.spare = split(screen, v.shown)
	for i, p := range v.panes[:v.shown] {
		p.Camera.Viewport, p.Camera.Scale, p.Own = viewports[i], scaleOf(viewports[i].Size(), v.shown), sim.NoCar
		if v.ofClip {
			p.Camera.Scale *= clipZoom
		}
		if i < len(seats) {
			p.Own = seats[i]
		}
	}
}
