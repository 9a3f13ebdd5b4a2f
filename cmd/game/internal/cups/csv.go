package cups

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"time"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// CSV returns a cup's standings as a spreadsheet takes them. A round that a driver missed is empty.
func CSV(c *protocol.Cup) []byte {
	rows := [][]string{{"place", "name", "points"}}
	for i, r := range c.Rounds[:c.Played] {
		rows[0] = append(rows[0], fmt.Sprintf("round %d: %s, %v", i+1, r.Level, r.Mode))
	}
	for i, line := range c.Standings {
		row := []string{strconv.Itoa(scene.Place(c.Standings, i)), asText(line.Name), strconv.Itoa(line.Total())}
		for _, points := range line.Points {
			if row = append(row, ""); points != scene.Missed {
				row[len(row)-1] = strconv.Itoa(points)
			}
		}
		rows = append(rows, row)
	}
	out := bytes.NewBufferString("\ufeff") // or Excel would take it for the system's own code page
	_ = csv.NewWriter(out).WriteAll(rows)  // a buffer takes anything
	return out.Bytes()
}

// formula finds where a spreadsheet would start one: at the beginning, or after a semicolon, where much of Europe splits its cells.
var formula = regexp.MustCompile(`(^|;)([\s"]*[=+\-@＝＋－＠])`)

// asText puts an apostrophe there.
func asText(name string) string { return formula.ReplaceAllString(name, "$1'$2") }

// CSVName returns what to call the file of a cup's standings.
func CSVName(c *protocol.Cup, when time.Time) string {
	return levels.FileName(c.Name) + when.Format("-2006-01-02-150405") + ".csv"
}
