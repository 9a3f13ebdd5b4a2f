package sound

// Name names one of the game's sounds. The zero Name is silence.
type Name uint8

// Loops, for Player.Loop.
const (
	EngineBuggy Name = iota + 1
	EngineMuscle
	EngineVan
	EngineTruck
	Skid
	Scrape
	Boost
	Flamethrower
	LockWarning
	music
)

// Noises, whose pitch varies a little each time so that a burst does not sound like a machine.
const (
	Splash Name = iota + music + 1
	Gun
	Overheat
	Rocket
	Missile
	MineDrop
	RicochetFire
	RicochetBounce
	RailFire
	MortarLaunch
	ExplosionSmall
	ExplosionBig
	HitMetal
	HitWall
	HitShield
	Ram //nolint:revive // A collision, not memory.
	Crash
	CrateBreak
)

// Signals, which always sound the same.
const (
	MineArm Name = iota + CrateBreak + 1
	RailCharge
	MortarWhistle
	HitTick
	Kill
	PickupSpecial
	PickupRepair
	PickupShield
	PickupBoost
	Respawn
	Countdown
	Go
	FlagTaken
	FlagDropped
	FlagCaptured
	Checkpoint
	Lap
	ZoneWarning
	Win
	Lose
	Horn
	HornBroken
	UIMove
	UIClick
	UIBack
	nameCount
)

var fileNames = [nameCount]string{
	EngineBuggy:    "engine-buggy",
	EngineMuscle:   "engine-muscle",
	EngineVan:      "engine-van",
	EngineTruck:    "engine-truck",
	Skid:           "skid",
	Scrape:         "scrape",
	Boost:          "boost",
	Flamethrower:   "flamethrower",
	LockWarning:    "lock-warning",
	music:          "music",
	Splash:         "splash",
	Gun:            "gun",
	Overheat:       "overheat",
	Rocket:         "rocket",
	Missile:        "missile",
	MineDrop:       "mine-drop",
	RicochetFire:   "ricochet-fire",
	RicochetBounce: "ricochet-bounce",
	RailFire:       "rail-fire",
	MortarLaunch:   "mortar-launch",
	ExplosionSmall: "explosion-small",
	ExplosionBig:   "explosion-big",
	HitMetal:       "hit-metal",
	HitWall:        "hit-wall",
	HitShield:      "hit-shield",
	Ram:            "ram",
	Crash:          "crash",
	CrateBreak:     "crate-break",
	MineArm:        "mine-arm",
	RailCharge:     "rail-charge",
	MortarWhistle:  "mortar-whistle",
	HitTick:        "hit-tick",
	Kill:           "kill",
	PickupSpecial:  "pickup-special",
	PickupRepair:   "pickup-repair",
	PickupShield:   "pickup-shield",
	PickupBoost:    "pickup-boost",
	Respawn:        "respawn",
	Countdown:      "countdown",
	Go:             "go",
	FlagTaken:      "flag-taken",
	FlagDropped:    "flag-dropped",
	FlagCaptured:   "flag-captured",
	Checkpoint:     "checkpoint",
	Lap:            "lap",
	ZoneWarning:    "zone-warning",
	Win:            "win",
	Lose:           "lose",
	Horn:           "horn",
	HornBroken:     "horn-broken",
	UIMove:         "ui-move",
	UIClick:        "ui-click",
	UIBack:         "ui-back",
}

// String returns the name of the sound's file, without its ending.
func (n Name) String() string {
	if !n.known() {
		return "silence"
	}
	return fileNames[n]
}

func (n Name) known() bool  { return n > 0 && n < nameCount }
func (n Name) loops() bool  { return n <= music }
func (n Name) varies() bool { return n >= Splash && n <= CrateBreak }
