package rules

import (
	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// Model is a kind of car.
type Model uint8

// The models. Files and packets hold their numbers, so a new one goes at the end.
const (
	Buggy Model = iota
	Muscle
	Van
	Truck
	Wrecker
	Interceptor
	// ModelCount is how many there are.
	ModelCount = iota
)

var models = [ModelCount]struct {
	name  string
	move  MoveKind
	blurb string
}{
	Buggy:       {"buggy", Hop, "Quick and fragile. Hops over trouble."},
	Muscle:      {"muscle", Afterburner, "Good at everything. Leaves a line of fire."},
	Van:         {"van", Bulwark, "Armour on wheels. Sends shots back."},
	Truck:       {"truck", Charge, "Slow, until it charges."},
	Wrecker:     {"wrecker", Harpoon, "Hooks a car, swings it and lets go."},
	Interceptor: {"interceptor", Pulse, "Fast. Stalls the cars around it."},
}

var modelNames = func() datafile.Enum[Model] {
	var names []string
	for _, m := range models {
		names = append(names, m.name)
	}
	return datafile.NewEnum[Model]("car", names...)
}()

// Blurb describes the model in a few words.
func (m Model) Blurb() string { return models[m].blurb }

// Move returns the model's own move.
func (m Model) Move() MoveKind { return models[m].move }

// String returns the model's name.
func (m Model) String() string { return modelNames.Name(m) }

// MarshalText writes the model's name.
func (m Model) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a model's name.
func (m *Model) UnmarshalText(text []byte) error { return modelNames.Unmarshal(text, m) }

// Car holds one model's figures.
type Car struct {
	Health       int       `toml:"health" range:"1 1000"`
	Mass         fixed.Num `toml:"mass" range:"0.2 10"`
	Radius       fixed.Num `toml:"radius" range:"0.3 0.65"`
	TopSpeed     fixed.Num `toml:"top_speed" range:"1 25"`
	Acceleration fixed.Num `toml:"acceleration" range:"2 60"`
	TurnRate     fixed.Num `toml:"turn_rate" range:"30 500"`
	Grip         fixed.Num `toml:"grip" range:"1 200"`
	Ram          fixed.Num `toml:"ram" range:"0 10"`
}

// Cars holds the figures of every model.
type Cars struct {
	Buggy       Car `toml:"buggy"`
	Muscle      Car `toml:"muscle"`
	Van         Car `toml:"van"`
	Truck       Car `toml:"truck"`
	Wrecker     Car `toml:"wrecker"`
	Interceptor Car `toml:"interceptor"`
}

// Driving holds what all cars share.
type Driving struct {
	SteerTime    Ticks     `toml:"steer_time" range:"0.02 1"`
	CentreTime   Ticks     `toml:"centre_time" range:"0.02 1"`
	Brake        fixed.Num `toml:"brake" range:"1 100"`
	Coast        fixed.Num `toml:"coast" range:"0 100"`
	ReverseSpeed fixed.Num `toml:"reverse_speed" range:"1 25"`
	Handbrake    fixed.Num `toml:"handbrake" range:"0 100"`
	DriftGrip    fixed.Num `toml:"drift_grip" range:"0.05 1"`
	DriftTurn    fixed.Num `toml:"drift_turn" range:"1 2"`
	DriftRefill  Ticks     `toml:"drift_refill" range:"0.1 20"`
	BoostSpeed   fixed.Num `toml:"boost_speed" range:"1 2"`
	BoostPush    fixed.Num `toml:"boost_push" range:"1 10"`
	BoostTime    Ticks     `toml:"boost_time" range:"0.1 20"`
	BoostRefill  Ticks     `toml:"boost_refill" range:"0 20"`
	WallBounce   fixed.Num `toml:"wall_bounce" range:"0 1"`
	WallSafe     fixed.Num `toml:"wall_safe_speed" range:"1 100"`
	WallDamage   fixed.Num `toml:"wall_damage" range:"0 100"`
	RamBounce    fixed.Num `toml:"ram_bounce" range:"0 1"`
	RamSafe      fixed.Num `toml:"ram_safe_speed" range:"1 100"`
	RamDamage    fixed.Num `toml:"ram_damage" range:"0 100"`
	ShoveCredit  bool      `toml:"shove_credit"`
}

// Surface scales a car's figures while it is on one kind of ground.
type Surface struct {
	Grip     fixed.Num `toml:"grip" range:"0.02 4"`
	Traction fixed.Num `toml:"traction" range:"0.1 10"`
	Speed    fixed.Num `toml:"speed" range:"0.1 2"`
}

// Surfaces holds the figures of every kind of ground.
type Surfaces struct {
	Asphalt Surface `toml:"asphalt"`
	Dirt    Surface `toml:"dirt"`
	Oil     Surface `toml:"oil"`
	Ice     Surface `toml:"ice"`
	Water   Surface `toml:"water"`
	Boost   Surface `toml:"boost"`
	Pit     Surface `toml:"pit"`
}

// Car returns a model's figures.
func (r *Rules) Car(m Model) *Car {
	c := &r.Cars
	return [ModelCount]*Car{&c.Buggy, &c.Muscle, &c.Van, &c.Truck, &c.Wrecker, &c.Interceptor}[m]
}

// yardstick is the cars whose average the others are tuned towards. It does not grow, so that a new car moves no lap time.
var yardstick = [...]Model{Buggy, Muscle, Van, Truck}

// In returns the figures as they apply in a mode. Where one figure alone would decide,
// the cars are tuned towards an average: speed in a race or after a ball, and armour where each has one life.
func (r *Rules) In(mode levels.Mode) *Rules {
	tuned := *r
	switch info := mode.Info(); {
	case info.Checkpoints:
		even(&tuned, r.Race.Parity, func(c *Car) *fixed.Num { return &c.TopSpeed })
		even(&tuned, r.Race.Parity, func(c *Car) *fixed.Num { return &c.Acceleration })
		even(&tuned, r.Race.Parity, func(c *Car) *fixed.Num { return &c.TurnRate })
		even(&tuned, r.Race.Parity, func(c *Car) *fixed.Num { return &c.Grip })
		even(&tuned, r.Race.BodyParity, func(c *Car) *fixed.Num { return &c.Mass })
		even(&tuned, r.Race.BodyParity, func(c *Car) *int { return &c.Health })
		if info.Apart {
			tuned.Gun.Enabled, tuned.Pickups.Enabled, tuned.Start.Special, tuned.Match.SpawnShield = false, false, levels.NoItem, 0
		}
	case info.Goals:
		even(&tuned, r.Ball.Parity, func(c *Car) *fixed.Num { return &c.TopSpeed })
		even(&tuned, r.Ball.Parity, func(c *Car) *fixed.Num { return &c.Acceleration })
	case info.Rounds:
		even(&tuned, r.Survival.ArmourParity, func(c *Car) *int { return &c.Health })
	default:
		return r
	}
	return &tuned
}

// even moves one figure of every car a share of the way to the yardstick's average.
func even[T int | fixed.Num](r *Rules, share fixed.Num, figure func(*Car) *T) {
	var mean T
	for _, model := range yardstick {
		mean += *figure(r.Car(model)) / T(len(yardstick))
	}
	for model := range Model(ModelCount) {
		own := figure(r.Car(model))
		*own += T(int64(mean-*own) * int64(share) / int64(fixed.One))
	}
}

// Surface returns the figures of a kind of ground.
func (r *Rules) Surface(kind levels.Surface) *Surface {
	s := &r.Surfaces
	return [levels.SurfaceCount]*Surface{&s.Asphalt, &s.Dirt, &s.Oil, &s.Ice, &s.Water, &s.Boost, &s.Pit}[kind]
}
