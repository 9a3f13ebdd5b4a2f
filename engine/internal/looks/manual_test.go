package looks_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

var update = flag.Bool("update", false, "rewrite the lists in docs/playing.md")

const manual = "../../../docs/playing.md"

func TestTheManualListsWhatTheTablesHold(t *testing.T) {
	saved, err := os.ReadFile(manual)
	require.NoError(t, err)
	page := strings.ReplaceAll(string(saved), "\r\n", "\n")
	for heading, rows := range map[string]string{
		"| car | armour |": carRows(), "| move | car |": moveRows(), "| special | shots |": weaponRows(), "| mode | to win |": modeRows(t),
	} {
		found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(heading) + `.*\n.*\n((?:\|.*\n)*)`).FindStringSubmatchIndex(page)
		require.NotNil(t, found, "no table starts with %q", heading)
		if !*update {
			assert.Equal(t, rows, page[found[2]:found[3]], "run go test ./engine/internal/looks -update")
		}
		page = page[:found[2]] + rows + page[found[3]:]
	}
	if *update {
		require.NoError(t, datafile.Save(manual, []byte(page)))
	}
}

func carRows() (rows string) {
	for model := range rules.Model(rules.ModelCount) {
		car := rules.Standard().Car(model)
		rows += fmt.Sprintf("| `%v` | %d | %.1f | %.1f | %s |\n", model, car.Health, car.TopSpeed.Float(), car.Mass.Float(), model.Blurb())
	}
	return rows
}

func moveRows() (rows string) {
	for model := range rules.Model(rules.ModelCount) {
		kind := model.Move()
		row := looks.Moves[kind]
		rows += fmt.Sprintf("| %v | `%v` | %.3g s | %s | %s |\n", kind, model, rules.Standard().Move(kind).Recharge.Seconds(), row.About, row.Tell)
	}
	return rows
}

func weaponRows() (rows string) {
	for item := range levels.Item(levels.ItemCount) {
		if figures := rules.Standard().Special(item); item.IsSpecial() {
			rows += fmt.Sprintf("| `%v` | %d | %d | %s |\n", item, figures.Ammo, figures.Damage, looks.Items[item].About)
		}
	}
	return rows
}

func modeRows(t *testing.T) (rows string) {
	shipped, err := levels.Shipped()
	require.NoError(t, err)
	for mode := range levels.Mode(levels.ModeCount) {
		suiting := slices.DeleteFunc(slices.Clone(shipped), func(level levels.Summary) bool { return !slices.Contains(level.Modes, mode) })
		info, limits := mode.Info(), rules.Standard().Limits(mode)
		var ends []string
		if limits.ScoreLimit > 0 {
			ends = append(ends, fmt.Sprintf("%d %ss", limits.ScoreLimit, info.Point))
		}
		if limits.TimeLimit > 0 {
			ends = append(ends, fmt.Sprintf("%.0f minutes", limits.TimeLimit.Duration().Minutes()))
		}
		rows += fmt.Sprintf("| `%v` | %s | %s | %d |\n", mode, info.Goal, cmp.Or(strings.Join(ends, " or "), "none"), len(suiting))
	}
	return rows
}
