package replay

import (
	"context"
	"errors"
	"fmt"

	"github.com/badsector-game/badsector/engine/sim"
)

// Proof is where a re-run ended, in the words of a server's report.
type Proof struct {
	Ticks     int    `json:"ticks"`
	StateHash string `json:"state_hash"`
}

// Verify re-runs each match from its first state and its inputs alone. It fails
// at the first chunk whose checkpoint or hash is not what the re-run gives.
func (r *Replay) Verify(ctx context.Context) (Proof, error) {
	if _, damaged := errors.AsType[damage](r.flaw); damaged {
		return Proof{}, fmt.Errorf("%s: %w", r.name, r.flaw)
	}
	var (
		on    stage
		c     chunk
		state sim.State
	)
	for i := range r.chunks {
		p := &r.chunks[i]
		first := on.match != p.match
		if err := errors.Join(ctx.Err(), r.load(p, &c, &on)); err != nil {
			return Proof{}, err
		}
		if first {
			state = c.samples[0]
		}
		if version := on.match.Simulation; state.HashAs(version) != c.samples[0].HashAs(version) || !c.rerun(&on, &state, func() {}) {
			return Proof{}, r.diverged(&on, state.Tick)
		}
	}
	return Proof{Ticks: int(r.length), StateHash: hashText(&state, on.match.Simulation)}, nil
}

func (r *Replay) diverged(on *stage, tick sim.Tick) error {
	if version := on.match.Simulation; version != sim.Version {
		return fmt.Errorf("%s: it was recorded with simulation version %d, from which version %d differs by tick %d, so it can be watched but not verified",
			r.name, version, sim.Version, tick)
	}
	why := ""
	if on.level.Hash().String() != on.match.LevelHash {
		why = ": the level's shipped tiles have changed since"
	}
	return fmt.Errorf("%s: the re-run differs from the recording by tick %d%s", r.name, tick, why)
}
