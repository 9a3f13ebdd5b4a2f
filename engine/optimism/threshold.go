package optimism

import "time"

// Threshold is the confidence above which a guess is shown. The zero value tunes
// itself: it falls as the delay grows, because waiting then costs more, and it
// rises while guesses are being denied.
type Threshold struct {
	fixed   bool
	value   float64
	delay   time.Duration
	denials float64
}

const (
	neutral = 0.5
	// A round trip of longDelay or more lowers the threshold by delayRelief.
	delayRelief = 0.15
	longDelay   = 400 * time.Millisecond
	// denialWeight is how far the threshold rises for each unit of the share denied.
	denialWeight = 1.5
	// memory is about how many guesses that share is taken over.
	memory = 32
	// highest leaves the surest guesses shown, whatever has happened.
	highest = 0.9
)

// Fixed returns a threshold that a player has chosen: 0 shows every guess, and 1 none.
func Fixed(value float64) Threshold { return Threshold{fixed: true, value: max(0, min(1, value))} }

// SetDelay tells the threshold how long the server's word takes.
func (t *Threshold) SetDelay(roundTrip time.Duration) { t.delay = roundTrip }

// Value returns the threshold, from 0 to 1.
func (t *Threshold) Value() float64 {
	if t.fixed {
		return t.value
	}
	relief := delayRelief * min(1, float64(t.delay)/float64(longDelay))
	return min(highest, neutral-relief+denialWeight*t.denials)
}

func (t *Threshold) learn(denied bool) {
	t.denials -= t.denials / memory
	if denied {
		t.denials += 1.0 / memory
	}
}
