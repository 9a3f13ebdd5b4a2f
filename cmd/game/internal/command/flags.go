//go:build !js

package command

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"

	"github.com/badsector-game/badsector/cmd/game/internal/dedicated"
	"github.com/badsector-game/badsector/cmd/internal/cli"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/transport"
)

type matchFlags struct {
	Level      string         `placeholder:"LEVEL" help:"A level's name, as game levels lists it, or a path (default: crossfire, or one that suits the mode)."`
	Mode       *levels.Mode   `placeholder:"MODE" help:"${modes} (default: the level's first)."`
	Bots       *int           `placeholder:"N" help:"How many bots (default: 7, or fewer to suit the level and the mode, and none for serve). They give up their seats to people."`
	Fill       *int           `placeholder:"N" help:"As many bots as bring the match to N cars (default for host: 8, or fewer to suit the level and the mode)."`
	Skill      bot.Skill      `default:"normal" help:"The bots' skill: easy, normal or hard."`
	MaxCars    *int           `placeholder:"N" help:"The most cars in the match, up to 64 (default: 16, or more to fit the bots)."`
	TimeLimit  *time.Duration `placeholder:"D" help:"The length of a match; 0 for no limit (default: by mode)."`
	ScoreLimit *int           `placeholder:"N" help:"The score that wins; 0 for no limit (default: by mode)."`
	Matches    int            `placeholder:"N" help:"Exit after this many matches."`
	Rules      string         `placeholder:"FILE" help:"A rules file, or ${rules}."`
	Seed       *cli.Seed      `placeholder:"N" help:"The seed of all chance in the match (default: random)."`
	Stakes     bool           `help:"Let players bet sectors of their make-believe drives. Real files are never touched."`
	Record     string         `placeholder:"FILE" help:"Record the matches to this file, besides the automatic recordings."`
	Cup        string         `placeholder:"NAME|FILE" help:"Play a cup: a file, one of your own, or rookie, grandprix, wrecking or allnighter. --rules and the limits replace those of every round."`
	Resume     bool           `help:"Go on with the --cup from where it was cut off, if it was. Without one, go on with the latest."`
	Standings  string         `placeholder:"FILE" help:"Write a cup's standings to this file after each round, as CSV."`

	// rotation comes from --config.
	rotation []server.Stage
}

func (f *matchFlags) check() error {
	if f.Matches < 0 {
		return errors.New("--matches cannot be negative")
	}
	switch inCup := f.Cup != "" || f.Resume; {
	case inCup && (f.Level != "" || f.Mode != nil):
		return errors.New("a cup names its own levels and modes, so --level and --mode cannot go with it")
	case f.Bots != nil && f.Fill != nil:
		return errors.New("--bots and --fill both say how many bots play: give one of them")
	}
	return cmp.Or(
		words.Within("--fill", f.Fill, 0, *cmp.Or(f.MaxCars, new(sim.MaxCars))),
		words.Within("--max-cars", f.MaxCars, 1, sim.MaxCars),
		words.Within("--bots", f.Bots, 0, *cmp.Or(f.MaxCars, new(sim.MaxCars))),
		words.Within("--time-limit", f.TimeLimit, 0, profile.MaxTimeLimit),
		words.Within("--score-limit", f.ScoreLimit, 0, profile.MaxScoreLimit),
	)
}

// plan returns the match that the flags ask for, with usualBots unless they name a number.
func (f *matchFlags) plan(usualBots int) match.Plan {
	bots, fill := *cmp.Or(f.Bots, &usualBots), *cmp.Or(f.Fill, new(0))
	if f.Fill != nil {
		bots = 0
	}
	maxCars := *cmp.Or(f.MaxCars, new(match.RoomFor(max(bots+1, fill))))
	return match.Plan{
		Level: f.Level, Rotation: f.rotation, Rules: f.Rules, Mode: f.Mode, Bots: min(bots, maxCars), MaxCars: maxCars, Skill: f.Skill, Fill: min(fill, maxCars), FewerBots: f.Bots == nil && f.Fill == nil,
		TimeLimit: f.TimeLimit, ScoreLimit: f.ScoreLimit, Matches: f.Matches, Seed: (*int32)(f.Seed), Record: f.Record, Stakes: f.Stakes,
	}
}

type serverFlags struct {
	Listen       string           `default:":28064" help:"The UDP address to listen on."`
	Netcode      protocol.Netcode `default:"snapshot" help:"snapshot, or lockstep for a LAN."`
	SnapshotRate int              `default:"30" help:"Snapshots a second, from 5 to 60."`
	NoRelevance  bool             `help:"Send everything to everyone."`
	ServerName   string           `placeholder:"NAME" help:"What the list of matches shows (default: the player's or the machine's name)."`
	Config       string           `placeholder:"FILE" help:"A TOML file of settings, with a rotation of levels. Flags win over it."`
	HTTP         string           `name:"http" placeholder:"ADDRESS" help:"Serve the game to browsers, and /healthz and /metrics, on this TCP address, such as :8080."`
	Internet     bool             `help:"Ask the router to forward the port, so that friends elsewhere can join by the invite code."`
	Invite       string           `placeholder:"FILE" help:"Write the invite code to this file."`
	Rooms        int              `default:"1" help:"How many matches serve runs side by side, on consecutive ports."`
}

func (f *serverFlags) check() error {
	if err := transport.CheckAddress(orPort(f.Listen)); err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	if _, _, err := net.SplitHostPort(orPort(f.HTTP)); err != nil && f.HTTP != "" {
		return fmt.Errorf("--http: %q is not an address with a port, such as :8080 or 127.0.0.1:8080", f.HTTP)
	}
	return cmp.Or(words.Within("--snapshot-rate", &f.SnapshotRate, 5, rules.TickRate), words.Within("--rooms", &f.Rooms, 1, dedicated.MaxRooms))
}

func (f *serverFlags) hosting(password string) match.Hosting {
	return match.Hosting{Name: f.ServerName, Listen: orPort(f.Listen), Password: password, Netcode: f.Netcode, SnapshotRate: f.SnapshotRate, NoRelevance: f.NoRelevance, Internet: f.Internet}
}

// orPort takes a bare number for that port on every interface.
func orPort(address string) string {
	if address != "" && strings.Trim(address, "0123456789") == "" {
		return ":" + address
	}
	return address
}

type playerFlags struct {
	Name     string         `help:"Your name (default: from the settings)."`
	Car      *rules.Model   `placeholder:"CAR" help:"${cars} (default: from the settings)."`
	Password string         `help:"The match's password."`
	Spectate bool           `help:"Watch, with no car."`
	Stake    *int           `placeholder:"SECTORS" help:"Bet 0 to 16 sectors on each match that has --stakes (default: from the settings; 0 if headless)."`
	Rate     *int           `placeholder:"BYTES" help:"The most bytes a second, each way (default: 8000 over a network)."`
	Headless bool           `help:"Open no window, and let a bot drive."`
	Line     string         `placeholder:"NAME" help:"Add the faults of a line: lan, broadband, worst or modem."`
	Delay    *time.Duration `placeholder:"D" help:"Add this delay each way, such as 100ms."`
	Loss     *float64       `placeholder:"PERCENT" help:"Lose this share of the packets each way."`

	line simnet.Line
}

func (f *playerFlags) check() (err error) {
	if _, err = profile.CleanName(f.Name); err != nil {
		return fmt.Errorf("--name: %w", err)
	}
	if f.Line != "" {
		if f.line, err = simnet.LineNamed(f.Line); err != nil {
			return fmt.Errorf("--line: %w", err)
		}
	}
	f.line.Delay = *cmp.Or(f.Delay, &f.line.Delay)
	if f.Loss != nil {
		f.line.Loss = *f.Loss / 100
	}
	if err = words.Within("--stake", f.Stake, 0, wager.MaxStake); err != nil {
		return err
	}
	const maxRate = 100_000_000
	return cmp.Or(words.Within("--rate", f.Rate, transport.MinRate, maxRate), words.Within("--delay", f.Delay, 0, 2*time.Second), words.Within("--loss", f.Loss, 0, 90))
}

// party returns the player that the flags describe, filled in from the settings.
func (f *playerFlags) party(player *match.Player) match.Party {
	settings := player.Settings
	if f.Headless {
		settings.Stake = 0 // what the player bets on their own driving, they have not bet on a bot's
	}
	name, _ := profile.CleanName(cmp.Or(f.Name, settings.Name)) // both have been checked
	party := match.Party{Name: name, Password: f.Password, Rate: *cmp.Or(f.Rate, new(0)), Line: f.line, Headless: f.Headless}
	party.Book, party.Stake = player.Book, *cmp.Or(f.Stake, &settings.Stake)
	if !f.Spectate {
		party.Seats = []protocol.Seat{{Name: name, Model: *cmp.Or(f.Car, &settings.Car), Colour: uint8(settings.Colour)}}
	}
	return party
}
