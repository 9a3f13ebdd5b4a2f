package client

import (
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/levels"
)

func TestPruningKeepsTheNewestBundlesAndAnyOtherFile(t *testing.T) {
	c := cache{t.TempDir(), slog.New(slog.DiscardHandler)}
	own := filepath.Join(c.folder, "mine.sector")
	require.NoError(t, os.WriteFile(own, make([]byte, 1000), 0o600))
	for age := range byte(5) {
		c.store(levels.Hash{age}, make([]byte, 100))
		require.NoError(t, os.Chtimes(c.path(levels.Hash{age}), time.Time{}, time.Now().Add(-time.Duration(age)*time.Hour)))
	}
	left := func() []string {
		paths, err := filepath.Glob(filepath.Join(c.folder, "*"))
		require.NoError(t, err)
		return paths
	}
	c.prune(1000, 4)
	assert.Len(t, left(), 4+1)
	c.prune(250, 4)
	assert.Equal(t, []string{c.path(levels.Hash{0}), c.path(levels.Hash{1}), own}, left())
}
