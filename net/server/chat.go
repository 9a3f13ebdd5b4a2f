package server

import "github.com/badsector-game/badsector/net/protocol"

// Say puts a line from the server itself in everybody's chat.
func (s *Server) Say(text string) { s.broadcast(&protocol.Chat{Text: text}) }
