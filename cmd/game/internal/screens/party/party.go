// Package party is the players at this machine: their cars, their stake, and the screen on which they join for split screen.
package party

import (
	"fmt"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// Models are the cars to choose from.
var Models = gui.UpTo[rules.Model](rules.ModelCount)

var standardRules = rules.Standard()

// Party is the players at this machine. The first is always the profile's owner.
type Party struct {
	Settings *profile.Settings
	Book     *profile.Book
	Pictures *preview.Pictures
	Keys     *gui.Keys
	// members have joined for split screen. With fewer than two there is one player, on any device.
	members []member
}

type member struct {
	device input.Device
	team   levels.Team
	// row is the one of its card that it is on.
	row int
}

// Size returns how many play.
func (p *Party) Size() int { return max(1, len(p.members)) }

// Disband leaves the owner to play alone.
func (p *Party) Disband() { p.members = nil }

// Devices returns those of split screen, or none for a lone player.
func (p *Party) Devices() (devices []input.Device) {
	if len(p.members) < 2 {
		return nil
	}
	for _, m := range p.members {
		devices = append(devices, m.device)
	}
	return devices
}

// Choices are where one player's are kept.
type Choices struct {
	Name   *string
	Colour *int
	Car    *rules.Model
}

// Choices returns those of the i-th player.
func (p *Party) Choices(i int) Choices {
	s := p.Settings
	if i == 0 {
		return Choices{&s.Name, &s.Colour, &s.Car}
	}
	for n := len(s.Friends) + 1; n <= i; n++ {
		// Paints a quarter of the way round from each other are easy to tell apart.
		colour := (s.Colour + n*scene.Colours/scene.MaxSeats) % scene.Colours
		s.Friends = append(s.Friends, profile.Friend{Name: fmt.Sprint("Player ", n+1), Colour: colour, Car: profile.Defaults().Car})
	}
	friend := &s.Friends[i-1]
	return Choices{&friend.Name, &friend.Colour, &friend.Car}
}

// Seats returns what to ask a server for.
func (p *Party) Seats() []protocol.Seat {
	seats := make([]protocol.Seat, p.Size())
	for i := range seats {
		chosen := p.Choices(i)
		name, _ := profile.CleanName(*chosen.Name) // its field keeps to the limit
		if seats[i] = (protocol.Seat{Name: name, Model: *chosen.Car, Colour: uint8(*chosen.Colour)}); len(seats) > 1 {
			seats[i].Team = p.members[i].team
		}
	}
	return seats
}

// Rows adds the rows of a form that choose the car and the players.
func (p *Party) Rows(u *gui.Context, row func() ui.Rect) {
	ui.Select(u.UI, row(), "Car", &p.Settings.Car, Models, gui.Named)
	p.StakeRow(u, row())
	p.SplitRow(u, row())
}

// SplitRow leads to the screen on which more players join.
func (p *Party) SplitRow(u *gui.Context, r ui.Rect) {
	label := "Split screen: add players"
	if p.Size() > 1 {
		label = "Split screen: " + gui.Count(p.Size(), "player")
	}
	if u.Button(r, label) {
		u.Open(&playersScreen{Party: p})
	}
}

// Show shows a lone player's car with its stats, or every player's side by side.
func (p *Party) Show(u *gui.Context, r ui.Rect) {
	seats := p.Seats()
	if len(seats) == 1 {
		p.ShowCar(u, r, 0, seats[0])
		return
	}
	for i, seat := range seats {
		cell := r.Centred(r.W, 200).Column(i, len(seats), ui.Gap)
		u.Text(gui.Named(seat.Model), cell.CutBottom(18), ui.Caption.Aligned(ui.Centre))
		u.Text(seat.Name, cell.CutBottom(22), ui.Label.Aligned(ui.Centre))
		p.turntable(u, cell, i, seat)
	}
}

// ShowCar shows a car with its name and stats, beside it or below it as the room allows.
func (p *Party) ShowCar(u *gui.Context, r ui.Rect, slot int, seat protocol.Seat) {
	const statsHeight = 132
	var stats ui.Rect
	if r.W > 1.6*r.H {
		stats = r.CutRight(r.W * 0.52)
		r.CutRight(ui.Pad)
	} else {
		stats = r.CutBottom(statsHeight)
	}
	p.turntable(u, r, slot, seat)

	stats = stats.Centred(min(stats.W, 360), statsHeight)
	u.Text(gui.Named(seat.Model), stats.CutTop(stats.H*0.2), ui.Heading)
	u.Paragraph(seat.Model.Blurb(), stats.CutTop(max(stats.H*0.22, u.ParagraphHeight(seat.Model.Blurb(), stats.W, ui.Caption))), ui.Caption)
	height := stats.H / float64(len(carStats))
	for _, stat := range carStats {
		best := 0.0
		for _, model := range Models {
			best = max(best, stat.of(standardRules.Car(model)).Float())
		}
		row := stats.CutTop(height)
		u.Text(stat.name, row.CutLeft(72), ui.Caption.In(ui.Paper))
		// Squaring spreads out stats that lie close together.
		share := stat.of(standardRules.Car(seat.Model)).Float() / best
		u.Bar(row.Centred(row.W, 9), max(0.12, share*share), ui.Cyan)
	}
}

var carStats = [...]struct {
	name string
	of   func(*rules.Car) fixed.Num
}{
	{"Speed", func(c *rules.Car) fixed.Num { return c.TopSpeed }},
	{"Handling", func(c *rules.Car) fixed.Num { return c.TurnRate }},
	{"Armour", func(c *rules.Car) fixed.Num { return fixed.Int(c.Health) }},
	{"Ramming", func(c *rules.Car) fixed.Num { return c.Mass }},
}

// turntable shows a player's car, which for the first is painted as the garage has it.
func (p *Party) turntable(u *gui.Context, r ui.Rect, slot int, seat protocol.Seat) {
	var look wager.Look
	if slot == 0 {
		_, look = p.Book.Means()
	}
	p.Pictures.Car(u, r.Centred(240, r.H), slot, seat, look)
}

// OwnSeat returns the seat of the profile's owner.
func (p *Party) OwnSeat() protocol.Seat { return p.Seats()[0] }

// MakeBelieve goes wherever sectors are staked.
const MakeBelieve = "The drive is make-believe. Your real files are never touched."

// StakeRow chooses how many sectors the owner puts up.
func (p *Party) StakeRow(u *gui.Context, r ui.Rect) { ChooseStake(u, r, &p.Settings.Stake) }

// ChooseStake is a row for any stake, and reports whether that has changed.
func ChooseStake(u *gui.Context, r ui.Rect, stake *int) bool {
	defer u.Tooltip("Sectors of your garage's drive, for each match. Lose, and they go bad. " + MakeBelieve)
	return u.Number(r, "Stake", stake, gui.UpTo(wager.MaxStake+1), StakeName)
}

// StakeName says what a stake is.
func StakeName(sectors int) string {
	if sectors == 0 {
		return "Off"
	}
	return gui.Count(sectors, "sector")
}

// HornOf returns the sound of a car's horn.
func HornOf(look wager.Look) sound.Name {
	if look.BrokenHorn {
		return sound.HornBroken
	}
	return sound.Horn
}

// ChooseCar shows every car in the owner's paint, in two rows.
func (p *Party) ChooseCar(u *gui.Context, r ui.Rect, chosen *rules.Model) {
	p.CarGrid(u, r, *chosen, func(rules.Model) bool { return true }, func(model rules.Model) { *chosen = model })
}

// CarGrid is ChooseCar with those greyed out that the player does not own.
func (p *Party) CarGrid(u *gui.Context, r ui.Rect, chosen rules.Model, owns func(rules.Model) bool, pick func(rules.Model)) {
	const columns = (rules.ModelCount + 1) / 2
	r.H = (r.H - ui.Gap) / 2
	for i, model := range Models {
		card := r.Column(i%columns, columns, ui.Gap).Moved(0, float64(i/columns)*(r.H+ui.Gap))
		if u.Choice(card, model.String(), model == chosen).Activated {
			pick(model)
		}
		whole := card
		u.Text(gui.Named(model), card.CutBottom(26).InsetXY(4, 0), ui.Label.Sized(15).Aligned(ui.Centre))
		p.Pictures.Portrait(u, card.Inset(ui.Gap), protocol.Seat{Model: model, Colour: uint8(p.Settings.Colour)}, wager.Factory)
		if !owns(model) {
			u.Chamfer(whole.Inset(2), 6, ui.Fade(ui.Slate, 0.6))
		}
	}
}
