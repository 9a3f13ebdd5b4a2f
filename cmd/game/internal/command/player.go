//go:build !js

package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/cmd/game/internal/records"
	"github.com/badsector-game/badsector/cmd/game/internal/screens"
	"github.com/badsector-game/badsector/cmd/internal/invite"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/discovery"
	"github.com/badsector-game/badsector/net/transport"
)

type menuCommand struct{}

// Run is called by kong.
func (menuCommand) Run(r *run) error {
	return r.inWindow(screens.Options{Player: r.openPlayer(), Welcome: !r.scripted})
}

type playCommand struct {
	Match  matchFlags  `embed:"" group:"Match"`
	Player playerFlags `embed:"" group:"Player"`
	Ghost  string      `placeholder:"FILE" help:"Race this ghost in a time trial, on the level that it names unless --level says another."`
}

// Validate is called by kong.
func (c *playCommand) Validate() error { return cmp.Or(c.Match.check(), c.Player.check()) }

// Run is called by kong.
func (c *playCommand) Run(r *run) error {
	if c.Player.Stake != nil && *c.Player.Stake > 0 && !c.Match.Stakes {
		r.Tell(errors.New("nothing is staked: --stake counts only in a match with --stakes"))
	}
	plan, err := r.playerPlan(&c.Match, &c.Player)
	if err != nil {
		return err
	}
	if c.Ghost != "" {
		if r.ghost, err = planForGhost(&plan, c.Ghost); err != nil {
			return err
		}
	}
	return r.play(&c.Player, func(machine match.Machine, party match.Party) (*match.Match, error) {
		return machine.Alone(plan, party)
	})
}

// planForGhost reads a ghost, and makes a plan the time trial that it was driven in.
func planForGhost(plan *match.Plan, path string) (*records.Ghost, error) {
	if plan.Cup != nil {
		return nil, errors.New("--ghost is for one time trial, and not for a cup")
	}
	if plan.Mode != nil && *plan.Mode != levels.Trial {
		return nil, fmt.Errorf("--ghost is for --mode %v, not %v", levels.Trial, *plan.Mode)
	}
	data, err := datafile.Read(path)
	if err != nil {
		return nil, err
	}
	ghost, err := records.DecodeGhost(path, data)
	if err != nil {
		return nil, err
	}
	home, _ := profile.Home() // without one there are no own levels
	if plan.Level, err = ghost.FindTrack(home, plan.Level); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	plan.Mode = new(levels.Trial)
	return ghost, nil
}

type hostCommand struct {
	Match  matchFlags  `embed:"" group:"Match"`
	Server serverFlags `embed:"" group:"Server"`
	Player playerFlags `embed:"" group:"Player"`
}

// Validate is called by kong.
func (c *hostCommand) Validate() error {
	if c.Server.Rooms > 1 {
		return errors.New("--rooms is for serve: a host plays in one match")
	}
	return cmp.Or(c.Match.check(), c.Server.check(), c.Player.check())
}

// Run is called by kong.
func (c *hostCommand) Run(r *run, line *kong.Context) error {
	if err := configure(line, &c.Match, &c.Server, &c.Player.Password, new(""), new("")); err != nil {
		return err
	}
	defer r.spoolStdout()()
	plan, err := r.playerPlan(&c.Match, &c.Player)
	if err != nil {
		return err
	}
	if plan.Lobby = !c.Player.Headless; plan.FewerBots {
		plan.Fill = min(plan.Bots+1, plan.MaxCars)
	}
	if err := checkWritable(c.Server.Invite); err != nil {
		return err
	}
	closeSite, stopInvites := func() {}, func() {}
	defer func() { stopInvites(); closeSite() }()
	return r.play(&c.Player, func(machine match.Machine, party match.Party) (*match.Match, error) {
		hosted, err := machine.Host(plan, c.Server.hosting(c.Player.Password), party)
		if err != nil {
			return nil, err
		}
		opened, stop, err := r.openSite(c.Server.HTTP, r.log, hosted.Room())
		if err != nil {
			hosted.Close()
			return nil, err
		}
		r.site, closeSite = opened, stop
		at := hosted.Room().Address
		fmt.Fprintf(r.Stdout, "Hosting on %s\nFriends can join at %s\n", at, strings.Join(discovery.Addresses(at), " or "))
		stopInvites = r.followInvites(&c.Server, hosted.Room())
		return hosted, nil
	})
}

type joinCommand struct {
	Address []string    `arg:"" help:"The host's name or address, with or without the port, or an invite code."`
	Player  playerFlags `embed:"" group:"Player"`

	OwnerPassword string `group:"Player" placeholder:"TEXT" help:"Take a dedicated server's controls, with the password that it was started with."`
}

// Validate is called by kong.
func (c *joinCommand) Validate() error {
	if len(c.Address) > 1 && !invite.Is(c.address()) {
		return fmt.Errorf("unexpected argument %s", c.Address[1])
	}
	return cmp.Or(match.CheckAddress(c.address()), c.Player.check())
}

// address joins the parts of a code that was typed with spaces.
func (c *joinCommand) address() string { return strings.Join(c.Address, " ") }

// Run is called by kong.
func (c *joinCommand) Run(r *run) error {
	return r.play(&c.Player, func(machine match.Machine, party match.Party) (*match.Match, error) {
		party.OwnerPassword = c.OwnerPassword
		return machine.Join(r.ctx, c.address(), party)
	})
}

// openPlayer reads the profile, and has the matches that are served here recorded and their cups saved.
func (r *run) openPlayer() *match.Player {
	player := match.OpenPlayer(r.log)
	player.Replays, player.OnCup, r.cups.Home = match.OpenReplays(), r.cups.Keep, player.Home
	return player
}

// play starts a match and sees it through, with or without a window.
func (r *run) play(flags *playerFlags, start func(match.Machine, match.Party) (*match.Match, error)) error {
	player := r.openPlayer()
	started, err := start(player.Machine, flags.party(player))
	if err != nil {
		return err
	}
	if !flags.Headless {
		return r.inWindow(screens.Options{Player: player, Match: started, Site: r.site, Ghost: r.ghost, ExitAfterMatch: r.scripted})
	}

	r.tellAll(player.Problems)
	select {
	case <-started.Done():
	case <-r.ctx.Done():
	}
	defer func() { r.tellAll(player.CloseGarage()) }()
	return r.finish(started, nil)
}

func (r *run) inWindow(options screens.Options) error {
	r.tellAll(options.Player.Problems)
	defer func() { r.tellAll(options.Player.CloseGarage()) }()
	options.SearchAt, options.Problems = discovery.Everywhere, r.problems
	last, err := screens.Run(r.ctx, options)
	if last == nil {
		return cmp.Or(err, writeReport(r, client.Report{}))
	}
	return r.finish(last, err)
}

func (r *run) tellAll(problems []error) {
	for _, problem := range problems {
		r.Tell(problem)
	}
}

// finish leaves a match and writes its report. It returns what went wrong, in the window or in the match.
func (r *run) finish(ended *match.Match, windowErr error) error {
	err := ended.Outcome()
	if status := ended.Status(); status.Err == nil && status.Stage == client.Connecting && ended.Role == match.Guest &&
		errors.Is(r.ctx.Err(), context.DeadlineExceeded) {
		err = transport.NoAnswer // a --duration that is shorter than the time-out is still no success
	}
	if err == nil && ended.Status().Stage == client.Reconnecting && errors.Is(r.ctx.Err(), context.DeadlineExceeded) {
		err = transport.TimedOut
	}
	if err == nil && ended.Status().Stage == client.Downloading && ended.Report().Snapshots == 0 && errors.Is(r.ctx.Err(), context.DeadlineExceeded) {
		err = fmt.Errorf("%w: %w", client.ErrDownload, context.Cause(r.ctx))
	}
	ended.Close()
	if errors.Is(err, transport.HostQuit) {
		r.Tell(err)
		err = nil
	}
	return cmp.Or(windowErr, err, writeReport(r, ended.Report()), ended.Room().RecordErr())
}
