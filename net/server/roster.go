package server

import (
	"cmp"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// driver is whoever has a car: a seat of some member, or a bot.
type driver struct {
	protocol.Seated
	// peer is nil for a bot.
	peer *peer
	bot  *bot.Bot
	// garage is a bot's.
	garage wager.Garage
	// entered is set while the car is in the present match, and side is the team that it was parked from.
	entered bool
	side    levels.Team
	// driven is in tiles.
	driven float64
}

func (d *driver) isBot() bool { return d.peer == nil }

func (d *driver) introduction() *protocol.Player {
	return &protocol.Player{Car: d.Car, Name: d.Name, Colour: d.Colour, Bot: d.isBot(), Look: d.look()}
}

// census counts the seats that are taken. A person who has dropped still holds one.
func (s *Server) census() (people, bots int) {
	for _, d := range s.drivers {
		switch {
		case d == nil:
		case d.isBot():
			bots++
		case d.peer.Presence != protocol.Left:
			people++
		}
	}
	return people, bots
}

// freeCar returns the lowest car that nobody has, for a seat that is known to be free. If
// there is none, it takes a bot's, or else that of the member who left longest ago.
func (s *Server) freeCar() sim.CarID {
	people, bots := s.census()
	if bots > 0 && (people+bots >= s.cfg.MaxCars || !slices.Contains(s.drivers[:], nil)) {
		s.trimBots(bots - 1)
	}
	for !slices.Contains(s.drivers[:], nil) {
		s.forget(s.absent[slices.IndexFunc(s.absent, func(p *peer) bool { return p.Presence == protocol.Left })])
	}
	return sim.CarID(slices.Index(s.drivers[:], nil))
}

func (s *Server) seat(d *driver) {
	s.drivers[d.Car] = d
	s.broadcast(d.introduction())
}

func (s *Server) unseat(d *driver) {
	s.drivers[d.Car] = nil
	s.match.order(sim.Order{Kind: sim.Leave, Car: d.Car})
}

// enter puts a driver's car into the present match, unless it is there.
func (s *Server) enter(d *driver) {
	m := s.match
	if d.isBot() {
		d.bot = bot.New(m.chart, d.Car, s.cfg.Skill, m.state.Seed)
	}
	if !d.entered {
		d.entered = true
		m.order(sim.Order{Kind: sim.Join, Car: d.Car, Model: d.Model, Team: cmp.Or(d.side, d.Team)})
	}
}

// park takes a driver's car out of the match. Its score and its side wait for it.
func (s *Server) park(d *driver) {
	if d.entered {
		d.entered, d.side = false, s.match.state.Cars[d.Car].Team
		s.match.order(sim.Order{Kind: sim.Park, Car: d.Car})
	}
}

// fillWithBots adds or removes bots until there are as many as the host wants, or the match is full.
func (s *Server) fillWithBots() {
	people, bots := s.census()
	wanted := min(s.cfg.Bots, s.cfg.MaxCars-people)
	s.trimBots(wanted)
	for ; bots < wanted && slices.Contains(s.drivers[:], nil); bots++ {
		id := s.freeCar()
		d := &driver{Seated: protocol.Seated{Car: id, Seat: protocol.Seat{
			Name: bot.Name(int(id)), Model: rules.Model(id % rules.ModelCount), Colour: s.rarestColour(),
		}}}
		s.seat(d)
		s.enter(d)
	}
}

// trimBots removes all but the first so many bots.
func (s *Server) trimBots(keep int) {
	for _, d := range s.drivers {
		if d != nil && d.isBot() {
			if keep--; keep < 0 {
				s.unseat(d)
			}
		}
	}
}

// evenTeams moves a bot to the smaller side, so that friends can all pick one. In play it waits for a bot to be wrecked.
func (s *Server) evenTeams() {
	m := s.match
	if !m.world.HasTeams() || len(m.frame.Orders) > 0 || m.state.Match.Phase == sim.Results {
		return
	}
	var size [levels.Blue + 1]int
	for id := range m.state.Cars {
		size[m.state.Cars[id].Team]++
	}
	large, small := levels.Orange, levels.Blue
	if size[large] < size[small] {
		large, small = small, large
	}
	if size[large]-size[small] < 2 {
		return
	}
	for _, d := range slices.Backward(s.drivers[:]) {
		if d == nil || !d.isBot() {
			continue
		}
		if car := &m.state.Cars[d.Car]; car.Team == large && (m.state.Match.Phase != sim.Playing || !car.Alive()) {
			m.order(sim.Order{Kind: sim.Refit, Car: d.Car, Model: d.Model, Team: small})
			return
		}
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
			pings.Cars = append(pings.Cars, protocol.Ping{Car: d.Car, RoundTrip: p.conn.Stats().RTT})
		}
	}
	if len(pings.Cars) > 0 {
		s.broadcast(&pings)
	}
}
