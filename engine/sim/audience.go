package sim

import (
	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
)

// This file describes each kind of event to the network, which has no list of its own.

// Audience is who must be told of an event.
type Audience uint8

// The audiences.
const (
	// Nobody: clients predict it well enough.
	Nobody Audience = iota
	// Involved: the clients of the event's Car and By.
	Involved
	// Onlookers: those, and every client that could see the place.
	Onlookers
	// Everybody, and without fail.
	Everybody
)

// Foresight is what a client may do with an event that it has predicted.
type Foresight uint8

// The kinds of foresight.
const (
	// Unforeseen waits for the server's word.
	Unforeseen Foresight = iota
	// Certain is shown when its tick is first played.
	Certain
	// Movable is shown once, though a correction may move it to another tick, or turn it up late.
	Movable
	// Disputable is a guess, which the server may deny.
	Disputable
)

// eventRow says who hears of a kind of event, and what its fields must name.
type eventRow struct {
	audience  Audience
	foresight Foresight
	// carless may have NoCar as its Car. pair needs a By, sided a Team, and flag a Team that has one.
	carless, pair, sided, flag bool
	// markers is the list that Index counts in, and indexes how far it may count if there is no list.
	markers func(*levels.Arena) []levels.Marker
	indexes int
	// atCar and atMarker say where it happens, which then need not be sent.
	atCar, atMarker bool
}

func pickupsOf(a *levels.Arena) []levels.Marker     { return a.Pickups }
func propsOf(a *levels.Arena) []levels.Marker       { return a.Props }
func triggersOf(a *levels.Arena) []levels.Marker    { return a.Triggers }
func checkpointsOf(a *levels.Arena) []levels.Marker { return a.Checkpoints }

var eventRows = [EventKindCount]eventRow{
	Fired:        {audience: Onlookers, foresight: Certain, atCar: true},
	StruckWall:   {foresight: Certain},
	Hit:          {audience: Involved, foresight: Disputable, atCar: true},
	Exploded:     {audience: Onlookers, foresight: Movable, carless: true, indexes: MaxShots},
	Crashed:      {foresight: Movable},
	Rammed:       {audience: Involved, foresight: Movable, pair: true},
	Overheated:   {foresight: Certain},
	PropBroke:    {audience: Onlookers, foresight: Movable, carless: true, markers: propsOf, atMarker: true},
	Spawned:      {audience: Onlookers},
	PickedUp:     {audience: Onlookers, foresight: Disputable, markers: pickupsOf, atMarker: true},
	Destroyed:    {audience: Everybody, foresight: Disputable},
	FlagTaken:    {audience: Everybody, foresight: Disputable, flag: true},
	FlagDropped:  {audience: Everybody, flag: true},
	FlagReturned: {audience: Everybody, carless: true, flag: true},
	FlagCaptured: {audience: Everybody, flag: true},
	GatePassed:   {audience: Involved, markers: checkpointsOf},
	LapDone:      {audience: Everybody},
	PhaseBegan:   {audience: Everybody, carless: true, indexes: int(Results) + 1},
	Jumped:       {foresight: Movable},
	Landed:       {foresight: Movable},
	Slammed:      {audience: Onlookers, foresight: Movable, pair: true, atCar: true},
	MoveBegan:    {audience: Onlookers, foresight: Movable, atCar: true},
	Pulsed:       {audience: Onlookers, foresight: Movable, atCar: true},
	Reflected:    {foresight: Certain},
	Sprung:       {audience: Onlookers, foresight: Movable, carless: true, markers: triggersOf, atMarker: true},
	Recovered:    {audience: Onlookers, foresight: Movable},
	Kicked:       {foresight: Movable},
	Bounced:      {foresight: Movable, carless: true},
	Scored:       {audience: Everybody, carless: true, sided: true},
	BallReturned: {audience: Everybody, carless: true},
	Stunned:      {audience: Onlookers, atCar: true},
	WaveBegan:    {audience: Everybody, carless: true},
	WaveCleared:  {audience: Everybody, carless: true},
	Revived:      {audience: Everybody},
	BoonTaken:    {audience: Involved, foresight: Movable, indexes: rules.BoonCount},
}

// Audience returns who must be told of the event.
func (e *Event) Audience() Audience {
	if e.Kind >= EventKindCount || e.Kind == Fired && e.Cause.Weapon().Automatic {
		return Nobody
	}
	return eventRows[e.Kind].audience
}

// Foresight returns what a client may do with the event when it has predicted it.
func (e *Event) Foresight() Foresight { return eventRows[e.Kind].foresight }

// Actor returns the car that brought the event about, or NoCar.
func (e *Event) Actor() CarID {
	if e.Kind == Hit || e.Kind == Destroyed {
		return e.By
	}
	return e.Car
}

// Concerns reports whether the event happens to one of the cars.
func (e *Event) Concerns(cars CarSet) bool {
	return cars.Has(e.Car) || eventRows[e.Kind].pair && cars.Has(e.By)
}

// atItsCar leaves out a beam, which has to be drawn where it really went.
func (e *Event) atItsCar() bool {
	return eventRows[e.Kind].atCar && (e.Kind != Fired || !e.Cause.Weapon().Delivery.Hitscan())
}

// Unplaced returns the event without its place, if Place can put that back.
func (e Event) Unplaced() Event {
	if e.atItsCar() || eventRows[e.Kind].atMarker {
		e.At = fixed.Vec{}
	}
	return e
}

// Place fills in the place that Unplaced left out, given where the cars are.
func (w *World) Place(e *Event, cars *[MaxCars]fixed.Vec) {
	switch row := &eventRows[e.Kind]; {
	case !w.Plausible(e):
	case e.atItsCar():
		e.At = cars[e.Car]
	case row.atMarker:
		e.At = row.markers(w.Arena)[e.Index].At
	}
}

// Plausible reports whether an event whose fields are in range names only things that exist, so that a view may index by them.
func (w *World) Plausible(e *Event) bool {
	row, index := &eventRows[e.Kind], int(e.Index)
	switch {
	case e.Car == NoCar && !row.carless, e.By == NoCar && row.pair, e.Team == levels.NoTeam && row.sided:
		return false
	case row.flag:
		return e.Team != levels.NoTeam && w.Mode.Info().Flags
	case row.markers != nil:
		return index < len(row.markers(w.Arena))
	}
	return row.indexes == 0 || index < row.indexes
}
