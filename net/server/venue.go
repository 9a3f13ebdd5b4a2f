package server

import (
	"slices"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

// venue is a level, with what is worked out from it only once.
type venue struct {
	level *levels.Level
	arena *levels.Arena
	hash  levels.Hash

	// packed is nil until a client asks for the level, and is closed once bundle and packErr are set.
	packed  chan struct{}
	bundle  []byte
	packErr error
}

// venueFor returns a level's venue, and forgets any other that the rotation will not come back to.
func (s *Server) venueFor(level *levels.Level) *venue {
	s.venues = slices.DeleteFunc(s.venues, func(v *venue) bool {
		return v.level != level && !slices.ContainsFunc(s.cfg.Rotation, func(stage Stage) bool { return stage.Level == v.level })
	})
	for _, v := range s.venues {
		if v.level == level {
			return v
		}
	}
	v := &venue{level: level, arena: level.Arena(), hash: level.Hash()}
	s.venues = append(s.venues, v)
	return v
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
		p.conn.Close(transport.Refused, protocol.NoLevel)
	}
}
