// Package testbed plays a real server and real clients against each other over a
// simulated network, in simulated time. The same seed gives the same run.
package testbed

import (
	"net/netip"
	"time"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
)

// Bed is one server and those who have joined it.
type Bed struct {
	Network *simnet.Network
	Server  *server.Server
	Host    *simnet.Host
	Players []*Player
	// Vacant lists the addresses whose machines refuse packets, because the process there has gone.
	Vacant []netip.AddrPort
	// Truth is the server's state after its latest step.
	Truth sim.State
	// OnStep, if not nil, is called after each of the server's steps.
	OnStep func(frame *sim.Frame, events []sim.Event)

	next time.Duration
}

// Player is one machine that has joined.
type Player struct {
	*client.Client
	Host *simnet.Host
	// OnFrame, if not nil, is shown the Scene each time that the client wakes, which is once a tick.
	OnFrame func()
	Scene   scene.Scene

	next time.Duration
	// serve is the Update of a server on the same machine, if there is one.
	serve     func(now time.Duration) time.Duration
	nextServe time.Duration
}

// New starts a server.
func New(seed uint64, cfg server.Config) (*Bed, error) {
	b := &Bed{Network: simnet.New(seed)}
	b.Host = b.Network.Host(simnet.Line{})
	cfg.Transport.Random = b.Network.Random()
	cfg.Watch = func(frame *sim.Frame, state *sim.State, events []sim.Event) {
		b.Truth = *state
		if b.OnStep != nil {
			b.OnStep(frame, events)
		}
	}
	var err error
	b.Server, err = server.New(cfg, b.Host)
	return b, err
}

// Join starts a client behind a line.
func (b *Bed) Join(line simnet.Line, cfg client.Config) (*Player, error) {
	p := &Player{Host: b.Network.Host(line), next: b.Network.Now()}
	cfg.Transport.Random = b.Network.Random()
	var err error
	if p.Client, err = client.Dial(p.next, p.Host, b.Host.Addr(), cfg); err != nil {
		return nil, err
	}
	b.Players = append(b.Players, p)
	return p, nil
}

// Run lets time pass. Each machine wakes when it asked to, as it would in its shell.
func (b *Bed) Run(d time.Duration) { b.RunUntil(d, func() bool { return false }) }

// RunUntil lets time pass until done reports true, and reports false if that takes longer than limit.
func (b *Bed) RunUntil(limit time.Duration, done func() bool) bool {
	end := b.Network.Now() + limit
	for !done() {
		now := b.next
		for _, p := range b.Players {
			if now = min(now, p.next); p.serve != nil {
				now = min(now, p.nextServe)
			}
		}
		if now > end {
			b.Network.Advance(end - b.Network.Now())
			return false
		}
		b.wake(b.Network.Advance(max(0, now-b.Network.Now())))
	}
	return true
}

func (b *Bed) wake(now time.Duration) {
	if b.next <= now {
		b.next = b.Server.Update(now)
	}
	for _, p := range b.Players {
		if p.serve != nil && p.nextServe <= now {
			p.nextServe = p.serve(now)
		}
		if p.next > now {
			continue
		}
		if p.next = p.Update(now); p.OnFrame != nil {
			p.Observe(&p.Scene)
			p.OnFrame()
		}
	}
}
