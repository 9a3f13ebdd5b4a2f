package dedicated

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"slices"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

const bansVersion = 1

// loadBans reads a file of bans. No file means none.
func loadBans(path string) ([]server.Ban, error) {
	if path == "" {
		return nil, nil
	}
	data, err := datafile.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return parseBans(path, data)
}

func parseBans(name string, data []byte) ([]server.Ban, error) {
	var stored struct {
		Ban []struct{ Name, Key, Address string }
	}
	file, err := datafile.Decode(name, data, bansVersion, &stored)
	if err != nil {
		return nil, err
	}
	if len(stored.Ban) > server.MaxBans {
		return nil, file.Key("ban").Errorf("a server keeps at most %d bans, and here are %d", server.MaxBans, len(stored.Ban))
	}
	bans := make([]server.Ban, len(stored.Ban))
	for i, entry := range stored.Ban {
		ban, at := &bans[i], file.Key("ban").Index(i)
		key, err := hex.DecodeString(entry.Key)
		switch {
		case entry.Key == "" && entry.Address == "":
			return nil, at.Errorf("a ban needs a key or an address")
		case err != nil || entry.Key != "" && len(key) != len(ban.Key):
			return nil, at.Key("key").Errorf("key must be %d hexadecimal digits", 2*len(ban.Key))
		}
		if entry.Address != "" {
			if ban.Address, err = netip.ParseAddr(entry.Address); err != nil {
				return nil, at.Key("address").Errorf("%q is not an IP address such as 192.168.1.20", entry.Address)
			}
		}
		copy(ban.Key[:], key)
		ban.Name, ban.Address = protocol.CleanName(entry.Name), ban.Address.Unmap()
	}
	return bans, nil
}

func formatBans(bans []server.Ban) []byte {
	text := fmt.Appendf(nil, "# Whoever has one of these keys or addresses is kept out.\nversion = %d\n", bansVersion)
	for _, ban := range bans {
		text = fmt.Appendf(text, "\n[[ban]]\nname = %s\nkey = \"%x\"\n", datafile.Quote(ban.Name), ban.Key[:])
		if ban.Address.IsValid() {
			text = fmt.Appendf(text, "address = %s\n", datafile.Quote(ban.Address.String()))
		}
	}
	return text
}

// changeBans makes a change in one room, and then shares that room's bans.
func (s *Server) changeBans(in *match.Room, change func(*server.Server) error) (err error) {
	if in.Do(func(running *server.Server) { err = change(running) }); err != nil {
		return err
	}
	if err := s.shareBans(in); err != nil {
		return fmt.Errorf("done, but only until the server stops: %w", err)
	}
	return nil
}

// takeOwnersBans does for a change that was made inside the game what the console does for its own.
func (s *Server) takeOwnersBans(room int) {
	s.changingBans.Lock()
	rooms := s.Rooms
	s.changingBans.Unlock()
	if room >= len(rooms) {
		return // the server failed to start
	}
	if err := s.shareBans(rooms[room]); err != nil {
		s.log.Error("the owner's change to the bans lasts only until the server stops", "error", err)
	}
}

// shareBans merges one room's bans with the file's, and gives them to every room. A ban by vote stays in its room.
func (s *Server) shareBans(from *match.Room) (err error) {
	s.changingBans.Lock()
	defer s.changingBans.Unlock()
	var bans []server.Ban
	from.Do(func(running *server.Server) { bans = running.Status().Bans })
	bans = slices.DeleteFunc(bans, func(b server.Ban) bool { return b.ByVote })
	if s.bans.path == "" {
		err = errors.New("there is no file for bans")
	} else {
		bans, err = s.bans.sync(bans)
	}
	for _, room := range s.Rooms {
		room.Do(func(running *server.Server) {
			voted := slices.DeleteFunc(running.Status().Bans, func(b server.Ban) bool { return !b.ByVote })
			running.SetBans(slices.Concat(bans, voted))
		})
	}
	return err
}
