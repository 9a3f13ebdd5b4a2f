//go:build !unix

package dedicated

import (
	"io"
	"os"
)

// Terminal returns standard input, for Console.
func Terminal() io.Reader { return os.Stdin }
