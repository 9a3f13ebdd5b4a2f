package dedicated

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/badsector-game/badsector/assets/datafile"
)

const maxLine = 4096

// Console executes the lines of in until that ends, which leaves the server running. The command quit calls quit.
func (s *Server) Console(in io.Reader, out io.Writer, quit func()) {
	lines := bufio.NewReaderSize(in, maxLine)
	for {
		line, err := readLine(lines)
		if err != nil && !errors.Is(err, errLongLine) {
			return
		}
		// The answer goes out in one piece, so that no line of the log lands inside it.
		var answer strings.Builder
		table := tabwriter.NewWriter(&answer, 0, 0, 2, ' ', 0)
		if err == nil {
			err = (&invocation{Server: s, out: table, quit: quit}).execute(line)
		}
		if err != nil {
			fmt.Fprintln(table, "error:", err)
		}
		table.Flush()
		fmt.Fprint(out, answer.String())
	}
}

var errLongLine = fmt.Errorf("a line holds at most %d bytes", maxLine)

func readLine(from *bufio.Reader) (string, error) {
	line, more, err := from.ReadLine()
	if !more {
		return string(line), err
	}
	for more {
		_, more, _ = from.ReadLine() // an error comes again with the next line
	}
	return "", errLongLine
}

// invocation is one line of the console being carried out.
type invocation struct {
	*Server
	out  io.Writer
	quit func()
	// rooms holds the places in Server.Rooms that it is for.
	rooms    []int
	argument string
}

type command struct {
	name, argument, does string
	run                  func(*invocation) error
}

func commands() []command {
	return []command{
		{"status", "", "the match, the players and the bans", (*invocation).status},
		{"say", "TEXT", "put a line in the chat", (*invocation).say},
		{"kick", "PLAYER", "send a player away, by name or by #number", (*invocation).kick},
		{"ban", "PLAYER", "send a player away from every room, for good", (*invocation).ban},
		{"unban", "NAME", "lift a ban, by name or by address", (*invocation).unban},
		{"level", "LEVEL [MODE]", "play this now; the rotation goes on after it", (*invocation).level},
		{"skip", "", "go on to the next match, or the next round of a cup", (*invocation).skip},
		{"standings", "", "the points of the cup", (*invocation).standings},
		{"quit", "", "stop the server", func(o *invocation) error { o.quit(); return nil }},
		{"help", "", "this list", (*invocation).help},
	}
}

// execute carries out a line: a room's number if it is for one room, a command, and its argument.
func (o *invocation) execute(line string) error {
	word, rest := firstWord(line)
	if word == "" {
		return nil
	}
	for i := range o.Rooms {
		o.rooms = append(o.rooms, i)
	}
	if number, err := strconv.Atoi(word); err == nil {
		if number < 1 || number > len(o.Rooms) {
			return fmt.Errorf("there is no room %d: the last is %d", number, len(o.Rooms))
		}
		o.rooms = []int{number - 1}
		word, rest = firstWord(rest)
	}

	var names []string
	for _, c := range commands() {
		names = append(names, c.name)
	}
	i := slices.Index(names, strings.ToLower(word))
	if i < 0 {
		return datafile.Unknown("command", word, names)
	}
	c := commands()[i]
	if o.argument = rest; (c.argument == "") != (rest == "") {
		return errors.New(strings.TrimSpace("usage: " + c.name + " " + c.argument))
	}
	return c.run(o)
}

func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(strings.ReplaceAll(text, "\t", " ")), " ")
	return word, strings.TrimSpace(rest)
}

func (o *invocation) help() error {
	for _, c := range commands() {
		fmt.Fprintf(o.out, "%s %s\t%s\n", c.name, c.argument, c.does)
	}
	if len(o.Rooms) > 1 {
		fmt.Fprintln(o.out, `A command is for every room, unless a room's number comes first, as in "2 level harbour".`)
	}
	return nil
}
