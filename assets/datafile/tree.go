package datafile

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Bounds on a document's shape, which keep its tree from dwarfing the file.
const (
	maxValues     = 1 << 20
	maxLineLength = 1 << 20
)

// value is a node of the document's tree. The library's own decoder is not
// used, because it forgets lines and is strict about types.
type value struct {
	kind unstable.Kind
	key  string
	line int
	// firstRow is the line on which the text of a multi-line string starts.
	firstRow int
	// opened says that a table has had its [header].
	opened   bool
	text     string
	children []*value
	byKey    map[string]*value
}

// find returns the table's entry for key, however it is spelt, or nil.
func (v *value) find(key string) *value {
	if v == nil || v.kind != unstable.Table {
		return nil
	}
	if exact := v.byKey[key]; exact != nil {
		return exact
	}
	for _, child := range v.children {
		if fold(child.key) == fold(key) {
			return child
		}
	}
	return nil
}

// builder turns the parser's stream of expressions into a tree.
type builder struct {
	parser unstable.Parser
	file   string
	values int
	// offset and line follow the parser through the text.
	offset, line int
}

func parse(name string, data []byte) (Place, error) {
	if len(data) > maxBytes {
		return Place{}, &Error{File: name, Cause: errTooLarge}
	}
	b := builder{file: name, line: 1}
	data = PlainText(data)
	if err := b.checkText(data); err != nil {
		return Place{}, err
	}
	b.parser.Reset(data)
	root := &value{kind: unstable.Table}
	for table := root; b.parser.NextExpression(); {
		var err error
		if node := b.parser.Expression(); node.Kind == unstable.KeyValue {
			err = b.assign(table, node)
		} else {
			table, err = b.open(root, node)
		}
		if err != nil {
			return Place{}, err
		}
	}
	if err := b.parser.Error(); err != nil {
		// Text pasted from a web page has no-break spaces, which nobody can see to mend.
		if noBreak := []byte("\u00A0"); bytes.Contains(data, noBreak) {
			return parse(name, bytes.ReplaceAll(data, noBreak, []byte(" ")))
		}
		return Place{}, b.syntaxError(err)
	}
	return Place{file: name, name: "the file", value: root}, nil
}

func (b *builder) checkText(data []byte) error {
	number, values := 0, 0
	for line := range bytes.Lines(data) {
		number++
		values += bytes.Count(line, []byte(",")) + bytes.Count(line, []byte("=")) + bytes.Count(line, []byte("["))
		switch {
		case !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0:
			return b.errorf(number, "this is not UTF-8 text: save the file as UTF-8")
		case len(line) > maxLineLength:
			return b.errorf(number, "the line is longer than the limit of %d bytes", maxLineLength)
		case values > maxValues:
			return b.tooManyValues(number)
		}
	}
	return nil
}

func (b *builder) syntaxError(err error) error {
	syntax, ok := errors.AsType[*unstable.ParserError](err)
	if !ok {
		return &Error{File: b.file, Cause: err}
	}
	// The highlight is a slice of the text, so their capacities differ by its offset.
	data := b.parser.Data()
	offset := max(0, min(cap(data)-cap(syntax.Highlight), len(data)-1))
	line, _, _ := bytes.Cut(data[bytes.LastIndexByte(data[:offset], '\n')+1:], []byte("\n"))
	return b.errorf(b.lineAt(offset), "cannot read %.60q: %s", bytes.TrimSpace(line), syntax.Message)
}

// open follows a [table] or [[list]] header, and returns the table that it starts.
func (b *builder) open(root *value, header *unstable.Node) (*value, error) {
	parent, key, err := b.descend(root, header)
	if err != nil {
		return nil, err
	}
	kind := unstable.Table
	if header.Kind == unstable.ArrayTable {
		kind = unstable.Array
	}
	found := parent.byKey[key]
	if found == nil {
		found = b.add(parent, &value{kind: kind, key: key})
	}
	if found.kind != kind || found.opened {
		return nil, b.givenTwice(found)
	}
	if kind == unstable.Array {
		found = b.add(found, &value{kind: unstable.Table})
	}
	found.opened = true
	return found, nil
}

// descend walks all but the last part of a dotted key, making tables on the way.
func (b *builder) descend(table *value, node *unstable.Node) (parent *value, last string, err error) {
	for parts := node.Key(); parts.Next(); {
		b.lineAt(int(parts.Node().Raw.Offset))
		if b.values > maxValues {
			return nil, "", b.tooManyValues(b.line)
		}
		if last = string(parts.Node().Data); parts.IsLast() {
			break
		}
		next := table.byKey[last]
		if next == nil {
			next = b.add(table, &value{kind: unstable.Table, key: last})
		}
		if table = next; next.kind == unstable.Array && len(next.children) > 0 {
			table = next.children[len(next.children)-1]
		}
		if table.kind != unstable.Table {
			return nil, "", b.givenTwice(next)
		}
	}
	return table, last, nil
}

func (b *builder) assign(table *value, pair *unstable.Node) error {
	parent, key, err := b.descend(table, pair)
	if err != nil {
		return err
	}
	if earlier := parent.byKey[key]; earlier != nil {
		return b.givenTwice(earlier)
	}
	return b.attach(parent, key, pair.Value())
}

// attach copies a parsed value and all within it into the tree.
func (b *builder) attach(parent *value, key string, node *unstable.Node) error {
	if node.Raw.Length > 0 {
		b.lineAt(int(node.Raw.Offset))
	}
	v := b.add(parent, &value{kind: node.Kind, key: key, text: string(node.Data)})
	switch node.Kind {
	case unstable.InlineTable:
		v.kind, v.opened = unstable.Table, true
	case unstable.String:
		if raw := b.parser.Raw(node.Raw); bytes.IndexByte(raw, '\n') >= 0 {
			v.firstRow = v.line
			if raw[len(`"""`)] == '\n' {
				v.firstRow++
			}
		}
	}
	for children := node.Children(); children.Next(); {
		var err error
		if v.kind == unstable.Table {
			err = b.assign(v, children.Node())
		} else {
			err = b.attach(v, "", children.Node())
		}
		if err != nil {
			return err
		}
	}
	if v.kind == unstable.Array && key == "" && len(v.children) > 0 {
		v.line = v.children[0].line // the parser gives a list no position of its own
	}
	return nil
}

func (b *builder) add(parent, child *value) *value {
	b.values++
	child.line = b.line
	parent.children = append(parent.children, child)
	if parent.kind == unstable.Table {
		if parent.byKey == nil {
			parent.byKey = map[string]*value{}
		}
		parent.byKey[child.key] = child
	}
	return child
}

// lineAt moves on to a byte of the text, and returns its line.
func (b *builder) lineAt(offset int) int {
	if offset > b.offset {
		b.line += bytes.Count(b.parser.Data()[b.offset:offset], []byte("\n"))
		b.offset = offset
	}
	return b.line
}

func (b *builder) givenTwice(first *value) error {
	return b.errorf(b.line, givenTwice, first.key, first.line)
}

const givenTwice = "%q is given twice, first on line %d"

func (b *builder) tooManyValues(line int) error {
	return b.errorf(line, "the file holds more than the limit of %d values", maxValues)
}

func (b *builder) errorf(line int, format string, args ...any) error {
	return &Error{File: b.file, Line: line, Cause: fmt.Errorf(format, args...)}
}
