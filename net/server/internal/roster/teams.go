package roster

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// teammate is a driver who is on a side.
type teammate struct {
	Car  sim.CarID
	Side levels.Team
	// Since is when it came to that side, and Picked is set if it asked to.
	Since  time.Duration
	Picked bool
	Bot    bool
	// Alive is set while its car is on the field, and Away while its connection is lost.
	Alive, Away bool
}

// matchStage is how far a match has come, which says how readily its sides are changed.
type matchStage uint8

// The stages.
const (
	// In stageLobby, players are still picking sides.
	stageLobby matchStage = iota
	stageStarting
	stagePlaying
)

// otherSide returns the opposing side.
func otherSide(side levels.Team) levels.Team { return levels.Orange + levels.Blue - side }

// smallerSide returns the side for a newcomer.
func smallerSide(players []teammate) levels.Team {
	if len(on(players, levels.Blue)) < len(on(players, levels.Orange)) {
		return levels.Blue
	}
	return levels.Orange
}

func on(players []teammate, side levels.Team) []teammate {
	return slices.DeleteFunc(slices.Clone(players), func(p teammate) bool { return p.Side != side })
}

// teamMoves returns the cars that should change sides.
//
// Bots go first, so that friends can all pick one side; in play, a bot waits until it is wrecked.
// People are moved when the other side is empty, and before play also if they never picked theirs.
func teamMoves(players []teammate, stage matchStage) (moves []sim.CarID) {
	side := smallerSide(players)
	small, large := on(players, side), on(players, otherSide(side))
	if len(large)-len(small) < 2 {
		return nil
	}
	empty := len(small) == 0
	botsCanFill := slices.ContainsFunc(large, func(p teammate) bool { return p.Bot })
	picking := stage == stageLobby && slices.ContainsFunc(large, func(p teammate) bool { return p.Picked })
	candidates := slices.DeleteFunc(slices.Clone(large), func(p teammate) bool {
		switch {
		case p.Bot:
			return stage == stagePlaying && p.Alive && !empty
		case p.Away || picking || botsCanFill:
			return true
		}
		return !empty && (stage == stagePlaying || p.Picked)
	})
	// In play the last to come goes, so that nobody can take a winner's place by joining their side.
	respected := func(p teammate) int {
		if p.Picked && stage != stagePlaying {
			return 1
		}
		return 0
	}
	slices.SortFunc(candidates, func(a, b teammate) int {
		return cmp.Or(respected(a)-respected(b), cmp.Compare(b.Since, a.Since), cmp.Compare(b.Car, a.Car))
	})
	for _, p := range candidates[:min(len(candidates), (len(large)-len(small))/2)] {
		moves = append(moves, p.Car)
	}
	return moves
}

// sideHeldFor is how long somebody who has dropped still counts for their side.
const sideHeldFor = 10 * time.Second

// sides lists the drivers who count for one, whether or not they have loaded the match yet.
func (r *Roster) sides() (players []teammate) {
	for d := range r.Drivers {
		away := !d.IsBot() && d.Member.Away()
		if d.side != levels.NoTeam && d.HoldsSeat() && !d.Idle && (!away || r.now-d.Member.absentSince < sideHeldFor) {
			players = append(players, teammate{
				Car: d.Car, Side: d.side, Since: d.sideSince, Picked: d.Team != levels.NoTeam,
				Bot: d.IsBot(), Alive: r.state.Cars[d.Car].Alive(), Away: away,
			})
		}
	}
	return players
}

// takeSide puts a driver on a side, unless that is NoTeam, and reports whether that is a change.
func (d *Driver) takeSide(side levels.Team, now time.Duration) bool {
	if side == levels.NoTeam || side == d.side {
		return false
	}
	d.side, d.sideSince = side, now
	return true
}

// BalanceTeams moves drivers to the smaller side, and says so of people.
func (r *Roster) BalanceTeams(inLobby bool) Changes {
	stage := stageStarting
	switch phase := r.state.Match.Phase; {
	case !r.world.HasTeams() || phase == sim.Results:
		return Changes{}
	case inLobby:
		stage = stageLobby
	case phase >= sim.Playing:
		stage = stagePlaying
	}
	for _, car := range teamMoves(r.sides(), stage) {
		d := r.drivers[car]
		if r.move(d, otherSide(d.side), false); !d.IsBot() {
			r.say(fmt.Sprintf("%s was moved to the %v team, to even the sides", d.Name, d.side))
		}
	}
	return r.take()
}

// move puts a driver on a side. If that counts as picked, it is moved again only to fill an empty side.
func (r *Roster) move(d *Driver, side levels.Team, picked bool) {
	if d.Team = levels.NoTeam; picked {
		d.Team = side
	}
	if d.takeSide(side, r.now) && d.Entered && r.world.HasTeams() {
		r.order(sim.Order{Kind: sim.Refit, Car: d.Car, Model: d.Model, Team: d.side})
	}
	if !d.IsBot() {
		r.send(d.Member.Entry())
	}
}
