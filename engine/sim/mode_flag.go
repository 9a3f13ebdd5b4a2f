package sim

import (
	"cmp"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// captureTheFlag scores for bringing the other side's flag to one's own.
type captureTheFlag struct{ baseMode }

func init() { modes[levels.CaptureTheFlag] = func(*levels.Arena) mode { return captureTheFlag{} } }

// FlagBase returns where a team's flag stands when it is at home.
func (w *World) FlagBase(team levels.Team) fixed.Vec {
	for _, flag := range w.Arena.Flags {
		if flag.Team == team {
			return flag.At
		}
	}
	return fixed.Vec{}
}

// FlagOf returns the state of Orange's or Blue's flag.
func (s *State) FlagOf(team levels.Team) *Flag { return &s.Flags[team/levels.Blue] }

// FlagPos returns where a team's flag is.
func (w *World) FlagPos(s *State, team levels.Team) fixed.Vec {
	switch flag := s.FlagOf(team); {
	case flag.Place == Dropped:
		return flag.Pos
	case flag.Place == Carried && flag.Carrier != NoCar:
		return s.Cars[flag.Carrier].Pos
	}
	return w.FlagBase(team)
}

// CarriedBy reports whether the car has the flag.
func (f *Flag) CarriedBy(id CarID) bool { return f.Place == Carried && f.Carrier == id }

// Rival returns the team that plays against the given one.
func Rival(team levels.Team) levels.Team {
	if team == levels.Orange {
		return levels.Blue
	}
	return levels.Orange
}

// touch lets a car take the enemy's flag, or send its own home.
func (captureTheFlag) touch(t *step, id CarID) {
	c := &t.Cars[id]
	if t.Match.Phase != Playing || c.Health == 0 || c.Aloft() || c.Falling > 0 {
		return
	}
	for team := levels.Orange; team <= levels.Blue; team++ {
		flag, at := t.FlagOf(team), t.FlagPos(t.State, team)
		switch {
		case flag.Place == Carried || !t.touches(c, at, t.Rules.Flag.Reach):
		case team != c.Team:
			*flag = Flag{Place: Carried, Carrier: id}
			t.emit(Event{Kind: FlagTaken, Car: id, Team: team, At: at})
		case flag.Place == Dropped:
			t.returnFlag(team, id)
		}
	}
}

func (captureTheFlag) wrecked(t *step, id, _ CarID)                 { t.dropFlag(id, &t.Cars[id]) }
func (captureTheFlag) reseated(t *step, id CarID, was Car, _ Score) { t.dropFlag(id, &was) }

func (t *step) dropFlag(id CarID, c *Car) {
	if team := Rival(c.Team); t.FlagOf(team).CarriedBy(id) {
		*t.FlagOf(team) = Flag{Place: Dropped, Pos: c.Pos, ReturnAt: t.Tick + t.Rules.Flag.ReturnTime}
		t.emit(Event{Kind: FlagDropped, Car: id, Team: team, At: c.Pos})
		if c.Vaulting || t.inPit(c.Pos) {
			t.returnFlag(team, NoCar) // nobody could pick it up there
		}
	}
}

func (t *step) returnFlag(team levels.Team, by CarID) {
	t.emit(Event{Kind: FlagReturned, Car: by, Team: team, At: t.FlagPos(t.State, team)})
	*t.FlagOf(team) = Flag{}
}

// play returns flags that have lain too long, and counts captures. A
// capture needs the carrier's own flag to be at home.
func (captureTheFlag) play(t *step) {
	for team := levels.Orange; team <= levels.Blue; team++ {
		flag, base := t.FlagOf(team), t.FlagBase(Rival(team))
		switch {
		case flag.Place == Dropped && t.Tick >= flag.ReturnAt:
			t.returnFlag(team, NoCar)
		case flag.Place == Carried && flag.Carrier != NoCar && t.FlagOf(Rival(team)).Place == AtBase &&
			t.touches(&t.Cars[flag.Carrier], base, t.Rules.Flag.Reach):
			t.award(flag.Carrier, 1)
			t.emit(Event{Kind: FlagCaptured, Car: flag.Carrier, Team: team, At: base})
			*flag = Flag{}
		}
	}
	t.finishAtLimit()
}

// spawnPlace gives a team first call on the spawns that the level names for it, or else that are nearer its base.
func (captureTheFlag) spawnPlace(t *step, id CarID) levels.Marker {
	return t.safestSpawn(id, func(spawn levels.Marker) bool { return t.SideOf(spawn) != Rival(t.Cars[id].Team) })
}

// SideOf returns the team that starts from a spawn, in a mode with flags or goals: the spawn's own, or else that of the nearer base.
// One that is as near to both is nobody's, and both start from it.
func (w *World) SideOf(spawn levels.Marker) levels.Team {
	base := w.FlagBase
	if w.Mode.Info().Goals {
		base = func(team levels.Team) fixed.Vec { return w.Arena.GoalOf(team).At }
	}
	byNearness := [...]levels.Team{levels.Orange, levels.NoTeam, levels.Blue}
	return cmp.Or(spawn.Team, byNearness[1+cmp.Compare(spawn.At.Dist(base(levels.Orange)), spawn.At.Dist(base(levels.Blue)))])
}
