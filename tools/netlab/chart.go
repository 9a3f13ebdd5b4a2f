package main

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"slices"
)

// chart is a plot of lines whose axes start at zero.
type chart struct {
	title, across, up string
	lines             []chartLine
}

type chartLine struct {
	name   string
	points [][2]float64
}

// add appends a point to the line of that name, which it starts if need be.
func (c *chart) add(name string, x, y float64) {
	i := slices.IndexFunc(c.lines, func(l chartLine) bool { return l.name == name })
	if i < 0 {
		i, c.lines = len(c.lines), append(c.lines, chartLine{name: name})
	}
	c.lines[i].points = append(c.lines[i].points, [2]float64{x, y})
}

// The picture's size, and the box inside it that the lines fill, in pixels.
const (
	width, height            = 720, 360
	left, right, top, bottom = 72.0, 560.0, 48.0, 308.0
)

// colours can be told apart with any kind of colour blindness.
var colours = []string{"#d55e00", "#b8860b", "#0072b2", "#009e73"}

func (c *chart) svg() []byte {
	var most [2]float64
	for _, line := range c.lines {
		for _, p := range line.points {
			most = [2]float64{max(most[0], p[0]), max(most[1], p[1])}
		}
	}
	xs, ys := marks(most[0]), marks(most[1])
	placeX := func(x float64) float64 { return left + (right-left)*x/xs[len(xs)-1] }
	placeY := func(y float64) float64 { return bottom - (bottom-top)*y/ys[len(ys)-1] }

	var b bytes.Buffer
	text := func(x, y float64, attributes, s string) {
		fmt.Fprintf(&b, `<text x="%.0f" y="%.0f" %s>%s</text>`+"\n", x, y, attributes, html.EscapeString(s))
	}
	fmt.Fprintf(&b, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">`+"\n", width, height)
	fmt.Fprintln(&b, `<rect width="100%" height="100%" fill="white"/>`)
	text(left, 26, `font-size="16" font-weight="bold"`, c.title)
	text((left+right)/2, bottom+42, `text-anchor="middle"`, c.across)
	text(-(top+bottom)/2, 18, `text-anchor="middle" transform="rotate(-90)"`, c.up)
	for _, x := range xs {
		text(placeX(x), bottom+20, `text-anchor="middle"`, fmt.Sprintf("%.6g", x))
	}
	for _, y := range ys {
		fmt.Fprintf(&b, `<path d="M%.0f %.1fH%.0f" stroke="#ddd"/>`+"\n", left, placeY(y), right)
		text(left-8, placeY(y)+4, `text-anchor="end"`, fmt.Sprintf("%.6g", y))
	}
	labelY := 0.0
	for i, line := range c.lines {
		colour := colours[i%len(colours)]
		fmt.Fprintf(&b, `<polyline fill="none" stroke="%s" stroke-width="2.5" points="`, colour)
		for _, p := range line.points {
			fmt.Fprintf(&b, "%.1f,%.1f ", placeX(p[0]), placeY(p[1]))
		}
		fmt.Fprintln(&b, `"/>`)
		end := line.points[len(line.points)-1]
		labelY = max(labelY+16, placeY(end[1])+4)
		text(placeX(end[0])+8, labelY, `fill="`+colour+`"`, line.name)
	}
	fmt.Fprintln(&b, "</svg>")
	return b.Bytes()
}

// marks returns round, evenly spaced numbers from zero to at least most.
func marks(most float64) []float64 {
	const mostMarks = 7
	most = max(most, 0.01)
	step := math.Pow(10, math.Floor(math.Log10(most))-1)
	for _, factor := range []float64{1, 2, 5, 10, 20} {
		if most/(step*factor) <= mostMarks {
			step *= factor
			break
		}
	}
	all := []float64{0}
	for all[len(all)-1] < most {
		all = append(all, float64(len(all))*step)
	}
	return all
}
