// Package sound plays the game's effects and music.
//
// A Player turns each call into a cue and drops it in a queue; a mixer, which the
// sound device drives from its own goroutine, takes the cues out. So the game never
// waits for the device, and with no device it plays on in silence.
package sound

import (
	"sync"
	"sync/atomic"
)

// Volumes are the player's settings, each from 0 to 1.
type Volumes struct{ Master, Effects, Music float64 }

// settings is the state that the mixer must not miss, and so does not go through the queue.
type settings struct {
	Volumes
	music bool
}

// Player plays sounds. Its methods may be called from any goroutine and never
// wait for the device. A nil or zero Player is silent.
type Player struct {
	cues     chan cue
	settings atomic.Pointer[settings]
	closed   chan struct{}
	closing  sync.Once

	mu        sync.Mutex // between callers; the mixer never takes it
	listeners []Point
}

// cue asks the mixer for a sound.
type cue struct {
	name  Name
	loop  bool
	key   int
	pitch float64
	placement
}

// queueLength holds several frames of the largest match.
const queueLength = 1024

// Open starts the sound device in the background, at full volumes and with the
// music off. A process gets the device once: a second Player is silent.
func Open() *Player {
	p := newPlayer()
	go p.drive()
	return p
}

func newPlayer() *Player {
	p := &Player{cues: make(chan cue, queueLength), closed: make(chan struct{})}
	p.settings.Store(&settings{Volumes: Volumes{Master: 1, Effects: 1, Music: 1}})
	return p
}

// Close ends all sound.
func (p *Player) Close() {
	if !p.silent() {
		p.closing.Do(func() { close(p.closed) })
	}
}

func (p *Player) silent() bool { return p == nil || p.cues == nil }

// SetVolumes changes the volumes, also of what is playing.
func (p *Player) SetVolumes(v Volumes) {
	p.change(func(s *settings) { s.Volumes = Volumes{fraction(v.Master), fraction(v.Effects), fraction(v.Music)} })
}

// SetMusic fades the music in or out. It carries on from where it stopped.
func (p *Player) SetMusic(on bool) { p.change(func(s *settings) { s.music = on }) }

func (p *Player) change(edit func(*settings)) {
	if p.silent() {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	next := *p.settings.Load()
	edit(&next)
	p.settings.Store(&next)
}

// SetListeners says where the players at this machine are. A sound is heard from
// the nearest of them; with none, sounds that have a place are not heard.
func (p *Player) SetListeners(listeners ...Point) {
	if p.silent() {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.listeners = append(p.listeners[:0], listeners...)
}

// Play plays a sound that has no place, such as a menu's click.
func (p *Player) Play(name Name) { p.send(cue{name: name, pitch: 1, placement: centred}) }

// PlayAt plays a sound at a place, at a volume from 0 to 1.
func (p *Player) PlayAt(name Name, at Point, volume float64) {
	p.send(cue{name: name, pitch: 1, placement: p.place(at, volume)})
}

// Loop keeps a sound going, and is called for every frame that it should be
// heard: left alone, it fades out. The key tells loops of one name apart. A pitch
// of 2 is an octave up.
func (p *Player) Loop(key int, name Name, at Point, pitch, volume float64) {
	const lowest, highest = 0.25, 4
	p.send(cue{name: name, loop: true, key: key, pitch: max(lowest, highest*fraction(pitch/highest)), placement: p.place(at, volume)})
}

// EnginePitch returns the pitch of an engine's loop at a fraction of the car's
// top speed. It climbs through three gears, and is higher under throttle.
func EnginePitch(speed float64, throttle bool) float64 {
	speed = 2 * fraction(max(speed, -speed)/2)
	var pitch float64
	switch {
	case speed < 0.35:
		pitch = 0.62 + 1.9*speed
	case speed < 0.7:
		pitch = 1.0 + 1.35*(speed-0.35)
	default:
		pitch = 1.2 + 0.9*(speed-0.7)
	}
	if throttle {
		pitch *= 1.12
	}
	return pitch
}

func (p *Player) place(at Point, volume float64) placement {
	if p.silent() {
		return placement{}
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return place(at, p.listeners, fraction(volume))
}

func (p *Player) send(c cue) {
	if p.silent() || !c.name.known() || c.loudness() < inaudible {
		return
	}
	select {
	case p.cues <- c:
	default: // The device is missing or stalled, and a late sound is worse than none.
	}
}

// fraction limits x to 0..1, and makes 0 of what is not a number.
func fraction(x float64) float64 {
	if x > 0 {
		return min(1, x)
	}
	return 0
}
