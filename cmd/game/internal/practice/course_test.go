package practice_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/cmd/game/internal/practice"
)

func TestSkippingGoesOnByOneLessonAndStopsAtTheEnd(t *testing.T) {
	var course practice.Course
	for skipped := 1; skipped < len(practice.Lessons)+3; skipped++ {
		course.Skip()
		assert.Equal(t, min(skipped, len(practice.Lessons)), course.Progress().Lesson)
	}
}
