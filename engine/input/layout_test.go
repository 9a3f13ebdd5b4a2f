//go:build linux

package input

import (
	"fmt"
	"os"
	"os/exec"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/windowtest"
)

// printLabels makes a copy of the test open a window and print two labels. A window reads the keyboard's map only once.
const printLabels = "INPUT_TEST_PRINT_LABELS"

func TestMain(m *testing.M) {
	if os.Getenv(printLabels) == "" {
		windowtest.Main(m)
	} else if err := ebiten.RunGame(labeller{}); err != nil {
		fmt.Print(err)
	}
}

type labeller struct{}

func (labeller) Update() error {
	keys := DefaultBindings()[Keyboard]
	fmt.Print(keys[Accelerate][0].Label(), keys[SteerLeft][0].Label())
	return ebiten.Termination
}

func (labeller) Draw(*ebiten.Image)         {}
func (labeller) Layout(int, int) (int, int) { return 1, 1 }

func TestLabelsFollowTheKeyboardsLayout(t *testing.T) {
	windowtest.Need(t)
	for layout, want := range map[string]string{"us": "WA", "fr": "ZQ"} {
		require.NoError(t, exec.Command("setxkbmap", layout).Run())
		window := exec.Command(os.Args[0])
		window.Env = append(os.Environ(), printLabels+"=1")
		labels, err := window.Output()
		require.NoError(t, err)
		assert.Equal(t, want, string(labels), layout)
	}
}
