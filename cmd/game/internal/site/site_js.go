package site

import (
	"errors"
	"log/slog"

	"github.com/badsector-game/badsector/cmd/internal/match"
)

// Site is never open in a browser. This keeps the HTTP server and Prometheus out of the download.
type Site struct {
	Links []string
	QR    QR
}

// Open fails.
func Open(string, []*match.Room, *slog.Logger) (*Site, error) {
	return nil, errors.New("a browser cannot serve HTTP")
}

// Status says nothing.
func (*Site) Status() Status { return Status{} }

// Close does nothing.
func (*Site) Close() {}
