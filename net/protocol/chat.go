package protocol

import (
	"unicode/utf8"

	"github.com/badsector-game/badsector/engine/bitpack"
)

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
