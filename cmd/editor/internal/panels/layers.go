package panels

import (
	"github.com/badsector-game/badsector/cmd/editor/internal/edit"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// LayersHeight is the room that Layers needs.
const LayersHeight = 2 * kit.RowHeight

// Layers shows the switches that hide and lock each layer.
func Layers(k *kit.Kit, box ui.Rect, b *tools.Bench) {
	for n, layer := range [...]levels.Layer{levels.Road, levels.Object, levels.Shadow, edit.MarkerLayer} {
		r := ui.Box(box.X, box.Y+float64(n/2)*kit.RowHeight, box.W, kit.RowHeight).Column(n%2, 2, 4).InsetXY(0, 2)
		name := tools.LayerName(layer)
		flag := func(on *bool, off, onIcon kit.Icon, tip string) {
			if *on {
				off = onIcon
			}
			*on = *on != k.IconButton(r.CutLeft(r.H), off, tip, *on)
			r.CutLeft(2)
		}
		flag(&b.Hidden[layer], kit.IconShown, kit.IconHidden, "Hide or show the "+name+" layer")
		flag(&b.Locked[layer], kit.IconUnlocked, kit.IconLocked, "Lock or unlock the "+name+" layer\nNo tool changes a locked layer.")
		style := kit.Small
		if !b.Open()[layer] {
			style = ui.Caption
		}
		k.Text(words.Capital(name)+"s", r.Moved(2, 0), style)
	}
}
