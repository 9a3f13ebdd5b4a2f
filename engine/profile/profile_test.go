package profile

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// memory is a Storage such as a browser would have.
type memory map[string]string

func (m memory) Path(name string) string              { return name }
func (m memory) Write(name string, data []byte) error { m[name] = string(data); return nil }

func (m memory) Read(name string) ([]byte, error) {
	if text, ok := m[name]; ok {
		return []byte(text), nil
	}
	return nil, fs.ErrNotExist
}

func anyBindings(Bindings, datafile.Place) error { return nil }

var sample = Settings{
	Name: "Zoë", Colour: 5, Car: rules.Van, FullScreen: true, Quality: Low, InterfaceSize: 1.2, PointToDrive: true,
	Address: "garage:28070", Volume: Volume{Master: 0.5, Effects: 0.7},
	Match:    Match{Level: "harbour", Rules: "instagib", Mode: levels.CaptureTheFlag, Bots: 11, Skill: bot.Hard, Minutes: 10},
	Bindings: Bindings{"keyboard": {"boost": {"E", ""}}},
}

func TestVersion1OpensWhole(t *testing.T) {
	s, err := LoadSettings(Folder("testdata/v1"), anyBindings)
	require.NoError(t, err)
	assert.Equal(t, sample, s)

	key, err := Identity(Folder("testdata/v1"))
	require.NoError(t, err)
	for i, b := range key {
		assert.EqualValues(t, i, b)
	}
}

func TestVersion2OpensWhole(t *testing.T) {
	s, err := LoadSettings(Folder("testdata/v2"), anyBindings)
	require.NoError(t, err)
	want := sample
	want.Car, want.Match.Mode, want.Bindings = rules.Interceptor, levels.Waves, Bindings{"keyboard": {"recover": {"Q", ""}}}
	assert.Equal(t, want, s)
}

func TestANewProfileKeepsWhatItIsGiven(t *testing.T) {
	t.Setenv("BADSECTOR_HOME", filepath.Join(t.TempDir(), "mes jeux", "été"))
	home, err := Home()
	require.NoError(t, err)
	s, err := LoadSettings(home, anyBindings)
	require.NoError(t, err)
	assert.Equal(t, Defaults(), s)

	require.NoError(t, SaveSettings(home, sample, anyBindings))
	s, err = LoadSettings(home, anyBindings)
	require.NoError(t, err)
	assert.Equal(t, sample, s)

	first, err := Identity(home)
	require.NoError(t, err)
	again, err := Identity(home)
	require.NoError(t, err)
	assert.Equal(t, first, again)
	other, err := Identity(memory{})
	require.NoError(t, err)
	assert.NotEqual(t, first, other)
}

func TestBrokenSettingsAreReportedAndKept(t *testing.T) {
	for text, want := range map[string]string{
		"name = 'a'\ncolor = 2":                    `settings.toml:2: unknown key "color"`,
		"\n[volume]\nmusic = 11":                   "settings.toml:3: volume.music must be from 0 to 1, not 11",
		"interface_size = nan":                     "settings.toml:1: ",
		"car = 'tank'":                             `settings.toml:1: `,
		"name = '" + strings.Repeat("é", 25) + "'": "at most 24 characters",
		"version = 3":                              "newer",
		"name = ":                                  "settings.toml:1: ",
	} {
		storage := memory{settingsFile: text}
		s, err := LoadSettings(storage, anyBindings)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, Defaults(), s)
		assert.Error(t, SaveSettings(storage, s, anyBindings))
		assert.Equal(t, text, storage[settingsFile])
	}
}

func TestABrokenIdentityIsReportedAndKept(t *testing.T) {
	storage := memory{identityFile: "\nkey = 'abcd'"}
	key, err := Identity(storage)
	require.ErrorContains(t, err, "identity.toml:2: key must be 64 hexadecimal digits")
	assert.NotZero(t, key)
	assert.Equal(t, "\nkey = 'abcd'", storage[identityFile])
}

func FuzzSettings(f *testing.F) {
	seed, err := os.ReadFile("testdata/v1/settings.toml")
	require.NoError(f, err)
	f.Add(string(seed))
	f.Fuzz(func(t *testing.T, text string) {
		storage := memory{settingsFile: text}
		s, err := LoadSettings(storage, anyBindings)
		if err != nil {
			return
		}
		require.NoError(t, SaveSettings(storage, s, anyBindings))
		again, err := LoadSettings(storage, anyBindings)
		require.NoError(t, err)
		s.Bindings, again.Bindings = nil, nil // an empty table and none are the same
		require.Equal(t, s, again)
	})
}

func TestVersion2KeepsFriendsServersAndTips(t *testing.T) {
	s, err := LoadSettings(Folder("testdata/v2/later"), anyBindings)
	require.NoError(t, err)
	want := Defaults()
	want.Name, want.FreePointer, want.Explained = "Zoë", true, []string{"deathmatch", "repair"}
	want.Friends, want.Servers = []Friend{{"Bo", 3, rules.Van}}, []Server{{"Hal's match", "garage:28070"}}
	assert.Equal(t, want, s)

	for _, name := range []string{"a", "b", "c", "a", "d"} {
		s.Remember(Server{name, name})
	}
	assert.Equal(t, []Server{{"d", "d"}, {"a", "a"}, {"c", "c"}, {"b", "b"}}, s.Servers)
}
