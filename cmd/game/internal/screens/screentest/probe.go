//go:build linux

// Package screentest runs the whole game in another process, for the tests of each area to play with keys or gamepads.
package screentest

import (
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/menus"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/playing"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/replays"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/windowtest"
	"github.com/badsector-game/badsector/levels"
)

// A process has one window, so each test runs this program again as the game,
// wrapped in a probe that reports what it sees and touches nothing.
const (
	probeVariable    = "BADSECTOR_TEST_PROBE"
	endpointVariable = "BADSECTOR_TEST_ENDPOINT"
	// SearchVariable lists the addresses that the Join screen asks. A test never broadcasts.
	SearchVariable = "BADSECTOR_TEST_SEARCH"
	// EventVariable is the time limit of every event of the Ladder.
	EventVariable = "BADSECTOR_TEST_EVENT"
	// StallVariable makes every frame take so much longer.
	StallVariable = "BADSECTOR_TEST_STALL"
)

// Main runs the tests, or the game. Call it from TestMain.
func Main(m *testing.M) {
	if os.Getenv(probeVariable) == "" {
		windowtest.Main(m)
	} else if err := runProbe(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runProbe() error {
	player := match.OpenPlayer(slog.New(slog.DiscardHandler))
	player.Replays = match.OpenReplays()
	a := screens.New(context.Background(), screens.Options{Player: player, SearchAt: searchTargets, Listen: "127.0.0.1:0", Welcome: true})
	if limit, err := time.ParseDuration(os.Getenv(EventVariable)); err == nil {
		for i := range ladder.Content().Event {
			ladder.Content().Event[i].TimeLimit = limit
		}
	}
	stall, _ := time.ParseDuration(os.Getenv(StallVariable)) // usually there is none
	_, err := a.Run(&probe{App: a, stall: stall, thumbnail: ebiten.NewImage(64, 36), out: gob.NewEncoder(os.Stdout)}, &ebiten.RunGameOptions{VMGuestEndpoint: os.Getenv(endpointVariable)})
	return err
}

// State is what the probe saw after one tick.
type State struct {
	Tick           int
	Screen, Notice string
	// Focus is the label of the widget that has it.
	Focus string
	// Settled says that the screen has finished sliding in, and has its level.
	Settled bool
	Found   int
	// Frames counts those drawn, and MatchTick is the moment that the last one showed.
	Frames    int
	MatchTick sim.Tick

	Mode              levels.Mode
	Phase             sim.Phase
	Paused, Unplugged bool
	Cars              []sim.Car
	// Enemy leads from the first player's car to the nearest other.
	Enemy         fixed.Vec
	HitsConfirmed int
	// Lesson, LessonDone and Mark are how far the practice yard has come.
	Lesson     int
	LessonDone float64
	Mark       fixed.Vec
	// Hosting is where the game listens, if it does.
	Hosting string
	// Watched is how far the viewer is into its replay, and Speed how fast it plays.
	Watched time.Duration
	Speed   float64
}

type probe struct {
	*screens.App
	tick, frames int
	stall        time.Duration
	thumbnail    *ebiten.Image
	out          *gob.Encoder
}

func (p *probe) Update() error {
	err := p.App.Update()
	p.tick++
	seen := State{Tick: p.tick, Frames: p.frames, Screen: screenName(p.UI.Top()), Settled: p.UI.Transition() == 1, Notice: p.UI.Alerting(), Focus: p.UI.FocusLabel()}
	switch top := p.UI.Top().(type) {
	case *menus.SetUpScreen:
		seen.Settled = seen.Settled && top.Catalogue.Level(top.Settings.Match.Level).Done()
	case *menus.JoinScreen:
		seen.Found = len(top.Found)
	case *replays.ViewerScreen:
		seen.Watched, seen.Speed, seen.Paused = top.Player.Position(), top.Player.Speed, top.Player.Paused
	}
	if p.Yard != nil {
		progress := p.Yard.Progress()
		seen.Lesson, seen.LessonDone, seen.Mark = progress.Lesson, progress.Done, progress.Mark
	}
	if p.Game != nil {
		if os.Getenv(endpointVariable) != "" && p.tick%4 == 0 {
			p.Game.View.Draw(p.thumbnail) // a guest is never asked to draw, and the view follows the match as it draws
		}
		seen.watch(p.Game)
	}
	return cmp.Or(err, p.out.Encode(seen))
}

func (p *probe) Draw(screen *ebiten.Image) {
	p.App.Draw(screen)
	p.frames++
	time.Sleep(p.stall)
}

func (seen *State) watch(s *playing.Game) {
	now := s.Scene()
	if now.World != nil {
		seen.Mode = now.World.Mode
	}
	seen.Phase, seen.Paused, seen.HitsConfirmed = now.Current.Match.Phase, s.Match.Status().Paused, s.Match.Report().HitsConfirmed
	seen.MatchTick = now.Current.Tick
	if room := s.Match.Room(); room != nil {
		seen.Hosting = room.Address.String()
	}
	_, seen.Unplugged = s.Seats.Unplugged()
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

func searchTargets() (targets []netip.AddrPort) {
	for _, address := range strings.Fields(os.Getenv(SearchVariable)) {
		targets = append(targets, netip.MustParseAddrPort(address))
	}
	return targets
}

// screenName returns "setUp" for a *menus.SetUpScreen, and "lobby" for a *lobby.Screen.
func screenName(s gui.Screen) string {
	pkg, name, _ := strings.Cut(fmt.Sprintf("%T", s)[1:], ".")
	name = cmp.Or(strings.TrimSuffix(name, "Screen"), pkg)
	return strings.ToLower(name[:1]) + name[1:]
}
