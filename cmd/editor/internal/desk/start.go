package desk

import (
	"cmp"
	"fmt"
	"image"
	"image/draw"
	"path/filepath"

	"github.com/badsector-game/badsector/assets/thumbnails"
	"github.com/badsector-game/badsector/cmd/editor/internal/document"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/render"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

// blank is the choices for a new level.
type blank struct {
	name, theme string
	size        image.Point
}

var defaultBlank = blank{"Untitled", "city", image.Pt(36, 36)}

func (b blank) level() (*levels.Level, error) {
	theme, err := levels.OpenTileset(b.theme)
	if err != nil {
		return nil, err
	}
	return levels.New(cmp.Or(levels.CleanName(b.name), defaultBlank.name), b.size.X, b.size.Y, theme)
}

var usualSizes = [...]struct {
	name string
	side int
}{{"Duel", 24}, {"Small", 36}, {"Medium", 56}, {"Large", 96}}

// start offers a new level, the recent ones and the shipped ones.
func (d *desk) start() {
	choice, recent := defaultBlank, d.recent()
	choice.name = ""
	shipped, err := levels.Shipped()
	if err != nil {
		d.say(words.Sentence(err.Error()))
	}
	d.open(func(k *kit.Kit) bool {
		var chosen func()
		dismissed := k.Modal("Start a level", 900, 500, func(body ui.Rect) {
			existing := body.CutRight(290)
			k.Fill(body.CutRight(33).Centred(1, body.H), ui.Steel)
			if k.Action(ui.Box(body.X, body.Bottom()-ui.RowHeight, 220, ui.RowHeight), kit.IconWand, "Surprise me with a track", false) {
				chosen = func() { d.surprise(choice.theme) }
			}
			if accepted, cancelled := d.showBlank(body, &choice); accepted {
				chosen = func() {
					d.guard(func() {
						d.create(choice.level, "Click something in the palette and paint with it. F5 takes you for a drive.")
					})
				}
			} else if cancelled {
				chosen = func() {}
			}
			if open := d.showExisting(existing, recent, shipped); open != nil {
				chosen = open
			}
		})
		if chosen != nil {
			chosen()
		}
		return dismissed || chosen != nil
	}).kind = yielding
}

func (d *desk) create(build func() (*levels.Level, error), advice string) {
	await(d, "Laying the ground", func() (*levels.Level, error) {
		level, err := build()
		if err == nil {
			render.Preload(level)
		}
		return level, err
	}, func(level *levels.Level, err error) {
		if err != nil {
			d.tell("The level could not be made", err)
			return
		}
		d.adopt(document.New(level), nil)
		d.say(advice)
	})
}

func (d *desk) showBlank(box ui.Rect, choice *blank) (accepted, cancelled bool) {
	k := d.kit
	accepted, cancelled = k.Buttons(&box, "CREATE", true)
	k.Section(&box, "A new one")
	cards, themes := box.CutTop(170), levels.Themes()
	for i, theme := range themes {
		card := cards.Column(i, len(themes), 8)
		if k.Choice(card, theme, theme == choice.theme).Activated {
			choice.theme = theme
		}
		card = card.Inset(6)
		k.Text(words.Capital(theme), card.CutBottom(24), ui.Label.Sized(14).Aligned(ui.Centre))
		d.showTheme(card, theme)
	}
	box.CutTop(12)
	row := kit.Row(&box)
	for i, usual := range usualSizes {
		if size := image.Pt(usual.side, usual.side); k.Action(row.Column(i, len(usualSizes), 4), nil, usual.name, choice.size == size) {
			choice.size = size
		}
	}
	entered := sizeFields(k, kit.Row(&box), &choice.size)
	entered = k.TextField(kit.Row(&box), "Name", &choice.name, ui.Field{Hint: defaultBlank.name, Limit: levels.MaxNameLength}).Entered || entered
	box.CutTop(4)
	k.Note(&box, "It comes fenced and with spawns, ready to drive in. A car is about one cell long.")
	return accepted || entered, cancelled
}

// sizeFields shows a level's size, and reports whether Enter was pressed in it.
func sizeFields(k *kit.Kit, row ui.Rect, size *image.Point) (entered bool) {
	for i, side := range [...]*int{&size.X, &size.Y} {
		k.Whole(row.Column(i, 2, 4), [...]string{"Width", "Height"}[i], side, levels.MinNewSize, levels.MaxSize)
		k.Tooltip(fmt.Sprintf("From %d to %d cells.", levels.MinNewSize, levels.MaxSize))
		entered = entered || k.Last().Activated && k.Device() == ui.Keyboard
	}
	return entered
}

// showExisting lists the levels that can be opened, and returns what opens the one that is chosen.
func (d *desk) showExisting(box ui.Rect, recent []string, shipped []levels.Summary) (chosen func()) {
	k := d.kit
	if k.Action(box.CutBottom(ui.RowHeight), kit.IconFolder, "Open a file, or a Tiled map…", false) {
		chosen = d.browseLevels
	}
	box.CutBottom(2 * ui.Gap)
	k.Scroll(box, "levels", func(box *ui.Rect) {
		entry := func(name, about, id string) {
			row := kit.Row(box)
			if k.Choice(row, id, false).Activated {
				chosen = func() { d.openLevel(id) }
			}
			row = row.InsetXY(10, 0)
			k.Text(about, row.CutRight(min(row.W/2, k.Measure(about, ui.Caption)+8)), ui.Caption.Aligned(ui.Right))
			k.Text(name, row, kit.Small.Sized(14))
		}
		if len(recent) > 0 {
			k.Section(box, "Recent")
		}
		for _, path := range recent {
			entry(words.Stem(path), filepath.Base(filepath.Dir(path)), path)
		}
		k.Section(box, "A copy of a shipped level")
		for _, level := range shipped {
			entry(level.Name, fmt.Sprintf("%d × %d", level.Width, level.Height), level.ID)
		}
	})
	return chosen
}

// showcases holds a shipped level in each theme.
var showcases = map[string]string{"city": "crossfire", "scrapyard": "scrapyard", "harbour": "harbour", "foundry": "crucible"}

// showTheme shows the middle of a theme's showcase.
func (d *desk) showTheme(r ui.Rect, theme string) {
	kit.Fitted(d.kit, r, theme, func() image.Image {
		square := image.NewRGBA(image.Rect(0, 0, thumbnails.Size.Y, thumbnails.Size.Y))
		if picture, err := thumbnails.Load(showcases[theme]); err == nil {
			draw.Draw(square, square.Rect, picture, image.Pt((thumbnails.Size.X-thumbnails.Size.Y)/2, 0), draw.Src)
		}
		return square
	})
}
