package levels

// Mode is a way to play a level.
type Mode uint8

// The modes.
const (
	Deathmatch Mode = iota
	Teams
	CaptureTheFlag
	Survival
	Race
	// ModeCount is how many there are.
	ModeCount = 5
)

// Surface is what the ground is like to drive on.
type Surface uint8

// The surfaces.
const (
	Asphalt Surface = iota
	Dirt
	Oil
	Ice
	Water
	BoostPad
	// SurfaceCount is how many there are.
	SurfaceCount = 6
)

// Item is what a pickup holds or a car carries.
type Item uint8

// The items. Rockets to Flamethrower are the special weapons.
const (
	NoItem Item = iota
	Rockets
	Missile
	Mines
	Ricochet
	Railgun
	Mortar
	Flamethrower
	Repair
	Shield
	Boost
	Mystery
	// ItemCount is how many there are, NoItem included.
	ItemCount = 12
)

// IsSpecial reports whether the item is a special weapon.
func (i Item) IsSpecial() bool { return i >= Rockets && i <= Flamethrower }

// Team is a side in the modes that have sides.
type Team uint8

// The teams.
const (
	NoTeam Team = iota
	Orange
	Blue
)

// MarkerKind says what a marker puts in the level.
type MarkerKind uint8

// The kinds of marker. Barrel, Crate and Fence are the props, which break.
const (
	Spawn MarkerKind = iota
	Pickup
	Barrel
	Crate
	Fence
	Flag
	Checkpoint
	// MarkerKindCount is how many there are.
	MarkerKindCount = 7
)
