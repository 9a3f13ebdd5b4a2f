package render

import (
	"image"
	"math"
	"sync"

	"github.com/badsector-game/badsector/assets"
)

// Reel is the frames of one of the game's own sprites: an animation, variants or headings.
type Reel []*Sprite

// Pick returns a frame by any whole number, or nil from an empty reel.
func (r Reel) Pick(n int) *Sprite {
	if len(r) == 0 {
		return nil
	}
	return r[(n%len(r)+len(r))%len(r)]
}

// At returns the frame that lies a share of the way through, going round again after 1.
func (r Reel) At(share float64) *Sprite { return r.Pick(int(math.Floor(share * float64(len(r))))) }

// Facing returns the heading that is nearest to a direction on the ground, in radians.
func (r Reel) Facing(angle float64) *Sprite {
	return r.Pick(int(math.Round(angle / (2 * math.Pi) * float64(len(r)))))
}

// Art returns the sprite of package assets that has a name, or an empty reel.
// The first call decodes them all, and may be made early from another goroutine.
func Art(name string) Reel { return library().reels[name] }

type artLibrary struct {
	reels  map[string]Reel
	mounts map[string]assets.Mount
}

// library panics on damage to the embedded art: that is a broken build, not bad input.
var library = sync.OnceValue(func() artLibrary {
	index, err := assets.Sprites()
	if err != nil {
		panic(err)
	}
	pages := make([]*image.RGBA, len(index.Pages))
	var decoding sync.WaitGroup
	for i, name := range index.Pages {
		decoding.Go(func() {
			page, err := assets.DecodePage(name)
			if err != nil {
				panic(err)
			}
			pages[i] = assets.Pixels(page)
		})
	}
	decoding.Wait()
	l := artLibrary{map[string]Reel{}, map[string]assets.Mount{}}
	for name, sprite := range index.Sprites {
		l.mounts[name] = sprite.Mount
		for _, frame := range sprite.Frames {
			l.reels[name] = append(l.reels[name], NewSprite(pages[sprite.Page], frame.Rect, PointOf(frame.Anchor), sprite.Scale))
		}
	}
	return l
})
