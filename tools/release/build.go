package main

import (
	"bytes"
	"context"
	"debug/buildinfo"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/badsector-game/badsector/net/web/wasmbuild"
)

// target is a GOOS and a GOARCH, with a slash between them.
type target string

const browsers target = "js/wasm"

func (t target) split() (system, processor string) {
	system, processor, _ = strings.Cut(string(t), "/")
	return system, processor
}

// label is the target as a player knows it.
func (t target) label() string {
	return strings.NewReplacer("darwin", "macos", "/", "-").Replace(string(t))
}

// embeddedFolder is the one that the game's site embeds.
const embeddedFolder = "cmd/game/internal/site/page"

// builder builds from a checkout, and writes only in its scratch folder.
type builder struct {
	ctx               context.Context
	checkout, scratch string
}

func (b builder) goTool(t target, args ...string) (string, error) {
	system, processor := t.split()
	cmd := exec.CommandContext(b.ctx, "go", args...)
	// Whatever this machine is set to build for, a release runs on the oldest processors.
	cmd.Dir, cmd.Env = b.checkout, append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "GOAMD64=v1", "GOARM64=v8.0", "CGO_ENABLED=0")
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}

func (b builder) overlay() string { return filepath.Join(b.scratch, "overlay.json") }

// prepareBrowserGame builds it, and writes the overlay by which go build sees it among the site's files.
func (b builder) prepareBrowserGame() error {
	client, err := wasmbuild.BuildPacked(b.ctx, b.checkout, func(float64) {}, "-trimpath")
	if err != nil {
		return err
	}
	replace := map[string]string{}
	for name, data := range map[string][]byte{wasmbuild.PackedFile: client.Program, wasmbuild.RuntimeFile: client.Runtime} {
		path := filepath.Join(b.scratch, name)
		if err := os.WriteFile(path, data, 0o600); err != nil {
			return err
		}
		replace[embeddedFolder+"/"+name] = path
	}
	text, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return err
	}
	return os.WriteFile(b.overlay(), text, 0o600)
}

// archive builds a target, and returns its archive and that file's name.
func (b builder) archive(t target) (name string, archive []byte, err error) {
	folder := filepath.Join(b.scratch, t.label()) + string(filepath.Separator)
	defer os.RemoveAll(folder)
	if _, err := b.goTool(t, "build", "-trimpath", "-ldflags=-s -w", "-overlay", b.overlay(), "-o", folder, "./cmd/..."); err != nil {
		return "", nil, err
	}
	programs, err := readAll(os.DirFS(folder), 0o755, ".")
	if err != nil {
		return "", nil, err
	}
	papers, err := readAll(os.DirFS(b.checkout), 0o644, "README.md", "LICENSE", "docs")
	if err != nil {
		return "", nil, err
	}
	licences, err := b.licences(t, browsers)
	if err != nil {
		return "", nil, err
	}
	version, committed, err := stampOf(programs[0].data)
	if err != nil {
		return "", nil, err
	}
	system, _ := t.split()
	if programs, err = dress(system, version, programs); err != nil {
		return "", nil, err
	}
	all := contents{
		folder: "badsector-" + version + "-" + t.label(), time: committed,
		files: append(append(programs, papers...), file{"THIRD-PARTY-LICENSES.txt", 0o644, licences}),
	}
	if system == "windows" {
		archive, err = all.zip()
		return all.folder + ".zip", archive, err
	}
	archive, err = all.tarGzip()
	return all.folder + ".tar.gz", archive, err
}

// readAll reads some files, and all that is in some folders.
func readAll(from fs.FS, mode fs.FileMode, roots ...string) (files []file, err error) {
	for _, root := range roots {
		err := fs.WalkDir(from, root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(from, path)
			files = append(files, file{path, mode, data})
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

// stampOf returns what Go has noted in a program from git: the version that --version prints, and the commit's time.
func stampOf(program []byte) (version string, committed time.Time, err error) {
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil {
		return "", committed, err
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			committed, err = time.Parse(time.RFC3339, setting.Value)
			return info.Main.Version, committed, err
		}
	}
	return "development", time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC), nil
}
