//go:build unix

package datafile_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets/datafile"
)

// victim names the file that a copy of this test saves until it is killed.
const victim = "DATAFILE_TEST_VICTIM"

func TestAKillLeavesOneWholeFile(t *testing.T) {
	versions := [][]byte{bytes.Repeat([]byte("a"), 4<<20), bytes.Repeat([]byte("b"), 5<<20)}
	if path := os.Getenv(victim); path != "" {
		os.Stdout.WriteString("ready")
		for i := 1; ; i++ {
			require.NoError(t, datafile.Save(path, versions[i%2]))
		}
	}
	path := filepath.Join(t.TempDir(), "a")
	require.NoError(t, datafile.Save(path, versions[0]))
	for round := range time.Duration(12) {
		saver := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
		saver.Env = append(os.Environ(), victim+"="+path)
		output, err := saver.StdoutPipe()
		require.NoError(t, err)
		require.NoError(t, saver.Start())
		_, err = output.Read(make([]byte, 1))
		time.Sleep(round * time.Millisecond)
		require.NoError(t, saver.Process.Kill())
		require.NoError(t, err)
		require.ErrorContains(t, saver.Wait(), "killed")

		left, err := os.ReadFile(path)
		require.NoError(t, err)
		require.True(t, bytes.Equal(left, versions[0]) || bytes.Equal(left, versions[1]), "%d bytes are left", len(left))
	}
}

// A limit on the size of files stands in for the disk: both cut a write short.
func TestAFullDiskLeavesTheOldFileAndNothingElse(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	require.NoError(t, datafile.Save(path, []byte("old")))

	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := datafile.Save(path, make([]byte, 2<<20))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	require.ErrorContains(t, err, "cannot save "+path+": file too large")
	left, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, "old", string(left))
	files, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, files, 1)
}

func TestAFileIsReplacedWhileAnotherCopyReadsIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "settings.toml")
	require.NoError(t, datafile.Save(path, []byte("old")))
	reader, err := datafile.OpenFile(path, os.O_RDONLY, 0)
	require.NoError(t, err)
	defer time.AfterFunc(100*time.Millisecond, func() { reader.Close() }).Stop()
	defer reader.Close()
	require.NoError(t, datafile.Save(path, []byte("new")))
	data, err := datafile.Read(path)
	require.NoError(t, err)
	assert.Equal(t, "new", string(data))
}
