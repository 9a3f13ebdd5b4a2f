package sim

import (
	"math"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// InputFields describes an Input.
var InputFields = append([]Field[Input]{
	whole("throttle", -MaxThrottle, MaxThrottle, func(in *Input) *int8 { return &in.Throttle }),
	whole("steer", -MaxSteer, MaxSteer, func(in *Input) *int8 { return &in.Steer }),
	angle("aim", aimStep, func(in *Input) *fixed.Angle { return &in.Aim }),
	whole("reach", 0, MaxReach, func(in *Input) *uint8 { return &in.Reach }),
}, buttonFields()...)

func buttonFields() (fields []Field[Input]) {
	for i, button := range new(Input).Buttons() {
		fields = append(fields, flag(button.Name, func(in *Input) *bool { return in.Buttons()[i].Held }))
	}
	return fields
}

var seedFields = []Field[int32]{whole("value", math.MinInt32, math.MaxInt32, func(seed *int32) *int32 { return seed })}

// CarFields describes a Car. It ends with InputFields, each named "input." and its own name.
var CarFields = append([]Field[Car]{
	coordinate("x", func(c *Car) *fixed.Num { return &c.Pos.X }),
	coordinate("y", func(c *Car) *fixed.Num { return &c.Pos.Y }),
	stepped("vx", -maxSpeed-fixed.One, maxSpeed+fixed.One, velStep, func(c *Car) *fixed.Num { return &c.Vel.X }),
	stepped("vy", -maxSpeed-fixed.One, maxSpeed+fixed.One, velStep, func(c *Car) *fixed.Num { return &c.Vel.Y }),
	angle("heading", headingStep, func(c *Car) *fixed.Angle { return &c.Heading }),
	whole("spin", -maxSpin, maxSpin, func(c *Car) *int16 { return &c.Spin }),
	whole("wheel", -FullLock, FullLock, func(c *Car) *int8 { return &c.Wheel }),
	flag("drifting", func(c *Car) *bool { return &c.Drifting }),
	flag("boosting", func(c *Car) *bool { return &c.Boosting }),
	whole("boost", 0, FullGauge, func(c *Car) *int16 { return &c.Boost }),
	whole("heat", 0, FullGauge, func(c *Car) *int16 { return &c.Heat }),
	flag("overheated", func(c *Car) *bool { return &c.Overheated }),
	whole("gun_wait", 0, 255, func(c *Car) *uint8 { return &c.GunWait }),
	whole("health", 0, maxHealth, func(c *Car) *int16 { return &c.Health }),
	carID("attacker", func(c *Car) *CarID { return &c.Attacker }),
	whole("grudge", 0, maxTimer, func(c *Car) *int16 { return &c.Grudge }),
	whole("special", 0, slices.Max(specialItems), func(c *Car) *levels.Item { return &c.Special }),
	whole("ammo", 0, 255, func(c *Car) *uint8 { return &c.Ammo }),
	whole("special_wait", 0, 255, func(c *Car) *uint8 { return &c.SpecialWait }),
	whole("charge", 0, 255, func(c *Car) *uint8 { return &c.Charge }),
	carID("target", func(c *Car) *CarID { return &c.Target }),
	whole("shield", 0, maxTimer, func(c *Car) *int16 { return &c.Shield }),
	whole("burning", 0, maxTimer, func(c *Car) *int16 { return &c.Burning }),
	whole("respawn", 0, maxTimer, func(c *Car) *int16 { return &c.Respawn }),
	whole("life", 0, Wrecked, func(c *Car) *Life { return &c.Life }),
	whole("model", 0, rules.ModelCount-1, func(c *Car) *rules.Model { return &c.Model }),
	whole("team", 0, levels.Blue, func(c *Car) *levels.Team { return &c.Team }),
	stepped("height", -pitDepth, maxHeight, heightStep, func(c *Car) *fixed.Num { return &c.Height }),
	stepped("climb", -maxClimb, maxClimb, velStep, func(c *Car) *fixed.Num { return &c.Climb }),
	flag("airborne", func(c *Car) *bool { return &c.Airborne }),
	flag("vaulting", func(c *Car) *bool { return &c.Vaulting }),
	whole("falling", 0, FallTime+1, func(c *Car) *uint8 { return &c.Falling }),
	whole("move_wait", 0, maxTimer, func(c *Car) *int16 { return &c.MoveWait }),
	whole("move_time", 0, 255, func(c *Car) *uint8 { return &c.MoveTime }),
	carID("catch", func(c *Car) *CarID { return &c.Catch }),
	whole("stalled", 0, 255, func(c *Car) *uint8 { return &c.Stalled }),
	whole("rank", 0, rules.RankCount-1, func(c *Car) *rules.Rank { return &c.Rank }),
	whole("boons", 0, allBoons, func(c *Car) *Boons { return &c.Boons }),
	whole("choice", 0, Chosen, func(c *Car) *Choice { return &c.Choice }),
	whole("revival", 0, 255, func(c *Car) *uint8 { return &c.Revival }),
	whole("handicap", 0, rules.MaxHandicap, func(c *Car) *uint8 { return &c.Handicap }),
	whole("programs", 0, AllPrograms, func(c *Car) *Programs { return &c.Programs }),
}, nested("input.", InputFields, func(c *Car) *Input { return &c.Input })...)

// ScoreFields describes a Score.
var ScoreFields = []Field[Score]{
	whole("points", -maxCount, maxCount, func(s *Score) *int16 { return &s.Points }),
	whole("kills", 0, maxCount, func(s *Score) *int16 { return &s.Kills }),
	whole("deaths", 0, maxCount, func(s *Score) *int16 { return &s.Deaths }),
	whole("gates", 0, maxGates, func(s *Score) *int32 { return &s.Gates }),
	moment("lap_began", func(s *Score) *Tick { return &s.LapBegan }),
	moment("best_lap", func(s *Score) *Tick { return &s.BestLap }),
	moment("finished_at", func(s *Score) *Tick { return &s.FinishedAt }),
	moment("gate_at", func(s *Score) *Tick { return &s.GateAt }),
	whole("boons", 0, allBoons, func(s *Score) *Boons { return &s.Boons }),
	whole("handicap", 0, rules.MaxHandicap, func(s *Score) *uint8 { return &s.Handicap }),
	whole("programs", 0, AllPrograms, func(s *Score) *Programs { return &s.Programs }),
}

// ShotFields describes a Shot.
var ShotFields = []Field[Shot]{
	whole("weapon", 0, slices.Max(shotItems), func(s *Shot) *levels.Item { return &s.Weapon }),
	moment("born", func(s *Shot) *Tick { return &s.Born }),
	coordinate("x", func(s *Shot) *fixed.Num { return &s.From.X }),
	coordinate("y", func(s *Shot) *fixed.Num { return &s.From.Y }),
	angle("heading", aimStep, func(s *Shot) *fixed.Angle { return &s.Heading }),
	whole("leg_age", 0, maxTimer, func(s *Shot) *int16 { return &s.LegAge }),
	whole("reach", 0, MaxReach, func(s *Shot) *uint8 { return &s.Reach }),
	whole("bounces", 0, 7, func(s *Shot) *uint8 { return &s.Bounces }),
	carID("target", func(s *Shot) *CarID { return &s.Target }),
}

// PickupFields describes a Pickup.
var PickupFields = []Field[Pickup]{
	moment("back_at", func(p *Pickup) *Tick { return &p.BackAt }),
	carID("taken_by", func(p *Pickup) *CarID { return &p.TakenBy }),
}

// PropFields describes a Prop.
var PropFields = []Field[Prop]{
	whole("condition", 0, Broken, func(p *Prop) *Condition { return &p.Condition }),
	whole("damage", 0, 255, func(p *Prop) *uint8 { return &p.Damage }),
	moment("until", func(p *Prop) *Tick { return &p.Until }),
	carID("by", func(p *Prop) *CarID { return &p.By }),
}

// FireFields describes a Fire.
var FireFields = []Field[Fire]{
	whole("x", 0, levels.MaxSize-1, func(f *Fire) *int16 { return &f.X }),
	whole("y", 0, levels.MaxSize-1, func(f *Fire) *int16 { return &f.Y }),
	moment("lit_at", func(f *Fire) *Tick { return &f.LitAt }),
	carID("by", func(f *Fire) *CarID { return &f.By }),
}

// FlagFields describes a Flag.
var FlagFields = []Field[Flag]{
	whole("place", 0, Dropped, func(f *Flag) *FlagPlace { return &f.Place }),
	carID("carrier", func(f *Flag) *CarID { return &f.Carrier }),
	coordinate("x", func(f *Flag) *fixed.Num { return &f.Pos.X }),
	coordinate("y", func(f *Flag) *fixed.Num { return &f.Pos.Y }),
	moment("return_at", func(f *Flag) *Tick { return &f.ReturnAt }),
}

// HazardFields describes a Hazard.
var HazardFields = []Field[Hazard]{
	moment("started_at", func(h *Hazard) *Tick { return &h.StartedAt }),
	carID("by", func(h *Hazard) *CarID { return &h.By }),
}

var ballFields = []Field[Ball]{
	flag("live", func(b *Ball) *bool { return &b.Live }),
	coordinate("x", func(b *Ball) *fixed.Num { return &b.Pos.X }),
	coordinate("y", func(b *Ball) *fixed.Num { return &b.Pos.Y }),
	stepped("vx", -maxSpeed, maxSpeed, velStep, func(b *Ball) *fixed.Num { return &b.Vel.X }),
	stepped("vy", -maxSpeed, maxSpeed, velStep, func(b *Ball) *fixed.Num { return &b.Vel.Y }),
	stepped("height", 0, maxHeight, heightStep, func(b *Ball) *fixed.Num { return &b.Height }),
	stepped("climb", -maxClimb, maxClimb, velStep, func(b *Ball) *fixed.Num { return &b.Climb }),
	moment("touched_at", func(b *Ball) *Tick { return &b.TouchedAt }),
	carID("orange", func(b *Ball) *CarID { return &b.TouchedBy[0] }),
	carID("blue", func(b *Ball) *CarID { return &b.TouchedBy[1] }),
}

var waveFields = []Field[Wave]{
	whole("number", 0, maxCount, func(w *Wave) *int16 { return &w.Number }),
	whole("sent", 0, maxCount, func(w *Wave) *int16 { return &w.Sent }),
	moment("cleared_at", func(w *Wave) *Tick { return &w.ClearedAt }),
	moment("next_at", func(w *Wave) *Tick { return &w.NextAt }),
	whole("falls", 0, maxCount, func(w *Wave) *int16 { return &w.Falls }),
}

// MatchFields describes a Match.
var MatchFields = []Field[Match]{
	whole("phase", 0, Results, func(m *Match) *Phase { return &m.Phase }),
	moment("since", func(m *Match) *Tick { return &m.Since }),
	moment("until", func(m *Match) *Tick { return &m.Until }),
	moment("deadline", func(m *Match) *Tick { return &m.Deadline }),
	whole("round", 0, maxCount, func(m *Match) *int16 { return &m.Round }),
	whole("orange", -maxCount, maxCount, func(m *Match) *int16 { return &m.TeamPoints[0] }),
	whole("blue", -maxCount, maxCount, func(m *Match) *int16 { return &m.TeamPoints[1] }),
	carID("winner", func(m *Match) *CarID { return &m.Winner }),
	whole("winning_team", 0, levels.Blue, func(m *Match) *levels.Team { return &m.WinningTeam }),
	flag("sudden_death", func(m *Match) *bool { return &m.SuddenDeath }),
}

// EventFields describes an Event, with its places rounded to the precision of a car's.
var EventFields = []Field[Event]{
	whole("kind", 0, EventKindCount-1, func(e *Event) *EventKind { return &e.Kind }),
	moment("tick", func(e *Event) *Tick { return &e.Tick }),
	carID("car", func(e *Event) *CarID { return &e.Car }),
	carID("by", func(e *Event) *CarID { return &e.By }),
	whole("cause", 0, CauseCount-1, func(e *Event) *Cause { return &e.Cause }),
	whole("item", 0, levels.ItemCount-1, func(e *Event) *levels.Item { return &e.Item }),
	whole("team", 0, levels.Blue, func(e *Event) *levels.Team { return &e.Team }),
	whole("index", 0, maxCount, func(e *Event) *int16 { return &e.Index }),
	whole("amount", 0, int32(MaxTick), func(e *Event) *int32 { return &e.Amount }),
	stepped("x", -2*maxPos, 2*maxPos, posStep, func(e *Event) *fixed.Num { return &e.At.X }),
	stepped("y", -2*maxPos, 2*maxPos, posStep, func(e *Event) *fixed.Num { return &e.At.Y }),
	stepped("to_x", -2*maxPos, 2*maxPos, posStep, func(e *Event) *fixed.Num { return &e.To.X }),
	stepped("to_y", -2*maxPos, 2*maxPos, posStep, func(e *Event) *fixed.Num { return &e.To.Y }),
}

// MaxTick is the greatest value of a field that holds a moment, and of no other
// field of the state, so a codec may send such fields as a distance from now.
const MaxTick Tick = 1<<31 - 1

// LastTick ends a match that has run for half a year. Whoever reads a later one refuses it, so that no sum of ticks overflows.
const LastTick = MaxTick / 2

const (
	maxTimer = 2047
	maxCount = 1<<15 - 1
	maxGates = maxCount * levels.MaxCheckpoints
)
