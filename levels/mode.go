package levels

import "github.com/badsector-game/badsector/assets/datafile"

// Mode is a way to play a level. Its rules are in a file of package sim.
type Mode uint8

// The modes. Files and packets hold their numbers, so a new one goes at the end.
const (
	Deathmatch Mode = iota
	Teams
	CaptureTheFlag
	Survival
	Race
	Ball
	Waves
	Trial
	// ModeCount is how many there are.
	ModeCount = iota
)

// ModeInfo is what the menus, the editor and the checks know of a mode.
type ModeInfo struct {
	// Name is the word in files and on command lines, and Title the one on screen.
	Name, Title string
	// Goal says how to win, and Point what the score counts.
	Goal, Point string
	// Teams is set if it is played in two sides, and Rounds if the wrecked wait for the next round.
	Teams, Rounds bool
	// Flags and Checkpoints are set if it uses those markers, and so needs a level that has them.
	Flags, Checkpoints bool
	// Goals is the same for the goals of a ball.
	Goals bool
	// Together is set if all who play are one side, against cars of the mode's own. Apart is set if no car can touch another.
	Together, Apart bool
	// Cars is how many make a good match. Bots do not fill one past MostCars, unless that is 0.
	Cars, MostCars int
}

var modes = [ModeCount]ModeInfo{
	Deathmatch:     {Name: "deathmatch", Title: "Deathmatch", Goal: "Everyone for themselves. Most kills wins.", Point: "kill", Cars: 8},
	Teams:          {Name: "teams", Title: "Team deathmatch", Goal: "Two sides. The one with most kills wins.", Point: "kill", Cars: 8, Teams: true},
	CaptureTheFlag: {Name: "flag", Title: "Capture the flag", Goal: "Bring their flag home, and guard your own.", Point: "capture", Cars: 8, Teams: true, Flags: true},
	Survival:       {Name: "survival", Title: "Survival", Goal: "Last car standing, in a shrinking zone.", Point: "round", Cars: 8, Rounds: true},
	Race:           {Name: "race", Title: "Race", Goal: "Laps through the checkpoints, weapons live.", Point: "lap", Cars: 8, Checkpoints: true},
	Ball:           {Name: "ball", Title: "Ball", Goal: "Two sides. Knock the ball into their goal.", Point: "goal", Cars: 6, Teams: true, Goals: true},
	Waves:          {Name: "waves", Title: "Waves", Goal: "Hold out together, wave after wave.", Point: "wave", Cars: 2, MostCars: 8, Together: true},
	Trial:          {Name: "trial", Title: "Time trial", Goal: "Your best lap, against the clock and its ghost.", Point: "lap", Cars: 1, Checkpoints: true, Apart: true},
}

// Info returns the mode's row, which is empty for a number that is no mode.
func (m Mode) Info() ModeInfo {
	if m >= ModeCount {
		return ModeInfo{}
	}
	return modes[m]
}

// modesWhere returns the modes whose rows pass a test.
func modesWhere(passes func(ModeInfo) bool) (found []Mode) {
	for mode := range Mode(ModeCount) {
		if passes(modes[mode]) {
			found = append(found, mode)
		}
	}
	return found
}

func allModes() []Mode { return modesWhere(func(ModeInfo) bool { return true }) }

var modeNames = datafile.NewEnum[Mode]("mode", each(modes[:], func(m ModeInfo) string { return m.Name })...)

func (m Mode) String() string { return modeNames.Name(m) }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads the mode's name, in any letter case.
func (m *Mode) UnmarshalText(text []byte) error { return modeNames.Unmarshal(text, m) }
