package desk

import (
	"fmt"
	"strings"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/trial"
	"github.com/badsector-game/badsector/cmd/internal/match"
	"github.com/badsector-game/badsector/cmd/internal/window"
	"github.com/badsector-game/badsector/engine/input"
	"github.com/badsector-game/badsector/engine/play"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/sound"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// driving is the test drive, if there is one.
type driving struct {
	// drive outlasts the view while it is hosted. The view is there while the user is in a car.
	drive *trial.Drive
	view  *play.View
	seats *input.Seats
	sound *sound.Player
}

func (d *desk) driveCommand() kit.Command {
	return kit.Command{
		Name: "Test drive", Icon: kit.IconPlay, Keys: keys("F5"), About: "Drive the level as it is, with bots. The key starts you at the pointer.",
		Run: func() { d.startDrive("") },
	}
}

func (d *desk) hostCommand() kit.Command {
	if d.hosting() {
		return kit.Command{Name: "Stop hosting", Icon: kit.IconFriends, On: true, Run: d.stopDrive}
	}
	return kit.Command{
		Name: "Host this level", Icon: kit.IconFriends, Keys: keys("F7"), About: "Friends on your network can join the test drive. Each save reloads it for all.",
		Run: func() { d.startDrive(d.Listen) },
	}
}

func (d *desk) hosting() bool { return d.driving.drive != nil && d.driving.drive.Role == match.Host }

func (d *desk) hostingLine() string {
	drive := d.driving.drive
	line := "Friends can join at " + strings.Join(drive.Addresses[:min(2, len(drive.Addresses))], " or ")
	if friends := drive.Friends(); friends > 0 {
		line += fmt.Sprintf(" (%d here)", friends)
	}
	return line
}

// startingPoint is under the pointer, or else in the middle of the view.
func (d *desk) startingPoint() render.Vec {
	if p := d.view.Pointer; p.Over && p.Cell().In(d.bench.Level().Bounds()) {
		return p.At
	}
	return d.view.Camera.Centre
}

// startDrive puts the user in a car: in the hosted match if there is one, and otherwise in a new one, which listens at an address if given one.
func (d *desk) startDrive(listen string) {
	d.document().Commit()
	drive, level, settings, from := d.driving.drive, d.document().Settled(), d.trials.Settings, d.startingPoint()
	await(d, "Starting the engine", func() (_ *trial.Drive, err error) {
		if drive != nil {
			err = drive.Reload(level, settings, from)
		} else if drive, err = trial.StartDrive(d.Player, level, settings, from, listen); err != nil {
			return nil, err
		}
		if err == nil {
			err = drive.EnterCar(from)
		}
		return drive, err
	}, func(drive *trial.Drive, err error) {
		if d.driving.drive = drive; err != nil {
			d.leaveDrive()
			d.tab = trialsTab
			d.tell("The level cannot be driven", err)
			return
		}
		d.takeTheWheel()
	})
}

func (d *desk) takeTheWheel() {
	now, settings := &d.driving, d.Player.Settings
	if now.sound == nil {
		now.sound = sound.Open()
		now.sound.SetVolumes(sound.Volumes(settings.Volume))
	}
	now.seats = input.NewSeats(&d.Player.Bindings)
	now.seats.PointToDrive = settings.PointToDrive
	now.view = play.New(now.drive, play.Options{
		Seats: now.seats, Sound: now.sound,
		LowQuality: settings.Quality == profile.Low, NoShake: !settings.Shake, InterfaceSize: settings.InterfaceSize,
	})
}

func (d *desk) showDrive() {
	k, now := d.kit, &d.driving
	now.seats.Update()
	now.view.Update(len(d.dialogs) > 0)
	window.HideCursor(now.view.Aiming(), false)

	text := "back to the editor"
	if d.trials.Settings.Mode.Info().Apart {
		text += ", with your best lap as the author's"
		if old := d.document().Settled().AuthorLap; old.Seconds > 0 {
			text += " if it beats " + trial.LapTime(old)
		}
	}
	if d.hosting() {
		text += "   ·   " + d.hostingLine()
	}
	style := ui.Label.Sized(14)
	screen := k.Bounds()
	plate := screen.CutBottom(50).Centred(k.Measure(text, style)+76, 30)
	k.Slant(plate, ui.Fade(ui.Ink, 0.8))
	at := ui.Pt(plate.X+18, plate.Centre().Y)
	at.X += k.KeyCap("Esc", at) + 8
	k.TextAt(text, at, style)

	if kit.Obey(kit.Command{Keys: keys("Esc", "F5"), Run: d.leaveDrive}); now.view != nil && now.seats.Held(input.Menu) {
		d.leaveDrive()
	}
}

// leaveDrive goes back to the map. A hosted match goes on.
func (d *desk) leaveDrive() {
	if d.driving.view != nil {
		if lap := trial.BestLap(d.driving.view.Scene()); trial.Improves(lap, d.document().Settled()) {
			d.setAuthorLap(lap)
		}
	}
	if d.hosting() {
		d.closeDriveView()
		d.driving.drive.LeaveCar()
	} else {
		d.stopDrive()
	}
}

func (d *desk) setAuthorLap(lap levels.AuthorLap) {
	d.bench.Change("Set the author's lap", func(level *levels.Level) { level.AuthorLap = lap })
	d.say("The author's lap is now " + trial.LapTime(lap) + ", and the other medals follow it.")
}

// DriveTrial implements panels.Editors.
func (d *desk) DriveTrial() {
	d.trials.Choose(levels.Trial)
	d.startDrive("")
}

func (d *desk) stopDrive() {
	if d.closeDriveView(); d.driving.drive != nil {
		d.driving.drive.Close()
		d.driving.drive = nil
	}
}

func (d *desk) closeDriveView() {
	if d.driving.view != nil {
		d.driving.view.Close()
		d.driving.view = nil
		window.HideCursor(false, false)
	}
}

// followDrive notices a match that has ended by itself.
func (d *desk) followDrive() {
	if drive := d.driving.drive; drive != nil && drive.Outcome() != nil {
		d.tell("The test drive has ended", drive.Outcome())
		d.stopDrive()
	}
}

func (d *desk) reloadForAll() {
	drive, level, settings, near := d.driving.drive, d.document().Settled(), d.trials.Settings, d.startingPoint()
	await(d, "Reloading", func() (int, error) { return drive.Friends(), drive.Reload(level, settings, near) }, func(friends int, err error) {
		if err != nil {
			d.tell("Saved, but your friends keep the old version", err)
		} else if friends > 0 {
			d.say("Saved, and reloaded for everybody.")
		}
	})
}

func (d *desk) playtestCommand() kit.Command {
	return kit.Command{
		Name: "Bot playtest", Icon: kit.IconBots, Keys: keys("F6"), Disabled: d.trials.Playtest != nil,
		About: "Bots play for minutes in a few seconds, and the map shows where they drove, died and got stuck.",
		Run: func() {
			d.document().Commit()
			d.tab, d.trials.Playtest = trialsTab, trial.StartPlaytest(d.ctx, d.document().Settled(), d.trials.Settings)
		},
	}
}

func (d *desk) followPlaytest() {
	running := d.trials.Playtest
	if running == nil || !running.Done() {
		return
	}
	if d.trials.Playtest = nil; running.Err != nil {
		d.tell("The bots cannot play it", running.Err)
		return
	}
	d.view.Findings = running.Value
}
