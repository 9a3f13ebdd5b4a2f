// Package protocol holds what a client and a server say to each other reliably:
// the greeting, and one table of messages. The fast half, snapshots and inputs,
// is in package snapshot. The README of each gives the bits.
package protocol

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/transport"
)

// Version is the transport's Config.Protocol. Prediction needs the same simulation on both sides, so it covers that too.
const Version = 2<<16 | sim.Version

// LevelFile is the tag of the file that answers WantLevel: the level as a bundle.
const LevelFile = 1

// CheckpointFile is the tag of the files that a host sends to its successors.
const CheckpointFile = 3

// Finished is the detail of the HostQuit with which a server leaves once it has played all its matches.
const Finished = "the last match is over"

// NoLevel is the detail of the refusal with which a server gives up on sending its level.
const NoLevel = "the host could not pack it"

// Body is anything that travels in this protocol.
type Body interface{ code(s *bitpack.Stream) }

// messages is the table of reliable messages. A message's place in it is its first byte, so add new ones at the end.
var messages = []struct {
	blank    Body
	delivery transport.Kind
}{
	{&Match{}, transport.Ordered},
	{&WantLevel{}, transport.Ordered},
	{&Ready{}, transport.Ordered},
	{&Player{}, transport.Ordered},
	{&Pings{}, transport.Unordered},
	{&News{}, transport.Unordered},
	{&Desync{}, transport.Unordered},
	{&Vote{}, transport.Ordered},
	{&Pause{}, transport.Ordered},
	{&Chat{}, transport.Ordered},
	{&Member{}, transport.Ordered},
	{&Lobby{}, transport.Ordered},
	{&Sit{}, transport.Ordered},
	{&Mark{}, transport.Ordered},
	{&Ballot{}, transport.Ordered},
	{&KickVote{}, transport.Ordered},
	{&KickPoll{}, transport.Ordered},
	{&WantReplay{}, transport.Ordered},
	{&Volunteer{}, transport.Ordered},
	{&Succession{}, transport.Ordered},
	{&State{}, transport.Ordered},
	{&Garage{}, transport.Ordered},
	{&Pot{}, transport.Ordered},
	{&Horn{}, transport.Unordered},
	{&Pledge{}, transport.Ordered},
	{&Control{}, transport.Ordered},
	{&SetUp{}, transport.Ordered},
	{&Claim{}, transport.Ordered},
	{&Banned{}, transport.Ordered},
	{&Cup{}, transport.Ordered},
	{&Recap{}, transport.Ordered},
}

// Message is a reliable message, ready to send to any number of peers.
type Message struct {
	delivery transport.Kind
	data     []byte
}

// Pack codes one of the table's messages.
func Pack(body Body) Message {
	for number, m := range messages {
		if reflect.TypeOf(m.blank) == reflect.TypeOf(body) {
			return Message{m.delivery, append([]byte{byte(number)}, Marshal(body)...)}
		}
	}
	panic(fmt.Sprintf("protocol: %T is not in the table of messages", body))
}

// SendTo queues the message. If the connection cannot take it, the connection ends and its Err says why.
func (m Message) SendTo(conn *transport.Conn) {
	if err := conn.Send(m.delivery, m.data); err != nil {
		conn.Close(transport.BadData, err.Error())
	}
}

// Unpack reads one of the table's messages.
func Unpack(data []byte) (Body, error) {
	if len(data) == 0 || int(data[0]) >= len(messages) {
		return nil, errors.New("a message of no known kind")
	}
	body := reflect.New(reflect.TypeOf(messages[data[0]].blank).Elem()).Interface().(Body)
	return body, Unmarshal(data[1:], body)
}

// Marshal returns a body's bytes.
func Marshal(body Body) []byte {
	s := bitpack.Writer(nil)
	body.code(&s)
	return s.Bytes()
}

// Unmarshal reads a body.
func Unmarshal(data []byte, into Body) error {
	s := bitpack.Reader(data)
	if into.code(&s); s.Err() != nil {
		return fmt.Errorf("a broken %s message: %w", reflect.TypeOf(into).Elem().Name(), s.Err())
	}
	return nil
}
