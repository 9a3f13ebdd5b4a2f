// Package simnet is a seeded network in simulated time, on which an hour of a
// bad line passes in seconds and always the same way. [Degrade] lays the same
// faults over a real link.
package simnet

import (
	"fmt"
	"strings"
	"time"
)

// Line describes a connection. Each direction has these faults separately.
// The zero value is perfect and instant.
type Line struct {
	Name string
	// Delay is the mean time that a packet travels.
	Delay time.Duration
	// Jitter varies the delay evenly by up to this share of it, either way. Alone it keeps packets in order.
	Jitter float64
	// Loss is the chance that a packet vanishes.
	Loss float64
	// Reorder is the chance that a packet is held up to 100 ms longer, while others pass it.
	Reorder float64
	// Duplicate is the chance that a packet arrives twice.
	Duplicate float64
	// Bandwidth is in wire bytes per second, or 0 for no limit. Packets queue
	// for it, and are dropped once half a second's worth is waiting.
	Bandwidth int
}

// The lines that the game is designed for.
var (
	LAN       = Line{Name: "lan", Delay: time.Millisecond}
	Broadband = Line{Name: "broadband", Delay: 50 * time.Millisecond, Jitter: 0.1, Loss: 0.01}
	Worst     = Line{Name: "worst", Delay: 200 * time.Millisecond, Jitter: 0.1, Loss: 0.05, Reorder: 0.01, Duplicate: 0.01, Bandwidth: 8000}
	Modem     = Line{Name: "modem", Delay: 100 * time.Millisecond, Jitter: 0.1, Loss: 0.01, Bandwidth: 7075}
)

// Lines returns the named lines.
func Lines() []Line { return []Line{LAN, Broadband, Worst, Modem} }

// LineNamed finds one of Lines, in any letter case.
func LineNamed(name string) (Line, error) {
	var names []string
	for _, line := range Lines() {
		if strings.EqualFold(line.Name, strings.TrimSpace(name)) {
			return line, nil
		}
		names = append(names, line.Name)
	}
	return Line{}, fmt.Errorf("no line is called %q: choose from %s", name, strings.Join(names, ", "))
}
