// Package input turns keyboards, mice and gamepads into the simulation's inputs.
//
// [Bindings] say which controls do each [Action]. [Seats] give each player at
// the machine a [Device], and read a sim.Input from it once per Update.
package input

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/profile"
)

// Action is something that a player can do.
type Action uint8

// The actions.
const (
	Accelerate Action = iota
	Brake
	SteerLeft
	SteerRight
	Gun
	Special
	Handbrake
	Boost
	AimUp
	AimDown
	AimLeft
	AimRight
	Scores
	Menu
	Chat
	Horn
	SayNice
	SayHelp
	SayGo
	SaySorry
	VoteYes
	VoteNo
	Graphs
	// Move is the car's own move.
	Move
	// Recover goes back to the track, or to the start of a time trial. A gamepad has no button to spare for it: see Seats.Voting.
	Recover
	// ActionCount is how many there are.
	ActionCount
)

var actions = datafile.NewEnum[Action]("action", "accelerate", "brake", "steer_left", "steer_right", "gun", "special",
	"handbrake", "boost", "aim_up", "aim_down", "aim_left", "aim_right", "scores", "menu", "chat", "horn",
	"say_nice", "say_help", "say_go", "say_sorry", "vote_yes", "vote_no", "graphs", "move", "recover")

// String returns the action's name in the settings.
func (a Action) String() string { return actions.Name(a) }

// Scheme is a set of controls for one player.
type Scheme uint8

// The schemes.
const (
	// Keyboard includes the mouse.
	Keyboard Scheme = iota
	// SecondKeys is for a second player at the same keyboard. While there is one, the first does without these keys.
	SecondKeys
	Gamepad
	// SchemeCount is how many there are.
	SchemeCount
)

var schemes = datafile.NewEnum[Scheme]("device", "keyboard", "second_keys", "gamepad")

// String returns the scheme's name in the settings.
func (s Scheme) String() string { return schemes.Name(s) }

// Slots is how many controls one action can have in a scheme.
const Slots = 2

// Bindings holds the controls of every action.
type Bindings [SchemeCount][ActionCount][Slots]Control

// DefaultBindings returns the controls that the game comes with.
func DefaultBindings() Bindings {
	return Bindings{
		Keyboard: {
			Accelerate: {key(ebiten.KeyW), key(ebiten.KeyArrowUp)},
			Brake:      {key(ebiten.KeyS), key(ebiten.KeyArrowDown)},
			SteerLeft:  {key(ebiten.KeyA), key(ebiten.KeyArrowLeft)},
			SteerRight: {key(ebiten.KeyD), key(ebiten.KeyArrowRight)},
			Gun:        {mouse(ebiten.MouseButtonLeft), key(ebiten.KeyJ)},
			Special:    {mouse(ebiten.MouseButtonRight), key(ebiten.KeyK)},
			Handbrake:  {key(ebiten.KeySpace)},
			Boost:      {key(ebiten.KeyShiftLeft), key(ebiten.KeyShiftRight)},
			Move:       {key(ebiten.KeyE), mouse(ebiten.MouseButtonMiddle)},
			Recover:    {key(ebiten.KeyR)},
			Scores:     {key(ebiten.KeyTab)},
			Menu:       {key(ebiten.KeyEscape)},
			Chat:       {key(ebiten.KeyEnter), key(ebiten.KeyNumpadEnter)},
			Horn:       {key(ebiten.KeyH)},
			SayNice:    {key(ebiten.KeyDigit1)},
			SayHelp:    {key(ebiten.KeyDigit2)},
			SayGo:      {key(ebiten.KeyDigit3)},
			SaySorry:   {key(ebiten.KeyDigit4)},
			VoteYes:    {key(ebiten.KeyF1)},
			VoteNo:     {key(ebiten.KeyF2)},
			Graphs:     {key(ebiten.KeyF3)},
		},
		SecondKeys: {
			Accelerate: {key(ebiten.KeyArrowUp)},
			Brake:      {key(ebiten.KeyArrowDown)},
			SteerLeft:  {key(ebiten.KeyArrowLeft)},
			SteerRight: {key(ebiten.KeyArrowRight)},
			Gun:        {key(ebiten.KeyPeriod), key(ebiten.KeyNumpad1)},
			Special:    {key(ebiten.KeySlash), key(ebiten.KeyNumpad2)},
			Handbrake:  {key(ebiten.KeyM), key(ebiten.KeyNumpad0)},
			Boost:      {key(ebiten.KeyShiftRight), key(ebiten.KeyNumpad3)},
			Move:       {key(ebiten.KeyComma), key(ebiten.KeyNumpad4)},
			Recover:    {key(ebiten.KeyBackspace), key(ebiten.KeyNumpad5)},
		},
		Gamepad: {
			Accelerate: {button(ebiten.StandardGamepadButtonFrontBottomRight)},
			Brake:      {button(ebiten.StandardGamepadButtonFrontBottomLeft)},
			SteerLeft:  {leftStickLeft},
			SteerRight: {leftStickRight},
			Gun:        {button(ebiten.StandardGamepadButtonFrontTopRight)},
			Special:    {button(ebiten.StandardGamepadButtonFrontTopLeft)},
			Handbrake:  {button(ebiten.StandardGamepadButtonRightBottom)},
			Boost:      {button(ebiten.StandardGamepadButtonRightRight)},
			Move:       {button(ebiten.StandardGamepadButtonRightStick)},
			AimUp:      {rightStickUp},
			AimDown:    {rightStickDown},
			AimLeft:    {rightStickLeft},
			AimRight:   {rightStickRight},
			Scores:     {button(ebiten.StandardGamepadButtonCenterLeft)},
			Menu:       {button(ebiten.StandardGamepadButtonCenterRight)},
			Horn:       {button(ebiten.StandardGamepadButtonLeftStick)},
			SayNice:    {button(ebiten.StandardGamepadButtonLeftTop)},
			SayHelp:    {button(ebiten.StandardGamepadButtonLeftLeft)},
			SayGo:      {button(ebiten.StandardGamepadButtonLeftRight)},
			SaySorry:   {button(ebiten.StandardGamepadButtonLeftBottom)},
			VoteYes:    {button(ebiten.StandardGamepadButtonRightTop)},
			VoteNo:     {button(ebiten.StandardGamepadButtonRightLeft)},
		},
	}
}

// Bind puts a control, or none, in one of an action's slots. Whatever had that
// control gets the slot's old one, so that no control does two things.
func (b *Bindings) Bind(scheme Scheme, action Action, slot int, c Control) {
	old := b[scheme][action][slot]
	for other := range ActionCount {
		if i := slices.Index(b[scheme][other][:], c); i >= 0 && c != (Control{}) {
			b[scheme][other][i] = old
		}
	}
	b[scheme][action][slot] = c
}

func (b *Bindings) uses(scheme Scheme, c Control) bool {
	return slices.ContainsFunc(b[scheme][:], func(slots [Slots]Control) bool { return slices.Contains(slots[:], c) })
}

// Changes returns the bindings that differ from the defaults, as the settings keep them.
func (b *Bindings) Changes() profile.Bindings {
	changes, defaults := profile.Bindings{}, DefaultBindings()
	for scheme := range SchemeCount {
		changed := map[string][]string{}
		for action, slots := range b[scheme] {
			if slots != defaults[scheme][action] || slices.Contains(latecomers, Action(action)) && slots != b.free(scheme, Action(action)) {
				changed[Action(action).String()] = []string{slots[0].name(), slots[1].name()}
			}
		}
		if len(changed) > 0 {
			changes[scheme.String()] = changed
		}
	}
	return changes
}

// ParseBindings returns the defaults with the changes from the settings. Errors are placed below at.
func ParseBindings(changes profile.Bindings, at datafile.Place) (Bindings, error) {
	b := DefaultBindings()
	var named [SchemeCount][ActionCount]bool
	for _, schemeName := range slices.Sorted(maps.Keys(changes)) {
		var scheme Scheme
		if err := schemes.Unmarshal([]byte(schemeName), &scheme); err != nil {
			return DefaultBindings(), at.Key(schemeName).Errorf("%w", err)
		}
		for _, actionName := range slices.Sorted(maps.Keys(changes[schemeName])) {
			var action Action
			err := actions.Unmarshal([]byte(actionName), &action)
			if err == nil {
				err = b.parse(scheme, action, changes[schemeName][actionName])
			}
			if err != nil {
				return DefaultBindings(), at.Key(schemeName).Key(actionName).Errorf("%w", err)
			}
			named[scheme][action] = true
		}
	}
	for scheme := range SchemeCount {
		for _, action := range latecomers {
			if !named[scheme][action] {
				b[scheme][action] = b.free(scheme, action)
			}
		}
	}
	return b, nil
}

func (b *Bindings) parse(scheme Scheme, action Action, controls []string) error {
	if len(controls) > Slots {
		return fmt.Errorf("an action can have %d controls, and %s has %d", Slots, action, len(controls))
	}
	b[scheme][action] = [Slots]Control{}
	for slot, name := range controls {
		c, err := scheme.parseControl(name)
		if err != nil {
			return err
		}
		b.Bind(scheme, action, slot, c)
	}
	return nil
}
