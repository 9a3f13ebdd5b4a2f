// Package site is a server's HTTP side: the game for browsers, their sockets,
// and the pages for monitoring. All its pages are in routes.
package site

import "strings"

// Status is how far a site is from having a game to hand to browsers. The zero value has just begun to build it.
type Status struct {
	Ready bool
	// Progress is the share that has been built.
	Progress float64
	// Err is why there will be none. The rest of the site works.
	Err error
}

// QR is a QR code with its margin, as rows of modules that are true where they are dark.
type QR [][]bool

// String draws it in light on a dark terminal, with two rows to a line.
func (q QR) String() string {
	var text strings.Builder
	for y := 0; y < len(q); y += 2 {
		for x, upper := range q[y] {
			lower := y+1 == len(q) || q[y+1][x]
			text.WriteString(map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}[[2]bool{upper, lower}])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
