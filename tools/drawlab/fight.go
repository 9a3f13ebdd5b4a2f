package main

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/engine/play"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/levels"
)

const (
	width, height = 1280, 720
	cars          = 16
	// warmUp is how many frames go unmeasured, while sprites are uploaded and smoke gathers.
	warmUp = 60
)

// subject is something to draw frames of: a fight as its first car sees it or, with no level, an empty window.
type subject struct {
	level *levels.Level
	low   bool

	match *scenetest.Match
	view  *play.View
	// draws holds how long each frame spent in Draw, and frames how long it took in all.
	draws, frames []time.Duration
}

func (s *subject) String() string {
	quality := "high"
	if s.low {
		quality = "low"
	}
	return fmt.Sprintf("%s, %d×%d | %s", s.level.Name, s.level.Width(), s.level.Height(), quality)
}

func (s *subject) step() {
	if s.level == nil {
		return
	}
	if s.match == nil {
		s.match = scenetest.New(s.level, s.level.SupportedModes()[0], cars)
		s.match.Unleash()
		s.match.Run(5 * rules.TickRate) // the bots find each other
		s.match.Events, s.view = nil, play.New(s.match, play.Options{LowQuality: s.low})
	}
	s.match.Run(1)
}

// shoot is a run of frames of one subject, of which the first few are not measured.
type shoot struct {
	*subject
	unmeasured, measured int
}

// studio is an ebiten.Game that goes through a list of shoots.
type studio struct {
	shoots []shoot
	// frame counts within the first shoot, and began is when the one before it did.
	frame int
	began time.Time
}

func (s *studio) Update() error {
	if len(s.shoots) == 0 {
		return ebiten.Termination
	}
	now := s.shoots[0]
	if s.frame > now.unmeasured {
		now.frames = append(now.frames, time.Since(s.began))
	}
	s.began = time.Now()
	now.step()
	return nil
}

func (s *studio) Draw(screen *ebiten.Image) {
	now, began := s.shoots[0], time.Now()
	if now.view == nil {
		screen.Clear()
	} else {
		now.view.Draw(screen)
	}
	if s.frame >= now.unmeasured {
		now.draws = append(now.draws, time.Since(began))
	}
	if s.frame++; s.frame == now.unmeasured+now.measured {
		s.shoots, s.frame = s.shoots[1:], 0
	}
}

// Layout halves the picture at low quality, as the game does.
func (s *studio) Layout(int, int) (int, int) {
	if len(s.shoots) > 0 && s.shoots[0].low {
		return width / 2, height / 2
	}
	return width, height
}
