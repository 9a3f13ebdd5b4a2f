//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// partyHost is this machine by a name that Chromium, unlike localhost, does not take for a secure context.
const partyHost = "party.test"

// chromium is one tab of a headless browser, worked by the DevTools protocol over a pair of pipes.
type chromium struct {
	t        *testing.T
	commands *os.File
	answers  *bufio.Reader
	lastID   int
	session  string
}

// fields is a JSON object.
type fields map[string]any

func startChromium(t *testing.T) *chromium {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("needs chromium on PATH")
	}
	require.NoError(t, err)
	// Its helpers may still be writing when it has ended, which would fail the removal of a t.TempDir.
	profile, err := os.MkdirTemp("", "chromium")
	require.NoError(t, err)
	t.Cleanup(func() { os.RemoveAll(profile) })

	browser := exec.Command(path, "--headless", "--remote-debugging-pipe", "--user-data-dir="+profile, "--window-size=640,480",
		"--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--mute-audio", "--no-first-run",
		// No other name resolves, so that neither the page nor the browser can reach anything but the server.
		"--host-resolver-rules=MAP "+partyHost+" 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server", "--disable-quic",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-features=MediaRouter")
	if os.Geteuid() == 0 {
		browser.Args = append(browser.Args, "--no-sandbox") // it refuses to start as root otherwise
	}
	theirIn, commands, err := os.Pipe()
	require.NoError(t, err)
	answers, theirOut, err := os.Pipe()
	require.NoError(t, err)
	browser.ExtraFiles = []*os.File{theirIn, theirOut}
	require.NoError(t, browser.Start())
	theirIn.Close()
	theirOut.Close()
	t.Cleanup(func() {
		defer time.AfterFunc(10*time.Second, func() { _ = browser.Process.Kill() }).Stop()
		commands.Close() // at which it quits
		answers.Close()
		_ = browser.Wait()
	})

	c := &chromium{t: t, commands: commands, answers: bufio.NewReader(answers)}
	tab := call[struct{ TargetID string }](c, "Target.createTarget", fields{"url": "about:blank"})
	c.session = call[struct{ SessionID string }](c, "Target.attachToTarget", fields{"targetId": tab.TargetID, "flatten": true}).SessionID
	return c
}

// call sends a command and waits for its result, passing over any events.
func call[Result any](c *chromium, method string, params fields) (result Result) {
	c.t.Helper()
	c.lastID++
	command := fields{"id": c.lastID, "method": method, "params": params}
	if c.session != "" {
		command["sessionId"] = c.session
	}
	text, err := json.Marshal(command)
	require.NoError(c.t, err)
	_, err = c.commands.Write(append(text, 0))
	require.NoError(c.t, err)
	for {
		text, err := c.answers.ReadBytes(0)
		require.NoError(c.t, err, "Chromium ended during %s", method)
		var answer struct {
			ID            int
			Result, Error json.RawMessage
		}
		require.NoError(c.t, json.Unmarshal(text[:len(text)-1], &answer))
		if answer.ID == c.lastID {
			require.Empty(c.t, string(answer.Error), method)
			require.NoError(c.t, json.Unmarshal(answer.Result, &result))
			return result
		}
	}
}

func (c *chromium) do(method string, params fields) {
	c.t.Helper()
	call[struct{}](c, method, params)
}

// evaluate returns the value of some JavaScript, or the zero value if it has none.
func evaluate[Value any](c *chromium, expression string) Value {
	c.t.Helper()
	return call[struct{ Result struct{ Value Value } }](c, "Runtime.evaluate", fields{"expression": expression, "returnByValue": true}).Result.Value
}

// letter presses or releases the key of a capital letter.
func (c *chromium) letter(capital string, down bool) {
	c.t.Helper()
	kind := "keyUp"
	if down {
		kind = "rawKeyDown"
	}
	c.do("Input.dispatchKeyEvent", fields{"type": kind, "code": "Key" + capital, "key": strings.ToLower(capital)})
}

func (c *chromium) pressEnter() {
	c.t.Helper()
	for _, kind := range []string{"keyDown", "keyUp"} {
		c.do("Input.dispatchKeyEvent", fields{"type": kind, "code": "Enter", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13})
	}
}
