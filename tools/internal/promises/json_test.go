//go:build unix

package promises

import (
	"bytes"
	"encoding/json"
	"go/ast"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tables are the keys of objects whose own keys are data, such as the names of cars.
var tables = []string{"art", "wins_by_car", "wins_by_skill", "kills_by_cause", "deaths_by_cause"}

// otherJSON are the packages whose JSON is a stored format or a packet, and so is kept by frozen samples or by a version.
var otherJSON = []string{"assets", "engine/replay", "engine/scene", "levels/tiled", "levels/tiled/internal/tmx"}

// unfairLevel has its shield beside the orange team.
const unfairLevel = `size = [80, 12]
markers = [
  { kind = "spawn", at = [6, 3] }, { kind = "flag", at = [3, 6], team = "orange" }, { kind = "pickup", at = [10, 3], item = "shield" },
  { kind = "spawn", at = [74, 3] }, { kind = "flag", at = [77, 6], team = "blue" },
]`

func TestJSONKeysAreKept(t *testing.T) {
	t.Parallel()
	var lines []string
	add := func(name string, text []byte) {
		require.True(t, json.Valid(text), "%s: %s", name, text)
		lines = append(lines, shape(t, name+" ", "", text)...)
	}
	folder := t.TempDir()
	report, replay := filepath.Join(folder, "report.json"), filepath.Join(folder, "match.replay")

	// The guest stays until it has surely moved, for the server's report omits what is zero.
	s := serve(t, "--bots 1 --report "+report+" --record "+replay)
	for stay, driven := 5*time.Second, 0.0; driven < 5; stay *= 2 {
		require.Less(t, stay, 2*time.Minute, "the guest never drove")
		guest := command(t, "game join --headless --report guest.json --duration "+stay.String()+" "+s.address)
		if guest.Run() != nil {
			continue // a busy machine may answer late
		}
		text := read(t, filepath.Join(guest.Dir, "guest.json"))
		var figures struct {
			Driven float64 `json:"tiles_driven"`
		}
		require.NoError(t, json.Unmarshal(text, &figures))
		driven = figures.Driven
		add("game join --report", text)
	}
	var found []byte
	for tries := 0; !bytes.Contains(found, []byte("{")); tries++ {
		require.Less(t, tries, 30, "a busy machine may answer late, but not never")
		found = output(t, "game list --json --ask "+s.address)
	}
	add("game list --json", found)
	add("/status.json", []byte(s.ask(http.MethodGet, "/status.json")))
	s.enter("quit")
	require.NoError(t, s.Wait())
	add("game serve --report", read(t, report))

	brisk, cup := filepath.Join(folder, "brisk.toml"), filepath.Join(folder, "cup.toml")
	require.NoError(t, os.WriteFile(brisk, []byte("[match]\ncountdown = 0\nresults = 0.1\nsudden_death = 0"), 0o600))
	require.NoError(t, os.WriteFile(cup, []byte("[[round]]\nlevel = 'mesa'\nrules = 'brisk.toml'\ntime_limit = '1s'"), 0o600))
	for name, more := range map[string]string{"serve": "--listen 127.0.0.1:0 --matches 1", "play": "--headless"} {
		output(t, "game "+name+" --fill 2 --cup "+cup+" --report "+report+" "+more)
		add("game "+name+" --report", read(t, report))
	}
	add("game replay --verify", output(t, "game replay --verify "+replay))
	add("game career --json", output(t, "game career --json"))
	add("game garage --json", output(t, "game garage --json"))
	add("editor playtest --json", output(t, "editor playtest crossfire --minutes 0.1 --json"))
	unfair := filepath.Join(folder, "unfair.toml")
	require.NoError(t, os.WriteFile(unfair, []byte(unfairLevel), 0o600))
	add("editor playtest --json", output(t, "editor playtest --mode flag --minutes 0.1 --json "+unfair))
	add("game levels --json", output(t, "game levels --json"))
	checkKept(t, "json.txt", lines)

	// A new output, or a key that is omitted when empty, shows in the source.
	for _, s := range sources(t) {
		inspect(s, func(field *ast.Field) {
			if field.Tag == nil || slices.Contains(otherJSON, s.path) {
				return
			}
			key, _, _ := strings.Cut(reflect.StructTag(strings.Trim(field.Tag.Value, "`")).Get("json"), ",")
			if key != "" && key != "-" {
				printed := slices.ContainsFunc(lines, regexp.MustCompile(`\.`+regexp.QuoteMeta(key)+`: `).MatchString)
				assert.True(t, printed, "%s has the key %q, so have this test make a program print it", s.path, key)
			}
		})
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return text
}

// shape returns a line for a JSON value and for every key inside it: the path as jq writes it, and the kind of value.
func shape(t *testing.T, output, path string, value json.RawMessage) (lines []string) {
	kind := "number"
	switch bytes.TrimSpace(value)[0] {
	case '"':
		kind = "string"
	case 't', 'f':
		kind = "boolean"
	case 'n':
		kind = "null"
	case '[':
		kind = "array"
		var elements []json.RawMessage
		require.NoError(t, json.Unmarshal(value, &elements))
		for _, element := range elements {
			lines = append(lines, shape(t, output, path+"[]", element)...)
		}
	case '{':
		kind = "object"
		var members map[string]json.RawMessage
		require.NoError(t, json.Unmarshal(value, &members))
		for key, member := range members {
			if !slices.Contains(tables, path[strings.LastIndexByte(path, '.')+1:]) {
				lines = append(lines, shape(t, output, path+"."+key, member)...)
			}
		}
	}
	return append(lines, output+"."+strings.TrimPrefix(path, ".")+": "+kind)
}
