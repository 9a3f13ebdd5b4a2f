package replays

import (
	"fmt"
	"math"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

const viewerBarHeight = 104

// showBar lays out the viewer's timeline, its buttons, and the keys that do the same.
func (s *ViewerScreen) showBar(u *gui.Context, bar ui.Rect) {
	u.Fill(bar, ui.Ink)
	u.Fill(bar.CutTop(2), ui.Amber)
	bar = bar.InsetXY(ui.Pad, 3)

	line := bar.CutTop(32)
	u.Text(clockText(s.Player.Position()), line.CutLeft(66), ui.Heading.Sized(18))
	u.Text(clockText(s.about.Length), line.CutRight(66), ui.Label.In(ui.Muted).Aligned(ui.Right))
	s.showTimeline(u, line)
	s.showButtons(u, bar.CutTop(34))
	prompts := viewerKeys
	if u.Device() == ui.Gamepad {
		prompts = viewerButtons
	}
	u.Prompts(ui.Pt(bar.X, bar.Centre().Y+2), prompts...)
}

func (s *ViewerScreen) showTimeline(u *gui.Context, line ui.Rect) {
	c, track := u.Control(line, "timeline"), line.Centred(line.W-16, 6).Moved(0, 4)
	length := float64(max(1, s.about.Length))
	placeOf := func(at time.Duration) float64 { return track.X + track.W*float64(at)/length }
	pointed := time.Duration(length * max(0, min(1, (u.Pointer().X-track.X)/track.W)))
	if s.scrubbing = c.Held || c.Activated; s.scrubbing && (pointed-s.Player.Position()).Abs() >= sim.Tick(1).Duration() {
		s.Player.Seek(pointed)
	}

	now := placeOf(s.Player.Position())
	u.Fill(track, ui.Steel)
	u.Fill(ui.Box(track.X, track.Y, now-track.X, track.H), ui.Amber)
	for _, start := range s.about.Starts[1:] {
		u.Fill(ui.Box(placeOf(start)-1, track.Y-4, 2, track.H+8), ui.Cyan)
	}
	// The followed car's kills stand tall and green, and its own wrecks red.
	followed, _ := s.director.Subject()
	last := math.Inf(-1)
	for _, kill := range s.about.Kills {
		x, height, colour := placeOf(kill.At), 5.0, ui.Muted
		switch {
		case kill.Car == followed && kill.By != followed:
			height, colour = 11, ui.Danger
		case kill.By == followed && followed != sim.NoCar:
			height, colour = 11, ui.Success
		case x-last < 3:
			continue
		}
		last = x
		u.Fill(ui.Box(x-1, track.Y-2-height, 2, height), colour)
	}
	u.Circle(ui.Pt(now, track.Centre().Y), 6+2*c.Glow, ui.Paper)
	if c.Hovered || c.Held {
		tip := ui.Box(placeOf(pointed)-32, line.Y-32, 64, 22)
		u.Slant(tip, ui.Ink)
		u.Text(clockText(pointed), tip, ui.Label.Sized(14).Aligned(ui.Centre))
	}
}

func (s *ViewerScreen) showButtons(u *gui.Context, row ui.Rect) {
	next := func(width float64) ui.Rect {
		defer row.CutLeft(ui.Gap)
		return row.CutLeft(width)
	}
	if u.Button(row.CutRight(84), "Back") {
		s.leave()
	}
	if toggle := next(56); s.showPlayButton(u, toggle) {
		s.togglePause()
	}
	s.changeSpeed(u.Stepper(next(180), "Speed", fmt.Sprintf("%g×", s.Player.Speed)))
	if step := u.Stepper(next(170), words.Capital(markNoun(s.about.Mode, "kill")), s.killsSoFar()); step != 0 {
		s.jumpToKill(step)
	}
	followed, automatic := s.director.Subject()
	subject := "Free"
	if followed != sim.NoCar {
		subject = s.view.Scene().Players[followed].Name
	}
	if step := u.Stepper(next(270), "Camera", subject); step != 0 {
		s.director.Cycle(step)
	}
	if u.Toggle(next(124), "Auto", &automatic) {
		if s.director.Release(); !automatic {
			s.director.Follow(followed)
		}
	}
	if row.W > 150 && !s.Player.Exact() {
		u.Text("Recorded by another version", row.InsetXY(ui.Gap, 0), ui.Caption)
	}
}

func (s *ViewerScreen) showPlayButton(u *gui.Context, r ui.Rect) bool {
	clicked, at := u.PrimaryButton(r, ""), r.Centre()
	if s.paused || s.Player.Ended() {
		u.Polygon(ui.Ink, ui.Pt(at.X-6, at.Y-9), ui.Pt(at.X+9, at.Y), ui.Pt(at.X-6, at.Y+9))
	} else {
		u.Fill(ui.Box(at.X-7, at.Y-8, 5, 16), ui.Ink)
		u.Fill(ui.Box(at.X+2, at.Y-8, 5, 16), ui.Ink)
	}
	return clicked
}

func (s *ViewerScreen) killsSoFar() string {
	done := 0
	for done < len(s.about.Kills) && s.about.Kills[done].At <= s.Player.Position() {
		done++
	}
	return fmt.Sprintf("%d/%d", done, len(s.about.Kills))
}

// markNoun returns what a replay's marks are: goals where those are scored, and otherwise the usual.
func markNoun(mode levels.Mode, usual string) string {
	if mode.Info().Goals {
		return "goal"
	}
	return usual
}
