package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/levels"
)

// turn is how many frames a case draws before the next has its turn, so that other load on the machine falls on all alike.
const turn = 30

func timeFrames(out io.Writer, arenas []*levels.Level, frames int) error {
	empty := &subject{}
	subjects := []*subject{empty}
	for _, level := range arenas {
		subjects = append(subjects, &subject{level: level}, &subject{level: level, low: true})
	}
	var s studio
	for done, unmeasured := 0, warmUp; done < frames; done, unmeasured = done+turn, 3 {
		for _, each := range subjects {
			s.shoots = append(s.shoots, shoot{each, unmeasured, turn})
		}
	}
	if err := ebiten.RunGame(&s); err != nil {
		return err
	}
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	fmt.Fprintln(out, "| level | quality | in Draw, median ms | 90th percentile | frames a second | of an empty window's |")
	fmt.Fprintln(out, "| --- | --- | --: | --: | --: | --: |")
	for _, each := range subjects[1:] {
		fmt.Fprintf(out, "| %v | %.2f | %.2f | %.0f | %.0f%% |\n", each, ms(percentile(each.draws, 50)), ms(percentile(each.draws, 90)),
			each.rate(), 100*each.rate()/empty.rate())
	}
	fmt.Fprintf(out, "\nAn empty window: %.0f frames a second.\n", empty.rate())
	return nil
}

// rate returns the frames drawn a second.
func (s *subject) rate() float64 {
	var total time.Duration
	for _, frame := range s.frames {
		total += frame
	}
	return float64(len(s.frames)) / total.Seconds()
}

func percentile[T cmp.Ordered](values []T, percent int) T {
	return slices.Sorted(slices.Values(values))[(len(values)-1)*percent/100]
}
