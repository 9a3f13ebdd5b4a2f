// Package discovery finds the matches on a LAN.
//
// A Search asks on every interface, for as long as it is open, and each server's
// Beacon answers. Servers never speak first, and no answer is longer than its
// question. net/protocol/README.md gives the packets.
package discovery

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/badsector-game/badsector/net/transport"
)

// Port is where all the servers of a machine listen for questions, whatever ports they play on.
const Port = transport.DefaultPort - 1

// Info is what a server says about its match.
type Info struct {
	Name  string `json:"name"`
	Level string `json:"level"`
	Mode  string `json:"mode"`
	// Players counts people with a car, and Seats is how many there may be. Bots give way to people.
	Players int `json:"players"`
	Seats   int `json:"seats"`
	Bots    int `json:"bots"`
	// Locked says that there is a password.
	Locked bool `json:"locked"`
	// Protocol must equal the player's own.
	Protocol uint32 `json:"protocol"`
}

// The packets keep this form in every version, so that any build can list any other. A later one may append to an answer.
const (
	questionMark = "\x40badsector"
	answerMark   = "\x41"

	maxText = 96
	// questionSize leaves room for the longest answer.
	questionSize = 320
)

// token ties an answer to its question, and serverID tells servers apart whatever addresses they answer from.
type (
	token    [8]byte
	serverID [8]byte
)

func question(t token) []byte {
	packet := make([]byte, questionSize)
	copy(packet[copy(packet, questionMark):], t[:])
	return packet
}

func parseQuestion(packet []byte) (token, bool) {
	rest, ok := bytes.CutPrefix(packet, []byte(questionMark))
	if !ok || len(packet) < questionSize {
		return token{}, false
	}
	return token(rest), true
}

type answer struct {
	token  token
	server serverID
	Info
}

// answerHead is the part of an answer that has a fixed size.
type answerHead struct {
	Token                token
	Server               serverID
	Protocol             uint32
	Players, Seats, Bots uint8
	Locked               bool
}

func (a *answer) marshal() []byte {
	head := answerHead{a.token, a.server, a.Protocol, uint8(a.Players), uint8(a.Seats), uint8(a.Bots), a.Locked}
	packet, _ := binary.Append([]byte(answerMark), binary.BigEndian, head) // its fields all have fixed sizes
	for _, text := range []string{a.Mode, a.Name, a.Level} {
		text = plain(text, min(maxText, questionSize-len(packet)-1))
		packet = append(append(packet, byte(len(text))), text...)
	}
	return packet
}

func parseAnswer(packet []byte) (answer, bool) {
	var head answerHead
	rest, ok := bytes.CutPrefix(packet, []byte(answerMark))
	size, err := binary.Decode(rest, binary.BigEndian, &head)
	if !ok || err != nil {
		return answer{}, false
	}
	a := answer{head.Token, head.Server, Info{
		Players: int(head.Players), Seats: int(head.Seats), Bots: int(head.Bots), Locked: head.Locked, Protocol: head.Protocol,
	}}
	rest = rest[size:]
	for _, text := range []*string{&a.Mode, &a.Name, &a.Level} {
		if len(rest) == 0 || int(rest[0]) >= len(rest) {
			return answer{}, false
		}
		length := int(rest[0])
		*text, rest = plain(string(rest[1:][:length]), maxText), rest[1+length:]
	}
	return a, true
}

// plain keeps the characters that fit in limit bytes and can do nothing to a terminal or to the text around them.
func plain(text string, limit int) string {
	var kept strings.Builder
	for _, r := range text {
		if r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			continue
		}
		if kept.Len()+utf8.RuneLen(r) > limit {
			break
		}
		kept.WriteRune(r)
	}
	return kept.String()
}
