package hud

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/play/internal/laps"
	"github.com/badsector-game/badsector/engine/play/internal/moment"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene/scenetest"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/levels/levelstest"
)

var widestName = strings.Repeat("W", profile.MaxName)

// busy returns a HUD that has as much to say as it can.
func busy(t *testing.T, life sim.Life, phase sim.Phase) *HUD {
	match := scenetest.New(levelstest.Level(t, 40, 40), levels.Teams, 16)
	match.Current.Match.Phase, match.Current.Match.Until = phase, match.Current.Tick+100
	for id := range sim.CarID(16) {
		car := &match.Current.Cars[id]
		match.Players[id].Name, car.Attacker = widestName, 15-id
		if id < 4 {
			car.Life = life
			match.Current.Shots[id] = sim.Shot{Weapon: levels.Missile, Target: id, Born: match.Current.Tick}
		}
		if phase == sim.Playing {
			match.Events = append(match.Events, sim.Event{Kind: sim.Destroyed, Car: 15 - id, By: id})
		}
	}
	match.Events = append(match.Events, sim.Event{Kind: sim.FlagReturned, Team: levels.Orange})
	return settled(match)
}

func settled(match *scenetest.Match) *HUD {
	m := &moment.Moment{}
	h := New(m, laps.New(m))
	m.Observe(match)
	h.laps.Advance()
	h.Advance()
	m.Now += 0.5 // all has slid into place
	return h
}

// during returns the HUD of four people in a mode, once bots have driven their cars until something is so.
func during(t *testing.T, name string, mode levels.Mode, met func(*sim.State) bool) *HUD {
	level, err := levels.Open(name)
	require.NoError(t, err)
	match := scenetest.New(level, mode, 4)
	for match.Unleash(); !met(&match.Current); match.Run(1) {
		require.Less(t, match.Current.Tick, rules.TicksIn(10*time.Minute), mode)
	}
	match.Events = nil
	return settled(match)
}

func frameOf(screen image.Point, panes int, size float64) Frame {
	f := Frame{Size: size}
	pane := image.Pt(screen.X/min(panes, 2), screen.Y/((panes+1)/2))
	for i := range 4 {
		viewport := image.Rectangle{Max: pane}.Add(image.Pt(i%2*pane.X, i/2*pane.Y))
		if i < panes {
			hints := slices.Repeat([]Hint{{[]string{"Right click"}, "Drive, brake"}}, 9)
			f.Panes = append(f.Panes, Pane{Camera: render.Camera{Viewport: viewport, Scale: 1}, Own: sim.CarID(i), Focus: sim.CarID(i), Hints: hints})
		} else if panes == 3 {
			f.Spare = viewport
		}
	}
	return f
}

func TestNoReadOutCoversAnotherOrLeavesTheScreen(t *testing.T) {
	huds := map[string]*HUD{"fight": busy(t, sim.Driving, sim.Playing), "wrecked": busy(t, sim.Wrecked, sim.Playing), "countdown": busy(t, sim.Waiting, sim.Countdown)}
	lapped := func(s *sim.State) bool { return s.Scores[0].BestLap > 0 }
	huds["race"], huds["trial"] = during(t, "speedway", levels.Race, lapped), during(t, "speedway", levels.Trial, lapped)
	huds["boons"] = during(t, "crossfire", levels.Waves, func(s *sim.State) bool { return s.Wave.Number == 2 && s.Cars[0].Choice == sim.Choosing })
	huds["boss"] = during(t, "crossfire", levels.Waves, func(s *sim.State) bool { return s.Wave.Number == 5 && s.Wave.Sent > 0 })
	for _, size := range []image.Point{{640, 360}, {960, 540}, {1024, 768}, {1280, 720}, {1920, 1080}, {2560, 1080}} {
		screen := ebiten.NewImage(size.X, size.Y)
		for name, h := range huds {
			for panes := 1; panes <= 4; panes++ {
				for _, setting := range []float64{profile.MinInterfaceSize, 1, profile.MaxInterfaceSize} {
					h.Draw(screen, frameOf(size, panes, setting))
					which := fmt.Sprintf("%s at %v, %d panes, size %v", name, size, panes, setting)
					require.GreaterOrEqual(t, len(h.room.taken), 4+3*panes, which)
					for i, box := range h.room.taken {
						require.True(t, clearOf(h.room.taken[:i], box), "%s: %v is over one of %v", which, box, h.room.taken[:i])
						require.InDelta(t, box.W*box.H, box.Intersect(h.canvas.Bounds()).W*box.Intersect(h.canvas.Bounds()).H, 1e-6, which)
					}
				}
			}
		}
	}
}

func TestTheScoreboardHasARowForEveryCar(t *testing.T) {
	area := ui.Box(0, 92, 960, 380)
	for cars := 1; cars <= sim.MaxCars; cars++ {
		all := make([]sim.CarID, cars)
		for _, sides := range [][][]sim.CarID{{all}, {all[:cars/2], all[cars/2:]}, {all[:1], all[1:]}} {
			tables, row := layOut(area, sides)
			listed := 0
			for _, each := range tables {
				listed += len(each.cars)
				assert.LessOrEqual(t, row*float64(len(each.cars)+1), each.box.H)
				assert.LessOrEqual(t, each.box.Bottom(), area.Bottom()+1e-6)
			}
			assert.Equal(t, cars, listed)
			assert.Greater(t, row, textSize(row)+3)
		}
	}
}
