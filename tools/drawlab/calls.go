package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/levels"
)

// countCalls reads the log of graphics commands that Ebitengine prints when it is built with the tag ebitenginedebug.
func countCalls(out io.Writer, arenas []*levels.Level, frames int) error {
	log, logged, err := os.Pipe()
	if err != nil {
		return err
	}
	os.Stdout = logged
	counted := make(chan []int)
	go func() { counted <- callsPerFrame(log) }()

	var s studio
	for _, level := range arenas {
		s.shoots = append(s.shoots, shoot{&subject{level: level}, warmUp, frames})
	}
	shoots := s.shoots
	s.shoots = append(s.shoots, shoot{subject: &subject{}, unmeasured: 5}) // the log runs some frames behind
	if err := errors.Join(ebiten.RunGame(&s), logged.Close()); err != nil {
		return err
	}
	calls := <-counted
	if len(calls) < len(shoots)*(warmUp+frames) {
		return errors.New("there is no log of the calls: build with -tags ebitenginedebug")
	}
	fmt.Fprintln(out, "| level | quality | draw calls, median | most |")
	fmt.Fprintln(out, "| --- | --- | --: | --: |")
	for i, each := range shoots {
		own := calls[i*(warmUp+frames)+warmUp:][:frames]
		fmt.Fprintf(out, "| %v | %d | %d |\n", each.subject, percentile(own, 50), percentile(own, 100))
	}
	return nil
}

// A command makes one call to the graphics driver for each region that it draws to.
var drawCommand = regexp.MustCompile(`^\s*draw-triangles:.* num of dst regions: (\d+)`)

func callsPerFrame(log io.Reader) (calls []int) {
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "Update count per frame:") {
			calls = append(calls, 0)
		} else if found := drawCommand.FindStringSubmatch(lines.Text()); found != nil && calls != nil {
			regions, _ := strconv.Atoi(found[1]) // the pattern holds only digits
			calls[len(calls)-1] += regions
		}
	}
	return calls
}
