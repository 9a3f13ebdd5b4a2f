//go:build linux

package screens

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/windowtest"
)

// A process has one window, so each test runs this program again as the game,
// wrapped in a probe that reports what it sees and touches nothing.
const (
	probeVariable    = "BADSECTOR_TEST_PROBE"
	endpointVariable = "BADSECTOR_TEST_ENDPOINT"
	// searchVariable lists the addresses that the Join screen asks. A test never broadcasts.
	searchVariable = "BADSECTOR_TEST_SEARCH"
	// stallVariable makes every frame take so much longer.
	stallVariable = "BADSECTOR_TEST_STALL"
)

func TestMain(m *testing.M) {
	if os.Getenv(probeVariable) == "" {
		windowtest.Main(m)
	} else if err := runProbe(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runProbe() error {
	usualListen = "127.0.0.1:0"
	a := newApp(context.Background(), Options{SearchAt: searchTargets, Player: match.OpenPlayer(slog.New(slog.DiscardHandler))})
	a.Replays = match.OpenReplays()
	stall, _ := time.ParseDuration(os.Getenv(stallVariable)) // usually there is none
	_, err := a.run(&probe{app: a, stall: stall, thumbnail: ebiten.NewImage(64, 36), out: gob.NewEncoder(os.Stdout)}, &ebiten.RunGameOptions{VMGuestEndpoint: os.Getenv(endpointVariable)})
	return err
}

// sighting is what the probe saw after one tick.
type sighting struct {
	Tick           int
	Screen, Notice string
	// Settled says that the screen has finished sliding in, and has its level.
	Settled      bool
	Party, Found int
	// Frames counts those drawn, and MatchTick is the moment that the last one showed.
	Frames    int
	MatchTick sim.Tick

	Phase             sim.Phase
	Paused, Unplugged bool
	Cars              []sim.Car
	// Enemy leads from the first player's car to the nearest other.
	Enemy         fixed.Vec
	HitsConfirmed int
	// Hosting is where the game listens, if it does.
	Hosting string
	// Watched is how far the viewer is into its replay, and Speed how fast it plays.
	Watched time.Duration
	Speed   float64
}

type probe struct {
	*app
	tick, frames int
	stall        time.Duration
	thumbnail    *ebiten.Image
	out          *gob.Encoder
}

func (p *probe) Update() error {
	err := p.app.Update()
	p.tick++
	seen := sighting{Tick: p.tick, Frames: p.frames, Screen: screenName(p.top()), Settled: p.arrival() == 1, Party: len(p.party)}
	if setUp, ok := p.top().(*setUpScreen); ok {
		seen.Settled = seen.Settled && setUp.catalogue.opening.Done()
	}
	if join, ok := p.top().(*joinScreen); ok {
		seen.Found = len(join.found)
	}
	if viewer, ok := p.top().(*viewerScreen); ok {
		seen.Watched, seen.Speed, seen.Paused = viewer.player.Position(), viewer.player.Speed, viewer.player.Paused
	}
	if len(p.notices) > 0 {
		seen.Notice = p.notices[0].title
	}
	if p.session != nil {
		if os.Getenv(endpointVariable) != "" && p.tick%4 == 0 {
			p.session.view.Draw(p.thumbnail) // a guest is never asked to draw, and the view follows the match as it draws
		}
		seen.watch(p.session)
	}
	return cmp.Or(err, p.out.Encode(seen))
}

func (p *probe) Draw(screen *ebiten.Image) {
	p.app.Draw(screen)
	p.frames++
	time.Sleep(p.stall)
}

func (seen *sighting) watch(s *session) {
	now := s.view.Scene()
	seen.Phase, seen.Paused, seen.HitsConfirmed = now.Current.Match.Phase, s.Status().Paused, s.Report().HitsConfirmed
	seen.MatchTick = now.Current.Tick
	if room := s.Room(); room != nil {
		seen.Hosting = room.Address.String()
	}
	_, seen.Unplugged = s.seats.Unplugged()
	for _, id := range now.Seats {
		seen.Cars = append(seen.Cars, now.Current.Cars[id])
	}
	for id, car := range now.Current.Cars {
		if len(now.Seats) == 0 || sim.CarID(id) == now.Seats[0] || !car.Alive() {
			continue
		}
		if way := car.Pos.Sub(seen.Cars[0].Pos); seen.Enemy == (fixed.Vec{}) || way.Len() < seen.Enemy.Len() {
			seen.Enemy = way
		}
	}
}

// game is a probed game in another process.
type game struct {
	t      testing.TB
	home   string
	latest atomic.Pointer[sighting]
	exited chan struct{}
	stop   context.CancelFunc
	// step, if set, moves the game on while a test waits.
	step func()
}

func startGame(t testing.TB, settings string, environment ...string) *game {
	t.Helper()
	windowtest.Need(t)
	g := &game{t: t, home: t.TempDir(), exited: make(chan struct{})}
	g.latest.Store(&sighting{})
	require.NoError(t, os.WriteFile(filepath.Join(g.home, "settings.toml"), []byte(settings), 0o600))

	ctx, stop := context.WithCancel(t.Context())
	g.stop = stop
	process := exec.CommandContext(ctx, os.Args[0])
	environment = append(environment, probeVariable+"=1", "BADSECTOR_HOME="+g.home, "HOME="+g.home, "DISPLAY="+os.Getenv("DISPLAY"))
	process.Env = environment
	var stderr bytes.Buffer
	process.Stderr = &stderr
	stdout, err := process.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, process.Start())
	go func() {
		for sightings := gob.NewDecoder(stdout); ; {
			var seen sighting
			if sightings.Decode(&seen) != nil {
				break
			}
			g.latest.Store(&seen)
		}
		_ = process.Wait() // it is killed when its test ends
		close(g.exited)
	}()
	t.Cleanup(func() {
		<-g.exited
		if t.Failed() {
			t.Log(&stderr)
		}
	})
	return g
}

// await returns the first sighting that meets a condition.
func (g *game) await(what string, met func(*sighting) bool) *sighting {
	g.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; {
		seen := g.latest.Load()
		if met(seen) {
			return seen
		}
		require.True(g.t, time.Now().Before(deadline), "waiting for %s: %+v", what, seen)
		select {
		case <-g.exited:
			require.FailNow(g.t, "the game exited", "waiting for %s: %+v", what, seen)
		case <-time.After(10 * time.Millisecond):
		}
		if g.step != nil {
			g.step()
		}
	}
}

func (g *game) awaitScreen(name string) {
	g.t.Helper()
	g.await("the "+name+" screen", func(s *sighting) bool { return s.Screen == name && s.Settled })
}

// awaitDriving waits until a seat's car has answered the throttle and covered some ground.
func (g *game) awaitDriving(seat int) {
	g.t.Helper()
	accelerating := func(s *sighting) bool {
		return len(s.Cars) > seat && s.Cars[seat].Alive() && s.Cars[seat].Input.Throttle > 0
	}
	from := g.await("the throttle", accelerating).Cars[seat].Pos
	g.await("the car to move", func(s *sighting) bool { return accelerating(s) && s.Cars[seat].Pos.Sub(from).Len() > fixed.One })
}
