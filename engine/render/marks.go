package render

import (
	"image"
	"time"
)

const (
	// markCell is the side, in logical pixels, of the squares by which marks are kept.
	markCell = 256
	// marksPerCell bounds what it costs to bake a chunk. Past it, the oldest marks are forgotten.
	marksPerCell = 600
	// maxMarkCells bounds the memory. Past it, the squares longest unmarked are forgotten.
	maxMarkCells = 512
	// A mark fades over the second half of markLife, or a long fight would blacken the whole
	// level. Marked ground is baked again every markRefresh, in steps too small to see.
	markLife    = 60 * time.Second
	markRefresh = 3 * time.Second
)

// mark is a lasting stain on the ground.
type mark struct {
	sprite *Sprite
	pose   Pose
	tint   Tint
	made   time.Duration
}

func (m *mark) tintAt(elapsed time.Duration) Tint {
	return m.tint.Fade(max(0, min(1, 2*(markLife-(elapsed-m.made)).Seconds()/markLife.Seconds())))
}

func (m *mark) bounds() Box { return m.pose.cover(m.sprite.bounds) }

// marks keeps stains, so that ground which left the cache comes back with them.
type marks struct {
	cells map[image.Point]*markRing
	added int
}

type markRing struct {
	marks        []mark
	oldest, used int
}

// add keeps a mark in the square of its anchor. It must not reach more than half a square from there.
func (k *marks) add(m mark) {
	key := Box{m.pose.At, m.pose.At}.Scale(1.0 / markCell).Outer().Min
	ring := k.cells[key]
	if ring == nil {
		k.makeRoom()
		ring = &markRing{}
		k.cells[key] = ring
	}
	k.added++
	ring.used = k.added
	if len(ring.marks) < marksPerCell {
		ring.marks = append(ring.marks, m)
		return
	}
	ring.marks[ring.oldest] = m
	ring.oldest = (ring.oldest + 1) % marksPerCell
}

func (k *marks) makeRoom() {
	if k.cells == nil {
		k.cells = map[image.Point]*markRing{}
	}
	if len(k.cells) < maxMarkCells {
		return
	}
	stalest, used := image.Point{}, k.added+1
	for key, ring := range k.cells {
		if ring.used < used {
			stalest, used = key, ring.used
		}
	}
	delete(k.cells, stalest)
}

// each calls draw for the marks that may reach into part of the picture.
func (k *marks) each(area Box, draw func(*mark)) {
	if len(k.cells) == 0 {
		return
	}
	keys := area.Grow(markCell / 2).Scale(1.0 / markCell).Outer()
	for i := range keys.Dx() * keys.Dy() {
		if ring := k.cells[keys.Min.Add(image.Pt(i%keys.Dx(), i/keys.Dx()))]; ring != nil {
			for j := range ring.marks {
				draw(&ring.marks[(ring.oldest+j)%len(ring.marks)])
			}
		}
	}
}
