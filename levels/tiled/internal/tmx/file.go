package tmx

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode/utf8"

	"github.com/badsector-game/badsector/assets/datafile"
)

// ReadFile returns a file that a map names. It never waits on a pipe or a device.
func ReadFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, &datafile.Error{File: path, Cause: errors.New("it is not a file")}
	}
	return datafile.Read(path)
}

// decodeFile reads XML or JSON, whichever the file holds.
func decodeFile[T any](path string, into *T) error {
	data, err := ReadFile(path)
	if err != nil {
		return err
	}
	if data = datafile.PlainText(data); !utf8.Valid(data) {
		data = fromLatin1(data)
	}
	var line int
	switch text := bytes.TrimSpace(data); {
	case bytes.HasPrefix(text, []byte("<")):
		line, err = decodeXML(data, into)
	case bytes.HasPrefix(text, []byte("{")):
		line, err = decodeJSON(data, into)
	default:
		err = errors.New("this is not a Tiled file: it is neither XML nor JSON")
	}
	if err != nil {
		return &datafile.Error{File: path, Line: line, Cause: err}
	}
	return nil
}

func fromLatin1(data []byte) (text []byte) {
	for _, b := range data {
		text = utf8.AppendRune(text, rune(b))
	}
	return text
}

// maxElements bounds a file before it is decoded, because an element of three bytes can become a struct of hundreds.
const maxElements = 4 * maxObjects

var errCrowded = fmt.Errorf("a Tiled file may hold at most %d elements, its cells aside", maxElements)

// countElements counts an XML file's elements, leaving out the cells of its layers.
func countElements(data []byte) (count int) {
	for len(data) > 0 {
		var outside []byte
		outside, data, _ = bytes.Cut(data, []byte("<data"))
		count += bytes.Count(outside, []byte("<")) - bytes.Count(outside, []byte("</"))
		if _, rest, closed := bytes.Cut(data, []byte("</data>")); closed {
			data = rest
		} else {
			return count + bytes.Count(data, []byte("<"))
		}
	}
	return count
}

func decodeXML[T any](data []byte, into *T) (line int, err error) {
	if countElements(data) > maxElements {
		return 0, errCrowded
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	// Whatever the header says, the text is UTF-8 by now.
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	err = decoder.Decode(into)
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
		err = errors.New("the XML is broken: " + syntax.Msg)
	} else if number, ok := errors.AsType[*strconv.NumError](err); ok {
		err = fmt.Errorf("%.40q is not a value that fits here", number.Num)
	}
	line, _ = decoder.InputPos()
	return line, err
}

func decodeJSON[T any](data []byte, into *T) (line int, err error) {
	if bytes.Count(data, []byte("{")) > maxElements {
		return 0, errCrowded
	}
	lineAt := func(offset int64) int { return 1 + bytes.Count(data[:min(offset, int64(len(data)))], []byte("\n")) }
	err = json.Unmarshal(data, into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return lineAt(syntax.Offset), fmt.Errorf("the JSON is broken: %w", err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return 0, fmt.Errorf("%s cannot be a %s", mismatch.Field, mismatch.Value)
	}
	return 0, err
}

// Encode returns the map as a .tmx file.
func (m *Map) Encode() ([]byte, error) {
	text, err := xml.MarshalIndent(m, "", " ")
	// The encoder escapes the line ends between rows of cells, which need not be.
	text = bytes.ReplaceAll(text, []byte(",&#xA;"), []byte(",\n"))
	return fmt.Appendf(nil, "%s%s\n", xml.Header, text), err
}
