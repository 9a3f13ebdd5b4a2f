package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/protocol"
)

type spot struct {
	X  float64 `json:"x"`
	Y  float64 `json:"y"`
	ID int     `json:"id"`
}

func (c *chromium) bePhone(width, height int) {
	c.do("Emulation.setDeviceMetricsOverride", fields{"width": width, "height": height, "deviceScaleFactor": 1, "mobile": true})
	c.do("Emulation.setTouchEmulationEnabled", fields{"enabled": true, "maxTouchPoints": 5})
}

func (c *chromium) touch(kind string, fingers ...spot) {
	c.do("Input.dispatchTouchEvent", fields{"type": "touch" + kind, "touchPoints": append([]spot{}, fingers...)})
}

// tap also waits for some frames, in which the next screen comes up.
func (c *chromium) tap(x, y float64) {
	c.touch("Start", spot{X: x, Y: y})
	c.touch("End")
	c.do("Runtime.evaluate", fields{"awaitPromise": true, "expression": "(async () => { for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame) })()"})
}

func (o onlooker) phase() sim.Phase {
	var shown scene.Scene
	o.Observe(&shown)
	return shown.Current.Match.Phase
}

func TestAPhoneJoinsDrivesFiresAndVotesByTouchAlone(t *testing.T) {
	if need(t, "chromium"); !onALANOfItsOwn(t) {
		return
	}
	rules := filepath.Join(t.TempDir(), "rules.toml")
	require.NoError(t, os.WriteFile(rules, []byte("[match]\nresults = 120\nsudden_death = 0\n"), 0o600))
	phone, server := startChromium(t), serveBrowsers(t, "--level", "rink", "--rules", rules, "--time-limit", "15s")
	phone.bePhone(360, 700)
	phone.openGame(strings.Replace(server.lastWordAfter(t, "HTTP "), "127.0.0.1", partyHost, 1))
	seen := lookOn(t, server.address(t))
	join := evaluate[struct{ Left, Right, Top float64 }](phone, `document.getElementById("join").getBoundingClientRect().toJSON()`)
	assert.LessOrEqual(t, join.Right, 360.0)
	phone.tap(join.Left+30, join.Top+20)
	assert.True(t, evaluate[bool](phone, `document.getElementById("turn").checkVisibility()`))
	phone.bePhone(720, 390)
	awaitGuest(t, "it has a seat", func() bool { return len(seen.guest().Seats) > 0 })

	// Matches and their votes go round, for as long as a slow machine needs.
	var drove, fired, voted bool
	awaitWithin(t, 115*time.Second, "it has driven, fired and voted", func() bool {
		if seen.phase() == sim.Results {
			phone.tap(100, 335)
			// The only player's vote ends the results at once, long before their two minutes are up.
			voted = voted || slices.ContainsFunc(seen.Room().Ballot, func(o protocol.Option) bool { return o.Votes > 0 }) || seen.phase() != sim.Results
		} else {
			phone.touch("Start", spot{100, 250, 1}, spot{640, 330, 2})
			phone.touch("Move", spot{160, 270, 1}, spot{600, 300, 2})
			time.Sleep(time.Second)
			car := seen.car()
			drove, fired = drove || car.Input.Throttle != 0 && car.Vel.Len().Float() > 1, fired || car.Input.Gun && car.Heat > 0
			phone.touch("Cancel")
		}
		t.Log(seen.phase(), drove, fired, voted)
		return drove && fired && voted
	})

	awaitGuest(t, "the next match is on", func() bool { return seen.phase() != sim.Results })
	require.NoError(t, server.Process.Signal(syscall.SIGTERM))
	assert.Len(t, finish[serverReport](t, server).Cars, 1)
}

const firefoxSettings = `user_pref("webgl.force-enabled", true);
user_pref("browser.aboutwelcome.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("termsofuse.bypassNotification", true);
user_pref("browser.preonboarding.enabled", false);
user_pref("network.manage-offline-status", false);
`

func TestAGuestInFirefoxJoinsAndDrives(t *testing.T) {
	program := "firefox"
	if _, err := exec.LookPath("firefox-esr"); err == nil {
		program = "firefox-esr" // Debian's name for it
	}
	if need(t, program, "xvfb-run", "xdotool"); !onALANOfItsOwn(t, "xvfb-run", "-a", "-s", "-screen 0 640x480x24") {
		return
	}
	server := serveBrowsers(t, "--level", "rink", "--time-limit", "0")
	link := server.lastWordAfter(t, "HTTP ")
	seen := lookOn(t, server.address(t))
	// Its helpers may still be writing when it has ended, which would fail the removal of a t.TempDir.
	profile, err := os.MkdirTemp("", "firefox")
	require.NoError(t, err)
	t.Cleanup(func() { os.RemoveAll(profile) })
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	firefox := exec.CommandContext(t.Context(), program, "--no-remote", "--profile", profile, "--kiosk", link)
	firefox.Env = append(os.Environ(), "HOME="+profile)
	require.NoError(t, firefox.Start())
	t.Cleanup(func() { _ = firefox.Wait() }) // the end of the test kills it

	xdotool := func(words string) {
		_ = exec.Command("xdotool", strings.Fields(words)...).Run() // there may be no window yet
	}
	awaitWithin(t, 5*time.Minute, "it has a seat", func() bool {
		xdotool("search --onlyvisible --name Sector windowfocus")
		xdotool("key Return sleep 1")
		return len(seen.guest().Seats) > 0
	})
	awaitGuest(t, "the car is on the field", func() bool { return seen.car().Life == sim.Driving })
	from := seen.car().Pos
	awaitGuest(t, "the car has driven", func() bool {
		// A late Enter may have opened the chat. Another closes it again.
		if xdotool("keyup w keydown w sleep 2"); seen.car().Input.Throttle == 0 {
			xdotool("keyup w key Return sleep 1")
		}
		return seen.car().Input.Throttle > 0 && seen.car().Pos.Dist(from).Float() > 2
	})
}
