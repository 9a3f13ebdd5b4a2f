// Package window opens the window of the game or the editor.
package window

import (
	"fmt"
	"image"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/assets"
	"github.com/badsector-game/badsector/engine/render"
)

// Window describes a program's window.
type Window struct {
	Title string
	// Least is the smallest size that it can be given.
	Least image.Point
	// Otherwise tells someone who has no display what works without one.
	Otherwise string
	Options   *ebiten.RunGameOptions
}

// Run shows game until it ends.
func (w Window) Run(game ebiten.Game) error {
	go func() {
		render.Art("") // decodes the sprites while the window opens
		if icon, err := assets.Picture("ui/icon"); err == nil {
			ebiten.SetWindowIcon([]image.Image{icon})
		}
	}()
	ebiten.SetWindowTitle(w.Title)
	ebiten.SetWindowSize(usualWidth, usualHeight)
	ebiten.SetWindowSizeLimits(w.Least.X, w.Least.Y, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	watched := &watched{Game: game}
	err := ebiten.RunGameWithOptions(watched, w.Options)
	if err != nil && !watched.updated {
		return fmt.Errorf("there is no display to open a window on; %s (%w)", w.Otherwise, err)
	}
	return err
}

const usualWidth, usualHeight = 1280, 720

// fitWorkArea shrinks the window on a small monitor. No system tells Ebitengine what its bars leave free, so this allows for the usual ones.
func fitWorkArea() {
	const titleBar, taskBar = 56, 64
	monitor := ebiten.Monitor()
	if monitor == nil || ebiten.IsFullscreen() {
		return
	}
	width, height := monitor.Size()
	// An X server without a desktop has no bars.
	bare := runtime.GOOS == "linux" && os.Getenv("XDG_CURRENT_DESKTOP") == "" && width >= usualWidth && height >= usualHeight
	if rows := min(height-titleBar-taskBar, width*usualHeight/usualWidth); !bare && rows > 0 && rows < usualHeight {
		ebiten.SetWindowSize(rows*usualWidth/usualHeight, rows)
		ebiten.SetWindowPosition((width-rows*usualWidth/usualHeight)/2, titleBar)
	}
}

// watched notes the first Update, which proves that there is a window.
type watched struct {
	ebiten.Game
	updated bool
}

func (w *watched) Update() error {
	if ebiten.Tick() == 10 { // by when a window manager has placed it
		fitWorkArea()
	}
	w.updated = true
	return w.Game.Update()
}

func (w *watched) LayoutF(width, height float64) (float64, float64) {
	if game, ok := w.Game.(ebiten.LayoutFer); ok {
		return game.LayoutF(width, height)
	}
	x, y := w.Layout(int(width), int(height))
	return float64(x), float64(y)
}

// Pixels returns the size in the monitor's own pixels of what LayoutF is given.
func Pixels(width, height float64) image.Point {
	scale := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		scale = monitor.DeviceScaleFactor()
	}
	return image.Pt(max(1, int(width*scale+0.5)), max(1, int(height*scale+0.5)))
}

// CanConfine is false in a browser, which would keep the first Esc for itself. Its page follows a held button outside the window instead.
const CanConfine = runtime.GOOS != "js"

// HideCursor hides or shows the system's mouse pointer. A hidden one can be confined to the window.
func HideCursor(hide, confine bool) {
	mode := ebiten.CursorModeVisible
	if hide && confine && CanConfine && ebiten.IsFocused() {
		mode = ebiten.CursorModeCaptured
	} else if hide {
		mode = ebiten.CursorModeHidden
	}
	if mode != ebiten.CursorMode() {
		ebiten.SetCursorMode(mode)
	}
}
