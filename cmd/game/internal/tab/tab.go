//go:build js

// Package tab is the game in a browser, where the page that package site serves stands in for the command line.
package tab

import (
	"cmp"
	"context"
	"encoding/base64"
	"log/slog"
	"os"
	"strings"
	"syscall/js"

	"github.com/badsector-game/badsector/cmd/game/internal/screens"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/web"
)

// Run asks the guest's name, and plays on the host that served the page.
func Run() {
	page := js.Global().Get("badSector")
	player := match.OpenPlayer(slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelWarn})))
	// There are no files. Local storage is too small for levels and replays, which last as long as the page.
	player.Downloads, player.Replays = "", match.OpenReplays()

	answered := make(chan string, 1)
	page.Call("greet", player.Settings.Name, profile.MaxName, js.FuncOf(func(_ js.Value, args []js.Value) any {
		player.Settings.Name = cmp.Or(strings.TrimSpace(args[0].String()), player.Settings.Name)
		answered <- args[1].String()
		return nil
	}))
	render.Art("") // decodes the sprites while the guest types
	g := &guest{page: page, socket: <-answered}
	savesOnLeaving(player)
	g.watchPage()
	if _, err := screens.Run(context.Background(), screens.Options{Player: player, PageHost: g.join, Download: download}); err != nil {
		page.Call("fail", words.Sentence(err.Error()))
	}
}

// savesOnLeaving keeps what an open screen has changed, since a page is never told to quit. A phone may only hide it.
func savesOnLeaving(player *match.Player) {
	save := js.FuncOf(func(js.Value, []js.Value) any {
		_ = player.Save() // there is nobody left to tell
		return nil
	})
	js.Global().Call("addEventListener", "pagehide", save)
	js.Global().Call("addEventListener", "visibilitychange", save)
}

// download has the browser save a file.
func download(name string, data []byte) {
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", "data:application/octet-stream;base64,"+base64.StdEncoding.EncodeToString(data))
	link.Set("download", name)
	link.Call("click")
}

// guest is the tab's part in the host's match.
type guest struct {
	page js.Value
	// socket is that of the first join, and then empty.
	socket string
	// joined is nil until the first join.
	joined *match.Match
}

func (g *guest) join(machine match.Machine, party match.Party) (joined *match.Match, err error) {
	socket := g.socket
	if g.socket = ""; socket == "" {
		chosen := make(chan string, 1)
		g.page.Call("rejoin", js.FuncOf(func(_ js.Value, args []js.Value) any {
			chosen <- args[0].String()
			return nil
		}))
		socket = <-chosen
	}
	g.joined, err = machine.JoinOver(web.Dial(socket), party)
	return g.joined, err
}

// watchPage does what the window cannot, since a hidden tab gets no frames. The connection needs none.
func (g *guest) watchPage() {
	g.on("visibilitychange", func(m *match.Match) {
		// The release of a key that was held would never be seen.
		for seat := range scene.MaxSeats {
			m.Drive(seat, sim.Input{})
		}
	})
	g.on("pagehide", func(m *match.Match) { m.Session.Close() })
}

func (g *guest) on(event string, do func(*match.Match)) {
	js.Global().Call("addEventListener", event, js.FuncOf(func(js.Value, []js.Value) any {
		if g.joined != nil {
			go do(g.joined) // a listener must not block
		}
		return nil
	}))
}
