package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels/internal/raster"
)

// Severity says how much a problem matters.
type Severity uint8

// The severities.
const (
	// Note is what a mode lacks, in a level that does not say which modes it is for.
	Note Severity = iota
	// Warning is a flaw in a level that can be played.
	Warning
	// Error prevents play: in every mode, or in one that the level says it is for.
	Error
)

func (s Severity) String() string { return [...]string{"note", "warning", "error"}[s] }

// Problem is something wrong with a level.
type Problem struct {
	Severity Severity
	Message  string
	// At is where it is, or nil for a problem of the whole level.
	At *fixed.Vec
	// Prevents is the modes that cannot be played because of it.
	Prevents []Mode
}

func (p Problem) String() string { return p.Severity.String() + ": " + p.placeAndMessage() }

func (p Problem) placeAndMessage() string {
	if p.At == nil {
		return p.Message
	}
	return fmt.Sprintf("at %v, %v: %s", p.At.X.Snap(nodeStep), p.At.Y.Snap(nodeStep), p.Message)
}

// Check returns the level's problems, the gravest first. Its time grows with
// the level's area, so an editor runs it on a Clone in the background.
func (l *Level) Check() []Problem {
	var problems []Problem
	for _, p := range l.problems() {
		switch intended := slices.ContainsFunc(p.Prevents, func(m Mode) bool { return slices.Contains(l.Modes, m) }); {
		case intended || len(p.Prevents) == ModeCount:
			p.Severity = Error
		case p.At != nil || len(p.Prevents) == 0:
			p.Severity = Warning
		case len(l.Modes) > 0:
			continue
		}
		problems = append(problems, p)
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return cmp.Compare(b.Severity, a.Severity) })
	return problems
}

// Supports returns why a mode cannot be played on the level, or nil. It takes as long as Check.
func (l *Level) Supports(mode Mode) error {
	if p := firstPreventing(l.problems(), mode); p != nil {
		return fmt.Errorf("%s cannot be played in mode %v: %s", cmp.Or(CleanName(l.Name), "the level"), mode, p.placeAndMessage())
	}
	return nil
}

// SupportedModes returns the modes that can be played on the level, whether or not it was made for them.
func (l *Level) SupportedModes() []Mode {
	problems := l.problems()
	return slices.DeleteFunc(allModes(), func(mode Mode) bool { return firstPreventing(problems, mode) != nil })
}

func firstPreventing(problems []Problem, mode Mode) *Problem {
	if i := slices.IndexFunc(problems, func(p Problem) bool { return slices.Contains(p.Prevents, mode) }); i >= 0 {
		return &problems[i]
	}
	return nil
}

// checker gathers a level's problems.
type checker struct {
	level *Level
	arena *Arena
	reach *reach
	// main is the regions that cars get to, and back from, from the one with the most spawns. It is empty if no spawn is usable.
	main     map[region]bool
	problems []Problem
}

// touchDistance is how near a car's centre must get to take a pickup or a flag.
const touchDistance = fixed.One

func (l *Level) problems() []Problem {
	c := checker{level: l, problems: slices.Clone(recall(&l.memo.problems, l.revision, l.Markers, l.findProblems))}
	c.checkArt() // which depends on the tilesets, and the memo does not know those
	c.checkAuthorLap()
	return c.problems
}

func (l *Level) findProblems() []Problem {
	c := checker{level: l, arena: l.Arena()}
	c.reach = newReach(c.arena)
	c.checkMarkers()
	c.checkSpawns()
	c.checkPickupsAndProps()
	c.checkFlags()
	c.checkGoals()
	c.checkCheckpoints()
	c.checkRamps()
	c.checkHazards()
	for _, gap := range c.reach.gaps() {
		c.report(&gap, nil, "there is a gap in the fence: cars can get out here and drive to the level's edge")
	}
	return c.problems
}

func (c *checker) report(at *fixed.Vec, prevents []Mode, format string, args ...any) {
	c.problems = append(c.problems, Problem{Message: fmt.Sprintf(format, args...), At: at, Prevents: prevents})
}

func (c *checker) checkMarkers() {
	for _, m := range c.level.Markers {
		if !c.level.holds(m.At) {
			c.report(&m.At, allModes(), "a %v is off the level", m.Kind)
		}
	}
	counts := map[*markerList]int{}
	for _, m := range c.level.Markers {
		counts[markerKinds[m.Kind].list]++
	}
	for _, kind := range markerKinds {
		if count := counts[kind.list]; count > kind.list.most {
			c.report(nil, allModes(), "a level may have at most %d %s, not %d", kind.list.most, kind.list.what, count)
		}
		delete(counts, kind.list)
	}
}

// onLevel leaves out the markers that checkMarkers has reported.
func (c *checker) onLevel(markers []Marker) []Marker {
	return slices.DeleteFunc(slices.Clone(markers), func(m Marker) bool { return !c.level.holds(m.At) })
}

func (c *checker) checkSpawns() {
	switch len(c.arena.Spawns) {
	case 0:
		c.report(nil, allModes(), "the level has no spawns: every mode needs at least one")
	case 1:
		c.report(nil, nil, "the level has only one spawn, so all cars start on top of each other")
	}
	spawns := c.onLevel(c.arena.Spawns)
	regions, counts, fullest := make([]region, len(spawns)), map[region]int{}, blocked
	for i, spawn := range spawns {
		if !c.arena.Grid.Overlaps(collision.Car, spawn.At, carRadius) {
			regions[i] = c.reach.driveFrom(spawn.At)
		}
		if c.arena.SurfaceAt(spawn.At) == Pit {
			c.report(&spawn.At, allModes(), "a spawn is in a pit")
		} else if regions[i] == blocked {
			c.report(&spawn.At, allModes(), "a spawn is in a wall, or too near one for a car to fit")
		} else if counts[regions[i]]++; counts[regions[i]] > counts[fullest] {
			fullest = regions[i]
		}
	}
	if c.reach.followRamps(); fullest != blocked {
		c.main = c.reach.withinReturn(fullest)
	}
	for i, spawn := range spawns {
		if regions[i] != blocked && !c.main[regions[i]] {
			c.report(&spawn.At, races(), "a spawn is walled off from the others")
		}
		if slices.ContainsFunc(spawns[:i], func(other Marker) bool { return other.At.Within(spawn.At, 2*carRadius) }) {
			c.report(&spawn.At, nil, "two spawns are so close that their cars overlap")
		}
	}
}

// unreachable reports whether no car from the main spawns gets within distance of p.
func (c *checker) unreachable(p fixed.Vec, distance fixed.Num) bool {
	_, found := c.reach.nearest(p, distance, func(id region) bool { return c.main[id] })
	return !found && len(c.main) > 0
}

// behindWall reports whether all the cars that get near enough to a thing are kept from it by a wall.
func (c *checker) behindWall(thing fixed.Vec) bool {
	for node := range raster.Points(c.reach.around(thing, touchDistance)) {
		if p := nodePosition(node); c.main[*c.reach.at(node)] && p.Within(thing, touchDistance) && c.arena.Touches(p, thing) {
			return false
		}
	}
	return len(c.main) > 0
}

func (c *checker) checkPickupsAndProps() {
	for _, pickup := range c.onLevel(c.arena.Pickups) {
		if pickup.Item == NoItem {
			c.report(&pickup.At, nil, "a pickup holds no item")
		}
		if c.behindWall(pickup.At) && !c.flownOver(pickup.At) {
			c.report(&pickup.At, nil, "no car can reach this pickup (%v)", pickup.Item)
		}
	}
	for _, prop := range c.onLevel(c.arena.Props) {
		if c.arena.Grid.Blocked(collision.Car, prop.At) {
			c.report(&prop.At, nil, "a %v is in a wall", prop.Kind)
		} else if c.arena.SurfaceAt(prop.At) == Pit {
			c.report(&prop.At, nil, "a %v is in a pit", prop.Kind)
		}
		if slices.ContainsFunc(c.arena.Spawns, func(spawn Marker) bool { return spawn.At.Within(prop.At, carRadius) }) {
			c.report(&prop.At, nil, "a %v stands on a spawn", prop.Kind)
		}
	}
}

// checkBases sees that each team has one marker of a kind, for a mode that has a title, and returns those.
func (c *checker) checkBases(kind MarkerKind, markers []Marker, prevents []Mode, title string) (bases []Marker) {
	missing := []Team{Orange, Blue}
	for _, base := range c.onLevel(markers) {
		switch i := slices.Index(missing, base.Team); {
		case base.Team == NoTeam:
			c.report(&base.At, prevents, "a %v belongs to no team", kind)
		case i < 0:
			c.report(&base.At, prevents, "team %v has a second %v", base.Team, kind)
		default:
			bases, missing = append(bases, base), slices.Delete(missing, i, i+1)
		}
	}
	if len(missing) > 0 {
		c.report(nil, prevents, "%s needs a %v for team %s", title, kind, strings.Join(each(missing, Team.String), " and one for team "))
	}
	return bases
}

func (c *checker) checkFlags() {
	prevents := modesWhere(func(m ModeInfo) bool { return m.Flags })
	for _, flag := range c.checkBases(Flag, c.arena.Flags, prevents, "capture the flag") {
		if c.unreachable(flag.At, touchDistance) {
			c.report(&flag.At, prevents, "no car can reach the %v flag", flag.Team)
		} else if c.behindWall(flag.At) {
			c.report(&flag.At, nil, "a wall keeps every car from the %v flag", flag.Team)
		}
	}
}

func races() []Mode { return modesWhere(func(m ModeInfo) bool { return m.Checkpoints }) }

const maxGateRadius = 32 * fixed.One

func (c *checker) checkCheckpoints() {
	const fewest = 2
	prevents := races()
	if count := len(c.arena.Checkpoints); count < fewest {
		c.report(nil, prevents, "a race needs at least %d checkpoints, and there are %d", fewest, count)
	}
	for i, checkpoint := range c.arena.Checkpoints {
		switch {
		case !c.level.holds(checkpoint.At):
		case checkpoint.Radius <= 0 || checkpoint.Radius > maxGateRadius:
			c.report(&checkpoint.At, prevents, "checkpoint %d needs a radius above 0 and at most %v", i+1, maxGateRadius)
		case c.unreachable(checkpoint.At, checkpoint.Radius):
			c.report(&checkpoint.At, prevents, "no car can reach checkpoint %d", i+1)
		}
	}
	c.checkOverlaps(c.arena.Checkpoints)
}

// checkOverlaps warns of checkpoints that leave too little to drive from one to the next.
func (c *checker) checkOverlaps(checkpoints []Marker) {
	for i, this := range checkpoints {
		next := (i + 1) % len(checkpoints)
		apart := this.Radius + checkpoints[next].Radius
		if len(checkpoints) > 3 {
			apart -= apart / 4 // on a longer lap, rims that meet in a tight bend do no harm
		}
		// Of two checkpoints each follows the other, and one warning does for both.
		if (next > 0 || i > 1) && this.At.Dist(checkpoints[next].At) < apart {
			c.report(&this.At, nil, "checkpoints %d and %d overlap: move them apart, or make them smaller", i+1, next+1)
		}
	}
}
