package match

import (
	"slices"

	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/migration"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/transport"
)

// migration returns what lets a guest outlive its host. If its turn comes, it serves on the socket that the other guests know it by.
func (m Machine) migration(match *Match, socket *transport.UDP, party Party) *client.Heir {
	probe := &migration.Probe{}
	match.closers = append(match.closers, probe.Close)
	return &client.Heir{Vacant: probe.Vacant, TakeOver: func(from *migration.Estate, link transport.Link) (transport.Link, error) {
		config, next, err := server.Inherit(from)
		if err != nil {
			return nil, err
		}
		config.Name, config.Log, config.Attended = party.matchName(), m.Log, !party.Headless && config.Matches == 0
		config.Transport.Version, config.Transport.Identity = Version(), m.Identity
		serving := *socket
		serving.Link = link
		serverEnd, clientEnd := transport.Pipe()
		room, err := m.openRoom(Plan{}, config, &serving, serverEnd)
		if err != nil {
			return nil, err
		}
		match.room.Store(room)
		// Opening levels takes longer than the players should wait.
		go room.continueRotation(from.Level, next)
		return clientEnd, nil
	}}
}

// continueRotation plays on with those stages of the old host's rotation that this machine has.
func (r *Room) continueRotation(played *levels.Level, next []protocol.Option) {
	shipped, _ := levels.Shipped() // if they cannot be listed, the one level is played again
	opened := map[string]*levels.Level{played.Name: played}
	var rotation []server.Stage
	for _, stage := range next {
		if i := slices.IndexFunc(shipped, func(l levels.Summary) bool { return l.Name == stage.Level }); i >= 0 && opened[stage.Level] == nil {
			opened[stage.Level], _ = levels.Open(shipped[i].ID)
		}
		if level := opened[stage.Level]; level != nil && level.Supports(stage.Mode) == nil {
			rotation = append(rotation, server.Stage{Level: level, Mode: stage.Mode})
		}
	}
	r.Do(func(s *server.Server) { _ = s.SetRotation(rotation, false) }) // it refuses only an empty one
}

// OutlivesHost reports whether the match would go on if this machine, which hosts it, left now.
func (m *Match) OutlivesHost() (yes bool) {
	if room := m.Room(); room != nil {
		room.Do(func(s *server.Server) { yes = s.HasHeir() })
	}
	return yes
}
