package rules

import (
	"bytes"
	"encoding/json"
	"fmt"
	"time"

	"github.com/badsector-game/badsector/collision/fixed"
)

// TickRate is how many steps the simulation takes in a second.
const TickRate = 60

// Ticks is a span of simulated time, or a moment counted from the start of a match.
// In a file it is written in seconds.
type Ticks int32

// TicksIn returns the whole ticks in d, and at most a little over 200 days' worth.
func TicksIn(d time.Duration) Ticks { return Ticks(min(d/(time.Second/TickRate), 1<<30)) }

// Duration returns t in real time.
func (t Ticks) Duration() time.Duration { return time.Duration(t) * time.Second / TickRate }

// Seconds returns t in seconds, for drawing and printing.
func (t Ticks) Seconds() float64 { return float64(t) / TickRate }

// UnmarshalText reads a number of seconds.
func (t *Ticks) UnmarshalText(text []byte) error {
	var seconds fixed.Num
	if err := seconds.UnmarshalText(text); err != nil {
		return err
	}
	*t = ticksIn(seconds)
	return nil
}

// UnmarshalJSON reads what package json writes, which is a number of ticks. A string is one of seconds.
func (t *Ticks) UnmarshalJSON(data []byte) error {
	if seconds, quoted := bytes.CutPrefix(data, []byte(`"`)); quoted {
		return t.UnmarshalText(bytes.TrimSuffix(seconds, []byte(`"`)))
	}
	return json.Unmarshal(data, (*int32)(t))
}

func ticksIn(seconds fixed.Num) Ticks {
	return Ticks((int64(seconds)*TickRate + int64(fixed.Half)) >> fixed.FractionBits)
}

// Stopwatch returns a span as minutes, seconds and hundredths, such as 1:02.50.
func (t Ticks) Stopwatch() string {
	hundredths := (int64(t)*100 + TickRate/2) / TickRate
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}
