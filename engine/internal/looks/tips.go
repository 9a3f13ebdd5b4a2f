package looks

import "github.com/badsector-game/badsector/levels"

// Tip explains a thing in a line, when it is first met.
type Tip struct{ Title, Text string }

// ItemTips has a row for each pickup.
var ItemTips = [levels.ItemCount]Tip{
	levels.Rockets:      {"Rockets", "A special. They fly straight, and knock cars back."},
	levels.Missile:      {"Missile", "A special. Hold your aim on a car, and it locks on."},
	levels.Mines:        {"Mines", "A special. They drop behind you."},
	levels.Ricochet:     {"Ricochet", "A special. Its shots rebound off walls."},
	levels.Railgun:      {"Railgun", "A special. It charges, and then hits along a line."},
	levels.Mortar:       {"Mortar", "A special. Its shells fly over walls."},
	levels.Flamethrower: {"Flamethrower", "A special. It sets cars and oil alight, up close."},
	levels.Repair:       {"Repair", "Drive over it to mend your armour."},
	levels.Shield:       {"Shield", "For a few seconds, only a pit can hurt you."},
	levels.Boost:        {"Boost", "It fills your boost. So does drifting."},
	levels.Mystery:      {"Mystery", "It could be any pickup."},
}

// HazardTips has a row for each levels.HazardKind.
var HazardTips = [levels.HazardKindCount]Tip{
	levels.Train:        {"Railway", "When the bell rings, get off the line, or jump the train."},
	levels.Crusher:      {"Crusher", "It flashes, and then flattens what is under it."},
	levels.Conveyor:     {"Conveyor", "It carries you along, and never stops."},
	levels.SwingingLoad: {"Swinging load", "It hits hardest in the middle of its swing."},
	levels.FlameJet:     {"Flame jet", "It sparks, and then burns along its line."},
	levels.SlidingGate:  {"Gate", "It beeps, and then shuts the way for a while."},
	levels.Bollards:     {"Bollards", "They rise and shut the way, but can be jumped."},
}

// MarkerTips explains the other markers that need it.
var MarkerTips = map[levels.MarkerKind]Tip{
	levels.Ramp:   {"Ramp", "Hit it fast. Land straight for boost, or on a car to slam it."},
	levels.Plate:  {"Plate", "Drive over it to spring a trap. Its kills are yours."},
	levels.Target: {"Target", "Shoot it to spring a trap. Its kills are yours."},
	levels.Barrel: {"Barrel", "It explodes when shot."},
}

// PitTip explains a pit.
var PitTip = Tip{"Pit", "It wrecks any car. Shove one in, and the kill is yours."}
