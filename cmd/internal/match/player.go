package match

import (
	"fmt"
	"log/slog"
	"reflect"
	"slices"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/scene"
)

// Player is the person at this machine, as their profile has them.
type Player struct {
	Machine
	Settings profile.Settings
	Bindings input.Bindings
	// Home is empty if there is nowhere to keep a profile.
	Home profile.Folder
	// Storage is Home, or else memory.
	Storage profile.Storage
	// Book keeps the garage, and is never nil.
	Book *profile.Book
	// Problems says what could not be read. The defaults stand in for it.
	Problems []error

	// readOnly is set when the stored settings are not the ones in use, and so must not be replaced.
	readOnly bool
	saved    profile.Settings
}

// OpenPlayer reads the profile.
func OpenPlayer(log *slog.Logger) *Player {
	p := &Player{Machine: Machine{Log: log}, Settings: profile.Defaults(), Bindings: input.DefaultBindings()}
	var err error
	if p.Home, err = profile.Home(); err != nil {
		p.Problems, p.readOnly, p.Storage = []error{err}, true, profile.Memory{}
		p.Book, _ = profile.OpenBook(profile.Memory{}) // it is empty
		return p
	}
	p.Storage, p.Downloads, p.Desyncs = p.Home, p.Home.Path("downloads"), p.Home.Path("desyncs")
	if p.Settings, err = profile.LoadSettings(p.Home, checkBindings); err != nil {
		p.Problems, p.readOnly = append(p.Problems, err), true
	}
	p.Bindings, _ = input.ParseBindings(p.Settings.Bindings, datafile.Place{}) // checked on loading
	if p.Identity, err = profile.Identity(p.Home); err != nil {
		p.Problems = append(p.Problems, err)
	}
	if p.Book, err = profile.OpenBook(p.Home); err != nil {
		p.Problems = append(p.Problems, err)
	}
	if reflect.DeepEqual(p.Settings, profile.Defaults()) {
		// Friends who have all just installed the game must still tell each other apart. Nobody starts
		// in the last paint, which is as grey as the road.
		key := p.Identity.Public()
		p.Settings.Name, p.Settings.Colour = fmt.Sprint(p.Settings.Name, " ", 10+key[0]%90), int(key[1]%(scene.Colours-1))
	}
	p.Settings.NewPlayer = p.Settings.NewPlayer || !profile.HasSettings(p.Home)
	p.Settings.Bindings = p.Bindings.Changes()
	p.noteSaved()
	return p
}

// Save stores the settings and bindings if they have changed, unless the stored ones could not be read.
func (p *Player) Save() error {
	p.Settings.Name, _ = profile.CleanName(p.Settings.Name) // the name's field keeps to the limit
	p.Settings.Bindings = p.Bindings.Changes()
	if p.readOnly || reflect.DeepEqual(p.Settings, p.saved) {
		return nil
	}
	p.noteSaved() // also after a failure, which is then reported once
	return profile.SaveSettings(p.Home, p.Settings, checkBindings)
}

func (p *Player) noteSaved() {
	p.saved = p.Settings
	p.saved.Friends = slices.Clone(p.Settings.Friends)
}

func checkBindings(bindings profile.Bindings, at datafile.Place) error {
	_, err := input.ParseBindings(bindings, at)
	return err
}
