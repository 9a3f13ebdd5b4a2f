//go:build unix

package main

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
	"github.com/badsector-game/badsector/net/web/wasmbuild"
)

const guestName = "Zoë <b>"

// onlooker is a spectator on UDP, who sees what the server makes of the guest.
type onlooker struct{ *client.Session }

func lookOn(t *testing.T, address string) onlooker {
	t.Helper()
	at := netip.MustParseAddrPort(address)
	socket, err := transport.OpenUDP(at)
	require.NoError(t, err)
	t.Cleanup(func() { socket.Close() })
	session, err := client.Start(socket, at, client.Config{Persistence: time.Minute})
	require.NoError(t, err)
	t.Cleanup(session.Close)
	return onlooker{session}
}

func (o onlooker) guest() protocol.Member {
	members, self := o.Room().Members, o.Room().Self
	if i := slices.IndexFunc(members, func(m protocol.Member) bool { return m.ID != self }); i >= 0 {
		return members[i]
	}
	return protocol.Member{}
}

func (o onlooker) car() sim.Car {
	var shown scene.Scene
	o.Observe(&shown)
	if seats := o.guest().Seats; len(seats) > 0 {
		return shown.Ghosts[seats[0].Car]
	}
	return sim.Car{}
}

// awaitWithin asks on the test's own goroutine.
func awaitWithin(t *testing.T, limit time.Duration, what string, holds func() bool) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(100 * time.Millisecond) {
		require.Less(t, time.Since(began), limit, "waiting until %s", what)
	}
	t.Log(what)
}

func awaitGuest(t *testing.T, what string, holds func() bool) {
	t.Helper()
	awaitWithin(t, 2*time.Minute, what, holds)
}

// meter counts what is written to it.
type meter struct{ atomic.Int64 }

func (m *meter) Write(data []byte) (int, error) {
	m.Add(int64(len(data)))
	return len(data), nil
}

// relay passes TCP connections on to an address, and returns its own. It counts every byte that comes back,
// since the page's own figures leave out its icon, its socket and whatever is still arriving.
func (m *meter) relay(t *testing.T, to string) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { listener.Close() })
	pass := func(guest net.Conn) {
		defer guest.Close()
		host, err := net.Dial("tcp", to)
		if err != nil {
			return // the server has ended
		}
		go func() {
			defer host.Close()
			_, _ = io.Copy(host, guest)
		}()
		_, _ = io.Copy(guest, io.TeeReader(host, m))
	}
	go func() {
		for guest, err := listener.Accept(); err == nil; guest, err = listener.Accept() {
			go pass(guest)
		}
	}()
	return listener.Addr().String()
}

func (c *chromium) openGame(link string) {
	c.t.Helper()
	c.do("Page.navigate", fields{"url": link})
	// The first time, the server may be building with a cold cache.
	awaitWithin(c.t, 6*time.Minute, "the page is ready", func() bool {
		require.Empty(c.t, evaluate[string](c, `document.querySelector("#news.problem")?.textContent`))
		return strings.HasPrefix(evaluate[string](c, `document.getElementById("news")?.textContent`), "Ready")
	})
}

// drive holds W until the server has the guest's car a good way from where it stood, and leaves it held.
func drive(browser *chromium, server onlooker) {
	t := browser.t
	t.Helper()
	awaitGuest(t, "the car is on the field", func() bool { return server.car().Life == sim.Driving })
	from := server.car().Pos
	browser.letter("W", true)
	awaitGuest(t, "the car has driven", func() bool {
		car := server.car()
		if car.Input.Throttle == 0 {
			browser.letter("W", true) // the window was not listening yet
		}
		// Steering gets it clear of any wall.
		browser.letter("D", car.Input.Throttle > 0 && car.Vel.Len().Float() < 1)
		return car.Input.Throttle > 0 && car.Pos.Dist(from).Float() > 3
	})
}

// chatWithTheClipboard composes a word as an input method does, and doubles it by copy and paste.
func chatWithTheClipboard(browser *chromium, server onlooker) {
	t := browser.t
	browser.pressEnter()
	awaitGuest(t, "the chat takes typing", func() bool { return evaluate[string](browser, "document.activeElement.id") == "typing" })
	browser.do("Input.imeSetComposition", fields{"text": "にほん", "selectionStart": 3, "selectionEnd": 3})
	browser.do("Input.insertText", fields{"text": "日本"})
	for _, letter := range "acvv" {
		const control = 2
		browser.do("Input.dispatchKeyEvent", fields{"type": "rawKeyDown", "key": string(letter), "modifiers": control, "windowsVirtualKeyCode": unicode.ToUpper(letter)})
	}
	browser.pressEnter()
	awaitGuest(t, "the line has been said", func() bool { return server.said("日本日本") })
}

func (o onlooker) said(text string) bool {
	return slices.ContainsFunc(o.Room().Chat, func(line client.Said) bool { return line.Text == text })
}

func letGoOutside(browser *chromium, server onlooker) {
	mouse := func(kind string, x, buttons int) {
		browser.do("Input.dispatchMouseEvent", fields{"type": kind, "x": x, "y": 200, "button": "left", "buttons": buttons})
	}
	awaitGuest(browser.t, "the gun fires", func() bool { mouse("mousePressed", 300, 1); return server.car().Input.Gun })
	mouse("mouseMoved", -50, 1)
	mouse("mouseReleased", -50, 0)
	awaitGuest(browser.t, "the gun has stopped", func() bool { return !server.car().Input.Gun })
}

// serveBrowsers starts a server that builds their game from this checkout.
func serveBrowsers(t *testing.T, flags ...string) *process {
	checkout, err := filepath.Abs("../..")
	require.NoError(t, err)
	return startWith(t, nil, append(os.Environ(), "BADSECTOR_SOURCE="+checkout), append([]string{"serve", "--listen", "127.0.0.1:0", "--http", "127.0.0.1:0", "--no-relevance"}, flags...)...)
}

func TestAGuestInChromiumJoinsDrivesAndComesBack(t *testing.T) {
	t.Parallel()
	browser := startChromium(t)
	server := serveBrowsers(t, "--level", "crucible", "--time-limit", "0") // of the largest theme
	var line meter
	relay := line.relay(t, strings.TrimPrefix(server.lastWordAfter(t, "HTTP "), "http://"))
	link := "http://" + strings.Replace(relay, "127.0.0.1", partyHost, 1) + "/"
	seen := lookOn(t, server.address(t))

	// Sound and the other themes follow while the guest drives, so holding them back must hold nothing up.
	browser.do("Network.enable", nil)
	browser.do("Network.setBlockedURLs", fields{"urls": []string{"*/art/sound/*", "*/art/city/*", "*/art/harbour/*", "*/art/scrapyard/*"}})
	browser.openGame(link)
	require.Equal(t, "false", evaluate[string](browser, "String(isSecureContext)"))
	browser.do("Input.insertText", fields{"text": guestName})
	browser.pressEnter()
	drive(browser, seen)
	first := seen.guest()
	assert.Equal(t, guestName, first.Name)

	downloaded := int(line.Load())
	t.Log("bytes downloaded:", downloaded)
	assert.Greater(t, downloaded, 5_000_000, "the program must be among them")
	assert.LessOrEqual(t, downloaded, 9_000_000)
	t.Log("milliseconds to unpack:", evaluate[float64](browser, `performance.getEntriesByName("unpack")[0].duration`))
	for _, url := range evaluate[[]string](browser, `performance.getEntriesByType("resource").map(entry => entry.name)`) {
		assert.True(t, strings.HasPrefix(strings.TrimPrefix(url, "blob:"), link), url)
	}

	browser.letter("W", false)
	chatWithTheClipboard(browser, seen)
	letGoOutside(browser, seen)
	drive(browser, seen)

	other := call[struct{ TargetID string }](browser, "Target.createTarget", fields{"url": "about:blank"})
	awaitGuest(t, "the hidden tab has let go of W", func() bool {
		return evaluate[bool](browser, "document.hidden") && seen.car().Input.Throttle == 0
	})
	browser.do("Page.setWebLifecycleState", fields{"state": "frozen"})
	awaitGuest(t, "the server has lost the frozen tab", func() bool { return seen.guest().Presence == protocol.Dropped })
	browser.do("Page.setWebLifecycleState", fields{"state": "active"})
	browser.do("Target.closeTarget", fields{"targetId": other.TargetID})
	browser.do("Page.bringToFront", nil)
	awaitGuest(t, "the tab is back", func() bool { return seen.guest().Presence == protocol.Present })
	drive(browser, seen)
	assert.Equal(t, first.ID, seen.guest().ID)
	assert.Equal(t, first.Seats, seen.guest().Seats)

	// The name comes from the stored settings, and the seat by the stored key.
	browser.openGame(link + "?again")
	awaitGuest(t, "the page that was left has said goodbye", func() bool { return seen.guest().Presence == protocol.Left })
	assert.Equal(t, guestName, evaluate[string](browser, `document.getElementById("name").value`))
	browser.pressEnter()
	awaitGuest(t, "the reloaded page is back", func() bool { return seen.guest().ID == first.ID && seen.guest().Presence == protocol.Present })

	require.NoError(t, server.Process.Signal(syscall.SIGTERM))
	cars := finish[serverReport](t, server).Cars
	require.Len(t, cars, 1)
	assert.Equal(t, guestName, cars[0].Name)
	assert.False(t, cars[0].Bot || cars[0].Left)
	assert.GreaterOrEqual(t, cars[0].TilesDriven, 5)
}

// problemWith opens the page on a host that sends the program as it is told to, and returns why the page gives up.
func problemWith(t *testing.T, sendProgram http.HandlerFunc) string {
	t.Helper()
	browser := startChromium(t)
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir("internal/site/page")))
	routes.HandleFunc("/wasm_exec.js", func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Type", "text/javascript") })
	routes.HandleFunc("/status.json", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `{"size": 1000, "rooms": [{"art": {}}]}`)
	})
	routes.Handle("/game.pack", sendProgram)
	host := httptest.NewServer(routes)
	defer host.Close()
	defer host.CloseClientConnections()

	browser.do("Page.navigate", fields{"url": strings.Replace(host.URL, "127.0.0.1", partyHost, 1)})
	problem := func() string {
		return evaluate[string](browser, `document.querySelector("#news.problem")?.textContent`)
	}
	awaitGuest(t, "the page has given up", func() bool { return problem() != "" })
	return problem()
}

func TestThePageTriesAgainAndThenSaysSoWhenItsDownloadStalls(t *testing.T) {
	t.Parallel()
	var tries atomic.Int32
	assert.Equal(t, "Nothing has come from the host for 30 seconds.", problemWith(t, func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/octet-stream")
		_, _ = io.WriteString(w, "some")
		_ = http.NewResponseController(w).Flush()
		tries.Add(1)
		<-r.Context().Done()
	}))
	assert.EqualValues(t, 3, tries.Load())
}

func TestThePageSaysSoWhenItsDownloadIsDamaged(t *testing.T) {
	t.Parallel()
	packed, err := wasmbuild.Pack(t.Context(), []byte("not much of a program"), func(float64) {})
	require.NoError(t, err)
	packed[len(packed)/2+4]++
	assert.Contains(t, problemWith(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(packed) }), "The game could not be unpacked")
}
