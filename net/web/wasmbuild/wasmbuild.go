// Package wasmbuild builds the game for browsers from a checkout, for a release
// to embed or for a host to serve at once.
package wasmbuild

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// Client is the game as a browser needs it.
type Client struct {
	// Program is the WebAssembly, in gzip: all that a browser accepts over plain http.
	Program []byte
	// Runtime is the wasm_exec.js of the Go that built it.
	Runtime []byte
}

// The names of a Client's parts, where they are files.
const (
	ProgramFile = "game.wasm.gz"
	RuntimeFile = "wasm_exec.js"
)

const mainPackage = "./cmd/game"

// PackedClient is a Client with its program packed more tightly.
type PackedClient struct {
	Program Packed
	Runtime []byte
}

// Build runs the go command on PATH in a checkout, which it does not change.
// It tells progress the share that is done, and passes flags on to go build.
func Build(ctx context.Context, checkout string, progress func(share float64), flags ...string) (Client, error) {
	program, runtime, err := build(ctx, checkout, progress, flags)
	if err != nil {
		return Client{}, err
	}
	program, err = gzipped(program)
	return Client{program, runtime}, err
}

// BuildPacked is Build for a page that unpacks the program itself, as the game's does.
func BuildPacked(ctx context.Context, checkout string, progress func(share float64), flags ...string) (PackedClient, error) {
	program, runtime, err := build(ctx, checkout, progress, flags)
	if err != nil {
		return PackedClient{}, err
	}
	packed, err := Pack(ctx, joinSegments(program), func(share float64) { progress(compilingShare + share*(1-compilingShare)) })
	return PackedClient{packed, runtime}, err
}

// compilingShare is how much of a build is not linking and compressing.
const compilingShare = 0.8

func build(ctx context.Context, checkout string, progress func(float64), flags []string) (program, runtime []byte, err error) {
	scratch, err := os.MkdirTemp("", "badsector")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	tool := goTool{ctx, checkout, scratch}

	root, err := tool.output("env", "GOROOT")
	if err != nil {
		return nil, nil, err
	}
	if runtime, err = os.ReadFile(filepath.Join(root, "lib", "wasm", RuntimeFile)); err != nil {
		return nil, nil, fmt.Errorf("this Go lacks its support for browsers: %w", err)
	}
	built := filepath.Join(scratch, "game.wasm")
	if err := tool.compile(built, flags, progress); err != nil {
		return nil, nil, err
	}
	program, err = os.ReadFile(built)
	return program, runtime, err
}

type goTool struct {
	ctx               context.Context
	checkout, scratch string
}

func (g goTool) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(g.ctx, "go", args...)
	// With its work files in the scratch folder, a build that is cut short leaves nothing behind.
	cmd.Dir, cmd.Env = g.checkout, append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0", "GOTMPDIR="+g.scratch)
	cmd.WaitDelay = time.Second
	return cmd
}

func (g goTool) output(args ...string) (string, error) {
	output, err := g.command(args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %w: %s", args[0], err, bytes.TrimSpace(failed.Stderr))
	}
	return strings.TrimSpace(string(output)), err
}

// inlining returns flags that leave it to the code which runs in every frame. Elsewhere it only lengthens the download.
func inlining() []string {
	flags := []string{"-gcflags=all=-l -dwarf=false"}
	for _, hot := range []string{
		"runtime", "internal/runtime/...", "math", "math/bits", "sync/atomic", "encoding/binary", "syscall/js", "image/...", "compress/flate", "crypto/internal/fips140/aes/...",
		"github.com/hajimehoshi/ebiten/v2", "github.com/hajimehoshi/ebiten/v2/internal/graphics...",
		"./collision/...", "./engine/bitpack", "./engine/iso", "./engine/render", "./engine/rules", "./engine/sim", "./engine/sound",
	} {
		flags = append(flags, "-gcflags="+hot+"=-dwarf=false")
	}
	return flags
}

// compile judges its progress by how far down the list of packages go build has come.
// That lists each after those that it needs, and the build takes them in much the same order.
func (g goTool) compile(to string, flags []string, progress func(float64)) error {
	list, err := g.output("list", "-deps", mainPackage)
	if err != nil {
		return err
	}
	packages := strings.Fields(list)

	build := g.command(slices.Concat([]string{"build", "-v", "-ldflags=-s -w", "-o", to}, inlining(), flags, []string{mainPackage})...)
	stderr, err := build.StderrPipe()
	if err != nil {
		return err
	}
	if err := build.Start(); err != nil {
		return err
	}
	var complaints []string
	furthest := 0
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if i := slices.Index(packages, lines.Text()); i < 0 {
			complaints = append(complaints, lines.Text())
		} else if i > furthest {
			furthest = i
			progress(compilingShare * float64(i) / float64(len(packages)))
		}
	}
	if err := build.Wait(); err != nil {
		return fmt.Errorf("go build: %w: %s", err, strings.Join(complaints[:min(len(complaints), 3)], "; "))
	}
	progress(compilingShare)
	return nil
}
