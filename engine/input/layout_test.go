//go:build linux

package input

import (
	"os/exec"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/windowtest"
)

func TestMain(m *testing.M) { windowtest.Main(m) }

func TestLabelsFollowTheKeyboardsLayout(t *testing.T) {
	windowtest.Need(t)
	keys := DefaultBindings()[Keyboard]
	labels := func() string { return keys[Accelerate][0].Label() + keys[SteerLeft][0].Label() }
	require.Equal(t, "WA", labels())
	require.NoError(t, exec.Command("setxkbmap", "fr").Run())
	assert.Eventually(t, func() bool { return labels() == "ZQ" }, time.Minute, 50*time.Millisecond)
}
