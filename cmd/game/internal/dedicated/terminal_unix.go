//go:build unix

package dedicated

import (
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// Terminal returns standard input, for Console. A shell's background job that
// reads its terminal is usually stopped; this one waits for its turn and plays on.
func Terminal() io.Reader {
	signal.Ignore(syscall.SIGTTIN)
	return patientReader{os.Stdin}
}

type patientReader struct{ io.Reader }

func (r patientReader) Read(into []byte) (int, error) {
	for {
		if n, err := r.Reader.Read(into); !errors.Is(err, syscall.EIO) {
			return n, err
		}
		time.Sleep(time.Second)
	}
}
