// Package dedicated is a server that nobody plays at: its rooms, its console, and the bans that it keeps.
package dedicated

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"github.com/badsector-game/badsector/cmd/game/internal/cups"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/replay"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/transport"
)

// MaxRooms bounds the matches of one process.
const MaxRooms = 64

// Options say what a server plays.
type Options struct {
	Plan    match.Plan
	Hosting match.Hosting
	// Identity, unless zero, is the key of every room, so that its invite codes outlast a restart.
	Identity transport.PrivateKey
	// Rooms is how many matches run side by side, on consecutive ports.
	Rooms int
	// BansFile is where bans are kept. Without one, they end with the process.
	BansFile string
	// Replays, if not nil, gets every room's matches. Plan.Record gets only the first room's.
	Replays *replay.Library
	Log     *slog.Logger
	// Cup, if not nil, returns the one that a room is to play, or nil. Progress is kept in Home, and the first room's Standings in that file.
	Cup       func(room int) (*server.Cup, error)
	Home      profile.Folder
	Standings string
}

// Server is the rooms of one process.
type Server struct {
	Rooms []*match.Room

	log  *slog.Logger
	bans banFile
	// changingBans is held for each change, which may come from the console or from any room's owner.
	changingBans sync.Mutex
	cups         []*cups.Keeper
	savingBans   sync.WaitGroup
}

// Start opens every room, or none.
func Start(o Options) (*Server, error) {
	bans, err := loadBans(o.BansFile)
	if err != nil {
		return nil, err
	}
	rotation, err := o.Plan.Stages()
	if err != nil {
		return nil, err
	}
	s := &Server{log: o.Log, bans: banFile{o.BansFile, bans}}
	// No owner's ban is shared until every room is there to get it.
	s.changingBans.Lock()
	defer s.changingBans.Unlock()
	for i := range o.Rooms {
		machine, plan, hosting := match.Machine{Log: o.Log, Replays: o.Replays, Identity: o.Identity}, o.Plan, o.Hosting
		// Each room starts a stage further on, so that players have a choice.
		first := i % len(rotation)
		plan.Rotation = slices.Concat(rotation[first:], rotation[:first])
		keeper := &cups.Keeper{Home: o.Home, Room: i, CSV: o.Standings, Report: func(err error) { o.Log.Error("cup", "error", err) }}
		if i > 0 {
			plan.Record, keeper.CSV = "", ""
		}
		s.cups, machine.OnCup = append(s.cups, keeper), keeper.Keep
		hosting.OnBans = func() { s.savingBans.Go(func() { s.takeOwnersBans(i) }) }
		if o.Rooms > 1 {
			machine.Log, hosting.Name = o.Log.With("room", i+1), fmt.Sprint(hosting.Name, " ", i+1)
		}
		var room *match.Room
		if hosting.Listen, err = s.nextAddress(hosting.Listen); err == nil && o.Cup != nil {
			plan.Cup, err = o.Cup(i)
		}
		if err == nil {
			room, err = machine.Open(plan, hosting)
		}
		if err != nil {
			s.close()
			return nil, err
		}
		room.Do(func(running *server.Server) { running.SetBans(bans) })
		s.Rooms = append(s.Rooms, room)
	}
	return s, nil
}

// nextAddress returns where the next room listens: on the port after the last one's, unless any port will do.
func (s *Server) nextAddress(listen string) (string, error) {
	if len(s.Rooms) == 0 || strings.HasSuffix(listen, ":0") {
		return listen, nil
	}
	last := s.Rooms[len(s.Rooms)-1].Address
	if last.Port() == math.MaxUint16 {
		return "", fmt.Errorf("each room needs a port, and there is none after %d", last.Port())
	}
	return netip.AddrPortFrom(last.Addr(), last.Port()+1).String(), nil
}

// Report is the first room's report. With several rooms, it lists them all too.
type Report struct {
	server.Report
	Rooms []server.Report `json:"rooms,omitempty"`
}

// Wait lets the rooms run until ctx ends or they have all played their matches, and closes them.
func (s *Server) Wait(ctx context.Context) Report {
	for _, room := range s.Rooms {
		select {
		case <-room.Finished():
		case <-ctx.Done():
		}
	}
	s.close()
	s.savingBans.Wait()
	s.log.Info("stopped", "why", cmp.Or(context.Cause(ctx), client.ErrFinished))

	var all []server.Report
	for _, room := range s.Rooms {
		room.Do(func(running *server.Server) { all = append(all, running.Report()) })
	}
	if len(all) == 1 {
		return Report{Report: all[0]}
	}
	return Report{all[0], all}
}

// close ends the rooms together, since each may wait a while for its recording to reach the disk.
func (s *Server) close() {
	var closing sync.WaitGroup
	for _, room := range s.Rooms {
		closing.Go(room.Close)
	}
	closing.Wait()
	for _, keeper := range s.cups {
		keeper.Close()
	}
}
