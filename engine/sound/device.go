package sound

import (
	"log/slog"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// buffers returns how much sound the device holds, and how many frames the mixer
// runs ahead of it. That must cover the most that the device takes at once.
func buffers() (device time.Duration, aheadFrames int) {
	if runtime.GOOS == "js" {
		// A browser mixes between two frames of the game, on the same thread. Zero asks for oto's 2,048 frames.
		return 0, 16 * blockFrames
	}
	return 25 * time.Millisecond, 6 * blockFrames
}

// drive plays the mixer until the player is closed. It uses oto directly, because
// Ebitengine's own audio package ends the game when there is no device.
func (p *Player) drive() {
	if err := p.stream(); err != nil {
		slog.Debug("playing without sound", "cause", err)
	}
}

func (p *Player) stream() error {
	hushALSA()
	deviceBuffer, aheadFrames := buffers()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: deviceBuffer, ApplicationName: "Bad Sector",
	})
	if err != nil {
		return err
	}
	select {
	case <-ready: // In a browser, that is after the first click.
	case <-p.closed:
		return nil
	}
	if err := device.Err(); err != nil {
		return err
	}
	clips, err := loadLibrary()
	if err != nil {
		return err
	}
	// What was asked for during the wait is stale.
	for range len(p.cues) {
		<-p.cues
	}
	output := device.NewPlayer(newMixer(p, clips))
	output.SetBufferSize(aheadFrames * frameBytes)
	output.Play()
	<-p.closed
	output.PauseAndStopReading()
	return device.Suspend()
}
