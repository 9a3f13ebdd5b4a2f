package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// targetMargin widens cars for shots: their bodies are longer than the discs that they drive as.
const targetMargin = fixed.One * 3 / 20

// Beam is a shot that hits at once: a bullet, or the railgun's.
type Beam struct {
	Car   CarID
	Cause Cause
	From  fixed.Vec
	// To is where it ends if no car is in the way.
	To fixed.Vec

	team levels.Team
	stop obstruction
}

// Beam returns the beam that an input would fire in the coming Step, if any.
// A server judges it against what the shooter saw, and hands Step the Verdict.
func (w *World) Beam(s *State, id CarID, in Input) (Beam, bool) {
	c := s.Cars[id]
	if !c.Alive() {
		return Beam{}, false
	}
	c.Input = s.allowed(&c, in)
	c.runTimers()
	return w.beamOf(s, id, &c, w.pullTriggers(&c), s.Tick+1)
}

func (w *World) beamOf(s *State, id CarID, c *Car, fired volley, now Tick) (Beam, bool) {
	beam, aim, reach := Beam{Car: id, From: c.Pos, team: c.Team}, c.Input.Aim, w.Rules.Gun.Range
	switch {
	case specials[fired.special].Delivery.Hitscan():
		beam.Cause, reach = CauseOf(fired.special), w.Rules.Special(fired.special).Range
	case fired.gun:
		spread := int(fixed.Degrees(w.Rules.Gun.Spread))
		beam.Cause, aim = ByGun, aim.Turn(s.roll(forSpread, now, id, 2*spread+1)-spread)
	default:
		return Beam{}, false
	}
	path := aim.Vec().Scale(reach)
	beam.stop = w.traceWall(c.Pos, path)
	for i := range w.Arena.Props {
		w.traceProp(s, &beam.stop, i, c.Pos, path)
	}
	w.traceTargets(&beam.stop, c.Pos, path)
	w.traceBall(s, &beam.stop, c.Pos, path)
	for slot := range s.Shots {
		if mine := &s.Shots[slot]; w.Armed(mine, now) {
			w.traceDisc(&beam.stop, aMine, slot, c.Pos, path, mine.From, mineRadius)
		}
	}
	beam.To = c.Pos.Add(path.Scale(beam.stop.Time))
	return beam, true
}

// Judge returns which of the given cars a beam hits: the nearest, or for a ray all in its line.
func (w *World) Judge(b Beam, cars *[MaxCars]Car) Verdict {
	verdict, path, nearest := Verdict{Judged: true}, b.To.Sub(b.From), fixed.Max
	middle, reach := b.From.Add(path.Over(2)), path.Len()/2+fixed.One
	for i := range cars {
		id, c := CarID(i), &cars[i]
		if !c.Alive() || !c.Pos.Within(middle, reach) || id == b.Car || w.spares(b.team, c) {
			continue
		}
		hit, ok := w.sweepTarget(b.From, path, c.Pos, w.targetRadius(c))
		switch {
		case !ok:
		case b.Cause.Weapon().Delivery == AsRay:
			verdict.Hits = verdict.Hits.With(id)
		case hit.Time < nearest:
			verdict.Hits, nearest = CarSet(0).With(id), hit.Time
		}
	}
	return verdict
}

func (t *step) fireBeam(b Beam, verdict Verdict) {
	if !verdict.Judged {
		verdict = t.Judge(b, &t.Cars)
	}
	blow := harm{by: b.Car, cause: ByGun, damage: t.Rules.Gun.Damage}
	if b.Cause != ByGun {
		blow = t.harmOf(b.Cause.Special(), b.Car)
	}
	shown := len(t.events)
	t.emit(Event{Kind: Fired, Car: b.Car, Cause: b.Cause, At: b.From, To: b.To})

	direction := b.To.Sub(b.From).Unit()
	for id, c := range t.living {
		if !verdict.Hits.Has(id) {
			continue
		}
		at := b.From.Add(direction.Scale(max(0, c.Pos.Sub(b.From).Dot(direction)-t.Figures(c).Radius/2)))
		t.strike(id, blow, at, direction)
		if b.Cause.Weapon().Delivery == AsBullet {
			t.events[shown].To = at
			return
		}
	}
	t.strikeObstruction(b.stop, blow, b.To)
}

func (w *World) targetRadius(c *Car) fixed.Num { return w.Figures(c).Radius + targetMargin }
