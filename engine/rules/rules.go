// Package rules holds the game's figures, as read from TOML: the standard file,
// with a host's overrides on top.
//
// Lengths are in tiles, speeds in tiles a second and angles in degrees. The file
// assets/rules/standard.toml explains each figure. A range tag gives the values
// that a file may hold, chosen so that the simulation's state cannot overflow.
package rules

import (
	"cmp"

	"github.com/badsector-game/badsector/collision/fixed"
	"github.com/badsector-game/badsector/levels"
)

// Rules is every figure of a match.
type Rules struct {
	Version int    `toml:"version"`
	Name    string `toml:"name"`

	Match      Match    `toml:"match"`
	Deathmatch Limits   `toml:"deathmatch"`
	Teams      Limits   `toml:"teams"`
	Flag       Flag     `toml:"flag"`
	Survival   Survival `toml:"survival"`
	Race       Race     `toml:"race"`
	Ball       Ball     `toml:"ball"`
	Waves      Waves    `toml:"waves"`
	Handicap   Handicap `toml:"handicap"`
	Trial      Trial    `toml:"trial"`
	Programs   Programs `toml:"programs"`

	Driving  Driving  `toml:"driving"`
	Cars     Cars     `toml:"cars"`
	Surfaces Surfaces `toml:"surfaces"`
	Air      Air      `toml:"air"`
	Moves    Moves    `toml:"moves"`
	Hazards  Hazards  `toml:"hazards"`

	Gun          Gun          `toml:"gun"`
	Start        Start        `toml:"start"`
	Rockets      Special      `toml:"rockets"`
	Missile      Missile      `toml:"missile"`
	Mines        Mines        `toml:"mines"`
	Ricochet     Ricochet     `toml:"ricochet"`
	Railgun      Railgun      `toml:"railgun"`
	Mortar       Mortar       `toml:"mortar"`
	Flamethrower Flamethrower `toml:"flamethrower"`
	Fire         Fire         `toml:"fire"`
	Pickups      Pickups      `toml:"pickups"`
	Props        Props        `toml:"props"`

	source []byte
}

// Special returns the shared figures of a special weapon, and zeros for any other item.
func (r *Rules) Special(item levels.Item) Special {
	byItem := [levels.ItemCount]*Special{
		levels.Rockets: &r.Rockets, levels.Missile: &r.Missile.Special, levels.Mines: &r.Mines.Special,
		levels.Ricochet: &r.Ricochet.Special, levels.Railgun: &r.Railgun.Special, levels.Mortar: &r.Mortar.Special,
		levels.Flamethrower: &r.Flamethrower.Special,
	}
	if !item.IsSpecial() {
		return Special{}
	}
	return *byItem[item]
}

// Limits returns the usual limits of a mode. One that has no table of its own takes those of deathmatch.
func (r *Rules) Limits(mode levels.Mode) Limits {
	byMode := [levels.ModeCount]*Limits{
		levels.Teams: &r.Teams, levels.CaptureTheFlag: &r.Flag.Limits, levels.Survival: &r.Survival.Limits, levels.Race: &r.Race.Limits,
		levels.Ball: &r.Ball.Limits, levels.Waves: &r.Waves.Limits, levels.Trial: &r.Trial.Limits,
	}
	return *cmp.Or(byMode[mode], &r.Deathmatch)
}

// Match holds what all modes share.
type Match struct {
	Countdown   Ticks     `toml:"countdown" range:"0 60"`
	Results     Ticks     `toml:"results" range:"0 600"`
	SuddenDeath Ticks     `toml:"sudden_death" range:"0 600"`
	Respawn     Ticks     `toml:"respawn" range:"0.1 30"`
	SpawnShield Ticks     `toml:"spawn_shield" range:"0 30"`
	Credit      Ticks     `toml:"credit" range:"0 30"`
	SelfDamage  fixed.Num `toml:"self_damage" range:"0 1"`
	TeamDamage  fixed.Num `toml:"team_damage" range:"0 1"`
}

// MaxHandicap is the heaviest handicap that a host can give.
const MaxHandicap = 4

// Handicap holds the shares of its figures that a car loses with each level of one.
type Handicap struct {
	Armour fixed.Num `toml:"armour" range:"0 0.2"`
	Damage fixed.Num `toml:"damage" range:"0 0.2"`
	Speed  fixed.Num `toml:"speed" range:"0 0.2"`
}

// Limits end a match. Zero means none.
type Limits struct {
	TimeLimit  Ticks `toml:"time_limit" range:"0 30000"`
	ScoreLimit int   `toml:"score_limit" range:"0 9999"`
}

// Flag holds the figures of capture the flag.
type Flag struct {
	Limits
	Reach      fixed.Num `toml:"reach" range:"0.5 5"`
	ReturnTime Ticks     `toml:"return_time" range:"1 600"`
}

// Survival holds the figures of last car standing.
type Survival struct {
	Limits
	Grace        Ticks     `toml:"grace" range:"0 600"`
	ShrinkTime   Ticks     `toml:"shrink_time" range:"1 600"`
	ZoneDamage   int       `toml:"zone_damage" range:"2 1000"`
	RoundBreak   Ticks     `toml:"round_break" range:"0 60"`
	ArmourParity fixed.Num `toml:"armour_parity" range:"0 1"`
}

// Race holds the figures of a race.
type Race struct {
	Limits
	FinishTime  Ticks     `toml:"finish_time" range:"0 600"`
	Respawn     Ticks     `toml:"respawn" range:"0.1 30"`
	Damage      fixed.Num `toml:"damage" range:"0 1"`
	Parity      fixed.Num `toml:"parity" range:"0 1"`
	BodyParity  fixed.Num `toml:"body_parity" range:"0 1"`
	DrawGrid    bool      `toml:"draw_grid"`
	RecoverTime Ticks     `toml:"recover_time" range:"0 4"`
}

// Trial holds the figures of a time trial. Its cars are tuned as in a race.
type Trial struct {
	Limits
	Respawn Ticks     `toml:"respawn" range:"0.1 30"`
	RunUp   fixed.Num `toml:"run_up" range:"0 30"`
}

// Ball holds the figures of the ball, and of the cars that play it.
type Ball struct {
	Limits
	Mass      fixed.Num `toml:"mass" range:"0.01 10"`
	Kick      fixed.Num `toml:"kick" range:"0 1.5"`
	Loft      fixed.Num `toml:"loft" range:"0 1"`
	Bounce    fixed.Num `toml:"bounce" range:"0 0.95"`
	Drag      fixed.Num `toml:"drag" range:"0 10"`
	TopSpeed  fixed.Num `toml:"top_speed" range:"1 40"`
	Shove     fixed.Num `toml:"shove" range:"0 2"`
	Damage    fixed.Num `toml:"damage" range:"0 10"`
	StunTime  Ticks     `toml:"stun_time" range:"0 4"`
	Parity    fixed.Num `toml:"parity" range:"0 1"`
	GoalBreak Ticks     `toml:"goal_break" range:"0 60"`
	IdleTime  Ticks     `toml:"idle_time" range:"1 600"`
}

// Pickups says what lies about and how soon it is back.
type Pickups struct {
	Enabled        bool        `toml:"enabled"`
	AllSpecials    levels.Item `toml:"all_specials"`
	Newest         levels.Item `toml:"newest"`
	Reach          fixed.Num   `toml:"reach" range:"0 1"`
	SpecialRespawn Ticks       `toml:"special_respawn" range:"0.5 600"`
	OtherRespawn   Ticks       `toml:"other_respawn" range:"0.5 600"`
	Repair         int         `toml:"repair" range:"0 1000"`
	ShieldTime     Ticks       `toml:"shield_time" range:"0 30"`
}

// Props holds the figures of barrels, crates and fences.
type Props struct {
	Radius       fixed.Num `toml:"radius" range:"0.1 1"`
	BreakSpeed   fixed.Num `toml:"break_speed" range:"0 50"`
	Slowdown     fixed.Num `toml:"slowdown" range:"0 1"`
	Health       int       `toml:"health" range:"1 255"`
	Respawn      Ticks     `toml:"respawn" range:"1 30000"`
	BarrelDamage int       `toml:"barrel_damage" range:"0 1000"`
	BarrelSplash fixed.Num `toml:"barrel_splash" range:"0.5 10"`
	BarrelKnock  fixed.Num `toml:"barrel_knock" range:"0 40"`
	BarrelFuse   Ticks     `toml:"barrel_fuse" range:"0.02 10"`
}
