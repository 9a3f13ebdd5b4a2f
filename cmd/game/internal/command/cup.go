//go:build !js

package command

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/badsector-game/badsector/cmd/game/internal/cups"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/net/server"
)

// openCup returns the cup that the flags ask a room to play, or nil.
func (f *matchFlags) openCup(r *run, room int) (*server.Cup, error) {
	if f.Cup == "" && !f.Resume {
		return nil, nil
	}
	home, _ := profile.Home() // without one there are only files and the shipped cups
	if f.Cup == "" {
		latest := cups.Unfinished(home)
		if len(latest) == 0 {
			return nil, errors.New("--resume: no cup has been left unfinished here")
		}
		return resume(latest[0])
	}
	file, err := cups.Load(home, f.Cup)
	if err != nil {
		return nil, err
	}
	unfinished := cups.ProgressPath(home, file.Name, room)
	if slices.Contains(cups.Unfinished(home), unfinished) {
		if f.Resume {
			return resume(unfinished)
		}
		r.Tell(fmt.Errorf("%s was left unfinished, and its points go when this first round ends: --resume would go on with it", file.Name))
	}
	if _, err := rules.Open(f.Rules); err != nil {
		return nil, err
	}
	for i := range file.Round {
		round := &file.Round[i]
		round.Rules, round.TimeLimit, round.ScoreLimit = cmp.Or(f.Rules, round.Rules), cmp.Or(f.TimeLimit, round.TimeLimit), cmp.Or(f.ScoreLimit, round.ScoreLimit)
	}
	return file.Open()
}

func resume(path string) (*server.Cup, error) {
	progress, err := cups.LoadProgress(path)
	if err != nil {
		return nil, err
	}
	return progress.Open()
}

// playerPlan returns the plan of a match that is played at this machine.
func (r *run) playerPlan(f *matchFlags, player *playerFlags) (match.Plan, error) {
	plan := f.plan(profile.Defaults().Match.Bots)
	plan.Attended, plan.OneCup = !player.Headless && !r.scripted && f.Matches == 0, player.Headless
	err := checkWritable(f.Standings)
	if r.cups.CSV = f.Standings; err == nil {
		plan.Cup, err = f.openCup(r, 0)
	}
	return plan, err
}
