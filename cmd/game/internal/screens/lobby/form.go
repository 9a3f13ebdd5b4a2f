package lobby

import (
	"cmp"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/cups"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/gui"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/session"
	"github.com/badsector-game/badsector/cmd/game/internal/screens/setup"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

// hostForm is the host's choices. They go to the server once the host has stopped changing them.
type hostForm struct {
	session   *session.Session
	catalogue *setup.Catalogue
	// players is how many play at this machine, and saved keeps the choices for next time.
	players int
	saved   *profile.Match

	// draft is what the form shows, and inForce what the server has.
	draft, inForce choices
	changedAt      float64
	unsent         bool
	// of is the match that they were read from. Its rules may be in no file, and its time limit in no whole minutes.
	of         *sim.World
	givenRules *rules.Rules
	timeLimit  *time.Duration
}

type choices struct {
	// match has no bots: those are the crew.
	match   profile.Match
	crew    setup.Crew
	netcode protocol.Netcode
	hold    bool
}

const (
	// debounce is how long a choice must stand, in seconds, so that stepping through the levels does not load each for everybody.
	debounce = 0.5
	// thinkTime is how long after a change the host counts as busy.
	thinkTime = 3
)

// read takes up what the server has, which somebody else may have changed.
func (f *hostForm) read() {
	room, shown := f.session.Room(), f.session.Scene()
	f.draft.crew = setup.Crew{Bots: room.Lobby.Bots, Fill: room.Lobby.Fill, Skill: room.Lobby.Skill}
	f.draft.netcode, f.draft.hold = room.Match.Netcode, room.Lobby.Hold
	if shown.World != f.of && f.session.Status().Stage == client.Playing && shown.World.Settings == room.Match.Settings {
		figures, err := rules.Parse("the host's rules", []byte(room.Match.Rules))
		if err != nil {
			return // the client has read them already
		}
		usual, limits := figures.Limits(shown.World.Mode), shown.World.Limits
		var scoreLimit *int
		if f.of, f.givenRules, f.timeLimit = shown.World, figures, nil; limits.TimeLimit != usual.TimeLimit {
			f.timeLimit = new(limits.TimeLimit.Duration())
		}
		if limits.ScoreLimit != usual.ScoreLimit {
			scoreLimit = &limits.ScoreLimit
		}
		f.draft.match = setup.WithLimits(profile.Match{Mode: shown.World.Mode}, f.timeLimit, scoreLimit)
		f.draft.match.Level, f.draft.match.Rules = f.catalogue.Include(shown.Level, shown.World.Mode, figures)
	}
	f.inForce = f.draft
}

func (f *hostForm) update(u *gui.Context, rows *ui.Rect) {
	room := f.session.Room()
	if f.unsent || f.changedAt > 0 && u.Seconds()-f.changedAt < thinkTime {
		f.session.Busy()
	} else {
		f.read()
	}
	before, row, d := f.draft, gui.Rows(rows, formRow), &f.draft
	if room.Lobby.Open && len(room.Cup.Rounds) == 0 && f.of != nil {
		f.catalogue.ArenaRows(u, row, &d.match, f.players)
		f.catalogue.RulesRows(u, row, &d.match, f.timeLimit)
		d.match.Bots = 0
	}
	d.crew.Rows(u, row, people(room))
	if room.Lobby.Open {
		setup.NetcodeRow(u, row(), &d.netcode)
	}
	clock := !d.hold
	u.Toggle(row(), "Start by the clock", &clock)
	u.Tooltip("Each match starts by itself: the first once the others are ready, or 45 seconds after one has come. Off, every match waits for you.")
	if d.hold = !clock; *d != before {
		f.changedAt, f.unsent = u.Seconds(), true
		f.session.Busy()
	}
	if f.unsent && u.Seconds()-f.changedAt > debounce && (d.match == f.inForce.match || f.catalogue.Level(d.match.Level).Done()) {
		f.unsent = false
		if err := f.send(d.match != f.inForce.match); err != nil {
			f.draft = f.inForce
			report(u, err)
		}
	}
}

func people(room *client.Room) (seats int) {
	for _, m := range room.Members {
		if m.Presence != protocol.Left {
			seats += len(m.Seats)
		}
	}
	return seats
}

// endCup makes the round that is due a single match.
func (f *hostForm) endCup(u *gui.Context) {
	if f != nil && f.of != nil {
		f.catalogue.Level(f.draft.match.Level).Wait() // it is the one being played, and so open
		report(u, f.send(true))
	}
}

func (f *hostForm) send(withMatch bool) error {
	d, planned := &f.draft, &server.Cup{}
	if withMatch {
		round, err := f.round()
		if err != nil {
			return err
		}
		planned.Rounds = []server.Round{round}
	}
	err := f.session.SetUp(protocol.SetUp{Bots: d.crew.Bots, Fill: d.crew.Fill, Skill: d.crew.Skill, Netcode: d.netcode, Hold: d.hold}, planned)
	if err != nil {
		return err
	}
	f.inForce = *d
	if f.session.Self().Host && len(f.session.Room().Cup.Rounds) == 0 && d.match.Level != setup.AsGiven && d.match.Rules != setup.AsGiven && f.of != nil {
		*f.saved = d.match
		f.saved.Bots, f.saved.Skill = min(sim.MaxCars-1, max(0, cmp.Or(d.crew.Fill, d.crew.Bots+f.players)-f.players)), d.crew.Skill
	}
	return nil
}

func (f *hostForm) round() (_ server.Round, err error) {
	draft, figures, chosen := f.draft.match, f.givenRules, f.catalogue.Level(f.draft.match.Level)
	if draft.Rules != setup.AsGiven {
		figures, err = rules.Open(draft.Rules)
	}
	if err = cmp.Or(err, chosen.Err); err != nil {
		return server.Round{}, err
	}
	timeLimit, scoreLimit := setup.Limits(draft)
	if f.timeLimit != nil && draft.Minutes == setup.WholeMinutes(*f.timeLimit) { // or a limit from the command line would be rounded
		timeLimit = f.timeLimit
	}
	return cups.RoundOf(chosen.Value.Level, draft.Mode, figures, timeLimit, scoreLimit), nil
}
