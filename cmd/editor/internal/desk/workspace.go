package desk

import (
	"fmt"
	"image/color"
	"slices"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/editor/internal/panels"
	"github.com/badsector-game/badsector/cmd/editor/internal/symmetry"
	"github.com/badsector-game/badsector/cmd/editor/internal/tools"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// layout is where the parts of the window are.
type layout struct {
	top, status, palette, tools, options, side, view ui.Rect
}

const toolSide = 36

func layOut(screen ui.Rect) (l layout) {
	l.top, l.status = screen.CutTop(42), screen.CutBottom(28)
	l.palette, l.side = screen.CutLeft(246), screen.CutRight(250)
	l.options = screen.CutTop(38)
	l.tools, l.view = screen.CutLeft(toolSide+8), screen
	return l
}

type sideTab int

const (
	propertiesTab sideTab = iota
	levelTab
	trialsTab
)

func (d *desk) showWorkspace() {
	k, l := d.kit, layOut(d.kit.Bounds())
	if len(d.dialogs) > 0 {
		k.Cover(k.Bounds())
	}
	d.view.Update(l.view)
	panels.Legends(k, l.view, d.view, d.bench)
	d.showBanners(l.view)
	d.toast.show(k, l.view)
	for _, plate := range [...]ui.Rect{l.tools, l.options, l.palette, l.side, l.top, l.status} {
		k.Plate(plate)
	}
	d.showTop(l.top.InsetXY(6, 6))
	d.showPalette(l.palette.Inset(8))
	toolCommands := d.toolCommands()
	for box, i := l.tools.Inset(4), 0; i < len(toolCommands); i++ {
		k.Command(box.CutTop(toolSide), toolCommands[i])
		box.CutTop(2)
	}
	panels.Options(k, l.options.InsetXY(6, 5), d.bench, toolCommands[d.bench.Tool], d.optionCommands())
	d.showSide(l.side.Inset(8))
	panels.Status(k, l.status, d.view, d.hints())
	d.obeyKeys()
}

func (d *desk) obeyKeys() {
	switch {
	case len(d.dialogs) > 0 || d.kit.MenuOpen():
	case d.kit.WantsKeys():
		kit.Obey(d.saveCommand(), d.driveCommand()) // which no text field has a use for
	case d.bench.Busy():
		kit.Obey(d.cancelCommand())
	default:
		kit.Obey(slices.Concat(d.fileCommands(), d.editCommands(), d.viewCommands(), d.toolCommands(), d.keyCommands(), d.tryCommands())...)
	}
}

func (d *desk) showTop(bar ui.Rect) {
	k := d.kit
	for _, menu := range []struct {
		name     string
		commands func() []kit.Command
	}{{"File", d.fileMenu}, {"Edit", d.editCommands}, {"View", d.viewCommands}, {"Test", d.tryCommands}} {
		k.Menu(bar.CutLeft(52), menu.name, menu.commands)
	}
	buttons := func(commands ...kit.Command) {
		k.Fill(bar.CutLeft(13).Centred(1, 20), ui.Edge)
		for _, c := range commands {
			k.Command(bar.CutLeft(bar.H+2), c)
			bar.CutLeft(2)
		}
	}
	buttons(append([]kit.Command{d.saveCommand()}, d.historyCommands()...)...)
	buttons(d.overlayCommands()...)
	k.Fill(bar.CutLeft(13).Centred(1, 20), ui.Edge)
	if r, kind := bar.CutLeft(bar.H+2), d.bench.Symmetry().Kind; k.IconButton(r, kit.IconSymmetry, kind.String()+"\nWith a symmetry, all that you do is done on the other side too.", kind != symmetry.None) {
		k.OpenMenu(r, d.symmetryMenu()...)
	}

	drive := d.driveCommand()
	if k.PrimaryButton(bar.CutRight(238), "TEST DRIVE  ·  F5") {
		drive.Run()
	}
	k.Tooltip(drive.Tip())
	bar.CutRight(8)
	k.Command(bar.CutRight(bar.H), d.helpCommand())
	k.Text(d.fileName(), bar.InsetXY(12, 0), ui.Label.Sized(14).Aligned(ui.Centre))
}

func (d *desk) showPalette(box ui.Rect) {
	d.kit.Labelled(box.CutBottom(32), d.addArtCommand())
	box.CutBottom(ui.Gap)
	d.palette.Show(d.kit, box, d.bench)
}

func (d *desk) showSide(box ui.Rect) {
	k, b := d.kit, d.bench
	d.view.Minimap(box.CutTop(box.W/2 + 4))
	box.CutTop(4)
	panels.Layers(k, box.CutTop(panels.LayersHeight), b)
	box.CutTop(4)
	room := max(110, box.H*0.3)
	if d.tab != propertiesTab && !slices.ContainsFunc(d.survey.Problems, func(p levels.Problem) bool { return p.Severity != levels.Note }) {
		room = 52 // these tabs are long, and all that there is to say is that it is ready
	}
	if at := d.problems.Show(k, box.CutBottom(room), d.survey.Survey); at != nil {
		d.view.GoTo(*at)
	}
	if b.Selection != d.selected && b.Selection.Kind != tools.None || b.Brush.Tile != d.held || b.Tool == tools.Pen && b.Style() != d.style {
		d.tab = propertiesTab
	}
	d.selected, d.held, d.style = b.Selection, b.Brush.Tile, b.Style()
	kit.Segments(k, kit.Row(&box), &d.tab, "Properties", "Level", "Test")
	d.view.Previewing = d.tab == levelTab
	k.Scroll(box, fmt.Sprint("side", d.tab), func(box *ui.Rect) {
		switch d.tab {
		case propertiesTab:
			panels.Properties(k, box, b, d.view, d)
		case levelTab:
			panels.Level(k, box, b, d)
		case trialsTab:
			d.trials.Show(k, box, d.view, d.playtestCommand(), d.hostCommand(), d.setAuthorLap)
		}
	})
}

// showBanners says, along the top of the map, what lasts: that the level is a copy, and that it is hosted.
func (d *desk) showBanners(over ui.Rect) {
	k := d.kit
	banner := func(icon kit.Icon, colour color.NRGBA, text string, action kit.Command) {
		r := over.CutTop(32)
		k.Fill(r, ui.Mix(ui.Ink, colour, 0.18))
		k.Cover(r)
		r = r.InsetXY(6, 4)
		action.Icon, action.On = nil, false
		k.Labelled(r.CutRight(k.Measure(action.Name, ui.Label.Sized(13))+24), action)
		k.Icon(icon, r.CutLeft(28).Centred(17, 17), colour)
		k.Text(text, r, kit.Small)
	}
	if source := d.document().CopyOf; source != "" {
		banner(kit.IconCopy, ui.Cyan, "This is a copy of "+source+", which stays as it is.", d.saveAsCommand())
	}
	if d.hosting() {
		banner(kit.IconFriends, ui.Success, d.hostingLine()+". A save reloads it for all.", d.hostCommand())
	}
}
