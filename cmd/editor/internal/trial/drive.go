package trial

import (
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
	grid  *collision.Grid
}

// StartDrive starts a match with no countdown and no end, which friends can join if listen is an address.
// The bots are easy ones, which leave time to look round. The user watches until Board.
func StartDrive(player *match.Player, level *levels.Level, s Settings, near render.Vec, listen string) (*Drive, error) {
	stage, grid := stageOf(level, s.Mode, near)
	atOnce, err := rules.Parse("the test drive's rules", []byte("[match]\ncountdown = 0\n"))
	if err != nil {
		return nil, err
	}
	if len(edit.OfKind(stage.Level, levels.Spawn)) == 1 {
		s.Bots = 0 // they would all start on top of each other
	}
	plan := match.Plan{
		Rotation: []server.Stage{stage}, Unsaved: stage.Level, OwnRules: atOnce, TimeLimit: new(time.Duration), ScoreLimit: new(int),
		Bots: s.Bots, Skill: bot.Easy, MaxCars: match.RoomFor(s.Bots + 1),
	}
	me := player.Settings
	d := &Drive{seat: protocol.Seat{Name: me.Name, Model: me.Car, Colour: uint8(me.Colour)}, level: level, mode: s.Mode, grid: grid}
	if listen == "" {
		d.Match, err = player.Alone(plan, match.Party{Name: me.Name})
	} else if d.Match, err = player.Host(plan, match.Hosting{Name: me.Name + "'s test drive", Listen: listen}, match.Party{Name: me.Name}); err == nil {
		d.Addresses = discovery.Addresses(d.Room().Address)
	}
	return d, err
}

// stageOf makes a level drivable where it can: spawns in walls are left out, and a level without any gets one.
func stageOf(level *levels.Level, mode levels.Mode, near render.Vec) (server.Stage, *collision.Grid) {
	level, grid := level.Clone(), level.Arena().Grid
	level.Markers = slices.DeleteFunc(level.Markers, func(m levels.Marker) bool {
		return m.Kind == levels.Spawn && grid.Overlaps(collision.Car, m.At, edit.CarRadius)
	})
	if len(edit.OfKind(level, levels.Spawn)) == 0 {
		level.Markers = append(level.Markers, freePlace(level, grid, near))
	}
	return server.Stage{Level: level, Mode: mode}, grid
}

// freePlace returns a spawn at the point nearest to a wish that has room for a car, facing the longest clear run.
func freePlace(level *levels.Level, grid *collision.Grid, wish render.Vec) levels.Marker {
	const reach, directions, run = 40, 8, 30
	size := render.PointOf(level.Bounds().Max)
	wish = render.Vec{X: max(0, min(size.X, wish.X)), Y: max(0, min(size.Y, wish.Y))}
	place := levels.Marker{Kind: levels.Spawn, At: wish.Fixed()}
	// A sunflower's spiral covers the ground evenly, the nearest first.
	for n := 0.0; n < 16*reach*reach && grid.Overlaps(collision.Car, place.At, edit.CarRadius+fixed.One/8); n++ {
		place.At = wish.Add(render.Polar(n*math.Pi*(3-math.Sqrt(5)), math.Sqrt(n)/4)).Fixed()
	}
	longest := fixed.Num(-1)
	for i := range directions {
		facing, length := fixed.Degrees(fixed.Int(i*360/directions)), fixed.One
		if hit, stopped := grid.Sweep(collision.Car, place.At, facing.Vec().Scale(fixed.Int(run)), edit.CarRadius); stopped {
			length = hit.Time
		}
		if length > longest {
			place.Facing, longest = facing, length
		}
	}
	return place
}

// Reload starts everybody on a level, unless they are playing that already.
func (d *Drive) Reload(level *levels.Level, s Settings, near render.Vec) (err error) {
	if level == d.level && s.Mode == d.mode {
		return nil
	}
	stage, grid := stageOf(level, s.Mode, near)
	d.Room().Do(func(host *server.Server) { err = host.SetRotation([]server.Stage{stage}, true) })
	if err == nil {
		d.level, d.mode, d.grid = level, s.Mode, grid
	}
	return err
}

// Board gives the user a car, as near to a point as there is room.
func (d *Drive) Board(near render.Vec) (err error) {
	place := freePlace(d.level, d.grid, near)
	for d.Status().Stage != client.Playing {
		select {
		case <-d.Done():
			return d.Status().Err
		case <-time.After(2 * time.Millisecond):
		}
	}
	self := d.Session.Room().Self
	d.Room().Do(func(host *server.Server) { err = host.Put(self, place) })
	d.Do(func(c *client.Client) { c.Sit(d.seat) })
	return err
}

// Alight takes the user's car out of a match that goes on.
func (d *Drive) Alight() { d.Do(func(c *client.Client) { c.Sit() }) }

// Friends returns how many others have joined.
func (d *Drive) Friends() int { return max(0, len(d.Session.Room().Members)-1) }
