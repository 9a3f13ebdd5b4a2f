//go:build !js

package site

import (
	"bytes"
	"embed"
	"encoding/json"
	"image"
	"image/png"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"sync"

	"github.com/badsector-game/badsector/assets"
	"github.com/badsector-game/badsector/assets/sound"
	"github.com/badsector-game/badsector/assets/thumbnails"
	"github.com/badsector-game/badsector/assets/tilesets"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/net/server"
)

// pageFiles holds the page. tools/release adds the built game to the folder, by an overlay.
//
//go:embed page
var pageFiles embed.FS

const scriptType, pictureType = "text/javascript; charset=utf-8", "image/png"

func (s *Site) routePage(mux *http.ServeMux) {
	mux.Handle("GET /{$}", stored(pageFiles, "page/index.html", "text/html; charset=utf-8"))
	mux.Handle("GET /page.css", stored(pageFiles, "page/page.css", "text/css; charset=utf-8"))
	mux.Handle("GET /page.js", stored(pageFiles, "page/page.js", scriptType))
	mux.Handle("GET /host.js", stored(pageFiles, "page/host.js", scriptType))
	mux.Handle("GET /rooms.js", stored(pageFiles, "page/rooms.js", scriptType))
	mux.Handle("GET /input.js", stored(pageFiles, "page/input.js", scriptType))
	mux.Handle("GET /unpack.js", stored(pageFiles, "page/unpack.js", scriptType))
	mux.Handle("GET /logo.png", sprite("ui/logo"))
	mux.Handle("GET /icon.png", sprite("ui/icon"))
	mux.Handle("GET /game.pack", s.whenReady(func(game *build) http.Handler { return game.packed }))
	mux.Handle("GET /game.wasm", s.whenReady(func(game *build) http.Handler { return game.program }))
	mux.Handle("GET /wasm_exec.js", s.whenReady(func(game *build) http.Handler { return game.runtime }))
	for _, name := range artOf("*") {
		mux.Handle("GET /art/"+name, stored(tilesets.Files, name, pictureType))
	}
	routeFolder(mux, "/art/sound/", sound.Files, "audio/wav")
	routeFolder(mux, "/art/thumbnails/", thumbnails.Files, "image/jpeg")
}

func routeFolder(mux *http.ServeMux, prefix string, files fs.FS, kind string) {
	names, _ := fs.Glob(files, "*") // only a bad pattern fails
	for _, name := range names {
		mux.Handle("GET "+prefix+name, stored(files, name, kind))
	}
}

// lazily makes a file when it is first asked for.
func lazily(content func() (file, error)) http.HandlerFunc {
	get := sync.OnceValues(content)
	return func(w http.ResponseWriter, r *http.Request) {
		if made, err := get(); err != nil {
			http.Error(w, err.Error(), http.StatusInternalServerError)
		} else {
			made.ServeHTTP(w, r)
		}
	}
}

func stored(files fs.FS, name, kind string) http.Handler {
	return lazily(func() (file, error) {
		data, err := fs.ReadFile(files, name)
		return newFile(kind, data), err
	})
}

func sprite(name string) http.Handler {
	return lazily(func() (file, error) {
		atlas, err := assets.Sprites()
		if err != nil {
			return file{}, err
		}
		sprite := atlas.Sprites[name]
		picture, err := assets.DecodePage(atlas.Pages[sprite.Page])
		if err != nil {
			return file{}, err
		}
		// Every kind that a PNG decodes to can be cut, and a cut keeps the small palette.
		part := picture.(interface {
			SubImage(image.Rectangle) image.Image
		}).SubImage(sprite.Frames[0].Rect)
		var encoded bytes.Buffer
		err = png.Encode(&encoded, part)
		return newFile(pictureType, encoded.Bytes()), err
	})
}

// noGame is all that a guest is told. The host is told why, which may name its folders.
const noGame = "This host cannot serve the game to browsers. Its own screen or log says why. The desktop game can still join it."

func (s *Site) whenReady(part func(*build) http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch game := s.builder.now(); {
		case game.Ready:
			part(game).ServeHTTP(w, r)
		case game.Err != nil:
			http.Error(w, noGame, http.StatusNotFound)
		default:
			w.Header().Set("Retry-After", "5")
			http.Error(w, "The host is still building the game for browsers.", http.StatusServiceUnavailable)
		}
	}
}

// artOf returns the pictures of the shipped themes that match a pattern.
func artOf(themes string) []string {
	names, _ := fs.Glob(tilesets.Files, path.Join(themes, "*.png")) // a bad pattern is the name of no theme
	return names
}

// description is /status.json, from which the page learns what there is to load and to join.
type description struct {
	// Built is the share of the game that the host has built, and Problem is why it never will.
	Built   float64 `json:"built"`
	Problem string  `json:"problem,omitempty"`
	// Size is that of the program, unpacked. It is 0 until the program is there.
	Size  int               `json:"size"`
	Rooms []roomDescription `json:"rooms"`
	// Pictures names those of every shipped theme.
	Pictures []string `json:"pictures"`
}

type roomDescription struct {
	Name    string `json:"name"`
	Level   string `json:"level"`
	Mode    string `json:"mode"`
	Players int    `json:"players"`
	Seats   int    `json:"seats"`
	Locked  bool   `json:"locked"`
	Socket  string `json:"socket"`
	// Art is the size of each picture of the level's theme, if that is a shipped one.
	Art map[string]int64 `json:"art"`
}

func (s *Site) describe(w http.ResponseWriter, _ *http.Request) {
	game := s.builder.now()
	all := description{Built: game.Progress, Pictures: artOf("*")}
	if game.Err != nil {
		all.Problem = noGame
	} else if game.Ready {
		all.Size = game.size
	}
	for i, room := range s.rooms {
		var now server.Status
		room.Do(func(running *server.Server) { now = running.Status() })
		art := map[string]int64{}
		for _, name := range artOf(now.Theme) {
			if info, err := fs.Stat(tilesets.Files, name); err == nil {
				art[name] = info.Size()
			}
		}
		all.Rooms = append(all.Rooms, roomDescription{
			Name: now.Name, Level: now.Level, Mode: words.Capital(now.Mode.String()), Players: now.People, Seats: now.Seats,
			Locked: now.Password, Socket: "socket/" + strconv.Itoa(i+1), Art: art,
		})
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	_ = json.NewEncoder(w).Encode(all) // the asker has gone
}
