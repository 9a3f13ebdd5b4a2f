package protocol

import (
	"math"
	"unicode/utf8"

	"github.com/badsector-game/badsector/engine/bitpack"
)

// MemberID names a machine that has joined, for as long as the server remembers it.
type MemberID uint32

// Nobody is no member. What it says in the chat comes from the server itself.
const Nobody MemberID = 0

func codeMember(s *bitpack.Stream, id MemberID) MemberID {
	return MemberID(bitpack.Small(s, int32(id&math.MaxInt32), 4))
}

// MaxChatLength bounds a line of chat, in characters.
const MaxChatLength = 200

// CleanChat makes any text fit to be a line of chat. It may leave nothing.
func CleanChat(text string) string { return clean(text, MaxChatLength) }

// Chat is a line of chat. The server fills in who said it, whatever a client claims.
type Chat struct {
	From       MemberID
	Name, Text string
}

func (m *Chat) code(s *bitpack.Stream) {
	if m.From = codeMember(s, m.From); m.From != Nobody {
		m.Name = codeName(s, m.Name)
	}
	m.Text = CleanChat(bitpack.Text(s, CleanChat(m.Text), MaxChatLength*utf8.UTFMax))
}
