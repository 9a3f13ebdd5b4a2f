package bot

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// racer drives from checkpoint to checkpoint.
type racer struct{ fighter }

func init() { modeTactics[levels.Race], modeTactics[levels.Trial] = racer{}, racer{} }

func (racer) objective(b *Bot) (fixed.Vec, bool) { return b.gate(0) }
func (racer) next(b *Bot) (fixed.Vec, bool)      { return b.gate(1) }

// amend goes back to the track when the car is getting nowhere, as behind a wall or at an icy brink.
// It does so sooner after a jump was given up, since there may be no room for another run-up.
func (racer) amend(b *Bot, in *sim.Input) {
	patience := 4
	if b.clock < b.driver.noJumpUntil {
		patience = 3
	}
	if in.Recover = b.trail.keptNear(b.car.Pos, patience); in.Recover || b.car.Stalled > 0 {
		b.trail = trail{}
	}
}

// gate returns the place of the checkpoint that comes so many after the bot's next.
func (b *Bot) gate(ahead int) (fixed.Vec, bool) {
	gates := b.world.Arena.Checkpoints
	if len(gates) == 0 {
		return fixed.Vec{}, false
	}
	return gates[(b.world.NextGate(b.state, b.id)+ahead)%len(gates)].At, true
}
