// Package roster keeps who is in a match: the members, their seats, the bots that
// fill the rest, and the names, paints and teams that tell them apart.
//
// It knows no connections, and only reads the match. Whatever changes it returns
// Changes, for the server to send to the clients and to put into the next step.
package roster

import (
	"net/netip"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// Roster is the members and the drivers. BeginMatch or ResumeMatch must come before anybody joins.
type Roster struct {
	limits Limits
	// A member outlives its connection, so that it can come back. The absent are longest gone first.
	connected, absent []*Member
	drivers           [sim.MaxCars]*Driver
	lastID            protocol.MemberID

	now   time.Duration
	world *sim.World
	state *sim.State
	chart *bot.Chart
	horde *bot.Horde
	// resuming is set while a resumed match waits for its players, since the first Advance at resumedAt.
	resuming  bool
	resumedAt *time.Duration

	changes Changes
}

// Limits are the size of the match, and the bots that play while there is room.
type Limits struct {
	Bots, MaxCars int
	Skill         bot.Skill
	// Fill, unless 0, replaces Bots with as many as bring the match to so many cars.
	Fill int
	// Rivals, if there are any, are the bots, in order. Programs are what every person's car runs.
	Rivals   []Rival
	Programs sim.Programs
}

// Rival is a bot that is somebody in particular.
type Rival struct {
	protocol.Seat
	Job      wager.Job
	Skill    bot.Skill
	Style    bot.Style
	Programs sim.Programs
	// Dummy only stands there.
	Dummy bool
}

// Changes are what follows from a change to the roster, each in order.
type Changes struct {
	// Messages are for everybody who is connected.
	Messages []protocol.Body
	Orders   []sim.Order
}

// Record is the part of a member that another server needs to expect it back.
type Record struct {
	protocol.Member
	Ticket  protocol.Ticket
	Key     transport.PublicKey
	Address netip.Addr
	Look    wager.Look
}

// Member is a machine that has joined, with up to four seats.
type Member struct {
	// Record's Seats are left empty: Entry fills them in from Drivers.
	Record
	Drivers []*Driver
	// Headless is set if no person watches it.
	Headless bool
	// vacated are the seats that it has given up in this match, in order. Their cars are parked
	// and stay its own, so that to stand up and sit down again wipes no score and wins no life.
	vacated     []*Driver
	absentSince time.Duration
}

// Away reports whether the member has no connection.
func (m *Member) Away() bool { return m.Presence >= protocol.Dropped }

// Entry returns the message that describes the member.
func (m *Member) Entry() *protocol.Member {
	entry := m.Member
	for _, d := range m.Drivers {
		entry.Seats = append(entry.Seats, d.Seated)
	}
	return &entry
}

// Driver is whoever has a car: a seat of some member, or a bot.
type Driver struct {
	protocol.Seated
	// Member is nil for a bot.
	Member *Member
	// Entered is set while the car is in the present match.
	Entered bool
	// Driven is in tiles.
	Driven float64

	bot *bot.Bot
	// rival is zero for an ordinary bot.
	rival Rival
	// garage is a bot's.
	garage wager.Garage
	// side is its team, which lasts from match to match. Seated.Team is only what it has asked for.
	side      levels.Team
	sideSince time.Duration
	// still is for how long it has left the controls alone in play.
	still sim.Tick
	// form is how well it did in earlier matches, the latest counting most.
	form int
}

// IsBot reports whether the driver is no member's.
func (d *Driver) IsBot() bool { return d.Member == nil }

// HoldsSeat reports whether the driver counts towards the match's size. A person who has dropped does.
func (d *Driver) HoldsSeat() bool {
	return d.IsBot() || d.Member.Presence != protocol.Left && !slices.Contains(d.Member.vacated, d)
}

// HasGarage reports whether the driver has a drive to stake. Of a machine's seats, only the first has.
func (d *Driver) HasGarage() bool {
	return d.IsBot() || len(d.Member.Drivers) > 0 && d.Member.Drivers[0] == d
}

// Player returns the message that describes the driver.
func (d *Driver) Player() *protocol.Player {
	player := &protocol.Player{Car: d.Car, Name: d.Name, Colour: d.Colour, Bot: d.IsBot(), Idle: d.Idle}
	if d.IsBot() {
		player.Look = d.garage.Look()
	} else if d.HasGarage() {
		player.Look = d.Member.Look
	}
	return player
}

// New returns an empty roster.
func New(limits Limits) *Roster { return &Roster{limits: limits} }

// Members returns those who are connected, and then the absent.
func (r *Roster) Members() []*Member { return slices.Concat(r.connected, r.absent) }

// Member returns one, connected or absent, or nil.
func (r *Roster) Member(id protocol.MemberID) *Member {
	for _, m := range r.Members() {
		if m.ID == id {
			return m
		}
	}
	return nil
}

// Drivers yields them in the order of their cars.
func (r *Roster) Drivers(yield func(*Driver) bool) {
	for _, d := range r.drivers {
		if d != nil && !yield(d) {
			return
		}
	}
}

// Census counts the seats that are taken.
func (r *Roster) Census() (people, bots int) {
	for d := range r.Drivers {
		if d.IsBot() {
			bots++
		} else if d.HoldsSeat() {
			people++
		}
	}
	return people, bots
}

// BeginMatch starts on another match. The bots enter it at once, and each member by Enter.
func (r *Roster) BeginMatch(world *sim.World, state *sim.State) Changes {
	r.noteForm()
	for _, m := range r.Members() {
		r.freeVacated(m)
	}
	r.begin(world, state)
	return r.take()
}

func (r *Roster) begin(world *sim.World, state *sim.State) {
	r.world, r.state, r.chart = world, state, bot.NewChart(world)
	r.horde = bot.NewHorde(r.chart)
	for d := range r.Drivers {
		if d.Entered = false; d.IsBot() {
			r.enter(d)
		}
	}
	r.fillWithBots()
}

// Advance sets the roster's time, and gives up on those who have stayed away too long, or are too many to keep.
func (r *Roster) Advance(now time.Duration) Changes {
	if r.now = now; r.resuming {
		r.awaitStragglers()
	}
	for len(r.absent) > 0 && (now-r.absent[0].absentSince > protocol.HeldFor || len(r.absent) > sim.MaxCars) {
		r.forget(r.absent[0])
		r.fillWithBots()
	}
	return r.take()
}

func (r *Roster) send(body protocol.Body) { r.changes.Messages = append(r.changes.Messages, body) }

func (r *Roster) say(text string) { r.send(&protocol.Chat{Text: text}) }

func (r *Roster) order(o sim.Order) { r.changes.Orders = append(r.changes.Orders, o) }

// take ends each exported method that changes the roster.
func (r *Roster) take() (changes Changes) {
	changes, r.changes = r.changes, Changes{}
	return changes
}
