// Package tracetest finds out, with strace, which files a program under test changes.
package tracetest

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	// A call that names a file only reads if it is one of these, or an open with none of the flags.
	readingCall = regexp.MustCompile(`^\d+ +(execve|newfstatat|statx|l?stat|statfs|readlink(at)?|f?access(at2?)?|getcwd)\(`)
	openingCall = regexp.MustCompile(`^\d+ +open(at2?)?\(`)
	writingFlag = regexp.MustCompile(`O_(WRONLY|RDWR|CREAT|TRUNC|TMPFILE)`)
	quotedPath  = regexp.MustCompile(`"([^"]*)"`)
)

// Trace is the record of one run.
type Trace struct {
	// Command runs a program under strace, as the same process.
	Command []string

	file string
}

// New skips the test if there is no strace, unless CI is true.
func New(t *testing.T) Trace {
	t.Helper()
	if err := exec.Command("strace", "-o", os.DevNull, "true").Run(); err != nil {
		require.NotEqual(t, "true", os.Getenv("CI"), "strace does not work: %v", err)
		t.Skip("needs strace: ", err)
	}
	file := filepath.Join(t.TempDir(), "trace")
	return Trace{[]string{"strace", "-D", "-f", "--seccomp-bpf", "-qq", "-s", "4096", "-e", "trace=%file", "-o", file}, file}
}

// WrittenIn returns the names of the files that have been made, changed or removed, and fails the test for each that is outside a folder.
func (r Trace) WrittenIn(t *testing.T, folder string) (written []string) {
	t.Helper()
	calls, err := os.ReadFile(r.file)
	require.NoError(t, err)
	for call := range strings.Lines(string(calls)) {
		if readingCall.MatchString(call) || openingCall.MatchString(call) && !writingFlag.MatchString(call) || strings.Contains(call, " resumed>") {
			continue
		}
		for _, path := range quotedPath.FindAllStringSubmatch(call, -1) {
			assert.True(t, strings.HasPrefix(filepath.Clean(path[1])+"/", folder+"/"), call)
			written = append(written, filepath.Base(path[1]))
		}
	}
	return written
}
