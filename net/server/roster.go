package server

import (
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
)

// driver is whoever has a car: a seat of some connection, or a bot.
type driver struct {
	protocol.Seat
	car sim.CarID
	// peer is nil for a bot.
	peer *peer
	bot  *bot.Bot
}

func (d *driver) isBot() bool { return d.peer == nil }

func (d *driver) introduction() *protocol.Player {
	return &protocol.Player{Car: d.car, Name: d.Name, Colour: d.Colour, Bot: d.isBot()}
}

// census counts the drivers.
func (s *Server) census() (people, bots int) {
	for _, d := range s.drivers {
		switch {
		case d == nil:
		case d.isBot():
			bots++
		default:
			people++
		}
	}
	return people, bots
}

// freeCar returns the lowest car that nobody has. If there is none, it takes the last bot's.
func (s *Server) freeCar() sim.CarID {
	if id := slices.Index(s.drivers[:s.cfg.MaxCars], nil); id >= 0 {
		return sim.CarID(id)
	}
	for _, d := range slices.Backward(s.drivers[:s.cfg.MaxCars]) {
		if d.isBot() {
			s.unseat(d)
			return d.car
		}
	}
	panic("server: a seat was promised that does not exist")
}

func (s *Server) seat(d *driver) {
	s.drivers[d.car] = d
	s.broadcast(d.introduction())
}

func (s *Server) unseat(d *driver) {
	s.drivers[d.car] = nil
	s.match.order(sim.Order{Kind: sim.Leave, Car: d.car})
}

// enter puts a driver's car into the present match.
func (s *Server) enter(d *driver) {
	m := s.match
	if d.isBot() {
		d.bot = bot.New(m.chart, d.car, s.cfg.Skill, m.state.Seed)
	}
	m.order(sim.Order{Kind: sim.Join, Car: d.car, Model: d.Model, Team: d.Team})
}

// fillWithBots adds bots until there are as many as the host wants, or the match is full.
func (s *Server) fillWithBots() {
	people, bots := s.census()
	for ; bots < min(s.cfg.Bots, s.cfg.MaxCars-people); bots++ {
		id := s.freeCar()
		d := &driver{car: id, Seat: protocol.Seat{
			Name: bot.Name(int(id)), Model: rules.Model(id % rules.ModelCount), Colour: s.rarestColour(),
		}}
		s.seat(d)
		s.enter(d)
	}
}

// rarestColour returns the paint that the fewest cars wear. It starts from the
// far end, because people mostly keep the first.
func (s *Server) rarestColour() uint8 {
	var worn [scene.Colours]int
	for _, d := range s.drivers {
		if d != nil {
			worn[d.Colour]++
		}
	}
	rarest := len(worn) - 1
	for colour, n := range slices.Backward(worn[:]) {
		if n < worn[rarest] {
			rarest = colour
		}
	}
	return uint8(rarest)
}

const pingInterval = 3 * time.Second

func (s *Server) sharePings(now time.Duration) {
	if now-s.lastPings < pingInterval {
		return
	}
	s.lastPings = now
	var pings protocol.Pings
	for _, p := range s.peers {
		for _, d := range p.seats {
			pings.Cars = append(pings.Cars, protocol.Ping{Car: d.car, RoundTrip: p.conn.Stats().RTT})
		}
	}
	if len(pings.Cars) > 0 {
		s.broadcast(&pings)
	}
}
