package server

import (
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// venue is a level of the rotation, with what is worked out from it only once.
type venue struct {
	level *levels.Level
	arena *levels.Arena
	hash  levels.Hash

	// packed is nil until a client asks for the level, and is closed once bundle and packErr are set.
	packed  chan struct{}
	bundle  []byte
	packErr error
}

func newVenues(rotation []Stage) []*venue {
	venues, known := make([]*venue, len(rotation)), map[*levels.Level]*venue{}
	for i, stage := range rotation {
		if known[stage.Level] == nil {
			known[stage.Level] = &venue{level: stage.Level, arena: stage.Level.Arena(), hash: stage.Level.Hash()}
		}
		venues[i] = known[stage.Level]
	}
	return venues
}

// bundleReady reports whether the level has been packed, and starts on that if
// nobody has. Packing a large one takes many ticks, so it has its own goroutine.
func (v *venue) bundleReady() bool {
	if v.packed == nil {
		v.packed = make(chan struct{})
		go func() {
			defer close(v.packed)
			v.bundle, v.packErr = v.level.Pack()
		}()
	}
	select {
	case <-v.packed:
		return true
	default:
		return false
	}
}

// offerLevel sends the level to a client that has asked for it, once.
func (s *Server) offerLevel(p *peer) {
	v := s.match.venue
	if !p.wantsLevel || p.sentLevel || !v.bundleReady() {
		return
	}
	p.sentLevel = true
	err := v.packErr
	if err == nil {
		err = p.conn.SendFile(protocol.LevelFile, v.bundle)
	}
	if err != nil {
		s.cfg.Log.Error("cannot send the level", "level", v.level.Name, "error", err)
		p.conn.Close(transport.Refused, "the host could not send you its level")
	}
}
