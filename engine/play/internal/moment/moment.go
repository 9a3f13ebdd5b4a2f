// Package moment turns a scene, which holds two ticks, into the one instant
// between them that a frame shows, and answers what the effects and the HUD both ask of it.
package moment

import (
	"math"
	"slices"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

const (
	// ShotHeight is how high bullets and rockets fly, in tiles. The cursor aims at this height.
	ShotHeight = 0.45
	// MortarApex is how high a shell climbs.
	MortarApex = 4.5
	// A car that moves farther than teleport in a tick has respawned, and is not drawn on the way.
	teleport = 3
	// pitDepth is how far a car is shown to sink. Any deeper, and it would be drawn over the near bank.
	pitDepth = 0.6
	// maxPassed keeps a stall from flinging effects about.
	maxPassed = 0.25
	// A clock that goes back by more than rewind, in seconds, has been wound: a replay, or a new host.
	rewind = 1
)

// Moment is a match at the instant of one frame.
type Moment struct {
	scene.Scene
	// Now is the match's clock, and Passed how far it has run since the last frame, in seconds.
	// All animation follows it, and so stops with a pause and keeps pace with a replay.
	Now, Passed float64
	// Restarted is set for the first frame of a match, and when its clock has been wound back.
	Restarted bool
	Cars      [sim.MaxCars]Car
	// Standings holds every player's car in the match, the leader first.
	Standings []sim.CarID

	world *sim.World
}

// Car is a car's state, and its pose between two ticks.
type Car struct {
	*sim.Car
	ID sim.CarID
	// Shown is set while it drives and its state is known.
	Shown        bool
	At, Velocity render.Vec
	Facing, Aim  float64
	// Altitude is its Height, and Floor that of the ground under it, where its shadow falls.
	Altitude, Floor float64
	// Sunk runs from 0 to 1 as it goes down a pit.
	Sunk float64
	// Soundness is the share of its health that is left.
	Soundness float64
}

// Observe takes the next frame from a source, and reports whether there is a match to show.
func (m *Moment) Observe(source scene.Source) bool {
	source.Observe(&m.Scene)
	if !m.Ready() {
		return false
	}
	now := max(0, (float64(m.Current.Tick-1)+m.Blend)/rules.TickRate)
	if m.Restarted = m.World != m.world || now < m.Now-rewind; m.Restarted {
		m.world, m.Now = m.World, now
	}
	m.Passed = max(0, min(maxPassed, now-m.Now))
	m.Now = max(m.Now, now)
	for id := range sim.CarID(sim.MaxCars) {
		m.Cars[id] = m.pose(id)
	}
	m.nameEnemies()
	m.Standings = m.World.Standings(&m.Current, m.Standings[:0])
	return true
}

// nameEnemies gives the waves' cars their names, since no player has those.
func (m *Moment) nameEnemies() {
	for id := range m.Cars {
		if names := looks.Ranks[m.Cars[id].Rank].Names; len(names) > 0 {
			m.Players[id] = scene.Player{Name: names[max(0, int(m.Current.Wave.Number)/m.World.Rules.Waves.BossEvery-1)%len(names)], Bot: true}
		}
	}
}

// Ready reports whether the match is known.
func (m *Moment) Ready() bool { return m.Level != nil && m.World != nil }

func (m *Moment) pose(id sim.CarID) Car {
	from, to := &m.Previous.Cars[id], &m.Current.Cars[id]
	if !from.Alive() || !from.Pos.Within(to.Pos, teleport*fixed.One) {
		from = to
	}
	turn := func(a, b fixed.Angle) float64 { return a.Radians() + float64(a.To(b))*m.Blend*2*math.Pi/(1<<16) }
	c := Car{
		Car: to, ID: id, Shown: to.Alive() && m.Seen.Has(id),
		At: render.VecOf(from.Pos).Lerp(render.VecOf(to.Pos), m.Blend), Velocity: render.VecOf(to.Vel),
		Facing: turn(from.Heading, to.Heading), Aim: turn(from.Input.Aim, to.Input.Aim),
		Soundness: min(1, float64(to.Health)/float64(m.World.Figures(to).Health)),
	}
	c.Altitude = from.Height.Float() + (to.Height-from.Height).Float()*m.Blend
	if to.Sinking() {
		c.Sunk = min(1, (float64(to.Falling-sim.TeeterTime-1)+m.Blend)/(sim.FallTime-sim.TeeterTime-1))
		c.Altitude = -pitDepth * math.Pow(c.Sunk, 1.5)
	}
	if c.Shown {
		c.Floor = m.World.Floor(c.At.Fixed()).Float()
	}
	if m.Local(id) {
		c.Aim = to.Input.Aim.Radians() // a turret that trailed the mouse would feel slow
	}
	return c
}

// Car returns a car, or nil for sim.NoCar.
func (m *Moment) Car(id sim.CarID) *Car {
	if id < 0 || int(id) >= len(m.Cars) {
		return nil
	}
	return &m.Cars[id]
}

// Shown yields the cars that are drawn.
func (m *Moment) Shown(yield func(*Car) bool) {
	for i := range m.Cars {
		if m.Cars[i].Shown && !yield(&m.Cars[i]) {
			return
		}
	}
}

// Local reports whether a car is driven from this machine.
func (m *Moment) Local(id sim.CarID) bool { return id != sim.NoCar && slices.Contains(m.Seats, id) }

// Friends reports whether two cars are one, or on one team.
func (m *Moment) Friends(a, b sim.CarID) bool {
	return m.Car(a) != nil && m.Car(b) != nil && (a == b || m.Cars[a].Allied(m.Cars[b].Car))
}

// Paint returns a car's colours: its rank's, its team's, or else its driver's.
func (m *Moment) Paint(id sim.CarID) render.Paint {
	switch c := m.Car(id); {
	case c == nil:
		return render.TeamPaint(levels.NoTeam)
	case c.Rank != rules.NoRank:
		return render.Paint{Body: render.Hex(looks.Ranks[c.Rank].Body), Livery: render.Hex(looks.Ranks[c.Rank].Livery)}
	case c.Team != levels.NoTeam && m.World.HasTeams():
		return render.TeamPaint(c.Team)
	}
	return render.PaintOf(m.Players[id].Colour)
}

// Until returns the seconds from now to a tick.
func (m *Moment) Until(tick sim.Tick) float64 { return tick.Seconds() - m.Now }

// Shot is a projectile or a mine, where it is now.
type Shot struct {
	*sim.Shot
	Slot     int
	Owner    sim.CarID
	Delivery sim.Delivery
	At       render.Vec
	// Height is in tiles and Age in seconds. Flown is the share of a mortar shell's flight that is over.
	Height, Age, Flown float64
}

// Chases reports whether the shot is a missile that is after a car.
func (s Shot) Chases(id sim.CarID) bool { return sim.WeaponOf(s.Weapon).Homes && s.Target == id }

// Shots yields all that is in flight or lies in wait.
func (m *Moment) Shots(yield func(Shot) bool) {
	for slot := range m.Current.Shots {
		if m.Current.Shots[slot].Weapon != levels.NoItem && !yield(m.shot(slot)) {
			return
		}
	}
}

func (m *Moment) shot(slot int) Shot {
	tick, from, to := m.Current.Tick, &m.Previous.Shots[slot], &m.Current.Shots[slot]
	if from.Weapon != to.Weapon || from.Born != to.Born {
		from = to
	}
	s := Shot{
		Shot: to, Slot: slot, Owner: sim.ShotOwner(slot), Delivery: sim.WeaponOf(to.Weapon).Delivery,
		Height: ShotHeight, Age: max(0, -m.Until(to.Born)),
		At: render.VecOf(m.World.ShotPos(from, tick-1)).Lerp(render.VecOf(m.World.ShotPos(to, tick)), m.Blend),
	}
	switch s.Delivery {
	case sim.AsMine:
		s.Height = 0
	case sim.AsShell:
		s.Flown = min(1, s.Age/m.World.Rules.Mortar.FlightTime.Seconds())
		s.Height = ShotHeight*(1-s.Flown) + 4*MortarApex*s.Flown*(1-s.Flown)
	}
	return s
}

// FlagAt returns where a team's flag is, and the car that carries it or nil.
func (m *Moment) FlagAt(team levels.Team) (render.Vec, *Car) {
	if flag := m.Current.FlagOf(team); flag.Place == sim.Carried && m.Car(flag.Carrier) != nil {
		return m.Cars[flag.Carrier].At, &m.Cars[flag.Carrier]
	}
	return render.VecOf(m.World.FlagPos(&m.Current, team)), nil
}

// Ball returns where the ball is, and the height of its underside, if it is in play.
func (m *Moment) Ball() (at render.Vec, height float64, live bool) {
	from, to := &m.Previous.Ball, &m.Current.Ball
	if !from.Live || !from.Pos.Within(to.Pos, teleport*fixed.One) {
		from = to
	}
	return render.VecOf(from.Pos).Lerp(render.VecOf(to.Pos), m.Blend), from.Height.Float() + (to.Height-from.Height).Float()*m.Blend, to.Live
}

// Zone returns the mode's zone, if there is one now.
func (m *Moment) Zone() (centre render.Vec, radius float64, active bool) {
	at, r, active := m.World.Zone(&m.Current)
	return render.VecOf(at), r.Float(), active
}

// Racing reports whether the match is a race or a time trial, with a course.
func (m *Moment) Racing() bool {
	return m.World.Mode.Info().Checkpoints && len(m.World.Arena.Checkpoints) > 0
}

// Teams holds the two sides.
var Teams = [2]levels.Team{levels.Orange, levels.Blue}
