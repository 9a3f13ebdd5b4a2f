//go:build linux

package ladder_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/practice"
	st "github.com/badsector-game/badsector/cmd/game/internal/screens/screentest"
	"github.com/badsector-game/badsector/cmd/game/internal/tracetest"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

func TestMain(m *testing.M) { st.Main(m) }

// steerByPad puts on buttons what is usually on the sticks.
const steerByPad = "[bindings.gamepad]\nsteer_left = ['D-pad left']\nsteer_right = ['D-pad right']\nmove = ['Y']\n"

// towards returns the buttons that drive a car to a place, at no more than a speed.
func towards(car *sim.Car, to fixed.Vec, speed float64) (buttons []st.Button) {
	const degree = 65536 / 360
	off := car.Heading.To(to.Sub(car.Pos).Angle()) - 10*car.TurnPerTick()
	switch {
	case off > 7*degree:
		buttons = append(buttons, st.PadRight)
	case off < -7*degree:
		buttons = append(buttons, st.PadLeft)
	}
	if max(off, -off) > 40*degree {
		speed = 3
	}
	if car.Vel.Len().Float() < speed {
		buttons = append(buttons, st.PadRT)
	}
	return buttons
}

// learner does what the lessons say.
type learner struct {
	lesson int
	// linedUp is set once it has come to the start of a run-up.
	linedUp bool
}

// runAt drives to the start of a run-up, and then through a place.
func (l *learner) runAt(car *sim.Car, from, through fixed.Vec) []st.Button {
	past := car.Pos.Sub(through).Dot(through.Sub(from)) > 0
	if l.linedUp = car.Pos.Within(from, 2*fixed.One) || l.linedUp && car.Alive() && !past; l.linedUp {
		return towards(car, through, 20)
	}
	return towards(car, from, 6)
}

func (l *learner) buttons(s *st.State) []st.Button {
	car := &s.Cars[0]
	if s.Lesson != l.lesson {
		*l = learner{lesson: s.Lesson}
	}
	middle := fixed.Cell(30, 22)
	if s.LessonDone == 1 || s.Lesson == len(practice.Lessons) {
		return towards(car, middle, 2)
	}
	switch practice.Lessons[s.Lesson].Title {
	case "Drift":
		if car.Vel.Len().Float() > 6 || car.Drifting {
			return []st.Button{st.PadRT, st.PadA, st.PadRight}
		}
		return towards(car, middle, 20)
	case "Boost":
		return append(towards(car, middle, 20), st.PadB)
	case "Shoot":
		return append(towards(car, s.Mark, car.Pos.Dist(s.Mark).Float()-5), st.PadRB)
	case "Special":
		if car.Ammo > 0 {
			return append(towards(car, s.Mark, car.Pos.Dist(s.Mark).Float()-5), st.PadLB)
		}
	case "Jump":
		return l.runAt(car, s.Mark.Add(fixed.Cell(9, 0)), s.Mark)
	case "Move":
		return []st.Button{st.PadY}
	case "Ram":
		return l.runAt(car, s.Mark.Sub(fixed.Cell(0, 12)), s.Mark)
	}
	return towards(car, s.Mark, 7)
}

func saved(t *testing.T, g *st.Guest) (*ladder.Career, *ladder.Outcome) {
	t.Helper()
	career, givenUp, err := ladder.Slot{Storage: profile.Folder(g.Home), Number: 1}.Load(0)
	require.NoError(t, err)
	return career, givenUp
}

func TestANewPlayerGoesThroughTheYardAndAFirstEventWithAGamepad(t *testing.T) {
	g := st.StartGuestUnder(t, nil, "new_player = true\n"+steerByPad, st.EventVariable+"=6s")
	g.AwaitScreen("welcome")
	g.Tap(0, st.PadDown, st.PadA, st.PadStart)
	g.Await("the yard", func(s *st.State) bool { return len(s.Cars) > 0 })
	var driver learner
	began := time.Now()
	for i, lesson := range practice.Lessons {
		g.Await(lesson.Title, func(s *st.State) bool {
			g.Hold(st.Pads{0: driver.buttons(s), 1: nil})
			return s.Lesson > i
		})
		t.Log(lesson.Title, time.Since(began).Round(time.Second))
	}
	g.Hold(st.Pads{0: nil, 1: nil})
	g.Await("the menu", func(s *st.State) bool {
		if s.Screen == "passed" {
			g.Tap(0, st.PadB)
		}
		return s.Screen == "title"
	})
	settings, err := os.ReadFile(filepath.Join(g.Home, "settings.toml"))
	require.NoError(t, err)
	assert.NotContains(t, string(settings), "new_player")
	assert.Contains(t, string(settings), "skill = 'easy'")

	g.AwaitScreen("title")
	g.Choose("THE LADDER")
	g.AwaitScreen("slots")
	g.Tap(0, st.PadA)
	g.AwaitScreen("firstCar")
	g.Tap(0, st.PadA)
	g.AwaitScreen("hub")
	g.Tap(0, st.PadA)
	g.Await("the start", func(s *st.State) bool { return s.Phase == sim.Playing })
	_, ifKilled := saved(t, g)
	require.NotNil(t, ifKilled)
	assert.True(t, ifKilled.GaveUp)
	g.Hold(st.Pads{0: {st.PadRT}, 1: nil})
	g.AwaitDriving(0)
	g.Await("the results", func(s *st.State) bool { return s.Phase == sim.Results && s.Focus == "CONTINUE" })
	career, ifKilled := saved(t, g)
	assert.Nil(t, ifKilled, "it is paid before the results are left")
	assert.Equal(t, 1, career.Day)
	assert.Greater(t, career.Credits, ladder.Content().Credits)
	g.Tap(0, st.PadA)
	g.AwaitScreen("debrief")
	g.Tap(0, st.PadA)
	g.AwaitScreen("hub")
	again, _ := saved(t, g)
	assert.Equal(t, career, again)
}

func TestAStakedEventWritesNowhereOutsideTheGamesFolder(t *testing.T) {
	trace := tracetest.New(t)
	g := st.StartGuestUnder(t, trace.Command, "")
	career := ladder.New(1, rules.Van)
	career.Drive.Versions[rules.ArmourProgram], career.Stake = 2, 2
	require.NoError(t, ladder.Slot{Storage: profile.Folder(g.Home), Number: 1}.Save(career))
	g.AwaitScreen("title")
	g.Choose("THE LADDER")
	g.AwaitScreen("slots")
	g.Tap(0, st.PadA)
	var strengths []int
	for range 2 {
		g.AwaitScreen("hub")
		g.Tap(0, st.PadStart)
		seen := g.Await("the car", func(s *st.State) bool { return len(s.Cars) > 0 && s.Cars[0].Alive() })
		strengths = append(strengths, seen.Cars[0].Programs.Strength(rules.ArmourProgram))
		g.Tap(0, st.PadStart)
		g.AwaitScreen("pause")
		g.Choose("GIVE UP")
		g.Tap(0, st.PadA)
		g.AwaitScreen("debrief")
		g.Tap(0, st.PadA)
	}
	assert.Equal(t, []int{8, 4}, strengths, "the loss is felt in the next event")
	career, _ = saved(t, g)
	assert.Len(t, career.Drive.Bad, 2, "a loss turns staking off")
	assert.Contains(t, trace.WrittenIn(t, g.Home), "ladder-1.toml")
}
