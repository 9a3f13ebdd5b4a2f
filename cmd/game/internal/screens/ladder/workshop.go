package ladder

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/game/internal/ladder"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
)

// programLooks has a row for each rules.Program. What it does takes its figure in per cent.
var programLooks = [rules.ProgramCount]struct {
	does   string
	colour color.NRGBA
}{
	rules.EngineProgram:  {"+%.0f%% top speed", color.NRGBA{0xff, 0x9a, 0x30, 0xff}},
	rules.TyresProgram:   {"+%.0f%% grip, and quicker steering", color.NRGBA{0xb8, 0xc4, 0xd8, 0xff}},
	rules.ArmourProgram:  {"+%.0f%% armour", color.NRGBA{0x4c, 0xc8, 0x70, 0xff}},
	rules.BoostProgram:   {"+%.0f%% boost time, and a faster boost", color.NRGBA{0x35, 0xd0, 0xe0, 0xff}},
	rules.MoveProgram:    {"+%.0f%% recharge rate, and harder rams", color.NRGBA{0x9f, 0x7c, 0xf0, 0xff}},
	rules.SpecialProgram: {"Each life starts with %.0f%% of a special", color.NRGBA{0xe8, 0xc8, 0x38, 0xff}},
}

func fileName(program rules.Program) string { return program.String() + ".exe" }

// programsIn names those that some sectors belong to.
func programsIn(sectors []int) string {
	var names []string
	for _, sector := range sectors {
		if name := fileName(ladder.ProgramAt(sector)); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	if len(names) > 2 {
		return gui.Count(len(names), "program")
	}
	return strings.Join(names, " and ")
}

func effect(program rules.Program, strength int) string {
	return fmt.Sprintf(programLooks[program].does, 100*ladder.Content().Rules.Program(program).Float()*float64(strength))
}

func (s *HubScreen) workshop(u *gui.Context, body ui.Rect) {
	left, right := gui.Split(body, 0.66)
	drive := u.InPanel(left)
	u.Heading(&drive, "PARTITION 2: PROGRAMS", "They run only on the Ladder")
	height := drive.H / rules.ProgramCount
	for program := range rules.Program(rules.ProgramCount) {
		s.programRow(u, drive.CutTop(height), program)
	}

	cars, price := u.InPanel(right), ladder.Content().Shop.Car
	u.Heading(&cars, "CARS", "Those in grey cost "+fmt.Sprint(price))
	seat := s.Party.OwnSeat()
	seat.Model = s.Car
	s.Party.ShowCar(u, cars.CutBottom(min(cars.H*0.45, cars.W/1.7)), 0, seat)
	s.Party.CarGrid(u, cars, s.Car, s.Owns, func(car rules.Model) {
		take := func() { s.bought(u, s.TakeCar(car)) }
		if s.Owns(car) || price > s.Credits {
			take()
		} else {
			u.Confirm("Buy the "+car.String()+"?", fmt.Sprintf("%s It costs %d credits, and runs your programs.", car.Blurb(), price), "Buy it", take)
		}
	})
}

// bought follows a try at buying something.
func (s *HubScreen) bought(u *gui.Context, done bool) {
	if !done {
		u.Toast(ui.Danger, "TOO DEAR", "You have "+gui.Count(s.Credits, "credit"))
		return
	}
	s.Sound.Play(sound.Boon)
	s.store(u)
}

func (s *HubScreen) programRow(u *gui.Context, r ui.Rect, program rules.Program) {
	version, bad, strength := s.Drive.Versions[program], s.Drive.BadIn(program), s.Drive.Programs().Strength(program)
	u.Fill(ui.Box(r.X, r.Y, r.W, 1), ui.Steel)
	r = r.Centred(r.W, min(r.H-6, 50))
	buttons := r.CutRight(r.W * 0.36)
	buttons = buttons.Centred(buttons.W, 34)
	if mend := buttons.Column(0, 2, ui.Gap); bad > 0 && u.Button(mend, fmt.Sprint("Mend: ", s.MendPrice(program))) {
		s.bought(u, s.Mend(program))
	}
	price, forSale := s.Price(program)
	label, about := fmt.Sprintf("Buy v%d: %d", version+1, price), "It will give: "+effect(program, (version+1)*ladder.VersionSectors)
	if version == ladder.MaxVersion {
		label, about = fmt.Sprint("Buy again: ", price), "A fresh copy has no bad sectors."
	}
	if buy := buttons.Column(1, 2, ui.Gap); !forSale {
		u.Text("Latest version", buy, ui.Caption.Aligned(ui.Centre))
	} else {
		if u.Button(buy, label) {
			s.bought(u, s.Buy(program))
		}
		if u.Tooltip(about); price > s.Credits {
			u.Chamfer(buy, 7, ui.Fade(ui.Ink, 0.5))
		}
	}

	r.CutRight(ui.Gap)
	top, style := r.CutTop(r.H*0.56), ui.Caption.In(ui.Paper)
	u.Text(fileName(program), top.CutLeft(118), ui.Label.In(programLooks[program].colour))
	s.showSectors(u, top, program)
	text := effect(program, strength)
	switch {
	case version == 0:
		text, style = "Not installed. Version 1: "+effect(program, ladder.VersionSectors), ui.Caption
	case bad > 0:
		text, style = "Corrupted: "+text, style.In(ui.Danger)
	}
	u.Text(text, r, style)
}

// showSectors draws a program's part of the drive, and frames what is at stake today.
func (s *HubScreen) showSectors(u *gui.Context, r ui.Rect, program rules.Program) {
	side, staked := math.Floor(min(r.H, (r.W-2*ui.Gap)/ladder.ProgramSectors)), s.AtStake()
	for i := range ladder.ProgramSectors {
		sector := int(program)*ladder.ProgramSectors + i
		block := ui.Box(r.X+float64(i)*side+float64(i/ladder.VersionSectors)*ui.Gap, r.Centre().Y-side/2, side, side).Inset(1)
		switch {
		case slices.Contains(s.Drive.Bad, sector):
			u.BadSector(block, sector)
		case s.Drive.Used(sector):
			u.Sector(block, ui.Mix(programLooks[program].colour, ui.Ink, 0.1+0.16*gui.Noise(sector, 0)))
		default:
			u.Sector(block, gui.FreeSector)
		}
		if slices.Contains(staked, sector) {
			u.Frame(block, 2, ui.Mix(ui.Amber, ui.White, 0.5+0.5*math.Sin(u.Seconds()*9)))
		}
	}
}
