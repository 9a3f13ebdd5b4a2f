package client

import (
	"runtime"

	"github.com/badsector-game/badsector/net/client/internal/levelcache"
)

// artWait is a step that waits for a level's art. In a browser that comes from the host when the level is
// first opened, which on a slow line takes far longer than the connection and the window may stand still.
type artWait struct {
	// arrived is nil unless a step is waiting.
	arrived chan struct{}
	step    func() error
}

// afterArt takes a step that opens the awaited level, or a bundle, as soon as that will not block.
func (c *Client) afterArt(bundle []byte, step func() error) error {
	if runtime.GOOS != "js" || len(c.cfg.Levels) > 0 {
		return step()
	}
	name, arrived := c.awaited.LevelName, make(chan struct{})
	c.art = artWait{arrived, step}
	go func() {
		defer close(arrived)
		levelcache.Warm(name, bundle)
	}()
	return nil
}

func (w *artWait) poll() error {
	select {
	case <-w.arrived:
		step := w.step
		*w = artWait{}
		return step()
	default:
		return nil
	}
}
