package play

import (
	"iter"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/internal/looks"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// Tip explains a mode, a pickup or a hazard in a line.
type Tip struct {
	// Key names the thing for good, so that a program can remember what it has explained.
	Key, Title, Text string
	// At is where it is, or zero for a mode.
	At fixed.Vec
}

// TipsNear yields a tip for the mode, and then for each thing that the first seat's car is near, the dangerous ones first.
func TipsNear(shown *scene.Scene) iter.Seq[Tip] {
	const near = 8 * fixed.One
	return func(yield func(Tip) bool) {
		if shown.World == nil || len(shown.Seats) == 0 || !shown.Current.Cars[shown.Seats[0]].Alive() {
			return
		}
		w, car, info := shown.World, &shown.Current.Cars[shown.Seats[0]], shown.World.Mode.Info()
		more := yield(Tip{Key: info.Name, Title: info.Title, Text: info.Goal}) && shown.Current.Match.Phase != sim.Countdown
		offer := func(key string, tip looks.Tip, at fixed.Vec) {
			if more && tip.Text != "" && car.Pos.Within(at, near) {
				more = yield(Tip{key, tip.Title, tip.Text, at})
			}
		}
		for i := range w.Machines {
			route, kind := &w.Machines[i].Route, w.Arena.Hazards[i].Hazard
			at, _ := route.At(route.Nearest(car.Pos, 0, route.Length))
			offer(kind.String(), looks.HazardTips[kind], at)
		}
		if ahead := car.Pos.Add(car.Heading.Vec().Scale(near * 3 / 4)); w.Arena.SurfaceAt(ahead) == levels.Pit {
			offer("pit", looks.PitTip, ahead)
		}
		for i, pickup := range w.Arena.Pickups {
			if item := w.PickupItem(i); shown.Current.Pickups[i].BackAt == 0 {
				offer(item.String(), looks.ItemTips[item], pickup.At)
			}
		}
		for _, markers := range [...][]levels.Marker{w.Arena.Ramps, w.Arena.Triggers, w.Arena.Props} {
			for i := range markers {
				offer(markers[i].Kind.String(), looks.MarkerTips[markers[i].Kind], markers[i].At)
			}
		}
	}
}
