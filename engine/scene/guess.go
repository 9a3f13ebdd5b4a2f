package scene

import (
	"time"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/optimism"
	"github.com/badsector-game/badsector/engine/sim"
)

// GuessKind is what a guess is about.
type GuessKind uint8

// The kinds of guess.
const (
	// GuessPickup: Car gets the pickup Index, At. It is gone from the scene's state, and spirals towards the car.
	GuessPickup GuessKind = iota
	// GuessHit: Car's beam hits Other, At. The padding is sparks.
	GuessHit
	// GuessKill: Car has destroyed Other, which smokes and wobbles. The explosion always waits for the server.
	GuessKill
	// GuessFlag: Car takes the flag of the team Index, At. While it pads, the flag lifts.
	GuessFlag
	// GuessKindCount is how many there are.
	GuessKindCount = 4
)

// Recovery is how a denied guess plays out.
type Recovery uint8

// The recoveries.
const (
	NoRecovery Recovery = iota
	// Veer sends a pickup on to Other, who won it.
	Veer
	// Fizzle dissolves a pickup.
	Fizzle
	// Graze lets a hit glance off.
	Graze
	// Extinguish puts out the fire of a car that lives after all.
	Extinguish
	// SlipBack slides a flag from Car back to At.
	SlipBack
)

// Guess is an outcome that this machine has predicted for one of its own cars.
// One that is Shown has had its event; one that is Padding gets it if it is affirmed.
type Guess struct {
	Kind       GuessKind
	Stage      optimism.Stage
	Recovery   Recovery
	Car, Other sim.CarID
	Index      int
	At         fixed.Vec
	// Age is how long it has been at its stage. A settled one stays for optimism.Linger.
	Age time.Duration
}
