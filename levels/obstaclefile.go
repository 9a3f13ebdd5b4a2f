package levels

import (
	"bytes"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/collision"
	"github.com/badsector-game/badsector/collision/fixed"
)

// obstacleFile is a [[collision]] table: one obstacle, and the channels that it is on.
type obstacleFile struct {
	Stops  []string
	Shapes []struct {
		Points []numPair
		Radius fixed.Num
	}
	Mask string
}

// channelObstacles holds an obstacle for each channel that a file mentions.
type channelObstacles = [collision.Channels]*collision.Obstacle

var channelNames = datafile.NewEnum[collision.Channel]("channel", "car", "bullet", "sight")

func readObstacles(files []obstacleFile, at datafile.Place) (obstacles channelObstacles, err error) {
	for i, file := range files {
		obstacle, err := file.obstacle(at.Index(i))
		if err != nil {
			return obstacles, err
		}
		stops := at.Index(i).Key("stops")
		if len(file.Stops) == 0 {
			return obstacles, stops.Errorf(`say what this stops, such as stops = ["car", "bullet", "sight"]`)
		}
		var named [collision.Channels]bool
		for _, name := range file.Stops {
			var channel collision.Channel
			if err := channelNames.Unmarshal([]byte(name), &channel); err != nil {
				return obstacles, stops.Errorf("%w", err)
			}
			if named[channel] {
				return obstacles, stops.Errorf("%q is named twice", name)
			}
			if named[channel] = true; obstacles[channel] == nil {
				obstacles[channel] = &collision.Obstacle{}
			}
			merge(obstacles[channel], obstacle)
		}
	}
	return obstacles, nil
}

func merge(into *collision.Obstacle, more collision.Obstacle) {
	into.Shapes = append(into.Shapes, more.Shapes...)
	if into.Mask == nil {
		into.Mask = more.Mask
	} else if more.Mask != nil {
		both := *into.Mask
		for y, row := range more.Mask {
			both[y] |= row
		}
		into.Mask = &both
	}
}

func (f obstacleFile) obstacle(at datafile.Place) (obstacle collision.Obstacle, err error) {
	for i, file := range f.Shapes {
		shape := collision.Shape{Radius: file.Radius}
		for _, point := range file.Points {
			shape.Points = append(shape.Points, point.vec())
		}
		if err := shape.Validate(); err != nil {
			return obstacle, at.Key("shapes").Index(i).Errorf("%w", err)
		}
		obstacle.Shapes = append(obstacle.Shapes, shape)
	}
	if f.Mask != "" {
		obstacle.Mask, err = readMask(f.Mask, at.Key("mask"))
	}
	return obstacle, err
}

func readMask(text string, at datafile.Place) (*collision.Mask, error) {
	var mask collision.Mask
	y := 0
	for line, row := range rowsOf(text) {
		if len(row) != collision.MaskWidth || strings.Trim(row, "#.") != "" {
			return nil, at.Row(line).Errorf("a row of a mask is %d characters, each # or .", collision.MaskWidth)
		}
		for x := range len(row) {
			mask.Set(x, y, row[x] == '#')
		}
		y++
	}
	if y != collision.MaskHeight {
		return nil, at.Errorf("a mask has %d rows, not %d", collision.MaskHeight, y)
	}
	return &mask, nil
}

// writeObstacles writes a table under header for each different obstacle.
func writeObstacles(out *bytes.Buffer, header string, obstacles channelObstacles) {
	var bodies [collision.Channels]table
	for channel, obstacle := range obstacles {
		if obstacle != nil {
			bodies[channel] = obstacleBody(*obstacle)
		}
	}
	for first, body := range bodies {
		var stops []string
		for channel := first; channel < collision.Channels; channel++ {
			if obstacles[channel] != nil && slices.Equal(bodies[channel], body) {
				stops = append(stops, channelNames.Name(collision.Channel(channel)))
				obstacles[channel] = nil
			}
		}
		if len(stops) > 0 {
			append(table{"stops = " + list(stops, datafile.Quote)}, body...).writeTo(out, header)
		}
	}
}

// obstacleBody is never empty, so that it differs from that of a channel without an obstacle.
func obstacleBody(obstacle collision.Obstacle) (body table) {
	body.setIf(len(obstacle.Shapes) > 0 || obstacle.Mask == nil, "shapes", column(obstacle.Shapes, shapeText))
	if obstacle.Mask != nil {
		body.set("mask", maskText(obstacle.Mask))
	}
	return body
}

func shapeText(shape collision.Shape) string {
	var entry table
	entry.set("points", list(shape.Points, vecText))
	entry.setIf(shape.Radius != 0, "radius", shape.Radius.String())
	return entry.inline()
}

func maskText(mask *collision.Mask) string {
	text := []byte("'''\n")
	for y := range collision.MaskHeight {
		for x := range collision.MaskWidth {
			if text = append(text, '.'); mask.At(x, y) {
				text[len(text)-1] = '#'
			}
		}
		text = append(text, '\n')
	}
	return string(text) + "'''"
}
