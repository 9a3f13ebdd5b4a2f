package main

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAWrongCallIsExplained(t *testing.T) {
	assert.NoError(t, (&command{Root: "../..", Targets: []string{"sprites"}}).Validate())
	assert.ErrorContains(t, (&command{Root: "../..", Targets: []string{"cake"}}).Validate(), `no target "cake"`)
	assert.ErrorContains(t, (&command{Root: "../..", Only: regexp.MustCompile("van")}).Validate(), "add --preview")
	assert.ErrorContains(t, (&command{Root: t.TempDir()}).Validate(), "not the top of a checkout")
}

func TestAPartialBakeWritesOnlyPreviews(t *testing.T) {
	c := command{Targets: []string{"sprites"}, Root: t.TempDir(), Only: regexp.MustCompile("^prop/crate$"), Preview: t.TempDir()}
	require.NoError(t, c.run())
	assert.FileExists(t, filepath.Join(c.Preview, "items.png"))
	written, err := os.ReadDir(c.Root)
	require.NoError(t, err)
	assert.Empty(t, written)
}
