package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// column is one figure of a result.
type column struct {
	title string
	value func(*result) string
}

func whole(v float64) string      { return fmt.Sprintf("%.0f", v) }
func tenths(v float64) string     { return fmt.Sprintf("%.1f", v) }
func hundredths(v float64) string { return fmt.Sprintf("%.2f", v) }

var (
	downColumn      = column{"down, B/s (peak)", func(r *result) string { return fmt.Sprintf("%.0f (%d)", r.down, r.peakDown) }}
	upColumn        = column{"up, B/s (peak)", func(r *result) string { return fmt.Sprintf("%.0f (%d)", r.up, r.peakUp) }}
	confirmedColumn = column{"shown hits confirmed, %", func(r *result) string { return fmt.Sprintf("%.1f of %d", r.confirmedPercent(), r.shown) }}
	foreseenColumn  = column{"awarded hits shown, %", func(r *result) string { return tenths(r.foreseenPercent()) }}
	nearColumn      = column{"others within ½ tile, %", func(r *result) string { return tenths(r.otherError.percentWithin(0.5)) }}
	ownColumn       = column{"own error, p95 tiles", func(r *result) string { return hundredths(r.ownError.percentile(95)) }}
	otherColumn     = column{"others' error, p95 tiles", func(r *result) string { return hundredths(r.otherError.percentile(95)) }}
	jumpColumn      = column{"others' jerk, p99 tiles", func(r *result) string { return hundredths(r.jerk.percentile(99)) }}
	gapColumn       = column{"longest gap, ms", func(r *result) string { return fmt.Sprint(r.longestGap.Milliseconds()) }}
	desyncColumn    = column{"desyncs", func(r *result) string { return strconv.Itoa(r.desyncs) }}
	takenBackColumn = column{"taken back", func(r *result) string { return strconv.Itoa(r.takenBack) }}

	everyColumn = []column{
		downColumn, upColumn, confirmedColumn, foreseenColumn, nearColumn,
		{"corrections a minute", func(r *result) string { return whole(r.correctionRate) }},
		gapColumn, desyncColumn, takenBackColumn,
	}
)

// scorecard is a table of every column, in which each figure that has a goal is held to it.
func (l *lab) scorecard(title string, trials []trial) error {
	return l.table(title, trials, everyColumn, trial.goals)
}

// comparison is a table with no goals.
func (l *lab) comparison(title string, trials []trial, columns ...column) error {
	return l.table(title, trials, columns, func(trial) []goal { return nil })
}

// table runs the trials and prints a row for each.
func (l *lab) table(title string, trials []trial, columns []column, goalsOf func(trial) []goal) error {
	heading := []string{"case"}
	for _, c := range columns {
		heading = append(heading, c.title)
	}
	l.printHeading(title, heading)
	for _, t := range trials {
		r, err := l.measure(t)
		if err != nil {
			return err
		}
		row := []string{t.name}
		for _, c := range columns {
			row = append(row, c.value(r))
		}
		for _, g := range goalsOf(t) {
			cell := &row[slices.Index(heading, g.column.title)]
			if g.met(r) {
				*cell += " ✓"
			} else {
				*cell += " ✗"
				l.missed = append(l.missed, t.name+": "+g.column.title)
			}
		}
		l.printRow(row)
	}
	return nil
}

func (l *lab) printHeading(title string, cells []string) {
	l.print("\n**" + title + "**\n\n")
	l.printRow(cells)
	l.printRow(append([]string{"---"}, slices.Repeat([]string{"--:"}, len(cells)-1)...))
}

func (l *lab) printRow(cells []string) { l.print("| " + strings.Join(cells, " | ") + " |\n") }

func (l *lab) print(text string) {
	l.printed.WriteString(text)
	fmt.Fprint(l.out, text)
}
