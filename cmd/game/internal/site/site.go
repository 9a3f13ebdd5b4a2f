//go:build !js

// Package site is a server's HTTP side. All its pages are in routes.
package site

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/net/server"
)

// patience bounds the wait for a request's headers, and for a room to answer.
const patience = 5 * time.Second

func routes(rooms []*match.Room) *http.ServeMux {
	mux := http.NewServeMux()
	mux.Handle("GET /healthz", http.TimeoutHandler(health(rooms), patience, "a match has stalled\n"))
	mux.Handle("GET /metrics", metrics(rooms))
	return mux
}

// Open serves the pages of some rooms at a TCP address, until stop is called. It returns the address that it got.
func Open(address string, rooms []*match.Room, log *slog.Logger) (at string, stop func(), err error) {
	listener, err := net.Listen("tcp", address)
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		err = failed.Err // without the address a second time
	}
	if err != nil {
		return "", nil, fmt.Errorf("cannot serve HTTP on %q: %w", address, err)
	}
	web := &http.Server{
		Handler: routes(rooms), ReadHeaderTimeout: patience, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	go func() {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error("HTTP has stopped", "error", err)
		}
	}()
	return listener.Addr().String(), func() { web.Close() }, nil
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
