package server

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// peer is one connection, with up to four seats.
type peer struct {
	id         protocol.MemberID
	conn       *transport.Conn
	seats      []*driver
	wantsPause bool
	attendance
}

// attendance is a peer's part in one match.
type attendance struct {
	wantsLevel, sentLevel, wantsRematch bool
	// encoder is nil until the client is ready.
	encoder  *snapshot.Encoder
	commands commandQueue
	// mayHealAt is the first tick at which a failed sync check is news.
	mayHealAt sim.Tick
}

func (p *peer) inMatch() bool { return p.encoder != nil }

func (p *peer) name() string {
	if len(p.seats) == 0 {
		return "a spectator"
	}
	return p.seats[0].Name
}

// admit gives a client that has passed the handshake its seats, or refuses it.
func (s *Server) admit(conn *transport.Conn, greeting []byte) ([]byte, error) {
	var hello protocol.Hello
	if err := protocol.Unmarshal(greeting, &hello); err != nil {
		return nil, &transport.Error{Reason: transport.BadData, Detail: err.Error()}
	}
	if s.isBanned(conn) {
		return nil, transport.Banned
	}
	// A client that reconnects replaces its old connection, whose seats must be free first.
	s.dismissTheGone()
	if people, _ := s.census(); people+len(hello.Seats) > s.cfg.MaxCars {
		return nil, &transport.Error{Reason: transport.Full, Detail: fmt.Sprintf("%d of its %d seats are taken", people, s.cfg.MaxCars)}
	}

	s.register.LastID++
	p := &peer{id: s.register.LastID, conn: conn}
	var welcome protocol.Welcome
	for _, seat := range hello.Seats {
		d := &driver{Seat: seat, car: s.freeCar(), peer: p}
		s.seat(d)
		p.seats, welcome.Cars = append(p.seats, d), append(welcome.Cars, d.car)
	}
	s.peers = append(s.peers, p)
	s.invite(p)
	for _, d := range s.drivers {
		if d != nil {
			protocol.Pack(d.introduction()).SendTo(conn)
		}
	}
	s.cfg.Log.Info("joined", "name", p.name(), "seats", len(p.seats), "address", conn.Addr())
	return protocol.Marshal(&welcome), nil
}

// invite tells a peer of the present match, and forgets its part in the last.
func (s *Server) invite(p *peer) {
	p.attendance = attendance{}
	p.conn.CancelFiles()
	protocol.Pack(&s.match.announcement).SendTo(p.conn)
}

// dismissTheGone frees the seats of the peers whose connections have ended.
func (s *Server) dismissTheGone() {
	var gone []*peer
	s.peers = slices.DeleteFunc(s.peers, func(p *peer) bool {
		if p.conn.Err() != nil {
			gone = append(gone, p)
		}
		return p.conn.Err() != nil
	})
	for _, p := range gone {
		s.cfg.Log.Info("left", "name", p.name(), "why", p.conn.Err())
		for _, d := range p.seats {
			s.tally.remember(s.lineOf(d))
			s.unseat(d)
		}
		s.fillWithBots()
	}
}

// listen takes in all that has come from a peer.
func (s *Server) listen(p *peer) {
	for event := range p.conn.Events() {
		switch {
		case event.Kind == transport.Acked && p.inMatch():
			p.encoder.Acknowledge(event.Packet)
		case event.Kind == transport.Latest && p.inMatch():
			s.readInputs(p, event.Data)
		case event.Kind == transport.Ordered || event.Kind == transport.Unordered:
			if err := s.obey(p, event.Data); err != nil {
				p.conn.Close(transport.BadData, err.Error())
				return
			}
		}
	}
}

func (s *Server) readInputs(p *peer, data []byte) {
	now, stream := s.match.state.Tick, bitpack.Reader(data)
	s.inputs.Match = s.match.announcement.Number
	switch s.inputs.Code(&stream, len(p.seats), now); {
	case errors.Is(stream.Err(), snapshot.ErrStale):
	case stream.Err() != nil || !p.commands.add(s.inputs.Commands, now):
		s.tally.refusedInputs++
	}
}

// obey acts on a reliable message. One about a match that is over does nothing.
func (s *Server) obey(p *peer, data []byte) error {
	body, err := protocol.Unpack(data)
	if err != nil {
		return err
	}
	current := s.match.announcement.Number
	switch m := body.(type) {
	case *protocol.WantLevel:
		p.wantsLevel = p.wantsLevel || m.Match == current
	case *protocol.Ready:
		if m.Match == current && !p.inMatch() {
			s.bringIn(p)
		}
	case *protocol.Desync:
		if m.Match == current && p.inMatch() {
			s.heal(p, m)
		}
	case *protocol.Rematch:
		p.wantsRematch = p.wantsRematch || m.Match == current && s.match.state.Match.Phase == sim.Results
	case *protocol.Pause:
		p.wantsPause = m.On
	default:
		return errors.New("a message that only a server may send")
	}
	return nil
}

// bringIn puts a peer's cars into the match, and starts its snapshots.
func (s *Server) bringIn(p *peer) {
	var cars sim.CarSet
	for _, d := range p.seats {
		cars = cars.With(d.car)
		s.enter(d)
	}
	p.encoder = snapshot.NewEncoder(s.match.history, s.match.announcement.Number, cars)
}

// heal sends a client that is out of step a full state, at most once a second.
func (s *Server) heal(p *peer, m *protocol.Desync) {
	if now := s.match.state.Tick; now >= p.mayHealAt {
		p.mayHealAt = now + rules.TickRate
		p.encoder.StartOver()
		s.tally.desyncs++
		s.cfg.Log.Warn("desync", "name", p.name(), "tick", m.Tick, "part", m.Part.String())
	}
}

// drive puts a peer's inputs for the coming step into the frame. A beam is judged
// here, against what its shooter was shown, and the verdict goes in with them.
func (p *peer) drive(m *match) {
	command := p.commands.take(m.state.Tick + 1)
	for seat, d := range p.seats {
		m.frame.Inputs[d.car] = command.Seats[seat]
		m.frame.Verdicts[d.car] = p.encoder.Judge(m.state, d.car, &command, seat)
	}
}

// flush sends the peer all that is due, with a snapshot if asked, in whatever room its budget leaves.
func (p *peer) flush(now time.Duration, withSnapshot bool) {
	var latest []byte
	if withSnapshot && p.inMatch() {
		latest = p.encoder.Encode(p.conn.Room(now), p.commands.newest)
	}
	if packet, sent := p.conn.Flush(now, latest); sent {
		p.encoder.Sent(packet)
	}
}
