// Package trial tries a level out while it is being edited: it checks it, lets
// bots play it, and lets the user drive in it. All of that runs beside the window,
// on steps of the document's history, which never change.
package trial

import (
	"image"
	"time"

	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/levels"
)

const minimapWidth = 384

// Survey is all that is worked out about a level at a cost that grows with its size.
type Survey struct {
	Level    *levels.Level
	Arena    *levels.Arena
	Problems []levels.Problem
	Minimap  *image.RGBA

	took time.Duration
}

// Surveyor keeps a survey up to date.
type Surveyor struct {
	// Survey is the latest that is finished. It is empty until the first is.
	Survey
	running *task.Task[Survey]
	// latest is the level that Follow was last given, and since is when that changed.
	latest *levels.Level
	since  time.Time
}

// Follow starts on a level once it has been left alone for as long as the last survey took.
// So a small level is checked at once, and a large one takes no time from quick strokes.
func (s *Surveyor) Follow(level *levels.Level, now time.Time) {
	if s.running.Done() {
		s.Survey, s.running = s.running.Value, nil
	}
	if level != s.latest {
		s.latest, s.since = level, now
	}
	if s.running == nil && s.Level != level && now.Sub(s.since) >= min(s.took, time.Second) {
		s.running = task.Start(func() (Survey, error) {
			began := time.Now()
			return Survey{level, level.Arena(), level.Check(), level.Minimap(minimapWidth), time.Since(began)}, nil
		})
	}
}
