package tiled

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/levels/tiled/internal/tmx"
)

// notes lists what an import could not carry over: a line for each kind of loss, naming what it hit.
type notes struct {
	kinds    []string
	subjects map[string][]string
	seen     map[[2]string]bool
}

func (n *notes) add(kind, subject string) {
	if n.seen == nil {
		n.subjects, n.seen = map[string][]string{}, map[[2]string]bool{}
	}
	if n.subjects[kind] == nil {
		n.kinds = append(n.kinds, kind)
	}
	if !n.seen[[2]string{kind, subject}] {
		n.seen[[2]string{kind, subject}], n.subjects[kind] = true, append(n.subjects[kind], subject)
	}
}

// unused notes the properties other than the known ones.
func (n *notes) unused(properties tmx.Properties, known ...string) {
	for _, name := range slices.Sorted(maps.Keys(properties)) {
		if !slices.Contains(known, strings.ToLower(name)) {
			n.add("custom properties that mean nothing to the game are left out", quote(name))
		}
	}
}

func (n *notes) lines() (lines []string) {
	const mostNamed = 12
	for _, kind := range n.kinds {
		subjects := n.subjects[kind]
		if more := len(subjects) - mostNamed; more > 0 {
			subjects = append(subjects[:mostNamed:mostNamed], fmt.Sprintf("and %d more", more))
		}
		lines = append(lines, kind+": "+strings.Join(subjects, ", "))
	}
	return lines
}

func quote(name string) string { return fmt.Sprintf("%.64q", name) }

func describe(o *tmx.Object) string {
	if name := o.Name; name != "" {
		return quote(name)
	}
	return fmt.Sprintf("object %d", o.ID)
}
