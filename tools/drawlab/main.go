// Drawlab measures what it costs to draw a fight of 16 bots at 1280×720, and
// prints Markdown tables. Every frame is one tick, so each run draws the same pictures.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/levels"
)

type options struct {
	Study  string   `arg:"" enum:"calls,time" help:"What to measure: calls, which needs -tags ebitenginedebug, or time, which must not have it."`
	Levels []string `default:"crossfire" placeholder:"LEVEL" help:"Levels to fight on. The first is also measured tiled out to 512×512."`
	Frames int      `default:"600" help:"Frames to measure in each case."`
}

func main() {
	var o options
	kong.Parse(&o, kong.Name("drawlab"), kong.Description("Measure the drawing of a fight."),
		kong.Exit(func(status int) { os.Exit(min(status, 2)) }))
	if err := o.run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "drawlab:", err)
		os.Exit(1)
	}
}

func (o *options) run(out io.Writer) error {
	if o.Frames < turn {
		return fmt.Errorf("--frames must be at least %d, not %d", turn, o.Frames)
	}
	var arenas []*levels.Level
	for i, name := range o.Levels {
		level, err := levels.Open(name)
		if err != nil {
			return err
		}
		if arenas = append(arenas, level); i > 0 {
			continue
		}
		if level, err = tiledOut(level); err != nil {
			return err
		}
		arenas = append(arenas, level)
	}
	ebiten.SetWindowTitle("drawlab")
	ebiten.SetWindowSize(width, height)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	if o.Study == "calls" {
		return countCalls(out, arenas, o.Frames)
	}
	return timeFrames(out, arenas, o.Frames)
}

// tiledOut returns a level of the largest size, covered in copies of another. The markers stay in the first copy.
func tiledOut(level *levels.Level) (*levels.Level, error) {
	large := level.Clone()
	size := large.Bounds()
	size.Max.X, size.Max.Y = levels.MaxSize, levels.MaxSize
	if err := large.Resize(size); err != nil {
		return nil, err
	}
	for y := range levels.MaxSize {
		for x := range levels.MaxSize {
			large.SetCell(x, y, level.Cell(x%level.Width(), y%level.Height()))
		}
	}
	return large, nil
}
