//go:build !js

package wasmbuild

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tinyCheckout returns a checkout whose game is one line.
func tinyCheckout(t *testing.T, game string) string {
	folder := t.TempDir()
	require.NoError(t, os.MkdirAll(filepath.Join(folder, "cmd", "game"), 0o700))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "go.mod"), []byte("// a comment\r\nmodule "+module+"\r\n"), 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "cmd", "game", "main.go"), []byte("package main\n"+game), 0o600))
	return folder
}

func TestTheCheckoutIsFoundAboveAnyAbsolutePath(t *testing.T) {
	checkout, stranger := tinyCheckout(t, ""), t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(stranger, "go.mod"), []byte("module "+module+"-fork\n"), 0o600))

	trimmed := module + "/net/web/wasmbuild/checkout.go"
	found, err := checkoutAbove(trimmed, "", stranger, filepath.Join(checkout, "cmd", "gone", "main.go"))
	require.NoError(t, err)
	assert.Equal(t, checkout, found)
	_, err = checkoutAbove(trimmed, "", stranger)
	require.ErrorIs(t, err, ErrNoCheckout)

	t.Setenv("BADSECTOR_SOURCE", stranger)
	_, err = Checkout()
	require.ErrorContains(t, err, stranger+", which is not a checkout")
	t.Setenv("BADSECTOR_SOURCE", "")
	found, err = Checkout()
	require.NoError(t, err)
	assert.FileExists(t, filepath.Join(found, "net", "web", "wasmbuild", "checkout.go"))
}

func TestABuildGivesWebAssemblyOrTheCompilersWords(t *testing.T) {
	var shares []float64
	client, err := Build(t.Context(), tinyCheckout(t, "func main() {}"), func(share float64) { shares = append(shares, share) })
	require.NoError(t, err)
	unpacked, err := gzip.NewReader(bytes.NewReader(client.Program))
	require.NoError(t, err)
	program, err := io.ReadAll(unpacked)
	require.NoError(t, err)
	assert.True(t, bytes.HasPrefix(program, []byte("\x00asm")))
	assert.NotEmpty(t, client.Runtime)
	assert.NotEmpty(t, shares)
	assert.IsIncreasing(t, shares)

	_, err = Build(t.Context(), tinyCheckout(t, "func main() { oops() }"), func(float64) {})
	assert.ErrorContains(t, err, "undefined: oops")
}
