package protocol

import (
	"cmp"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/snapshot"
	"github.com/badsector-game/badsector/net/transport"
)

// Recap sums up a match, just after its end. A client cannot work it out, since it is told only of what is near its car.
type Recap struct {
	Match MatchNumber
	scene.Recap
}

// maxClipFrames bounds a clip.
const maxClipFrames = 3 * rules.TickRate

func (m *Recap) code(s *bitpack.Stream) {
	m.Match, m.Awards = codeMatch(s, m.Match), bitpack.List(s, m.Awards, scene.MaxAwards)
	for i, a := range m.Awards {
		m.Awards[i] = scene.Award{
			Kind: bitpack.Range(s, a.Kind, 0, scene.AwardKindCount-1), Car: codeCar(s, a.Car), Other: codeCar(s, a.Other), Value: bitpack.Small(s, a.Value, 6),
		}
	}
	if s.Flag(m.Clip != nil) {
		m.Clip = cmp.Or(m.Clip, &scene.Clip{})
		codeClip(s, m.Clip)
	}
}

func codeClip(s *bitpack.Stream, clip *scene.Clip) {
	snapshot.CodeEvent(s, &clip.Event, 0)
	start, _ := clip.Start.MarshalBinary() // it cannot fail
	if text := bitpack.Text(s, string(start), transport.MaxOrdered); s.Reading() && s.Err() == nil {
		if err := clip.Start.UnmarshalBinary([]byte(text)); err != nil {
			s.Fail(err)
		}
	}
	clip.Frames = bitpack.List(s, clip.Frames, maxClipFrames)
	before := &sim.Frame{}
	for i := range clip.Frames {
		f := &clip.Frames[i]
		snapshot.CodeFrame(s, f, &before.Inputs)
		codeVerdicts(s, &f.Verdicts, &before.Verdicts)
		before = f
	}
}

// codeVerdicts passes those that have changed, each behind its car.
func codeVerdicts(s *bitpack.Stream, verdicts, before *[sim.MaxCars]sim.Verdict) {
	var changed []sim.CarID
	for id := range sim.CarID(sim.MaxCars) {
		if s.Reading() {
			verdicts[id] = before[id]
		} else if verdicts[id] != before[id] {
			changed = append(changed, id)
		}
	}
	for _, id := range bitpack.List(s, changed, sim.MaxCars) {
		v := &verdicts[codeCar(s, id)]
		sent := *v
		if *v = (sim.Verdict{Judged: s.Flag(sent.Judged)}); s.Flag(sent.Hits != 0) {
			v.Hits = sim.CarSet(code64(s, uint64(sent.Hits)))
		}
	}
}
