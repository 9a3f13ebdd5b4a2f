//go:build !js

package command

import (
	"github.com/alecthomas/kong"

	"github.com/badsector-game/badsector/cmd/game/internal/dedicated"
)

// configure fills in the flags that the command line left out from the --config file, if there is one.
func configure(line *kong.Context, m *matchFlags, s *serverFlags, password, ownerPassword, bans *string) error {
	if s.Config == "" {
		return nil
	}
	file, rotation, err := dedicated.LoadConfig(s.Config, m.Mode)
	if err != nil {
		return err
	}
	given := flagsGiven(line)
	fill(given["server-name"], &s.ServerName, file.Name)
	fill(given["listen"], &s.Listen, file.Listen)
	fill(given["password"], password, file.Password)
	fill(given["owner-password"], ownerPassword, file.OwnerPassword)
	fill(given["cup"] || given["level"] || given["mode"], &m.Cup, file.Cup)
	fill(given["bots"] || given["fill"], &m.Fill, &file.Fill)
	fill(given["resume"] || m.Cup == "", &m.Resume, file.Resume)
	fill(given["http"], &s.HTTP, file.HTTP)
	fill(given["internet"], &s.Internet, file.Internet)
	fill(given["invite"], &s.Invite, file.Invite)
	fill(given["rooms"], &s.Rooms, file.Rooms)
	fill(given["netcode"], &s.Netcode, file.Netcode)
	fill(given["snapshot-rate"], &s.SnapshotRate, file.SnapshotRate)
	fill(given["bans"], bans, file.Bans)
	fill(given["rules"], &m.Rules, file.Rules)
	fill(given["stakes"], &m.Stakes, file.Stakes)
	fill(given["skill"], &m.Skill, file.Skill)
	fill(given["bots"] || given["fill"], &m.Bots, &file.Bots)
	fill(given["max-cars"], &m.MaxCars, &file.MaxCars)
	fill(given["time-limit"], &m.TimeLimit, &file.TimeLimit)
	fill(given["score-limit"], &m.ScoreLimit, &file.ScoreLimit)
	fill(given["level"], &m.rotation, &rotation)
	return nil
}

// flagsGiven returns the names of the flags on the command line.
func flagsGiven(line *kong.Context) map[string]bool {
	given := map[string]bool{}
	for _, part := range line.Path {
		if part.Flag != nil {
			given[part.Flag.Name] = true
		}
	}
	return given
}

func fill[T any](given bool, flag, fromFile *T) {
	if !given && fromFile != nil {
		*flag = *fromFile
	}
}
