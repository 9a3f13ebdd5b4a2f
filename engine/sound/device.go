package sound

import (
	"io"
	"log/slog"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// buffers returns how much sound the device holds, and how many frames the mixer
// runs ahead of it. That must cover the most that the device takes at once.
func buffers() (device time.Duration, aheadFrames int) {
	switch runtime.GOOS {
	case "js":
		// A browser mixes between two frames of the game, on the same thread. Zero asks for oto's 2,048 frames.
		return 0, 16 * blockFrames
	case "darwin":
		// Zero asks for the four buffers of 1,536 frames that oto's driver needs. It may fill two in a row.
		return 0, 12 * blockFrames
	case "windows":
		return 25 * time.Millisecond, 10 * blockFrames
	}
	// PulseAudio's own buffer must outlast a sink that takes 43 ms at once.
	return 60 * time.Millisecond, 12 * blockFrames
}

// pacedSource runs further ahead of a device each time that it has taken all there was, as one with a long period does.
type pacedSource struct {
	io.Reader
	output      *oto.Player
	aheadFrames int
	primed      bool
}

func (s *pacedSource) Read(out []byte) (int, error) {
	const step, most = 2 * blockFrames, 24 * blockFrames // PulseAudio asks for at most twice its buffer
	if s.primed && s.aheadFrames < most && s.output.BufferedSize() == 0 {
		s.aheadFrames += step
		s.output.SetBufferSize(s.aheadFrames * frameBytes)
	}
	s.primed = true
	return s.Reader.Read(out)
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
	source := &pacedSource{Reader: newMixer(p, clips), aheadFrames: aheadFrames}
	output := device.NewPlayer(source)
	source.output = output
	output.SetBufferSize(aheadFrames * frameBytes)
	output.Play()
	<-p.closed
	output.PauseAndStopReading()
	return device.Suspend()
}
