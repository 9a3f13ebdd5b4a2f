package screens

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/protocol"
)

// playersScreen is where up to four people each join with a device, and pick a car with it.
type playersScreen struct {
	labels *controlLabels
}

func newPlayersScreen(a *app) *playersScreen { return &playersScreen{labels: labelsOf(&a.Bindings)} }

var schemeNames = [input.SchemeCount]string{
	input.Keyboard: "Keyboard and mouse", input.SecondKeys: "Second player's keys", input.Gamepad: "Gamepad",
}

// joinAction and leaveAction are, by default, A and B on a gamepad, and up and down on a keyboard.
var (
	joinAction  = [input.SchemeCount]input.Action{input.Accelerate, input.Accelerate, input.Handbrake}
	leaveAction = [input.SchemeCount]input.Action{input.Brake, input.Brake, input.Boost}
)

func (s *playersScreen) update(a *app) {
	u := a.ui
	// Each device works its own card here, so none moves a shared focus.
	u.PointerOnly = true
	if a.arrival() < 1 || s.readDevices(a) {
		u.Swallow()
	}
	body, footer := a.page("Split screen", 580)
	seats := a.party.seats(&a.Settings)
	for i := range scene.MaxSeats {
		card := body.Column(i, scene.MaxSeats, 2*ui.Gap)
		if i < len(a.party) {
			s.joinedCard(a, a.panel(card), i, seats[i])
		} else {
			s.emptyCard(a, card, i)
		}
	}
	if u.PrimaryButton(footer.CutRight(220), "DONE") || u.Take(ui.Accept) || u.Take(ui.Back) || a.pressed(input.Menu) {
		a.back()
	}
	a.prompts(ui.Pt(footer.X, footer.Centre().Y), prompt{"Enter", "or"}, prompt{"Start", "when everyone is in"})
}

// readDevices lets players join, leave and change cars, and reports whether anyone joined or left.
func (s *playersScreen) readDevices(a *app) bool {
	pressed := func(device input.Device, action input.Action) bool {
		return slices.Contains(a.watcher.Pressed(action), device)
	}
	before := len(a.party)
	a.party = slices.DeleteFunc(a.party, func(m member) bool {
		return pressed(m.device, leaveAction[m.device.Scheme]) || !a.watcher.Connected(m.device)
	})
	changed := len(a.party) != before
	for i, m := range a.party {
		if pressed(m.device, input.SteerLeft) {
			turnCar(a, i, -1)
		}
		if pressed(m.device, input.SteerRight) {
			turnCar(a, i, 1)
		}
	}
	for _, device := range a.watcher.Pressed(joinAction[:]...) {
		joined := slices.ContainsFunc(a.party, func(m member) bool { return m.device == device })
		if !joined && len(a.party) < scene.MaxSeats && pressed(device, joinAction[device.Scheme]) {
			a.party, changed = append(a.party, member{device, rules.Muscle}), true
		}
	}
	if changed {
		a.ui.Sound(ui.CueAccept)
	}
	return changed
}

func turnCar(a *app, player, step int) {
	car := a.party.car(player, &a.Settings)
	*car = rules.Model((int(*car) + step + rules.ModelCount) % rules.ModelCount)
	a.ui.Sound(ui.CueChange)
}

func (s *playersScreen) joinedCard(a *app, card ui.Rect, i int, seat protocol.Seat) {
	u := a.ui
	scheme := a.party[i].device.Scheme
	u.Text(seat.Name, card.CutTop(30), ui.Title.Sized(24))
	u.Text(schemeNames[scheme], card.CutTop(20), ui.Caption.In(ui.Cyan))
	a.prompts(ui.Pt(card.X, card.CutBottom(28).Centre().Y), prompt{s.labels[scheme][leaveAction[scheme]][0], "Leave"})
	card.CutBottom(ui.Gap)
	if step := u.Stepper(card.CutBottom(ui.RowHeight), "", "Change car"); step != 0 {
		turnCar(a, i, step)
	}
	card.CutBottom(2 * ui.Gap)
	a.showCar(card, i, seat)
}

func (s *playersScreen) emptyCard(a *app, card ui.Rect, i int) {
	u := a.ui
	u.Chamfer(card, 14, ui.Fade(ui.Slate, 0.6))
	u.ChamferFrame(card, 14, 1, ui.Fade(ui.Edge, 0.7))
	card = card.Inset(ui.Pad).Centred(card.W, 190)
	u.Text(fmt.Sprint("PLAYER ", i+1), card.CutTop(40), ui.Title.Sized(26).In(ui.Fade(ui.Muted, 0.7)).Aligned(ui.Centre))
	if i != len(a.party) {
		return
	}
	u.Text("Press to join", card.CutTop(40), ui.Label.In(ui.Amber).Aligned(ui.Centre))
	for scheme := range input.SchemeCount {
		taken := slices.ContainsFunc(a.party, func(m member) bool { return m.device.Scheme == scheme })
		if scheme == input.Gamepad || !taken {
			a.prompts(ui.Pt(card.Centre().X-88, card.CutTop(32).Centre().Y), prompt{s.labels[scheme][joinAction[scheme]][0], schemeNames[scheme]})
		}
	}
}
