//go:build !unix

package cli

import "os"

// hangUp returns no signal: on Windows, the closing of a console comes as SIGTERM.
func hangUp() []os.Signal { return nil }

func outliveReaders() {}
