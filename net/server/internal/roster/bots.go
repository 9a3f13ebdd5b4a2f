package roster

import (
	"cmp"
	"math/rand/v2"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/net/protocol"
)

// SetLimits takes effect with the next FillWithBots or BeginMatch, except that bots of another skill go at once.
func (r *Roster) SetLimits(limits Limits) Changes {
	if limits.Skill != r.limits.Skill {
		r.trimBots(0)
	}
	r.limits = limits
	return r.take()
}

// FillWithBots adds or removes bots until there are as many as the host wants, or the match is full.
// It follows every change of seats, so it also sees to the paints.
func (r *Roster) FillWithBots() Changes {
	r.fillWithBots()
	return r.take()
}

func (r *Roster) fillWithBots() {
	people, bots := r.Census()
	wanted := cmp.Or(len(r.limits.Rivals), r.limits.Bots)
	if r.limits.Fill > 0 {
		wanted = max(0, r.limits.Fill-people+r.countIdle())
	}
	wanted = min(wanted, r.limits.MaxCars-people, max(0, cmp.Or(r.world.Mode.Info().MostCars, sim.MaxCars)-people))
	r.trimBots(wanted)
	for ; bots < wanted && r.hasFreeCar(); bots++ {
		id, worn := r.freeCar(), r.paintsOf(func(*Driver) bool { return true })
		d := &Driver{Seated: protocol.Seated{Car: id, Seat: protocol.Seat{
			Name: uniqueName(bot.Name(int(id)), r.namesBesides(nil, 0)), Model: rules.Model(id % rules.ModelCount), Colour: worn.Spare(),
		}}}
		if bots < len(r.limits.Rivals) {
			d.rival = r.limits.Rivals[bots]
			d.Seat, d.garage.Job = d.rival.Seat, d.rival.Job
		}
		r.seat(d)
		r.enter(d)
	}
	r.spreadPaints()
}

// trimBots removes all but the first so many bots.
func (r *Roster) trimBots(keep int) {
	for d := range r.Drivers {
		if d.IsBot() {
			if keep--; keep < 0 {
				r.unseat(d)
			}
		}
	}
}

// DriveBots puts the bots' inputs into the frame of the coming step.
func (r *Roster) DriveBots(frame *sim.Frame) {
	r.horde.Drive(r.state, frame)
	var people sim.CarSet
	for d := range r.Drivers {
		if !d.IsBot() {
			people = people.With(d.Car)
		} else if !d.rival.Dummy {
			frame.Inputs[d.Car] = d.bot.Drive(r.state)
		}
	}
	r.chart.MarkPeople(people)
}

// SettleBots does to the bots' drives, after a decided pot, what clients do to their own.
func (r *Roster) SettleBots(pot wager.Pot) Changes {
	for _, bet := range pot.Bets {
		if d := r.drivers[bet.Car]; bet.Member == 0 && !bet.Out && d != nil && d.IsBot() {
			if bet.Prize > 0 {
				d.garage.Reformat()
			} else {
				d.garage.Pledge(wager.ID{Pot: pot.ID}, bet.Sectors, rand.New(rand.NewPCG(pot.ID, uint64(bet.Car))))
			}
			r.send(d.Player())
		}
	}
	return r.take()
}
