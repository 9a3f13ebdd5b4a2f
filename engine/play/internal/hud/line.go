package hud

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/ui"
)

const (
	// The graphs hold lineSamples samples, taken samplePeriod seconds apart.
	lineSamples, samplePeriod = 60, 0.25
	// rateSamples is over how many of them a rate is taken: one second's worth.
	rateSamples = 4
)

// history is the connection's recent past, the oldest first.
type history struct {
	samples []sample
}

type sample struct {
	scene.Line
	when float64
}

func (h *history) record(line scene.Line, now float64) {
	if n := len(h.samples); n == 0 || now-h.samples[n-1].when >= samplePeriod {
		h.samples = append(h.samples[max(0, n+1-lineSamples-rateSamples):], sample{line, now})
	}
}

// graph is one figure of the connection.
type graph struct {
	name, format string
	// least is the lowest value that the top of the graph may stand for.
	least float64
	// total marks a running count, which is shown as a rate a second.
	total  bool
	colour color.NRGBA
	of     func(*scene.Line) float64
}

var graphs = []graph{
	{"ping", "%.0f ms", 100, false, ui.Cyan, func(l *scene.Line) float64 { return l.Ping.Seconds() * 1000 }},
	{"jitter", "%.1f ms", 20, false, ui.Cyan, func(l *scene.Line) float64 { return l.Jitter.Seconds() * 1000 }},
	{"loss", "%.1f%%", 10, false, ui.Danger, func(l *scene.Line) float64 { return l.Loss * 100 }},
	{"down", "%.0f B/s", 4000, true, ui.Success, func(l *scene.Line) float64 { return float64(l.BytesDown) }},
	{"up", "%.0f B/s", 4000, true, ui.Success, func(l *scene.Line) float64 { return float64(l.BytesUp) }},
	{"corrections", "%.0f/s", 5, true, ui.Amber, func(l *scene.Line) float64 { return float64(l.Corrections) }},
	{"guesses", "%.0f/s", 12, true, ui.Paper, func(l *scene.Line) float64 { return float64(l.GuessesShown + l.GuessesPadded) }},
	{"denied", "%.0f/s", 5, true, ui.Danger, func(l *scene.Line) float64 { return float64(l.GuessesDenied) }},
}

// values appends a graph's points, the oldest first.
func (h *history) values(g graph, values []float64) []float64 {
	for i := rateSamples; i < len(h.samples); i++ {
		now, before := &h.samples[i], &h.samples[i-rateSamples]
		value := g.of(&now.Line)
		if g.total {
			value = max(0, value-g.of(&before.Line)) / (now.when - before.when)
		}
		values = append(values, value)
	}
	return values
}

// drawLine graphs the connection at the right of the screen, between the feed and the minimap.
func (h *HUD) drawLine(whole ui.Rect, framesPerSecond float64) {
	const row, width, labels, footer = 24, 290, 140, 36
	box := ui.Box(whole.Right()-margin-width, whole.Y+margin+feedLines*28+ui.Gap, width, float64(len(graphs))*row+footer+12)
	h.canvas.Chamfer(box, 10, ui.Fade(ui.Ink, 0.85))
	box = box.InsetXY(10, 6)
	small, line := ui.Caption.Sized(12), &h.m.Line
	for _, g := range graphs {
		var room [lineSamples]float64
		plot, values := box.CutTop(row), h.values(g, room[:0])
		label := plot.CutLeft(labels)
		h.canvas.Text(g.name, label, small)
		if len(values) == 0 {
			continue
		}
		h.canvas.Text(fmt.Sprintf(g.format, values[len(values)-1]), label.InsetXY(8, 0), ui.Label.Sized(12).Aligned(ui.Right))
		plot = plot.InsetXY(0, 2)
		h.canvas.Fill(plot, ui.Fade(ui.Steel, 0.5))
		top := max(g.least, slices.Max(values))
		for i, value := range values {
			bar := plot.Column(lineSamples-len(values)+i, lineSamples, 0)
			h.canvas.Fill(bar.CutBottom(bar.H*value/top), ui.Fade(g.colour, 0.8))
		}
	}
	timing := fmt.Sprintf("%d ticks ahead  ·  threshold %.2f", line.Lead, line.Threshold)
	if line.InputDelay > 0 {
		timing = fmt.Sprintf("keys play %d ticks late  ·  %d stalls", line.InputDelay, line.Stalls)
	}
	h.canvas.Text(timing, box.CutTop(footer/2), small)
	h.canvas.Text(fmt.Sprintf("%d desyncs  ·  %.0f frames a second", line.Desyncs, framesPerSecond), box, small)
}
