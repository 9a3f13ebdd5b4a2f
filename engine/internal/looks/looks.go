// Package looks holds how each item, weapon, car and surface looks and sounds: one
// row for each. What they do is in package sim, and their figures are in the rules.
//
// Colours are 0xRRGGBB. A thing's sprites go by its name: pickup/NAME, icon/NAME and car/NAME/….
package looks

import (
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/levels"
)

// Item is how a pickup is shown.
type Item struct {
	// Title and Tip are what its taker is told. About describes a weapon in the manual.
	Title, Tip, About string
	Colour            uint32
	Taken             sound.Name
}

// Items has a row for each levels.Item.
var Items = [levels.ItemCount]Item{
	levels.NoItem: {Title: "NO SPECIAL", Colour: 0x8890a0},
	levels.Rockets: {Title: "ROCKETS", Colour: 0xff5a3c, Taken: sound.PickupSpecial,
		About: "Fly straight, splash and knock back."},
	levels.Missile: {Title: "HOMING MISSILE", Colour: 0xff4f9a, Taken: sound.PickupSpecial, Tip: "Hold your aim on a car to lock on",
		About: "Locks after half a second in sight. The target is warned, and can out-turn it."},
	levels.Mines: {Title: "MINES", Colour: 0xffc928, Taken: sound.PickupSpecial, Tip: "Dropped behind you",
		About: "Drop behind, arm after a moment, and can be shot."},
	levels.Ricochet: {Title: "RICOCHET", Colour: 0xb6ff3c, Taken: sound.PickupSpecial, Tip: "Rebounds off walls",
		About: "Rebounds off walls up to three times."},
	levels.Railgun: {Title: "RAILGUN", Colour: 0x46e6ff, Taken: sound.PickupSpecial, Tip: "Charges, then fires",
		About: "Charges visibly, then hits at once along a line."},
	levels.Mortar: {Title: "MORTAR", Colour: 0xffa04a, Taken: sound.PickupSpecial, Tip: "Flies over walls",
		About: "Arcs over walls, on to a marked spot."},
	levels.Flamethrower: {Title: "FLAMETHROWER", Colour: 0xff7a1a, Taken: sound.PickupSpecial, Tip: "Lights oil",
		About: "A short cone, ten times a second, that sets cars and oil burning."},
	levels.Repair:  {Title: "REPAIRED", Colour: 0x4dff88, Taken: sound.PickupRepair},
	levels.Shield:  {Title: "SHIELD", Colour: 0x6cb4ff, Taken: sound.PickupShield},
	levels.Boost:   {Title: "FULL BOOST", Colour: 0x3cf0ff, Taken: sound.PickupBoost},
	levels.Mystery: {Title: "MYSTERY", Colour: 0xc678ff, Taken: sound.PickupSpecial},
}

// Impact is what is seen where a blow lands.
type Impact uint8

// The impacts.
const (
	// Sparks fly from metal.
	Sparks Impact = iota
	// Energy adds a flash in the item's colour, and a shot of it leaves a streak of light.
	Energy
	// Unmarked is for a cause that has a look and sound of its own.
	Unmarked
)

// Cause is how a weapon, or another cause of harm, is shown. The rest follows from its sim.Delivery.
type Cause struct {
	// Icon stands for it in the feed, and Shot is the sprite of what it launches.
	Icon, Shot string
	Fired      sound.Name
	Impact     Impact
}

// Causes has a row for each sim.Cause.
var Causes = [sim.CauseCount]Cause{
	sim.ByGun:          {Icon: "icon/gun", Fired: sound.Gun},
	sim.ByRockets:      {Icon: "icon/rockets", Shot: "shot/rocket", Fired: sound.Rocket},
	sim.ByMissile:      {Icon: "icon/missile", Shot: "shot/missile", Fired: sound.Missile},
	sim.ByMines:        {Icon: "icon/mines", Shot: "shot/mine", Fired: sound.MineDrop},
	sim.ByRicochet:     {Icon: "icon/ricochet", Shot: "shot/ball", Fired: sound.RicochetFire, Impact: Energy},
	sim.ByRailgun:      {Icon: "icon/railgun", Fired: sound.RailFire, Impact: Energy},
	sim.ByMortar:       {Icon: "icon/mortar", Shot: "shot/shell", Fired: sound.MortarLaunch},
	sim.ByFlamethrower: {Icon: "icon/flamethrower", Impact: Unmarked},
	sim.ByRam:          {Icon: "icon/ram", Impact: Unmarked},
	sim.ByWall:         {Icon: "icon/skull", Impact: Unmarked},
	sim.ByBarrel:       {Icon: "icon/barrel"},
	sim.ByZone:         {Icon: "icon/skull", Impact: Unmarked},
	sim.BySlam:         {Icon: "icon/slam", Impact: Unmarked},
	sim.ByPit:          {Icon: "icon/pit", Impact: Unmarked},
	sim.ByAfterburner:  {Icon: "icon/afterburner", Impact: Unmarked},
	sim.ByBulwark:      {Icon: "icon/bulwark"},
	sim.ByCharge:       {Icon: "icon/charge", Impact: Unmarked},
	sim.ByHarpoon:      {Icon: "icon/harpoon"},
	sim.ByPulse:        {Icon: "icon/pulse", Impact: Unmarked},
	sim.ByTrain:        {Icon: "icon/train", Impact: Unmarked},
	sim.ByCrusher:      {Icon: "icon/crusher", Impact: Unmarked},
	sim.ByLoad:         {Icon: "icon/load", Impact: Unmarked},
	sim.ByJet:          {Icon: "icon/jet", Impact: Unmarked},
}

// Special returns the row of a special weapon.
func Special(item levels.Item) *Cause { return &Causes[sim.CauseOf(item)] }

// Engines has the sound of each rules.Model.
var Engines = [rules.ModelCount]sound.Name{
	rules.Buggy: sound.EngineBuggy, rules.Muscle: sound.EngineMuscle, rules.Van: sound.EngineVan, rules.Truck: sound.EngineTruck,
	rules.Wrecker: sound.EngineWrecker, rules.Interceptor: sound.EngineInterceptor,
}

// Shade is a colour and its opacity.
type Shade struct {
	Colour  uint32
	Opacity float64
}

// Surface is how a kind of ground is shown, and what tyres do to it.
type Surface struct {
	// Map is its colour on the minimap, and Key the false colour that the editor tells it apart by.
	Map, Key uint32
	// Mark is a tyre's track, Spray what it throws up, and Stain the track that it goes on leaving afterwards.
	Mark, Spray, Stain Shade
	// Loose is how much spray a car throws up just by rolling, and Squeal how loudly it skids.
	Loose, Squeal float64
}

// Surfaces has a row for each levels.Surface.
var Surfaces = [levels.SurfaceCount]Surface{
	levels.Asphalt:  {0x566278, 0x6a7280, Shade{0x08080a, 0.34}, Shade{0xe4e4e8, 0.5}, Shade{}, 0, 1},
	levels.Dirt:     {0x606058, 0xc88a3c, Shade{0x2c1a0c, 0.42}, Shade{0xf4e2c0, 0.6}, Shade{0x6a4c28, 0.4}, 0.7, 0.35},
	levels.Oil:      {0x3a344c, 0xa050e0, Shade{0x020204, 0.55}, Shade{0x181420, 0.5}, Shade{0x020204, 0.7}, 0.2, 0.5},
	levels.Ice:      {0x627e98, 0xd0f4ff, Shade{0xe8f6ff, 0.4}, Shade{0xf0f8ff, 0.5}, Shade{}, 0.2, 0.3},
	levels.Water:    {0x306290, 0x2880ff, Shade{}, Shade{0xd8eeff, 0.6}, Shade{0x101c28, 0.35}, 1, 0},
	levels.BoostPad: {0xc09438, 0x40ff90, Shade{}, Shade{0x6cc8ff, 0.5}, Shade{}, 0.6, 0},
	levels.Pit:      {0x8c2030, 0xff3050, Shade{}, Shade{0xb8b8bc, 0.5}, Shade{}, 0.4, 1},
}

// Snow stands in for dirt wherever it is snowing.
var Snow = Surface{Mark: Shade{0x203050, 0.36}, Spray: Shade{0xffffff, 0.7}, Stain: Shade{0xc8dcff, 0.3}, Loose: 0.7, Squeal: 0.2}

// Rank is how the waves' cars of one rank are shown.
type Rank struct {
	// Names are had in turn, one for each boss's wave.
	Names        []string
	Body, Livery uint32
	// Size multiplies that of its car's picture.
	Size float64
}

// Ranks has a row for each rules.Rank.
var Ranks = [rules.RankCount]Rank{
	rules.NoRank: {Size: 1},
	rules.Runner: {[]string{"Bug"}, 0xc4202e, 0x1a1216, 0.88},
	rules.Heavy:  {[]string{"Trojan"}, 0x9c1430, 0xffd0c0, 1.1},
	rules.Boss:   {[]string{"Kernel Panic", "Fork Bomb", "Meltdown", "Heisenbug", "Rowhammer", "Root Kit"}, 0xe01828, 0xffd21f, 1.5},
}

// Boon is how a boon is shown.
type Boon struct {
	// About takes the boon's figure, as a percentage unless Plain is set.
	Title, About, Icon string
	Plain              bool
}

// Boons has a row for each rules.Boon.
var Boons = [rules.BoonCount]Boon{
	rules.Plating:    {Title: "PLATING", About: "+%.0f%% armour", Icon: "icon/shield"},
	rules.Engine:     {Title: "ENGINE", About: "+%.0f%% speed", Icon: "icon/boost"},
	rules.BullBar:    {Title: "BULL BAR", About: "+%.0f%% ramming", Icon: "icon/ram"},
	rules.Firepower:  {Title: "FIREPOWER", About: "+%.0f%% weapon damage", Icon: "icon/gun"},
	rules.QuickMove:  {Title: "QUICK MOVE", About: "+%.0f%% recharge rate", Icon: "icon/pulse"},
	rules.SelfRepair: {Title: "SELF-REPAIR", About: "+%.0f armour a second", Icon: "icon/repair", Plain: true},
	rules.Magazine:   {Title: "MAGAZINE", About: "+%.0f%% ammunition", Icon: "icon/rockets"},
}

// Medals has the colour of each levels.Medal.
var Medals = [levels.MedalCount]uint32{levels.NoMedal: 0x8890a0, levels.Bronze: 0xd88a4c, levels.Silver: 0xd4dce8, levels.Gold: 0xffd23c, levels.AuthorMedal: 0x4dffc0}
