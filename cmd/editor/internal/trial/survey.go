// Package trial tries a level out while it is being edited: it checks it, lets
// bots play it, and lets the user drive in it. All of that runs beside the window,
// on steps of the document's history, which never change.
package trial

import (
	"image"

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
}

// Surveyor keeps a survey up to date.
type Surveyor struct {
	// Survey is the latest that is finished. It is empty until the first is.
	Survey
	running *task.Task[Survey]
}

// Follow starts on a level, unless that is the one surveyed or an earlier one is still being worked on.
func (s *Surveyor) Follow(level *levels.Level) {
	if s.running.Done() {
		s.Survey, s.running = s.running.Value, nil
	}
	if s.running == nil && s.Level != level {
		s.running = task.Start(func() (Survey, error) {
			return Survey{level, level.Arena(), level.Check(), level.Minimap(minimapWidth)}, nil
		})
	}
}
