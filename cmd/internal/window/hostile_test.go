//go:build linux

package window_test

import (
	"flag"
	"fmt"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/play"
	"github.com/badsector-game/badsector/engine/windowtest"
	"github.com/badsector-game/badsector/net/testbed"
)

var impostors = flag.Uint64("impostors", 40, "how many hostile servers to watch")

func TestMain(m *testing.M) { windowtest.Main(m) }

// Whatever a client lets through is drawn, so the view too has to stand a hostile server.
func TestAHostileServerCannotCrashThePicture(t *testing.T) {
	windowtest.Need(t)
	level, err := testbed.Yard(24, 24)
	require.NoError(t, err)
	screen, shown := ebiten.NewImage(160, 90), 0
	for seed := range *impostors {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			impostor, err := testbed.NewImpostor(level, testbed.RandomScript(seed))
			require.NoError(t, err)
			view := play.New(impostor.Victim, play.Options{Diagnostics: seed%2 == 0})
			defer view.Close()
			impostor.Run(func() { view.Draw(screen) })
			if view.Scene().World != nil {
				shown++
			}
		})
	}
	require.Positive(t, shown)
}
