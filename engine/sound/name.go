package sound

// Name names one of the game's sounds. The zero Name is silence.
type Name uint8

// The sounds. A new one goes at the end.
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
	Splash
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
	MineArm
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
	CrossingBell
	TrainHorn
	TrainRumble
	Klaxon
	CrusherSlam
	Hydraulics
	Belt
	Winch
	Swoosh
	HeavyBlow
	Igniter
	JetIgnite
	JetRoar
	Beeper
	GateClang
	BollardThunk
	TriggerClick
	EngineWrecker
	EngineInterceptor
	Jump
	Land
	Slam
	Teeter
	Plunge
	Plummet
	Hop
	Afterburner
	Bulwark
	Reflect
	Charge
	Harpoon
	Hooked
	PulseCharge
	Pulse
	Stall
	MoveReady

	Kick
	Bounce
	Goal
	Wave
	Boss
	Revive
	Boon
	Medal
	nameCount
)

type kind uint8

const (
	// A signal always sounds the same.
	signal kind = iota
	// A noise's pitch varies a little each time, so that a burst does not sound like a machine.
	noise
	// A loop is for Player.Loop.
	loop
)

var sounds = [nameCount]struct {
	file string
	kind kind
}{
	EngineBuggy:    {"engine-buggy", loop},
	EngineMuscle:   {"engine-muscle", loop},
	EngineVan:      {"engine-van", loop},
	EngineTruck:    {"engine-truck", loop},
	Skid:           {"skid", loop},
	Scrape:         {"scrape", loop},
	Boost:          {"boost", loop},
	Flamethrower:   {"flamethrower", loop},
	LockWarning:    {"lock-warning", loop},
	music:          {"music", loop},
	Splash:         {"splash", noise},
	Gun:            {"gun", noise},
	Overheat:       {"overheat", noise},
	Rocket:         {"rocket", noise},
	Missile:        {"missile", noise},
	MineDrop:       {"mine-drop", noise},
	RicochetFire:   {"ricochet-fire", noise},
	RicochetBounce: {"ricochet-bounce", noise},
	RailFire:       {"rail-fire", noise},
	MortarLaunch:   {"mortar-launch", noise},
	ExplosionSmall: {"explosion-small", noise},
	ExplosionBig:   {"explosion-big", noise},
	HitMetal:       {"hit-metal", noise},
	HitWall:        {"hit-wall", noise},
	HitShield:      {"hit-shield", noise},
	Ram:            {"ram", noise},
	Crash:          {"crash", noise},
	CrateBreak:     {"crate-break", noise},
	MineArm:        {"mine-arm", signal},
	RailCharge:     {"rail-charge", signal},
	MortarWhistle:  {"mortar-whistle", signal},
	HitTick:        {"hit-tick", signal},
	Kill:           {"kill", signal},
	PickupSpecial:  {"pickup-special", signal},
	PickupRepair:   {"pickup-repair", signal},
	PickupShield:   {"pickup-shield", signal},
	PickupBoost:    {"pickup-boost", signal},
	Respawn:        {"respawn", signal},
	Countdown:      {"countdown", signal},
	Go:             {"go", signal},
	FlagTaken:      {"flag-taken", signal},
	FlagDropped:    {"flag-dropped", signal},
	FlagCaptured:   {"flag-captured", signal},
	Checkpoint:     {"checkpoint", signal},
	Lap:            {"lap", signal},
	ZoneWarning:    {"zone-warning", signal},
	Win:            {"win", signal},
	Lose:           {"lose", signal},
	Horn:           {"horn", signal},
	HornBroken:     {"horn-broken", signal},
	UIMove:         {"ui-move", signal},
	UIClick:        {"ui-click", signal},
	UIBack:         {"ui-back", signal},
	CrossingBell:   {"crossing-bell", loop},
	TrainHorn:      {"train-horn", signal},
	TrainRumble:    {"train-rumble", loop},
	Klaxon:         {"klaxon", loop},
	CrusherSlam:    {"crusher-slam", noise},
	Hydraulics:     {"hydraulics", noise},
	Belt:           {"belt", loop},
	Winch:          {"winch", loop},
	Swoosh:         {"swoosh", loop},
	HeavyBlow:      {"heavy-blow", noise},
	Igniter:        {"igniter", loop},
	JetIgnite:      {"jet-ignite", noise},
	JetRoar:        {"jet-roar", loop},
	Beeper:         {"beeper", loop},
	GateClang:      {"gate-clang", noise},
	BollardThunk:   {"bollard-thunk", noise},
	TriggerClick:   {"trigger-click", signal},

	EngineWrecker:     {"engine-wrecker", loop},
	EngineInterceptor: {"engine-interceptor", loop},
	Jump:              {"jump", noise},
	Land:              {"land", noise},
	Slam:              {"slam", noise},
	Teeter:            {"teeter", noise},
	Plunge:            {"plunge", noise},
	Plummet:           {"plummet", noise},
	Hop:               {"hop", noise},
	Afterburner:       {"afterburner", noise},
	Bulwark:           {"bulwark", signal},
	Reflect:           {"reflect", noise},
	Charge:            {"charge", signal},
	Harpoon:           {"harpoon", noise},
	Hooked:            {"hooked", noise},
	PulseCharge:       {"pulse-charge", signal},
	Pulse:             {"pulse", noise},
	Stall:             {"stall", noise},
	MoveReady:         {"move-ready", signal},

	Kick:   {"kick", noise},
	Bounce: {"bounce", noise},
	Goal:   {"goal", signal},
	Wave:   {"wave", signal},
	Boss:   {"boss", signal},
	Revive: {"revive", signal},
	Boon:   {"boon", signal},
	Medal:  {"medal", signal},
}

// String returns the name of the sound's file, without its ending.
func (n Name) String() string {
	if !n.known() {
		return "silence"
	}
	return sounds[n].file
}

func (n Name) known() bool  { return n > 0 && n < nameCount }
func (n Name) loops() bool  { return sounds[n].kind == loop }
func (n Name) varies() bool { return sounds[n].kind == noise }
