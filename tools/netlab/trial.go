package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/optimism"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
)

// trial is one endless match of normal bots, some of which play through clients.
type trial struct {
	name  string
	level *levels.Level
	mode  levels.Mode
	cars  int
	// clients is how many of the cars are network clients: 1 if 0.
	clients int
	// jittery makes each client change its aim and steering on every tick.
	jittery bool
	line    simnet.Line
	netcode protocol.Netcode
	// rate is the clients' byte budget: the game's default if 0.
	rate     int
	without  snapshot.Technique
	optimism optimism.Threshold
	length   time.Duration
	seed     int32
}

const (
	defaultRate = 8000
	unbounded   = 1 << 20
	// settling is left out of the measurement: joining, and the countdown.
	settling = 8 * time.Second
)

// everyoneJittery returns the trial with every car a jittery network client.
func (t trial) everyoneJittery() trial {
	t.clients, t.jittery = t.cars, true
	return t
}

func (t trial) run() (*result, error) {
	t.clients = cmp.Or(t.clients, 1)
	bed, err := testbed.New(uint64(t.seed), server.Config{
		Rotation: []server.Stage{{Level: t.level, Mode: t.mode}}, TimeLimit: new(time.Duration), ScoreLimit: new(int), Seed: t.seed,
		Bots: t.cars - t.clients, Skill: bot.Normal, MaxCars: t.cars, Without: t.without, Netcode: t.netcode,
	})
	if err != nil {
		return nil, err
	}
	r := &result{bits: map[string]int{}}
	for i := range t.clients {
		cfg := t.clientConfig(i)
		if i == 0 {
			cfg.Tally = r.bits
		}
		if _, err := bed.Join(t.line, cfg); err != nil {
			return nil, err
		}
		// Real machines do not tick in step with the server, or with each other.
		bed.Run(7 * time.Millisecond)
	}
	bed.Run(settling)
	r.measure(bed, t.length)
	for _, p := range bed.Players {
		if status := p.Status(); status.Stage != client.Playing || status.Err != nil {
			return nil, fmt.Errorf("a client is not playing: %w", cmp.Or(status.Err, errors.New("it never began")))
		}
	}
	return r, nil
}

func (t trial) clientConfig(i int) client.Config {
	cfg := client.Config{
		Seats:     []protocol.Seat{{Name: fmt.Sprint("Client ", i+1), Model: rules.Model((i + 1) % rules.ModelCount)}},
		Transport: transport.Config{Rate: cmp.Or(t.rate, defaultRate)},
		Levels:    []*levels.Level{t.level},
		Pilot:     client.Bots(bot.Normal, t.seed), Without: t.without, Optimism: t.optimism,
	}
	if steady := cfg.Pilot; t.jittery {
		cfg.Pilot = func(w *sim.World, car sim.CarID) client.Driver {
			return &jitter{Driver: steady(w, car), dice: rand.New(rand.NewPCG(uint64(t.seed), uint64(car)))}
		}
	}
	return cfg
}

// jitter is a driver with a shaking hand, whose aim and steering never stay the same for two ticks.
type jitter struct {
	client.Driver
	dice *rand.Rand
	last sim.Input
}

// The most that a hand shakes by, to either side.
const (
	steerShake = 2
	aimShake   = 2 * fixed.One
)

func (j *jitter) Drive(shown *sim.State) sim.Input {
	meant := j.Driver.Drive(shown)
	for shake := int(fixed.Degrees(aimShake)); ; {
		in := meant
		in.Steer += int8(j.dice.IntN(2*steerShake+1) - steerShake)
		in.Aim = in.Aim.Turn(j.dice.IntN(2*shake+1) - shake)
		if in = in.Legal(); in.Steer != j.last.Steer && in.Aim != j.last.Aim {
			j.last = in
			return in
		}
	}
}
