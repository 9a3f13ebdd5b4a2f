//go:build !js

package dedicated

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/transport"
)

func TestTheFrozenFilesAreStillRead(t *testing.T) {
	config, stages, err := LoadConfig("testdata/server-v1.toml", nil)
	require.NoError(t, err)
	assert.Equal(t, Config{
		Name: new("The office"), Listen: new("127.0.0.1:0"), Password: new("sesame"), HTTP: new("127.0.0.1:0"),
		Rooms: new(2), SnapshotRate: new(20), Bans: new(filepath.Join("testdata", "bans-v1.toml")), Rules: new("instagib"),
		Bots: new(3), MaxCars: new(12), ScoreLimit: new(0), Skill: new(bot.Hard), TimeLimit: new(8 * time.Minute),
		Rotation: []Entry{{Level: "crossfire"}, {"downtown", new(levels.CaptureTheFlag)}},
	}, config)
	assert.Equal(t, levels.CaptureTheFlag, stages[1].Mode)

	second, _, err := LoadConfig("testdata/server-v2.toml", nil)
	require.NoError(t, err)
	assert.Equal(t, Config{Cup: new(filepath.Join("testdata", "friday.toml")), Resume: new(true), Fill: new(8), OwnerPassword: new("correct horse")}, second)

	bans, err := loadBans(*config.Bans)
	require.NoError(t, err)
	assert.Equal(t, "192.168.1.66", bans[0].Address.String())
	frozen, err := os.ReadFile(*config.Bans)
	require.NoError(t, err)
	assert.Equal(t, string(frozen), string(formatBans(bans)))
}

func TestAFaultInAFileIsToldWithItsLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "server.toml")
	for text, says := range map[string]string{
		"version = 3":                       "newer",
		"netcode = 'lock'":                  "snapshot, lockstep",
		"romos = 2":                         `"rooms"`,
		"rooms = 0":                         "rooms must be from 1 to 64, not 0",
		"bots = 5\nmax_cars = 4":            "bots must be from 0 to 4",
		"rules = 'instagbi'":                "instagib",
		"[[rotation]]\nmode = 'flag'":       "needs a level",
		"rotation = [{level = 'dowtown'}]":  `"downtown"`,
		"rotation = [{level = 'own.toml'}]": filepath.Join(filepath.Dir(path), "own.toml"),
		"rotation = [{level = 'crossfire', mode = 'race'}]": "race",
	} {
		require.NoError(t, os.WriteFile(path, []byte("\n"+text), 0o600))
		_, _, err := LoadConfig(path, nil)
		assert.ErrorContains(t, err, "server.toml:2:", text)
		assert.ErrorContains(t, err, says, text)
	}
	for text, says := range map[string]string{"name = 'x'": "needs a key or an address", "key = 'ab'": "64 hexadecimal", "address = 'x'": "not an IP address"} {
		_, err := parseBans("bans.toml", []byte("[[ban]]\n"+text))
		assert.ErrorContains(t, err, says)
	}
}

func FuzzFiles(f *testing.F) {
	for _, name := range []string{"server-v1.toml", "server-v2.toml", "bans-v1.toml"} {
		data, err := os.ReadFile(filepath.Join("testdata", name))
		require.NoError(f, err)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if config, _, err := parseConfig("server.toml", data); err == nil && config.Rooms != nil {
			require.Positive(t, *config.Rooms)
		}
		if bans, err := parseBans("bans.toml", data); err == nil {
			again, err := parseBans("bans.toml", formatBans(bans))
			require.NoError(t, err)
			require.Equal(t, bans, again)
		}
	})
}

func start(t *testing.T, bansFile string) *Server {
	t.Helper()
	s, err := Start(Options{
		Plan: match.Plan{Level: "crossfire"}, Hosting: match.Hosting{Name: "Test", Listen: "127.0.0.1:0"},
		Rooms: 2, BansFile: bansFile, Log: slog.New(slog.DiscardHandler),
	})
	require.NoError(t, err)
	t.Cleanup(s.close)
	return s
}

// join returns once a player is in a room or has been refused. The name is also their identity.
func join(t *testing.T, room *match.Room, name string) *match.Match {
	t.Helper()
	var machine match.Machine
	copy(machine.Identity[1:], name)
	joined, err := machine.Join(t.Context(), room.Address.String(), match.Party{Seats: []protocol.Seat{{Name: name}}})
	require.NoError(t, err)
	t.Cleanup(joined.Close)
	require.Eventually(t, func() bool { return joined.Status().Stage == client.Playing || joined.Outcome() != nil }, time.Minute, 5*time.Millisecond)
	return joined
}

func (s *Server) typed(lines string) string {
	var out strings.Builder
	s.Console(strings.NewReader(lines), &out, func() { out.WriteString("quitting") })
	return out.String()
}

func TestTheConsoleRunsTheRoomsAndItsBansLast(t *testing.T) {
	bansFile := filepath.Join(t.TempDir(), "bans.toml")
	s := start(t, bansFile)
	ann, mal := join(t, s.Rooms[0], "Ann Lee"), join(t, s.Rooms[1], "Mal")
	assert.Regexp(t, `(?s)^Test 1 on 127.*players 1 of 16.*#1 +Ann Lee +score 0.*Test 2 .*#1 +Mal`, s.typed("status"))

	assert.Equal(t, "playing downtown flag\n", s.typed("1 LEVEL downtown flag\r\n"))
	require.Eventually(t, func() bool { return ann.Report().Level == "downtown" }, time.Minute, 5*time.Millisecond)
	assert.Equal(t, "crossfire", mal.Report().Level)

	assert.Contains(t, s.typed("kick 1"), "2 rooms have a player")
	assert.Equal(t, "said: bye\nkicked ann lee\nbanned Mal\n", s.typed("say bye\nkick ann lee\n\nban Mal"))
	<-ann.Done()
	<-mal.Done()
	assert.ErrorIs(t, ann.Outcome(), transport.Kicked)
	assert.ErrorIs(t, mal.Outcome(), transport.Banned)
	assert.NoError(t, join(t, s.Rooms[0], "Ann Lee").Outcome())
	assert.ErrorIs(t, join(t, s.Rooms[0], "Mal").Outcome(), transport.Banned, "in another room")

	stopped, stop := context.WithCancel(t.Context())
	stop()
	assert.Len(t, s.Wait(stopped).Rooms, 2)
	s = start(t, bansFile)
	assert.ErrorIs(t, join(t, s.Rooms[1], "Mal").Outcome(), transport.Banned, "after a restart")
	assert.Contains(t, s.typed("status\nunban mal"), "banned: Mal")
	assert.NoError(t, join(t, s.Rooms[1], "Mal").Outcome())
	assert.NotContains(t, start(t, bansFile).typed("status"), "Mal")
}

func TestAPlayerWhoIsAmbiguousInOneRoomIsNotLookedForInAnother(t *testing.T) {
	s := start(t, filepath.Join(t.TempDir(), "bans.toml"))
	join(t, s.Rooms[0], "Ann")
	join(t, s.Rooms[0], "1")
	join(t, s.Rooms[1], "Bo")
	for _, command := range []string{"kick", "ban"} {
		assert.Equal(t, `error: in room 1, "1" could mean more than one player: give #1 for "Ann", or #2 for "1"`+"\n", s.typed(command+" 1"))
	}
	assert.Equal(t, "banned #2\n", s.typed("ban #2"))
}

func TestAWrongLineIsAnsweredAndTheConsoleGoesOn(t *testing.T) {
	s := start(t, "")
	for line, says := range map[string]string{
		"stauts": `"status"`, "kick": "usage: kick PLAYER", "quit now": "usage: quit", "3 status": "no room 3", "ban Zed": `"Zed"`,
		"level dowtown": `"downtown"`, "level crossfire race": "race", "unban Zed": "not banned",
		"say " + strings.Repeat("x", 201): "at most 200", strings.Repeat("x", 3*maxLine): fmt.Sprint(maxLine),
	} {
		answer := s.typed(line + "\nquit\n")
		assert.Regexp(t, "^error: [^\n]+\nquitting$", answer)
		assert.Contains(t, answer, says)
	}
}
