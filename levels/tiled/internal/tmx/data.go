package tmx

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/klauspost/compress/zstd"
)

// Data is the cells of a tile layer, or the bytes of an embedded image, as a file has them.
type Data struct {
	Encoding    string   `xml:"encoding,attr,omitempty"`
	Compression string   `xml:"compression,attr,omitempty"`
	Text        string   `xml:",chardata"`
	Tiles       []xmlGID `xml:"tile"`
	Chunks      []*Chunk `xml:"chunk"`
}

type xmlGID struct {
	GID uint32 `xml:"gid,attr"`
}

// UnmarshalJSON reads base64 text, or a list of numbers, which is CSV in brackets.
func (d *Data) UnmarshalJSON(data []byte) error {
	if numbers, isList := bytes.CutPrefix(data, []byte("[")); isList {
		d.Encoding, d.Text = "csv", strings.TrimSuffix(string(numbers), "]")
		return nil
	}
	d.Encoding = "base64"
	return json.Unmarshal(data, &d.Text)
}

// Chunk is a rectangle of a tile layer.
type Chunk struct {
	X      int      `xml:"x,attr"`
	Y      int      `xml:"y,attr"`
	Width  int      `xml:"width,attr"`
	Height int      `xml:"height,attr"`
	Text   string   `xml:",chardata" json:"-"`
	Tiles  []xmlGID `xml:"tile" json:"-"`
	Data   *Data    `xml:"-"`
	// GIDs is the cells, row by row, once Read has decoded them.
	GIDs []uint32 `xml:"-" json:"-"`
}

// CSV returns the data for cells that are given row by row.
func CSV(gids []uint32, width int) *Data {
	var text []byte
	for i, gid := range gids {
		if i > 0 {
			text = append(text, ',')
		}
		if i%width == 0 {
			text = append(text, '\n')
		}
		text = strconv.AppendUint(text, uint64(gid), 10)
	}
	return &Data{Encoding: "csv", Text: string(text) + "\n"}
}

// gids decodes up to count cells, and never unpacks more than that.
func (d *Data) gids(count int) (gids []uint32, err error) {
	switch d.Encoding {
	case "":
		for _, tile := range d.Tiles {
			gids = append(gids, tile.GID)
		}
	case "csv":
		for field := range strings.FieldsFuncSeq(d.Text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
			gid, err := strconv.ParseUint(field, 10, 32)
			if err != nil {
				return nil, fmt.Errorf("%.20q is not the number of a tile", field)
			}
			if gids = append(gids, uint32(gid)); len(gids) > count {
				break
			}
		}
	case "base64":
		data, err := d.Bytes(4 * (count + 1))
		if err != nil {
			return nil, err
		}
		for ; len(data) >= 4; data = data[4:] {
			gids = append(gids, binary.LittleEndian.Uint32(data))
		}
	default:
		return nil, fmt.Errorf("the encoding %.20q is unknown", d.Encoding)
	}
	switch {
	case len(gids) > count:
		return nil, fmt.Errorf("it holds more than its %d cells", count)
	case strings.TrimSpace(d.Text) == "":
		// A layer may be blank, or its <tile> elements may stop early.
	case len(gids) < count:
		return nil, fmt.Errorf("it holds only %d of its %d cells", len(gids), count)
	}
	return gids, nil
}

// Bytes returns the first limit bytes of base64 data, decompressed.
func (d *Data) Bytes(limit int) (data []byte, err error) {
	stream := base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.Join(strings.Fields(d.Text), "")))
	switch d.Compression {
	case "":
	case "zlib":
		stream, err = zlib.NewReader(stream)
	case "gzip":
		stream, err = gzip.NewReader(stream)
	case "zstd":
		var decoder *zstd.Decoder
		if decoder, err = zstd.NewReader(stream, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(8<<20)); err == nil {
			defer decoder.Close()
		}
		stream = decoder
	default:
		return nil, fmt.Errorf("the compression %.20q is unknown", d.Compression)
	}
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(stream, int64(limit)))
	}
	if err != nil {
		return nil, fmt.Errorf("its data is damaged (%w)", err)
	}
	return data, nil
}
