// Package practice is a new player's first minutes on screen: the welcome, and the lessons over the practice yard.
package practice

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/practice"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/server"
)

// Yard is one visit to the practice yard.
type Yard struct {
	Sound *sound.Player
	// Fight starts a match, once the yard has been left.
	Fight func()

	course practice.Course
	match  *match.Match
	// cheered counts the lessons whose end has been heard.
	cheered int
}

// Start opens the yard for the first of a party. Nothing there is recorded, or counts for a career.
func (y *Yard) Start(machine match.Machine, party match.Party) (*match.Match, error) {
	plan, err := y.course.Plan()
	if err != nil {
		return nil, err
	}
	machine.Replays, party.Book = nil, nil
	y.match, err = machine.Alone(plan, party)
	return y.match, err
}

// Progress returns how far the lessons have come.
func (y *Yard) Progress() practice.Progress { return y.course.Progress() }

// Part returns what makes its match a course.
func (y *Yard) Part() *session.Part {
	skip := gui.Item{Label: "SKIP THIS LESSON", About: "Go on to the next.", Choose: y.course.Skip}
	return &session.Part{Exit: "SKIP PRACTICE", Items: []gui.Item{skip}, Bare: true, Follow: y.follow}
}

func (y *Yard) follow(u *gui.Context, game session.Game) {
	p := y.course.Progress()
	if p.Strayed {
		y.match.Room().Do(func(s *server.Server) { s.PutBot(practice.Dummy, p.Post) })
	}
	if p.Done == 1 && y.cheered <= p.Lesson {
		y.cheered = p.Lesson + 1
		y.Sound.Play(sound.Lap)
	}
	switch {
	case !game.Driving(u):
	case p.Lesson == len(practice.Lessons):
		u.Open(&passedScreen{game, y.Fight})
	default:
		if p.Mark != (fixed.Vec{}) {
			showMark(u, game.Locate(u, p.Mark), game.Locate(u, game.Scene().Current.Cars[practice.Learner].Pos))
		}
		showLesson(u, game, p)
	}
}

// showMark rings a place, and points to it from the car.
func showMark(u *gui.Context, at, car ui.Point) {
	var ring [40]ui.Point
	for i := range ring {
		edge := at.Towards(2*math.Pi*float64(i)/float64(len(ring)), 92+6*math.Sin(5*u.Seconds()))
		ring[i] = ui.Pt(edge.X, (edge.Y+at.Y)/2)
	}
	u.Polygon(ui.Fade(ui.Cyan, 0.15), ring[:]...)
	u.Outline(4, ui.Cyan, ring[:]...)
	if way := math.Atan2(at.Y-car.Y, at.X-car.X); math.Hypot(at.X-car.X, at.Y-car.Y) > 190 {
		tip := car.Towards(way, 105+6*math.Sin(8*u.Seconds()))
		arrow := []ui.Point{tip.Towards(way, 18), tip.Towards(way+2.2, 16), tip.Towards(way-2.2, 16)}
		u.Outline(5, ui.Ink, arrow...)
		u.Polygon(ui.Cyan, arrow...)
	}
}

func showLesson(u *gui.Context, game session.Game, p practice.Progress) {
	lesson, card := &practice.Lessons[p.Lesson], u.Bounds().Centred(580, 124)
	card.Y = 14
	u.Canvas.Panel(card)
	card = card.InsetXY(ui.Pad, 12)
	head, title, ink := card.CutTop(30), strings.ToUpper(lesson.Title), ui.Amber
	if p.Done == 1 {
		title, ink = title+": DONE", ui.Success
	}
	u.Text(fmt.Sprintf("%d of %d", p.Lesson+1, len(practice.Lessons)), head.CutRight(60), ui.Caption.Aligned(ui.Right))
	u.Bar(head.CutRight(200).Centred(200, 10), p.Done, ink)
	u.Text(title, head, ui.Title.Sized(26).In(ink))
	u.Text(lesson.Text, card.CutTop(32), ui.Label.Sized(17))
	at := ui.Pt(card.X, card.Centre().Y+2)
	for _, control := range lesson.Controls {
		for _, key := range keysFor(game, control.Actions) {
			at.X += u.KeyCap(key, at) + 4
		}
		at.X += u.TextAt(control.Does, ui.Pt(at.X+3, at.Y), ui.Body.Sized(15)) + 24
	}
	u.Text(game.ControlName(input.Menu)+" to skip", card.Moved(0, 2), ui.Caption.Aligned(ui.Right))
}

func keysFor(game session.Game, actions []input.Action) (keys []string) {
	for _, action := range actions {
		// Both ways of a stick are one key cap.
		key := strings.TrimSuffix(strings.TrimSuffix(game.ControlName(action), " left"), " right")
		if key == "" && action == input.AimLeft {
			key = "Mouse"
		}
		if key != "" && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// passedScreen ends the course.
type passedScreen struct {
	game  session.Game
	fight func()
}

func (s *passedScreen) Update(u *gui.Context) {
	const guard = 0.8 // a last press of the handbrake must not answer
	if u.Age() < guard {
		u.Swallow()
	}
	answer := u.Ask("You can drive", "Most wrecks come from rams, pits and hazards, so use the car. The first fight is a gentle one.", "Fight", "Main menu")
	if answer >= 0 {
		s.game.Leave()
	}
	if answer == 0 {
		s.fight()
	}
}
