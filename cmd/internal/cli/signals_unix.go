//go:build unix

package cli

import (
	"os"
	"os/signal"
	"syscall"
)

// hangUp returns the signal of a terminal that is closed, unless the program is to run on, as under nohup.
func hangUp() []os.Signal {
	if signal.Ignored(syscall.SIGHUP) {
		return nil
	}
	return []os.Signal{syscall.SIGHUP}
}

// outliveReaders keeps the program from being killed, with its files unwritten, when whoever reads its output stops.
func outliveReaders() { signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE) }
