package garage

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/party"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/protocol"
)

// settlementScreen plays out a wager that is already settled: the drive's head visits
// each staked sector, which goes bad or is spared. Closing it early changes nothing.
type settlementScreen struct {
	Config
	receipt wager.Receipt
	// after is the garage that the wager has left.
	after wager.Garage
	// winners says who has the pot, and match is the one that was being played.
	winners string
	match   protocol.MatchNumber
	// shared says that more than one has won.
	shared bool
	// began is by the wall clock, which unlike the interface's keeps up with the match on a slow machine.
	began time.Time
	// sounded counts the sectors that have been heard.
	sounded int
}

func newSettlementScreen(c Config, receipt wager.Receipt) *settlementScreen {
	s := &settlementScreen{Config: c, receipt: receipt, began: time.Now()}
	if s.after, _ = s.Book.Garage(); s.Match == nil {
		return s
	}
	s.match = s.Match.Room().Match.Number
	if pot := s.Match.Room().Pot; pot.ID == receipt.ID.Pot && pot.Decided {
		switch winners := slices.DeleteFunc(slices.Clone(pot.Bets), func(b wager.Bet) bool { return b.Prize == 0 }); len(winners) {
		case 0:
		case 1:
			s.winners = fmt.Sprintf("The pot of %d goes to %s", pot.Total(), s.Match.Scene().Players[winners[0].Car].Name)
		default:
			s.winners, s.shared = fmt.Sprintf("%d drivers share the pot of %d", len(winners), pot.Total()), true
		}
	}
	return s
}

func (s *settlementScreen) won() bool { return s.receipt.Outcome == wager.Won }

// pace returns the seconds from one sector to the next.
func (s *settlementScreen) pace() float64 { return min(0.6, 3/float64(len(s.receipt.Sectors))) }

// age returns the seconds since the head reached the i-th sector, which are negative until then.
func (s *settlementScreen) age(i int) float64 {
	const suspense = 0.9
	return time.Since(s.began).Seconds() - suspense - float64(i)*s.pace()
}

func (s *settlementScreen) Update(u *gui.Context) {
	sectors := s.receipt.Sectors
	done := max(0, min(len(sectors), int(math.Floor(s.age(0)/s.pace()))+1))
	now := s.after.Without(sectors[done:]...)
	s.playSounds(done)

	title, accent := "Bad sectors", ui.Danger
	switch {
	case s.won() && s.shared:
		title, accent = "A share of the pot", ui.Success
	case s.won():
		title, accent = "The pot is yours", ui.Success
	case s.receipt.Outcome == wager.Forfeited:
		title, s.winners = "Stake forfeited", "You left before the end"
	}
	body, footer := u.Page(title, gui.TallPage)
	u.Text(s.winners, ui.Box(body.X+400, body.Y-47, body.W-400, 30), ui.Label.Sized(20).In(ui.Amber).Aligned(ui.Right).Outlined())
	if jolt := 1 - s.age(done-1)/0.25; done > 0 && jolt > 0 && !s.won() && s.Shake {
		body = body.Moved(6*jolt*math.Sin(u.Seconds()*70), 3*jolt*math.Cos(u.Seconds()*53))
	}
	left, rest := gui.Split(body, 0.28)
	middle, right := gui.Split(rest, 0.6)
	tally := s.showTally(u, u.InPanel(left), &now, done, accent)
	s.showLog(u, u.InPanel(right), done, accent)
	s.showDrive(u, u.InPanel(middle), &now, done, accent, tally)
	s.buttons(u, footer, s.age(len(sectors)) > 0.5)
}

func (s *settlementScreen) playSounds(done int) {
	if done == s.sounded {
		return
	}
	switch s.sounded = done; {
	case s.won():
		s.Sound.Play(sound.PickupRepair)
	case wager.Horn().Holds(s.receipt.Sectors[done-1]):
		s.Sound.Play(sound.HornBroken)
	default:
		s.Sound.Play(sound.HitMetal)
		s.Sound.Play(sound.Overheat)
	}
}

// showTally shows the car as it is by now, over the gain or the loss. It returns where that figure is.
func (s *settlementScreen) showTally(u *gui.Context, r ui.Rect, now *wager.Garage, done int, accent color.NRGBA) ui.Point {
	figure, what := fmt.Sprint("−", done), "SECTORS"
	if len(s.receipt.Sectors) == 1 {
		what = "SECTOR"
	}
	note := "Everybody will see this. Win a pot to pay for repairs."
	if s.won() {
		share := max(0, min(1, (s.age(0)-creditFlight)/(s.pace()*float64(len(s.receipt.Sectors)))))
		figure, what = fmt.Sprint("+", math.Ceil(share*float64(s.receipt.Prize))), "REPAIR CREDITS"
		note = fmt.Sprintf("You now have %d. Each mends one sector of your choice, in the garage.", s.after.Credits)
	} else if done == 0 {
		figure = "0"
	}
	u.Paragraph(note, r.CutBottom(62), ui.Body.Sized(14).In(ui.Muted).Aligned(ui.Centre))
	r.CutBottom(ui.Gap)
	u.Text(what, r.CutBottom(24), ui.Heading.Sized(18).In(ui.Paper).Aligned(ui.Centre))
	box := r.CutBottom(80)
	u.Text(figure, box, ui.Title.Sized(64).In(accent).Aligned(ui.Centre))
	s.Pictures.Car(u, r, 0, s.Owner.OwnSeat(), now.Look())
	return box.Centre()
}

// creditFlight is how long a credit takes from the drive to the tally, in seconds.
const creditFlight = 0.6

func (s *settlementScreen) showDrive(u *gui.Context, r ui.Rect, now *wager.Garage, done int, accent color.NRGBA, tally ui.Point) {
	sectors := s.receipt.Sectors
	blocks, legend := mapIn(u, r)
	blocks.draw(u, now)
	showLegend(u, legend)
	for _, sector := range sectors[done:] {
		blocks.markAtStake(u, sector)
	}
	if done < len(sectors) {
		from, to := blocks.Centre(), blocks.block(sectors[done]).Centre()
		if done > 0 {
			from = blocks.block(sectors[done-1]).Centre()
		}
		head := between(from, to, 1.5*(1+s.age(done)/s.pace()))
		u.Line(ui.Pt(blocks.X, head.Y), ui.Pt(blocks.Right(), head.Y), 1.5, ui.Fade(ui.Paper, 0.55))
		u.Line(ui.Pt(head.X, blocks.Y), ui.Pt(head.X, blocks.Bottom()), 1.5, ui.Fade(ui.Paper, 0.55))
		u.Ring(head, blocks.W/mapSide*0.9, 3, ui.Paper)
	}
	for i, sector := range sectors[:done] {
		age, block := s.age(i), blocks.block(sector)
		if s.won() {
			u.Sector(block, ui.Success)
			for credit := range 4 {
				if share := (age - float64(credit)*s.pace()/4) / creditFlight; share > 0 && share < 1 {
					at := between(block.Centre(), tally, share)
					drawCredit(u, ui.Pt(at.X, at.Y-70*math.Sin(share*math.Pi)), 11)
				}
			}
		}
		blocks.burst(u, sector, age, accent)
	}
}

// between returns the point a share of the way, starting and stopping gently.
func between(from, to ui.Point, share float64) ui.Point {
	share = max(0, min(1, share))
	share *= share * (3 - 2*share)
	return ui.Pt(from.X+(to.X-from.X)*share, from.Y+(to.Y-from.Y)*share)
}

func (s *settlementScreen) showLog(u *gui.Context, r ui.Rect, done int, accent color.NRGBA) {
	u.Heading(&r, "DISK CHECK", fmt.Sprint(done, " of ", len(s.receipt.Sectors)))
	note := r.CutBottom(38)
	u.Paragraph(party.MakeBelieve, note, ui.Caption.In(ui.Cyan))
	height := min(34, r.H/float64(len(s.receipt.Sectors)))
	for i, sector := range s.receipt.Sectors {
		row, name, style, verdict := r.CutTop(height).InsetXY(0, 1), "free space", ui.Label.Sized(14).In(ui.Muted), "AT STAKE"
		if s.after.Used(sector) {
			name = wager.FileAt(sector).Name
		}
		tag := gui.Tag.In(ui.Amber)
		if u.Fill(row, ui.Fade(ui.Ink, 0.5)); i < done {
			u.Fill(row, ui.Fade(accent, max(0.12, 0.7-s.age(i))))
			if style, tag, verdict = style.In(ui.Paper), tag.In(accent), "BAD"; s.won() {
				verdict = "SAFE"
			}
		}
		row = row.InsetXY(8, 0)
		u.Text(fmt.Sprintf("%03d", sector), row.CutLeft(38), ui.Caption)
		u.Text(verdict, row.CutRight(u.Measure(verdict, tag)+ui.Gap), tag)
		u.Text(name, row, style)
	}
}

// buttons also closes the screen when the next match needs its driver.
func (s *settlementScreen) buttons(u *gui.Context, footer ui.Rect, over bool) {
	// A last shot or handbrake must not press one.
	early := time.Since(s.began) < 600*time.Millisecond
	leave := u.PrimaryButton(footer.CutRight(180), "CONTINUE") && !early || !u.Blocked() && u.Take(ui.Back)
	footer.CutRight(2 * ui.Gap)
	garage := u.Button(footer.CutRight(110).InsetXY(0, 3), "Garage")
	footer.CutRight(2 * ui.Gap)
	if s.Match != nil {
		s.Match.Ballot(u, footer.CutLeft(min(footer.W, 190*float64(len(s.Match.Room().Ballot)))))
		movedOn := s.Match.Room().Match.Number != s.match
		leave = leave || movedOn && (over || s.Match.Solo()) || s.Match.InPlay()
	}
	if leave || garage {
		u.Back()
	}
	if garage {
		u.Open(New(s.Config))
	}
}
