package snapshot

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite the table of fields in README.md")

const (
	documentPath = "README.md"
	fieldsHead   = "| entity | slots | part | fields, in order |\n| --- | --: | --- | --- |\n"
)

// documentedFields returns the document's table of fields, and the text on either side.
func documentedFields(t *testing.T) (before, rows, after string) {
	page, err := os.ReadFile(documentPath)
	require.NoError(t, err)
	before, after, found := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), fieldsHead)
	require.True(t, found)
	for line := range strings.Lines(after) {
		if !strings.HasPrefix(line, "|") {
			break
		}
		rows += line
	}
	return before + fieldsHead, rows, after[len(rows):]
}

func (fields schema[E]) describe(marked bool) string {
	var all []string
	for _, f := range fields {
		text := fmt.Sprintf("`%s` %d…%d", f.Name, f.Min, f.Max)
		if marked {
			text += [...]string{moment: " *moment*", coordinate: " *coordinate*", count: " *count*"}[f.form]
		}
		if f.Wraps {
			text += " *angle*"
		}
		all = append(all, text)
	}
	return strings.Join(all, ", ")
}

func (t *table) describe() string {
	return fmt.Sprintf("| %s | %d | %v | %s |\n", t.Entity, t.Size, partOf[t.Group], t.schema.describe(true))
}

func TestTheDocumentListsEveryField(t *testing.T) {
	want := "| car | | | " + carSchema.describe(false) + " |\n| event | | | " + eventSchema.describe(true) + " |\n"
	for _, table := range tables {
		want += table.describe()
	}
	before, rows, after := documentedFields(t)
	if *update {
		require.NoError(t, os.WriteFile(documentPath, []byte(before+want+after), 0o600))
		return
	}
	require.Equal(t, want, rows, "run go test ./net/snapshot -run ListsEveryField -update")
	require.Contains(t, before, fmt.Sprintf("`range(0, %d)`", recordCount-1))
	require.LessOrEqual(t, recordCount, maxRecords)
}
