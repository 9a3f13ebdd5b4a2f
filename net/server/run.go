package server

import (
	"context"
	"time"

	"github.com/badsector-game/badsector/net/transport"
)

// Run serves by the wall clock until ctx ends or the last match is over, and
// then says goodbye to the clients. Nothing else may use the server meanwhile.
func (s *Server) Run(ctx context.Context) {
	defer s.Close()
	began := time.Now()
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for ctx.Err() == nil {
		woke, ticks := time.Since(began), s.ticks
		next := s.Update(woke)
		now := time.Since(began)
		s.tally.timeTicks(int(s.ticks-ticks), now-woke)

		switch {
		case s.done:
			return
		case len(s.peers) == 0 && !s.playing:
			transport.Wait(ctx, s.links...)
		default:
			alarm.Reset(next - now)
			select {
			case <-alarm.C:
			case <-ctx.Done():
			}
		}
	}
}
