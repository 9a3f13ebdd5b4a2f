package server

import (
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
)

// shelf finds levels and rules by the names that the game shows, which is all that a message can say of them.
// It has those that the server was given, and the shipped ones.
type shelf struct {
	levels []*levels.Level
	rules  []*rules.Rules
}

func newShelf(cfg *Config) shelf {
	sh := shelf{rules: []*rules.Rules{cfg.Rules}}
	for _, stage := range cfg.Rotation {
		sh.levels = append(sh.levels, stage.Level)
	}
	return sh
}

// find returns the level of a round if it is open, or else the name to open it by.
func (sh *shelf) find(r *Round) (level *levels.Level, shipped string, err error) {
	level = r.Opened
	if i := slices.IndexFunc(sh.levels, func(l *levels.Level) bool { return l.Name == r.Level }); level == nil && i >= 0 {
		level = sh.levels[i]
	}
	if level != nil {
		return level, "", level.Supports(r.Mode)
	}
	all, _ := shippedLevels() // if they cannot be listed, they are not found
	if i := slices.IndexFunc(all, func(l levels.Summary) bool { return l.Name == r.Level }); i >= 0 {
		return nil, all[i].ID, nil
	}
	return nil, "", fmt.Errorf("this host does not have the level %s", r.Level)
}

// check reports what would keep a round from being played.
func (sh *shelf) check(r *Round) error {
	level, id, err := sh.find(r)
	all, _ := shippedLevels()
	if err == nil && level == nil && !slices.ContainsFunc(all, func(l levels.Summary) bool { return l.ID == id && slices.Contains(l.Modes, r.Mode) }) {
		_, _, err = sh.open(r) // it may do for more modes than it was made for
	}
	if err == nil {
		_, err = rules.Parse("its rules", []byte(r.RulesText))
	}
	return err
}

func (sh *shelf) open(r *Round) (*levels.Level, *rules.Rules, error) {
	level, id, err := sh.find(r)
	if err == nil && level == nil {
		if level, err = levels.Open(id); err == nil {
			err = level.Supports(r.Mode)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	figures, err := rules.Parse("its rules", []byte(r.RulesText))
	return level, figures, err
}

// round returns one that a message has named.
func (sh *shelf) round(named protocol.Round) (Round, error) {
	known := slices.Clip(sh.rules)
	for _, name := range rules.Shipped() {
		if figures, err := rules.Open(name); err == nil {
			known = append(known, figures)
		}
	}
	i := slices.IndexFunc(known, func(r *rules.Rules) bool { return levels.CleanName(r.Name) == named.Rules })
	if i < 0 {
		return Round{}, fmt.Errorf("this host does not have the rules %s", named.Rules)
	}
	return Round{Round: named, RulesText: string(known[i].Source())}, nil
}

// firstStage returns a rotation for a server that was given only a cup, or none if that cannot begin.
func firstStage(c *Cup) []Stage {
	r := &c.Rounds[c.Played%len(c.Rounds)]
	level, _, err := new(shelf).open(r)
	if err != nil {
		return nil
	}
	return []Stage{{level, r.Mode}}
}
