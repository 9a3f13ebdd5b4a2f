package datafile

import (
	"fmt"
	"strings"
)

// Error is a fault in a file.
type Error struct {
	File string
	// Line counts from 1, and is 0 for a fault of the whole file.
	Line  int
	Cause error
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %v", e.File, e.Cause)
	}
	return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Cause)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// Place is a spot in a decoded file, for reporting what later checks find:
//
//	file.Key("cars.buggy.mass").Errorf("mass must be above 0")
//
// A place that the file lacks reports the line of its nearest parent.
type Place struct {
	file string
	line int
	// name is the innermost key, which messages use.
	name  string
	value *value
}

// Key returns the place of a key below p. Dots in path step into tables.
func (p Place) Key(path string) Place {
	if found := p.value.find(path); found != nil {
		return p.enter(found)
	}
	if head, rest, dotted := strings.Cut(path, "."); dotted {
		return p.Key(head).Key(rest)
	}
	p.value = nil
	return p
}

// Index returns the place of the list's element i, counted from 0.
func (p Place) Index(i int) Place {
	if p.value == nil || i < 0 || i >= len(p.value.children) {
		p.value = nil
		return p
	}
	return p.enter(p.value.children[i])
}

// Row returns the place of line i, counted from 0, of the multi-line string at p.
func (p Place) Row(i int) Place {
	if p.value != nil && p.value.firstRow > 0 {
		p.line = p.value.firstRow + i
	}
	return p
}

// Exists reports whether the file has anything at p.
func (p Place) Exists() bool { return p.value != nil }

// Errorf returns an *Error at p.
func (p Place) Errorf(format string, args ...any) error {
	return &Error{File: p.file, Line: p.line, Cause: fmt.Errorf(format, args...)}
}

func (p Place) enter(child *value) Place {
	p.value, p.line = child, child.line
	if child.key != "" {
		p.name = child.key
	}
	return p
}
