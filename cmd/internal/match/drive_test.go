package match

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
)

func TestACarLetsGoWhileItsWindowIsFrozen(t *testing.T) {
	m, err := Machine{}.Alone(Plan{Level: "crossfire", Lobby: true}, Party{Seats: []protocol.Seat{{Name: "Ann"}}})
	require.NoError(t, err)
	defer m.Close()
	var now scene.Scene
	firing := func() bool {
		m.Observe(&now)
		return len(now.Seats) > 0 && now.Current.Cars[now.Seats[0]].Input.Gun
	}
	require.Eventually(t, func() bool {
		m.Drive(0, sim.Input{Gun: true})
		return firing()
	}, time.Minute, 10*time.Millisecond)
	require.Eventually(t, func() bool { return !firing() }, time.Minute, 10*time.Millisecond)
}
