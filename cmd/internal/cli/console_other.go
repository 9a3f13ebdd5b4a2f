//go:build !windows

package cli

import (
	"io"
	"os"
)

func findConsole(bool) (stderr io.Writer, showFailure func()) { return os.Stderr, func() {} }
