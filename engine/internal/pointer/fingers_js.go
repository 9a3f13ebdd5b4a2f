package pointer

import (
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// Ebitengine only says which fingers are down as a frame begins. That loses a quick tap on a slow phone,
// and never lifts a finger that the system has cancelled. So this listens for itself. A page has one thread.
var (
	heard, shown []Finger
	shownAt      = int64(-1)
	screenWidth  float64
)

var listen = sync.OnceFunc(func() {
	canvas := js.Global().Get("document").Call("querySelector", "canvas")
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		box, changed, kind := canvas.Call("getBoundingClientRect"), args[0].Get("changedTouches"), args[0].Get("type").String()
		height := box.Get("height").Float()
		screenWidth = box.Get("width").Float() / height
		for i := range changed.Length() {
			touch := changed.Index(i)
			at := Point{(touch.Get("clientX").Float() - box.Get("left").Float()) / height, (touch.Get("clientY").Float() - box.Get("top").Float()) / height}
			hear(kind, touch.Get("identifier").Int(), at)
		}
		return nil
	})
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		canvas.Call("addEventListener", kind, listener)
	}
})

func hear(kind string, id int, at Point) {
	if kind == "touchstart" {
		heard = append(heard, Finger{ID: id, At: at, From: at, Began: true})
	} else if i := slices.IndexFunc(heard, func(f Finger) bool { return f.ID == id && !f.Ended }); i >= 0 {
		heard[i].At, heard[i].Ended, heard[i].Cancelled = at, kind != "touchmove", kind == "touchcancel"
	}
}

// Fingers returns those of this tick, and the screen's width in its heights.
func Fingers() (fingers []Finger, width float64) {
	if listen(); shownAt != ebiten.Tick() {
		shown, shownAt = append(shown[:0], heard...), ebiten.Tick()
		heard = slices.DeleteFunc(heard, func(f Finger) bool { return f.Ended })
		for i := range heard {
			heard[i].Began = false
		}
	}
	return shown, screenWidth
}

// Coarse reports whether the device is mainly worked by touch.
func Coarse() bool { return js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool() }
