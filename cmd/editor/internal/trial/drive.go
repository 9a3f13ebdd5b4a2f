package trial

import (
	"errors"
	"image"
	"math"
	"slices"
	"time"

	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

// Drive is a match on the level, with a server in this process. A hosted one goes on while its user edits.
type Drive struct {
	*match.Match
	// Addresses are what friends can type to join. Only a hosted drive has any.
	Addresses []string

	seat protocol.Seat
	// level and mode are what is being played, before the level was made drivable.
	level *levels.Level
	mode  levels.Mode
}

// StartDrive starts a match with no countdown and no end, which friends can join if listen is an address.
// The bots are easy ones, which leave time to look round. The user watches until EnterCar.
func StartDrive(player *match.Player, level *levels.Level, s Settings, near render.Vec, listen string) (*Drive, error) {
	stage := stageOf(level, s.Mode, near)
	atOnce, err := rules.Parse("the test drive's rules", []byte("[match]\ncountdown = 0\n"))
	if err != nil {
		return nil, err
	}
	if len(edit.OfKind(stage.Level, levels.Spawn)) == 1 || s.Mode.Info().Apart {
		s.Bots = 0 // they would all start on top of each other
	}
	plan := match.Plan{
		Rotation: []server.Stage{stage}, Unsaved: stage.Level, OwnRules: atOnce, TimeLimit: new(time.Duration), ScoreLimit: new(int),
		Bots: s.Bots, Skill: bot.Easy, MaxCars: match.RoomFor(s.Bots + 1),
	}
	me := player.Settings
	d := &Drive{seat: protocol.Seat{Name: me.Name, Model: me.Car, Colour: uint8(me.Colour)}, level: level, mode: s.Mode}
	if listen == "" {
		d.Match, err = player.Alone(plan, match.Party{Name: me.Name})
	} else if d.Match, err = player.Host(plan, match.Hosting{Name: me.Name + "'s test drive", Listen: listen}, match.Party{Name: me.Name}); err == nil {
		d.Addresses = discovery.Addresses(d.Room().Address)
	}
	return d, err
}

// stageOf makes a level drivable where it can: spawns in walls and pits are left out, and a level without any gets one.
func stageOf(level *levels.Level, mode levels.Mode, near render.Vec) server.Stage {
	level, arena := level.Clone(), level.Arena()
	level.Markers = slices.DeleteFunc(level.Markers, func(m levels.Marker) bool {
		return m.Kind == levels.Spawn && (arena.Grid.Overlaps(collision.Car, m.At, edit.CarRadius) || arena.SurfaceAt(m.At) == levels.Pit)
	})
	if len(edit.OfKind(level, levels.Spawn)) == 0 {
		if place, found := freePlace(arena, near); found {
			level.Markers = append(level.Markers, place)
		}
	}
	return server.Stage{Level: level, Mode: mode}
}

// freePlace returns a spawn at the safe place that is nearest to a point, facing the longest clear run.
func freePlace(arena *levels.Arena, near render.Vec) (place levels.Marker, found bool) {
	size := render.Vec{X: float64(arena.Width), Y: float64(arena.Height)}
	near = render.Vec{X: max(0, min(size.X, near.X)), Y: max(0, min(size.Y, near.Y))}
	// On a pit's very edge, the first knock would be the last. So that is only for a level with no wider ground.
	for _, pitRoom := range [...]fixed.Num{2 * edit.CarRadius, edit.CarRadius} {
		// A sunflower's spiral covers the ground evenly, the nearest first.
		for n := 0.0; !found && n < 16*size.Dot(size); n++ {
			place.At = near.Add(render.Polar(n*math.Pi*(3-math.Sqrt(5)), math.Sqrt(n)/4)).Fixed()
			found = isSafe(arena, place.At, pitRoom)
		}
	}
	const directions = 8
	longest := fixed.Num(-1)
	for i := range directions {
		facing := fixed.Degrees(fixed.Int(i * 360 / directions))
		if length := clearRun(arena, place.At, facing.Vec()); length > longest {
			place.Facing, longest = facing, length
		}
	}
	return place, found
}

// isSafe reports whether a car at a place is on the level, and clear of walls, pits and the ways of hazards.
func isSafe(arena *levels.Arena, at fixed.Vec, pitRoom fixed.Num) bool {
	const room = edit.CarRadius + fixed.One/8
	if !edit.CellOf(at).In(image.Rect(0, 0, arena.Width, arena.Height)) {
		return false
	}
	reach := fixed.Vec{X: pitRoom, Y: pitRoom}
	for cell := range edit.Cells(edit.Span(edit.CellOf(at.Sub(reach)), edit.CellOf(at.Add(reach)))) {
		if arena.SurfaceAt(fixed.CellCentre(cell.X, cell.Y)) == levels.Pit {
			return false
		}
	}
	return !arena.Grid.Overlaps(collision.Car, at, room) && !slices.ContainsFunc(arena.Hazards, func(hazard levels.Marker) bool {
		route := hazard.Route()
		nearest, _ := route.At(route.Nearest(at, 0, route.Length))
		return nearest.Within(at, hazard.Size()+room)
	})
}

// clearRun returns how far a car can drive one way before it meets a wall or a pit.
func clearRun(arena *levels.Arena, from, way fixed.Vec) (run fixed.Num) {
	most := fixed.Int(30)
	if hit, stopped := arena.Grid.Sweep(collision.Car, from, way.Scale(most), edit.CarRadius); stopped {
		most = most.Mul(hit.Time)
	}
	for run < most && arena.SurfaceAt(from.Add(way.Scale(run))) != levels.Pit {
		run += fixed.Half
	}
	return min(run, most)
}

// Reload starts everybody on a level, unless they are playing that already.
func (d *Drive) Reload(level *levels.Level, s Settings, near render.Vec) (err error) {
	if level == d.level && s.Mode == d.mode {
		return nil
	}
	stage := stageOf(level, s.Mode, near)
	d.Room().Do(func(host *server.Server) { err = host.SetRotation([]server.Stage{stage}, true) })
	if err == nil {
		d.level, d.mode = level, s.Mode
	}
	return err
}

// EnterCar gives the user a car, as near to a point as there is room.
func (d *Drive) EnterCar(near render.Vec) (err error) {
	place, found := freePlace(d.level.Arena(), near)
	if !found {
		return errors.New("the level has no ground with room for a car")
	}
	for d.Status().Stage != client.Playing {
		select {
		case <-d.Done():
			return d.Status().Err
		case <-time.After(2 * time.Millisecond):
		}
	}
	if self := d.Session.Room().Self; !d.mode.Info().Apart { // a lap that counts begins at the start
		d.Room().Do(func(host *server.Server) { err = host.Put(self, place) })
	}
	d.Do(func(c *client.Client) { c.Sit(d.seat) })
	return err
}

// LeaveCar takes the user's car out of a match that goes on.
func (d *Drive) LeaveCar() { d.Do(func(c *client.Client) { c.Sit() }) }

// Friends returns how many others have joined.
func (d *Drive) Friends() int { return max(0, len(d.Session.Room().Members)-1) }
