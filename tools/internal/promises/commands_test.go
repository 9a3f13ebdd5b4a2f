//go:build unix

package promises

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// The parts of a --help.
var (
	commandEntry  = regexp.MustCompile(`(?m)^  ([a-z][\w-]*)`)
	argumentEntry = regexp.MustCompile(`(?m)^  (\[?<[\w-]+>(?: \.\.\.)?\]?)`)
	flagEntry     = regexp.MustCompile(`(?m)^ {2,6}(?:(-\w), )?(--[\w\[\]-]+=?)`)
)

// choices are wrong calls, to which a program answers with the words that it takes in the place of the "?".
var choices = []string{
	"game play --mode ?", "game play --car ?", "game play --skill ?", "game play --line ?", "game serve --netcode ?",
	"game play --headless --rules ?", "game play --headless --level ?",
	"bake ?", "drawlab ?", "netlab ?", "release ?",
}

var choiceList = regexp.MustCompile(`(?:choose from|must be one of) (.*?)(?: \(see | but got |\n)`)

func TestCommandsAndFlagsAreKept(t *testing.T) {
	t.Parallel()
	var lines []string
	for _, program := range programs(t) {
		lines = append(lines, grammar(t, program)...)
	}
	for _, call := range choices {
		answer, err := command(t, call).CombinedOutput()
		require.Error(t, err, call)
		list := choiceList.FindSubmatch(answer)
		require.NotNil(t, list, "%s: %s", call, answer)
		for word := range strings.SplitSeq(string(list[1]), ",") {
			lines = append(lines, strings.Replace(call, "?", strings.Trim(word, `" `), 1))
		}
	}
	checkKept(t, "commands.txt", lines)
}

// grammar returns a line for a command, for each of its arguments and flags, and for those of its own commands.
// A flag that takes a value ends in "=".
func grammar(t *testing.T, name string) []string {
	help, commands, _ := strings.Cut(string(output(t, name+" --help")), "\nCommands:\n")
	lines, arguments := []string{name}, name
	for _, argument := range argumentEntry.FindAllStringSubmatch(help, -1) {
		arguments += " " + argument[1]
		lines = append(lines, arguments)
		if once, repeats := strings.CutSuffix(arguments, " ..."); repeats {
			lines = append(lines, once)
		}
	}
	for _, flag := range flagEntry.FindAllStringSubmatch(help, -1) {
		if lines = append(lines, name+" "+flag[2]); flag[1] != "" {
			lines = append(lines, name+" "+flag[1])
		}
	}
	for _, command := range commandEntry.FindAllStringSubmatch(commands, -1) {
		lines = append(lines, grammar(t, name+" "+command[1])...)
	}
	return lines
}

// consoleEntry is a line of the console's help: a command, and its arguments in capitals.
var consoleEntry = regexp.MustCompile(`^[a-z-]+( [A-Z\[\]]+)*  `)

func TestConsoleCommandsAreKept(t *testing.T) {
	t.Parallel()
	s := serve(t, "")
	s.enter("help\nsay that is all")
	var lines []string
	for _, line := range s.linesUpTo("said:") {
		lines = append(lines, strings.TrimSpace(consoleEntry.FindString(line)))
	}
	checkKept(t, "console.txt", slices.DeleteFunc(lines, func(line string) bool { return line == "" }))
}
