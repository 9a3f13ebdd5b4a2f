package render

import (
	"image"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/engine/windowtest"
)

func TestEveryBadSectorAndEveryPaintJobShowsOnEveryCar(t *testing.T) {
	windowtest.Need(t)
	const side = 100
	looks := []wager.Look{{}}
	for job := wager.Factory + 1; job < wager.JobCount; job++ {
		looks = append(looks, wager.Look{Job: job})
	}
	for sector := range wager.JobSectors {
		var look wager.Look
		look.Scars[sector] = uint8(1 + 37*sector)
		looks = append(looks, look)
	}
	sheet := newTexture(image.Pt(side*len(looks), side*rules.ModelCount))
	defer sheet.Deallocate()
	var batch Batch
	batch.Begin(sheet)
	for model := range rules.Model(rules.ModelCount) {
		for i, look := range looks {
			car := Car{Model: model, Paint: PaintOf(0), Look: look}
			car.Layers(Placing(Vec{side * (float64(i) + 0.5), side * (float64(model) + 0.6)}, 1), White, batch.Draw)
		}
	}
	batch.Flush()

	pixels := windowtest.Pixels(t, sheet)
	for model := range rules.ModelCount {
		for i := 1; i < len(looks); i++ {
			changed := 0
			for at := range side * side {
				x, y := at%side, model*side+at/side
				plain, shown := pixels.RGBAAt(x, y), pixels.RGBAAt(i*side+x, y)
				if mostApart(&image.RGBA{Pix: []uint8{plain.R, plain.G, plain.B}}, &image.RGBA{Pix: []uint8{shown.R, shown.G, shown.B}}) > 24 {
					changed++
				}
			}
			assert.True(t, changed >= 20 && changed < side*side/6, "%d pixels of model %d differ with %v", changed, model, looks[i])
		}
	}
}
