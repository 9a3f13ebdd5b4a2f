package testbed_test

import (
	"errors"
	"slices"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
)

// FuzzHostileServer has a real client join an Impostor. It may leave, with words fit for a terminal, and may not crash.
func FuzzHostileServer(f *testing.F) {
	level := yard(f, 24)
	for seed := range uint64(40) {
		f.Add([]byte(testbed.RandomScript(seed)))
	}
	// After the five choices of a plain match, each kind of message that a server sends, and then play.
	for number, body := range map[byte]protocol.Body{
		0:  &protocol.Match{Number: 9, LevelName: "Yard", LevelHash: level.Hash(), Rules: "[gun]\nreload = 0.1", Cars: []sim.CarID{1}},
		3:  &protocol.Player{Car: 63, Name: "Eve"},
		4:  &protocol.Pings{Cars: []protocol.Ping{{Car: 2, RoundTrip: time.Minute}}},
		8:  &protocol.Pause{On: true},
		9:  &protocol.Chat{From: 7, Name: "Eve", Text: "hi"},
		10: &protocol.Member{ID: 1, Host: true, Seats: []protocol.Seated{{Car: 9}}},
		11: &protocol.Lobby{Open: true, MaxCars: 1},
		14: &protocol.Ballot{Options: []protocol.Option{{Level: "Yard"}}},
		16: &protocol.KickPoll{Target: 1, Caller: 2},
		19: &protocol.Succession{Heirs: []protocol.Contact{{Member: 1}, {Member: 1}}},
		22: &protocol.Pot{ID: 1, Decided: true, Bets: []wager.Bet{{Member: 1, Car: 63, Sectors: 16, Prize: 99}}},
		23: &protocol.Horn{Car: 63},
		29: &protocol.Cup{Name: "Cup", Rounds: []protocol.Round{{Level: "Yard"}}, Played: 1, Standings: []scene.Standing{{Name: "Eve", Car: 63, Points: []int{25}}}},
		30: &protocol.Recap{Match: 1, Recap: scene.Recap{Awards: []scene.Award{{Car: 63, Other: 62, Value: -1}}}},
	} {
		message := protocol.Marshal(body)
		f.Add(slices.Concat([]byte{0, 0, 0, 0, 0, 1, byte(1 + len(message)), number}, message, []byte{0, 3}))
	}

	f.Fuzz(func(t *testing.T, script []byte) {
		impostor, err := testbed.NewImpostor(level, script)
		require.NoError(t, err)
		victim := impostor.Victim
		victim.OnFrame = func() {}
		impostor.Run(func() {
			room := victim.Room()
			require.False(t, room.Member(room.Self).Host && victim.Server == nil, "the host of a server that is elsewhere")
		})
		if err := victim.Status().Err; err != nil {
			require.True(t, utf8.ValidString(err.Error()))
			require.NotRegexp(t, `[\x00-\x09\x0b-\x1f]`, err.Error())
		}
	})
}

func TestAnImpostorsLiesReachItsVictim(t *testing.T) {
	level, played, tookOver, refused := yard(t, 24), 0, 0, 0
	const scripts = 40
	for seed := range uint64(scripts) {
		impostor, err := testbed.NewImpostor(level, testbed.RandomScript(seed))
		require.NoError(t, err)
		impostor.Run(func() {})
		played += oneIf(impostor.Victim.Report().Snapshots > 10)
		tookOver += oneIf(impostor.Victim.Truth.Tick > 0)
		refused += oneIf(errors.Is(impostor.Victim.Status().Err, client.ErrGarbled))
	}
	t.Log("played, tookOver, refused:", played, tookOver, refused)
	require.Greater(t, played, scripts/3)
	require.Positive(t, tookOver)
	require.Positive(t, refused)
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// intruder is a bare connection to a real server, which says whatever a script has it say.
type intruder struct {
	*game
	link   *simnet.Host
	client *transport.Client
	// match and ticket are the latest that the server has told of.
	match  protocol.Match
	ticket protocol.Ticket
}

func (e *intruder) dial(hello []byte) {
	var err error
	e.client, err = transport.Dial(e.Network.Now(), e.link, e.Host.Addr(),
		transport.Config{Protocol: protocol.Version, Random: e.Network.Random(), FileLimit: 1 << 20}, hello)
	require.NoError(e.t, err)
}

func (e *intruder) wake() {
	e.client.Poll(e.Network.Now())
	conn := e.client.Conn()
	if conn == nil {
		return
	}
	var welcome protocol.Welcome
	require.NoError(e.t, protocol.Unmarshal(e.client.Welcome(), &welcome))
	e.ticket = welcome.Ticket
	for event := range conn.Events() {
		if event.Kind != transport.Ordered {
			continue
		}
		body, err := protocol.Unpack(event.Data)
		require.NoError(e.t, err, "the server was led to send something that no client could read")
		if match, ok := body.(*protocol.Match); ok {
			e.match = *match
		}
	}
	conn.Flush(e.Network.Now(), nil)
}

func anySeats(s *testbed.Script) []protocol.Seat {
	all := make([]protocol.Seat, s.Pick(5))
	for i := range all {
		all[i] = protocol.Seat{Name: []string{"Eve", "Ada", ""}[s.Pick(3)], Model: rules.Model(s.Pick(rules.ModelCount)), Team: levels.Team(s.Pick(3))}
	}
	return all
}

const ownerPassword = "sesame"

var ownerKey = protocol.NewOwnerKey(ownerPassword)

// move makes the script's next. Most are well formed, and come at the wrong time or too often.
func (e *intruder) move(s *testbed.Script) {
	conn, number, choice := e.client.Conn(), e.match.Number-uint8(s.Pick(8)/7), s.Pick(30)
	if conn == nil || conn.Err() != nil {
		choice = 0
	}
	var body protocol.Body
	switch choice {
	case 0:
		hello := protocol.Hello{Seats: anySeats(s), Again: s.Pick(2) == 0, Ticket: []protocol.Ticket{e.ticket, {}}[s.Pick(2)]}
		e.dial(protocol.Marshal(&hello))
	case 1:
		e.dial(s.Bytes())
	case 2:
		conn.Close(transport.Reason(s.Pick(16)), string(s.Bytes()))
	case 3:
		_ = conn.Send(transport.Ordered, s.Bytes()) // an empty one is refused
	case 4:
		conn.Flush(e.Network.Now(), s.Bytes())
	case 5:
		require.NoError(e.t, conn.SendFile(uint8(s.Pick(8)), s.Bytes()))
	case 6:
		body = &protocol.WantLevel{Match: number}
	case 7:
		body = &protocol.Desync{Match: number, Tick: max(0, e.Truth.Tick+sim.Tick(s.Pick(256))-200), Part: snapshot.Part(s.Pick(int(snapshot.PartCount)))}
	case 8:
		body = &protocol.Vote{Match: number, Option: s.Pick(protocol.MaxOptions)}
	case 9:
		body = &protocol.KickVote{Target: protocol.MemberID(s.Pick(8)), Yes: s.Pick(4) > 0}
	case 10:
		body = &protocol.Chat{From: 1, Name: "Ada", Text: string(s.Bytes())}
	case 11:
		body = []protocol.Body{&protocol.Pause{On: true}, &protocol.Mark{Ready: true}, &protocol.WantReplay{Match: number}, &protocol.Volunteer{}}[s.Pick(4)]
	case 19, 20:
		stake := s.Pick(wager.MaxStake + 1)
		body = []protocol.Body{
			&protocol.Horn{Car: 63}, &protocol.Garage{Stake: stake, Look: wager.Look{BrokenHorn: true}},
			&protocol.Pledge{Pot: e.Server.Register().Stakes.Pot.ID, Sectors: stake},
		}[s.Pick(3)]
	case 26:
		body = []protocol.Body{ownerKey.Claim(e.client.Key()), &protocol.Claim{}}[s.Pick(4)/3]
	case 27, 28:
		body = &protocol.Control{
			Match: number, Action: protocol.Action(s.Pick(protocol.ActionCount)),
			Member: protocol.MemberID(s.Pick(8)), Car: sim.CarID(s.Pick(8)), Value: []uint8{0, 1, 2, 5, 255}[s.Pick(5)],
		}
	case 29:
		setUp := &protocol.SetUp{Cup: []string{"", "Cup"}[s.Pick(2)], Bots: s.Pick(sim.MaxCars + 1), Fill: s.Pick(20), Netcode: protocol.Netcode(s.Pick(2))}
		for range s.Pick(3) {
			setUp.Rounds = append(setUp.Rounds, protocol.Round{
				Level: []string{"Yard", "../yard.toml", ""}[s.Pick(3)], Rules: []string{"Standard", "/rules.toml", ""}[s.Pick(3)],
				Mode: levels.Mode(s.Pick(levels.ModeCount)), Limits: rules.Limits{TimeLimit: sim.Tick(s.Pick(60) - 1), ScoreLimit: s.Pick(3) - 1},
			})
		}
		body = setUp
	case 12, 13, 14:
		body = &protocol.Sit{Seats: anySeats(s)}
	case 15, 16, 17, 18:
		body = &protocol.Ready{Match: number}
	default:
		conn.Flush(e.Network.Now(), e.anyInputs(s, number))
	}
	if body != nil {
		protocol.Pack(body).SendTo(conn)
	}
}

// anyInputs returns a packet that fires, at about now, and claims to have been shown any recent tick.
func (e *intruder) anyInputs(s *testbed.Script, match uint8) []byte {
	from := max(1, e.Truth.Tick+sim.Tick(s.Pick(64))-16)
	inputs := snapshot.Inputs{Match: match, Commands: make([]snapshot.Command, 1+s.Pick(snapshot.MaxCommands))}
	shown, shoved := from-sim.Tick(s.Pick(64)), s.Pick(2) == 0
	for i := range inputs.Commands {
		c := &inputs.Commands[i]
		c.Tick, c.Shown = from+sim.Tick(i), shown
		for seat := range e.match.Cars {
			c.Seats[seat], c.Shoved[seat] = sim.Input{Throttle: sim.MaxThrottle, Gun: true, Special: i%2 == 0}, shoved
		}
	}
	packet := bitpack.Writer(nil)
	inputs.Code(&packet, len(e.match.Cars), from)
	return packet.Bytes()
}

// FuzzHostileClient lets three intruders loose on a real server, whose host must play on.
func FuzzHostileClient(f *testing.F) {
	for seed := range uint64(20) {
		f.Add([]byte(testbed.RandomScript(seed)))
	}
	level := yard(f, 24)
	f.Fuzz(func(t *testing.T, data []byte) {
		s := testbed.Script(data)
		cfg := server.Config{
			Rotation: []server.Stage{{Level: level, Mode: levels.Mode(s.Pick(levels.ModeCount))}}, Rules: rulesWith(t, "results = 1"),
			MaxCars: []int{2, 6, 16}[s.Pick(3)], Bots: 2, TimeLimit: new(2 * time.Second), HostTicket: protocol.Ticket{1}, Bequeath: true, Stakes: true,
			Lobby: s.Pick(4) == 1, Netcode: protocol.Netcode(s.Pick(3) / 2),
		}
		// An intruder who becomes the owner may stop the match or send its host away, but not crash it.
		owned := s.Pick(4) == 0
		if owned {
			cfg.OwnerPassword = ownerPassword
		}
		g := start(t, cfg)
		host := g.join(simnet.Line{}, client.Config{Seats: seats("Ada"), Ticket: cfg.HostTicket})
		var intruders [3]*intruder
		for i := range intruders {
			intruders[i] = &intruder{game: g, link: g.Network.Host(simnet.Line{})}
			intruders[i].dial(protocol.Marshal(&protocol.Hello{Seats: anySeats(&s)}))
		}
		pass := func(wakes int) {
			for range wakes {
				for _, e := range intruders {
					e.wake()
				}
				g.Run(time.Second / 30)
			}
		}
		pass(5)
		for moves := 0; moves < 100 && len(s) > 0; moves++ {
			intruders[s.Pick(len(intruders))].move(&s)
			pass(s.Pick(4))
		}

		before := host.Report().Snapshots
		pass(15)
		if !owned {
			requireHealthy(t, host)
			require.Greater(t, host.Report().Snapshots, before)
		}
		require.LessOrEqual(t, g.Server.Summary().People, cfg.MaxCars)
	})
}
