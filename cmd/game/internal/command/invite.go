//go:build !js

package command

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/match"
)

// followInvites tells of the rooms' invite codes and of what the router says, whenever either changes, if the flags ask for them.
func (r *run) followInvites(flags *serverFlags, rooms ...*match.Room) (stop func()) {
	if !flags.Internet && flags.Invite == "" {
		return func() {}
	}
	var following sync.WaitGroup
	quit := make(chan struct{})
	following.Go(func() {
		for told := ""; ; {
			if codes, news, problem := invites(rooms); codes != "" && news+fmt.Sprint(problem) != told {
				told = news + fmt.Sprint(problem)
				if flags.Invite != "" {
					if err := datafile.Save(flags.Invite, []byte(codes)); err != nil {
						r.warn(err)
					}
				}
				if problem != nil {
					r.Tell(fmt.Errorf("friends elsewhere cannot join: %w", problem))
				}
				fmt.Fprint(r.Stdout, news)
			}
			select {
			case <-quit:
				return
			case <-time.After(200 * time.Millisecond):
			}
		}
	})
	return func() {
		close(quit)
		following.Wait()
	}
}

// invites returns a line for each room, and what to print of them. There are none while the router is being asked.
func invites(rooms []*match.Room) (codes, news string, problem error) {
	var lines, printed strings.Builder
	for _, room := range rooms {
		switch status, on := room.Reach.Forwarding(); {
		case on && status.Asking():
			return "", "", nil
		case status.Err != nil:
			problem = status.Err
		case on:
			fmt.Fprintf(&printed, "The internet reaches this match at %s\n", status.Outside)
		}
		code := room.Reach.Invite()
		fmt.Fprintln(&lines, code)
		fmt.Fprintln(&printed, "Invite code:", code)
	}
	return lines.String(), printed.String(), problem
}
