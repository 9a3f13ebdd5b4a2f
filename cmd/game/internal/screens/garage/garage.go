// Package garage is the screens of the make-believe drive: its sectors, trophies and career, and the settlement of a wager.
package garage

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/preview"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
)

// Config is what the garage's screens need.
type Config struct {
	Book     *profile.Book
	Pictures *preview.Pictures
	Sound    *sound.Player
	Shake    bool
	Owner    Owner
	// Match is nil unless one is being played.
	Match Match
}

// Owner is the player whose garage it is.
type Owner interface {
	OwnSeat() protocol.Seat
	StakeRow(u *gui.Context, r ui.Rect)
}

// Match is what the garage asks of the match behind it.
type Match interface {
	Room() *client.Room
	Scene() *scene.Scene
	Solo() bool
	InPlay() bool
	Ballot(u *gui.Context, r ui.Rect)
}

func (c *Config) inPlay() bool { return c.Match != nil && c.Match.InPlay() }

// Screen shows the player's drive, trophies and career.
type Screen struct {
	Config
	tab int
	// sector is the one whose bytes are shown, or nil before one has been pointed at.
	sector *int
	// repairedAt holds when each sector was repaired here, or is to be shown so.
	repairedAt map[int]float64
	// betweenMatches is set once it has been open while the player had nothing to drive for.
	betweenMatches bool
}

// New returns the garage's screen.
func New(c Config) *Screen { return &Screen{Config: c, repairedAt: map[int]float64{}} }

// Update implements gui.Screen.
func (s *Screen) Update(u *gui.Context) {
	g, atStake := s.Book.Garage()
	body, footer := u.Page("Garage", gui.TallPage+40)
	showCredits(u, ui.Box(body.Right()-260, body.Y-52, 260, 40), g.Credits)
	u.Tabs(body.CutTop(ui.RowHeight), &s.tab, "DRIVE", "TROPHIES", "CAREER")
	body.CutTop(2 * ui.Gap)
	switch s.tab {
	case 0:
		left, rest := gui.Split(body, 0.29)
		middle, right := gui.Split(rest, 0.56)
		s.showCar(u, u.InPanel(left), &g)
		s.drive(u, u.InPanel(middle), &g, atStake)
		s.repairPanel(u, u.InPanel(right), &g, atStake)
	case 1:
		showTrophies(u, body, &g)
	default:
		showCareer(u, body, &g)
	}
	u.Text(party.MakeBelieve, footer.CutRight(footer.W-150), ui.Body.Sized(15).In(ui.Cyan).Aligned(ui.Right).Outlined())
	u.BackButton(&footer)
	u.Prefer()
	if s.inPlay() && s.betweenMatches {
		u.Unwind() // the next match has a stake on it too
	}
	s.betweenMatches = s.betweenMatches || !s.inPlay()
}

func showCredits(u *gui.Context, r ui.Rect, credits int) {
	at, large := ui.Pt(r.Right(), r.Centre().Y), ui.Title.Sized(30).In(ui.Success).Aligned(ui.Right)
	at.X -= u.TextAt("REPAIR CREDITS", ui.Pt(at.X, at.Y+3), ui.Heading.Sized(14).In(ui.Muted).Aligned(ui.Right)) + 10
	at.X -= u.TextAt(fmt.Sprint(credits), at, large) + 18
	drawCredit(u, at, 10)
}

func drawCredit(u *gui.Context, at ui.Point, radius float64) {
	u.Circle(at, radius, ui.Success)
	u.Fill(ui.Box(at.X-0.55*radius, at.Y-0.17*radius, 1.1*radius, 0.34*radius), ui.Ink)
	u.Fill(ui.Box(at.X-0.17*radius, at.Y-0.55*radius, 0.34*radius, 1.1*radius), ui.Ink)
}

// showCar shows the car as the others see it, and lets the player change its paint job, try its horn and set the stake.
func (s *Screen) showCar(u *gui.Context, r ui.Rect, g *wager.Garage) {
	s.Owner.StakeRow(u, r.CutBottom(ui.RowHeight))
	r.CutBottom(ui.Gap)
	horn := r.CutBottom(56)
	if u.Choice(horn, "horn", false).Activated {
		s.Sound.Play(party.HornOf(g.Look()))
	}
	u.Tooltip("In play: H, or press the left stick.")
	showHorn(u, horn, g)
	r.CutBottom(ui.Gap)
	owned, job := slices.DeleteFunc(gui.UpTo(wager.JobCount), func(j wager.Job) bool { return !g.Owns(j) }), g.Job
	if ui.Select(u.UI, r.CutBottom(ui.RowHeight), "Paint job", &job, owned, wager.Job.Title) {
		s.Book.Change(func(g *wager.Garage) { g.Job = job })
	}
	u.Tooltip(fmt.Sprintf("You have %d of %d. Trophies bring the others.", len(owned), wager.JobCount))
	r.CutBottom(ui.Gap)

	seat, condition, colour := s.Owner.OwnSeat(), "Showroom condition", ui.Success
	if bad := g.BadIn(g.Job.File()); bad > 0 {
		condition, colour = gui.Count(bad, "bad sector")+" in this paint", ui.Danger
	}
	u.Text(seat.Name, r.CutTop(36), ui.Title.Sized(24).Aligned(ui.Centre))
	u.Text(condition, r.CutBottom(28), ui.Label.Sized(14).In(colour).Aligned(ui.Centre))
	s.Pictures.Car(u, r, 0, seat, g.Look())
}

// showHorn draws the horn's bytes as the wave that they are.
func showHorn(u *gui.Context, r ui.Rect, g *wager.Garage) {
	r = r.InsetXY(12, 5)
	label, file, state, colour := r.CutLeft(62), wager.Horn(), "Try it", ui.Muted
	if g.Look().BrokenHorn {
		state, colour = "Broken", ui.Danger
	}
	u.Text("Horn", label.CutTop(26), ui.Label.In(ui.Muted))
	u.Text(state, label, ui.Caption.In(colour))
	last, step := ui.Pt(r.X, r.Centre().Y), r.W/float64(file.Count*wager.SectorSize)
	for i := range file.Count {
		data, intact := g.Read(file.First+i), g.Intact(file.First+i)
		for offset, value := range data {
			next := ui.Pt(r.X+step*float64(i*wager.SectorSize+offset), r.Y+r.H*float64(value)/255)
			if value != intact[offset] {
				u.Line(ui.Pt(next.X, last.Y), next, 1.5, ui.Danger)
			} else if offset%4 == 0 {
				u.Line(last, next, 1.5, fileColours[wager.HornFile])
				last = next
			}
		}
	}
}

// drive shows the block map. Its bad sectors are buttons that repair them.
func (s *Screen) drive(u *gui.Context, r ui.Rect, g *wager.Garage, atStake []int) {
	bad := g.Bad()
	u.Heading(&r, "BLOCK MAP", fmt.Sprintf("%d of %d sectors sound", wager.Sectors-len(bad), wager.Sectors))
	blocks, legend := mapIn(u, r)
	blocks.draw(u, g)
	showLegend(u, legend)
	for sector := range wager.Sectors {
		if slices.Contains(atStake, sector) {
			blocks.markAtStake(u, sector)
		}
		if u.Device() == ui.Mouse && blocks.cell(sector).Contains(u.Pointer()) && !u.Blocked() {
			s.sector = &sector
		}
	}
	for _, sector := range bad {
		control := u.Control(blocks.cell(sector), fmt.Sprint("sector ", sector))
		if control.Focused && u.Device() != ui.Mouse || s.sector == nil {
			s.sector = &sector
		}
		if control.Focused {
			u.Frame(blocks.block(sector).Inset(-3), 3, ui.Amber)
		}
		if control.Activated {
			s.repair(u, g, sector)
		}
	}
	if s.sector != nil {
		u.Frame(blocks.block(*s.sector).Inset(-1), 2, ui.White)
	}
	for sector, at := range s.repairedAt {
		if u.Seconds() < at {
			u.BadSector(blocks.block(sector), sector)
		}
		blocks.burst(u, sector, u.Seconds()-at, ui.Success)
	}
}

func (s *Screen) repair(u *gui.Context, g *wager.Garage, sectors ...int) {
	if sectors = sectors[:min(len(sectors), g.Credits)]; len(sectors) == 0 {
		u.Toast(ui.Danger, "NO CREDITS", "Win a staked match to earn some")
		return
	}
	s.Book.Change(func(g *wager.Garage) { g.Repair(sectors...) })
	s.animateRepair(u, sectors)
}

// animateRepair shows sectors being mended, one after the other.
func (s *Screen) animateRepair(u *gui.Context, sectors []int) {
	s.Sound.Play(sound.PickupRepair)
	for i, sector := range sectors {
		s.repairedAt[sector] = u.Seconds() + float64(i)*min(0.07, 1.5/float64(len(sectors)))
	}
}

// repairPanel shows one sector's bytes, over the ways to mend many.
func (s *Screen) repairPanel(u *gui.Context, r ui.Rect, g *wager.Garage, atStake []int) {
	bad := g.Bad()
	buttons := r.CutBottom(2*ui.RowHeight + ui.Gap)
	r.CutBottom(ui.Gap)
	s.inspect(u, r, g)

	label := "Repair all"
	if g.Credits > 0 && g.Credits < len(bad) {
		label = fmt.Sprint("Repair ", g.Credits, " of ", len(bad))
	}
	u.Disabled = g.Credits == 0 || len(bad) == 0
	if u.Button(buttons.Row(), label) {
		worn := slices.DeleteFunc(slices.Clone(bad), func(sector int) bool { return !g.Job.File().Holds(sector) })
		s.repair(u, g, append(worn, slices.DeleteFunc(slices.Clone(bad), g.Job.File().Holds)...)...)
	}
	u.Tooltip("One credit mends one sector, the paint that you wear first. Pick a sector on the map to mend just that.")
	u.Disabled = len(bad) == 0 || len(atStake) > 0
	reformat := u.Button(buttons.Row(), "Reformat…")
	if u.Tooltip("Mends the sectors on this map. The Ladder's programs are mended in its workshop."); reformat {
		text := fmt.Sprintf("This ERASES EVERY PROGRAM that you have bought on the Ladder, in all three slots, and takes this garage's credits (%d). "+
			"In return every sector here is mended, and you keep your paint jobs, horn and trophies.", g.Credits)
		u.Confirm("Reformat the make-believe drive?", text, "Reformat", func() {
			s.Book.Change((*wager.Garage).Reformat)
			s.animateRepair(u, bad)
		})
	}
	u.Disabled = false
}
