package server_test

import (
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/testbed"
	"github.com/badsector-game/badsector/net/transport"
)

func TestDoReachesAServerThatSleeps(t *testing.T) {
	yard, err := testbed.Yard(30, 30)
	require.NoError(t, err)
	link, _ := transport.Pipe()
	s, err := server.New(server.Config{Name: "Attic", Rotation: []server.Stage{{Level: yard}}}, link)
	require.NoError(t, err)
	stopped := make(chan struct{})
	go func() {
		s.Run(t.Context())
		close(stopped)
	}()

	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			s.Do(func(s *server.Server) { assert.NoError(t, s.Play(server.Stage{Level: yard, Mode: levels.Teams})) })
		})
	}
	callers.Wait()
	s.Do(func(s *server.Server) {
		assert.Equal(t, server.Summary{Name: "Attic", Level: "Yard", Mode: levels.Teams, Seats: 16}, s.Summary())
		assert.Equal(t, 9, s.Report().Matches)
		s.Close()
	})
	select {
	case <-stopped:
	case <-time.After(time.Minute):
		t.Fatal("closing the server did not wake it")
	}
}
