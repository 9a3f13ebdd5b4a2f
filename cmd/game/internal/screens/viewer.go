package screens

import (
	"image"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/engine/play"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// Viewing is a replay that is ready to be watched.
type Viewing struct {
	player *replay.Player
	about  replay.Summary
	level  *levels.Level
}

// NewViewing unpacks the start of a replay.
func NewViewing(r *replay.Replay) (*Viewing, error) {
	began := time.Now()
	player, err := replay.NewPlayer(r, func() time.Duration { return time.Since(began) })
	if err != nil {
		return nil, err
	}
	return &Viewing{player: player, about: r.Summary(), level: player.Level()}, nil
}

// viewerScreen plays a replay, above a bar with its timeline.
type viewerScreen struct {
	*Viewing
	view     *play.View
	director play.Director
	// paused is the viewer's wish. The player also stands still while the timeline is held.
	paused, scrubbing, bare, told bool
	// picture is the part of the window that the bar leaves.
	picture image.Rectangle
	// grip is where the mouse last was while it drags the picture.
	grip *ui.Point
}

var speeds = []float64{0.125, 0.25, 0.5, 1, 2, 4, 8}

const (
	seekStep = 5 * time.Second
	// runUp is how long before a kill a jump to it lands.
	runUp = 3 * time.Second
)

func (a *app) watch(viewing *Viewing) {
	a.backdrop.stop()
	view := play.New(viewing.player, play.Options{})
	a.open(&viewerScreen{Viewing: viewing, view: view, director: view.Director()})
}

func (s *viewerScreen) update(a *app) {
	u := a.ui
	u.PointerOnly = true
	room := u.Bounds()
	if !s.bare {
		s.showBar(a, room.CutBottom(viewerBarHeight))
	}
	s.picture = u.Pixels(room)
	if len(a.notices) == 0 {
		s.readControls(a, room)
	}
	if err := s.player.Err(); err != nil && !s.told {
		a.tell("The replay cannot go on", err)
	}
	s.told, s.player.Paused = s.player.Err() != nil, s.paused || s.scrubbing

	options := &s.view.Options
	options.LowQuality, options.InterfaceSize = a.Settings.Quality == profile.Low, a.Settings.InterfaceSize
	options.NoShake, options.Sound = !a.Settings.Shake, a.sound
	if s.player.Paused || s.player.Ended() || s.player.Speed > 2 {
		options.Sound = nil // engines would drone on, or all would be a roar
	}
}

func (s *viewerScreen) draw(screen *ebiten.Image) {
	if !s.picture.Empty() {
		s.view.Draw(screen.SubImage(s.picture).(*ebiten.Image))
	}
}

func (s *viewerScreen) leave(a *app) {
	s.view.Close()
	a.back()
	if a.options.Replay == s.Viewing {
		a.quit()
	}
}

// togglePause starts again from the beginning at the end.
func (s *viewerScreen) togglePause() {
	if s.paused = !s.paused && !s.player.Ended(); s.player.Ended() {
		s.player.Seek(0)
	}
}

func (s *viewerScreen) skip(by time.Duration) { s.player.Seek(s.player.Position() + by) }

func (s *viewerScreen) changeSpeed(step int) {
	s.player.Speed = speeds[max(0, min(len(speeds)-1, slices.Index(speeds, s.player.Speed)+step))]
}

// jumpToKill goes to just before the next kill, or the last one for a step of −1, and follows whoever made it.
func (s *viewerScreen) jumpToKill(step int) {
	// A jump back must get past the kill whose run-up has only just begun.
	const leeway = time.Second
	now := s.player.Position() + runUp
	if step < 0 {
		now -= leeway
	}
	kills := s.about.Kills
	i := slices.IndexFunc(kills, func(k replay.Kill) bool { return k.At > now+sim.Tick(1).Duration() })
	if i < 0 {
		i = len(kills)
	}
	if i += min(0, step); i < 0 || i == len(kills) {
		return
	}
	s.player.Seek(kills[i].At - runUp)
	s.director.Follow(kills[i].Car)
	s.director.Follow(kills[i].By) // unless it was nobody
}
