package site

import (
	"errors"
	"log/slog"

	"github.com/badsector-game/badsector/cmd/internal/match"
)

// Open fails. It keeps the HTTP server and Prometheus out of the browser's download.
func Open(string, []*match.Room, *slog.Logger) (at string, stop func(), err error) {
	return "", nil, errors.New("a browser cannot serve HTTP")
}
