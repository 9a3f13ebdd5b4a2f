//go:build !js

package command

import (
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/site"
	"github.com/badsector-game/badsector/cmd/internal/match"
)

// openSite serves HTTP for some rooms, and says how that goes. With no address there is no site.
func (r *run) openSite(address string, log *slog.Logger, rooms ...*match.Room) (opened *site.Site, stop func(), err error) {
	if address == "" {
		return nil, func() {}, nil
	}
	if opened, err = site.Open(orPort(address), rooms, log); err != nil {
		return nil, nil, err
	}
	fmt.Fprintf(r.Stdout, "HTTP on http://%s\n", opened.Address)
	quit, ended := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(ended)
		r.followBuild(opened, quit)
	}()
	return opened, func() {
		close(quit)
		<-ended
		opened.Close()
	}, nil
}

// followBuild prints each tenth of the build of the browsers' game, and then the link, or why there is none.
func (r *run) followBuild(opened *site.Site, quit <-chan struct{}) {
	for told := -1; ; {
		switch status := opened.Status(); {
		case status.Ready:
			fmt.Fprintf(r.Stdout, "Browsers can join at %s\n", strings.Join(opened.Links, " or "))
			fmt.Fprint(r.Stdout, opened.QR)
			return
		case status.Err != nil:
			r.Tell(fmt.Errorf("browsers cannot join: %w", status.Err))
			return
		case int(status.Progress*10) > told:
			told = int(status.Progress * 10)
			fmt.Fprintf(r.Stdout, "Building the game for browsers: %d%%\n", 10*told)
		}
		select {
		case <-quit:
			return
		case <-time.After(200 * time.Millisecond):
		}
	}
}
