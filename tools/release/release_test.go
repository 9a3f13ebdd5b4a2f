//go:build linux

package main

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"image/png"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tc-hib/winres"
)

// alone is a command as on a player's machine: in a folder of its own, with no Go and no checkout.
func alone(t *testing.T, folder, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir, cmd.Env = folder, []string{"BADSECTOR_HOME=" + folder}
	return cmd
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	text, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s: %s", cmd, text)
	return string(text)
}

func TestAnUnpackedArchivePlaysEditsAndServesBrowsers(t *testing.T) {
	dist, elsewhere := t.TempDir(), t.TempDir()
	require.NoError(t, release(t.Context(), parse([]string{"linux/" + runtime.GOARCH, "--out", dist}), io.Discard))
	archive, isGood := strings.CutSuffix(output(t, alone(t, dist, "sha256sum", "--check", "SHA256SUMS")), ": OK\n")
	require.True(t, isGood, archive)
	unpack := exec.Command("tar", "-xzf", filepath.Join(dist, archive), "-C", dist)
	output(t, unpack)
	unpacked := filepath.Join(dist, strings.TrimSuffix(archive, ".tar.gz"))
	game, editor := filepath.Join(unpacked, "game"), filepath.Join(unpacked, "editor")

	version := strings.TrimSuffix(strings.TrimPrefix(archive, "badsector-"), "-linux-"+runtime.GOARCH+".tar.gz")
	for _, program := range []string{game, editor} {
		assert.Contains(t, output(t, alone(t, elsewhere, program, "--version")), "Bad Sector "+version+", protocol ")
	}
	assert.FileExists(t, filepath.Join(unpacked, "LICENSE"))
	licences, err := os.ReadFile(filepath.Join(unpacked, "THIRD-PARTY-LICENSES.txt"))
	require.NoError(t, err)
	for _, owed := range []string{"The Go Authors", "Bigelow & Holmes", "hajimehoshi/ebiten", "GLFW", "coder/websocket", "zstd/internal/xxhash/LICENSE.txt"} {
		assert.True(t, bytes.Contains(licences, []byte(owed)), owed)
	}

	output(t, alone(t, elsewhere, editor, "pack", "crossfire", "-o", "mine.sector"))
	output(t, alone(t, elsewhere, game, "play", "--headless", "--level", "mine.sector", "--bots", "1", "--duration", "1s"))

	server := alone(t, elsewhere, game, "serve", "--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--duration", "2m")
	stdout, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the end of the test kills it
	link, said := "", false
	for lines := bufio.NewScanner(stdout); !said && lines.Scan(); {
		link, said = strings.CutPrefix(lines.Text(), "Browsers can join at ")
	}
	require.True(t, said)
	for path, mark := range map[string]string{"/game.wasm": "\x00asm", "/wasm_exec.js": "globalThis.Go ="} {
		response, err := http.Get(link + path)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		response.Body.Close()
		require.NoError(t, err)
		assert.True(t, bytes.Contains(body, []byte(mark)), path)
	}
}

func TestWithNoArgumentsEveryTargetIsMade(t *testing.T) {
	var labels []string
	for _, made := range parse(nil).Targets {
		labels = append(labels, made.label())
	}
	assert.Equal(t, []string{"linux-amd64", "linux-arm64", "macos-amd64", "macos-arm64", "windows-amd64", "windows-arm64"}, labels)
}

func TestAZipHoldsItsFilesInOneFolder(t *testing.T) {
	made := time.Date(2026, time.May, 4, 12, 0, 0, 0, time.UTC)
	packed, err := contents{"top", made, []file{{"game.exe", 0o755, []byte("MZ")}, {"docs/a.md", 0o644, []byte("# A")}}}.zip()
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	text, err := fs.ReadFile(archive, "top/docs/a.md")
	require.NoError(t, err)
	assert.Equal(t, "# A", string(text))
	assert.Equal(t, "top/game.exe", archive.File[0].Name)
	assert.True(t, made.Equal(archive.File[0].Modified))
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	var p listed
	p.Dir = t.TempDir()
	p.Module = &module{Path: "example.com/bare", Dir: p.Dir}
	require.NoError(t, os.WriteFile(filepath.Join(p.Dir, "license.go"), nil, 0o600))
	assert.ErrorContains(t, p.addLicences(map[string]string{}), "example.com/bare has no licence")
}

func TestMacOSGetsAnAppAndKeepsItsCommand(t *testing.T) {
	files, err := dress("darwin", "v1.2.3+dirty", []file{{"game", 0o755, []byte("#!/bin/sh\necho ran")}})
	require.NoError(t, err)
	packed, err := contents{folder: "top", files: files}.tarGzip()
	require.NoError(t, err)
	folder := t.TempDir()
	unpack := exec.Command("tar", "-xz", "--strip-components=1", "-C", folder)
	unpack.Stdin = bytes.NewReader(packed)
	output(t, unpack)
	assert.Equal(t, "ran\n", output(t, exec.Command(filepath.Join(folder, "game"))))

	var plist struct {
		Keys    []string `xml:"dict>key"`
		Strings []string `xml:"dict>string"`
	}
	text, err := os.ReadFile(filepath.Join(folder, "Bad Sector.app/Contents/Info.plist"))
	require.NoError(t, err)
	require.NoError(t, xml.Unmarshal(text, &plist))
	assert.Contains(t, plist.Keys, "NSLocalNetworkUsageDescription")
	assert.Subset(t, plist.Strings, []string{"game", "1.2.3", "icon.icns"})
	icon, err := os.ReadFile(filepath.Join(folder, "Bad Sector.app/Contents/Resources/icon.icns"))
	require.NoError(t, err)
	first, err := png.DecodeConfig(bytes.NewReader(icon[16:]))
	require.NoError(t, err)
	assert.Equal(t, 128, first.Width)
}

func TestAWindowsProgramGetsItsIcon(t *testing.T) {
	source, program := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "game.exe")
	require.NoError(t, os.WriteFile(source, []byte("package main; func main() {}"), 0o600))
	_, err := builder{ctx: t.Context()}.goTool("windows/amd64", "build", "-o", program, source)
	require.NoError(t, err)
	plain, err := os.ReadFile(program)
	require.NoError(t, err)
	files, err := dress("windows", "", []file{{"game.exe", 0o755, plain}})
	require.NoError(t, err)
	resources, err := winres.LoadFromEXE(bytes.NewReader(files[0].data))
	require.NoError(t, err)
	_, err = resources.GetIcon(winres.ID(1))
	assert.NoError(t, err)
}
