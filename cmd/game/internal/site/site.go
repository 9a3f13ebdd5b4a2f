//go:build !js

package site

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"time"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/server"
)

const (
	// patience bounds the wait for a request's headers, and for a room to answer.
	patience = 5 * time.Second
	// writePatience bounds the wait for a browser to take a response, or the next piece of a file.
	writePatience = 2 * time.Minute
)

// Site is the pages of some rooms, being served. Any goroutine may use it.
type Site struct {
	// Address is where it listens, and Links are what others can open, the likeliest first.
	Address netip.AddrPort
	Links   []string
	// QR holds the first link, unless only this machine can open that.
	QR QR

	rooms   []*match.Room
	builder *builder
	web     *http.Server
	stop    context.CancelFunc
}

func (s *Site) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", http.TimeoutHandler(health(s.rooms), patience, "a match has stalled\n"))
	mux.Handle("GET /metrics", metrics(s.rooms))
	mux.HandleFunc("GET /status.json", s.describe)
	for i, room := range s.rooms {
		mux.Handle("GET /socket/"+strconv.Itoa(i+1), room.Browsers)
	}
	s.routePage(mux)
	return mux
}

// Open starts to serve at a TCP address, and to build the browsers' game if this program does not hold it.
func Open(address string, rooms []*match.Room, log *slog.Logger) (*Site, error) {
	return open(address, rooms, log, usualSource())
}

func open(address string, rooms []*match.Room, log *slog.Logger, from source) (*Site, error) {
	listener, err := net.Listen("tcp", address)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		err = failed.Err // without the address a second time
	}
	if err != nil {
		return nil, fmt.Errorf("cannot serve HTTP on %q: %w", address, err)
	}
	ctx, stop := context.WithCancel(context.Background())
	s := &Site{Address: listener.Addr().(*net.TCPAddr).AddrPort(), rooms: rooms, builder: startBuilder(ctx, from), stop: stop}
	for _, at := range discovery.Reachable(s.Address) {
		s.Links = append(s.Links, "http://"+at.String())
	}
	if !discovery.Reachable(s.Address)[0].Addr().IsLoopback() {
		s.QR = newQR(s.Links[0])
	}
	s.web = &http.Server{
		Handler: s.routes(), BaseContext: func(net.Listener) context.Context { return ctx },
		ReadHeaderTimeout: patience, WriteTimeout: writePatience, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := s.web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("HTTP has stopped", "error", err)
		}
	}()
	return s, nil
}

// Status returns whether there is a game for browsers yet.
func (s *Site) Status() Status { return s.builder.now().Status }

// Close stops serving and building. It cuts the browsers off, so close the rooms first if they are to say goodbye.
func (s *Site) Close() {
	s.stop()
	s.web.Close()
	<-s.builder.ended
}

// health answers once every room has, so that one that hangs shows.
func health(rooms []*match.Room) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		running := false
		for _, room := range rooms {
			room.Do(func(s *server.Server) { running = running || !s.Done() })
		}
		if !running {
			http.Error(w, "stopped", http.StatusServiceUnavailable)
			return
		}
		_, _ = io.WriteString(w, "ok\n") // the asker has gone
	}
}
