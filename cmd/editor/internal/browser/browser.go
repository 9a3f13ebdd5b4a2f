// Package browser is the editor's dialog for choosing a file to open or to write.
package browser

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/internal/words"
	"github.com/badsector-game/badsector/engine/ui"
)

// Request says what file is wanted.
type Request struct {
	Title, Action string
	// Folder is where to start. Levels is the folder of the user's own levels, which need not exist yet.
	// Downloads holds the levels that hosts have sent.
	Folder, Levels, Downloads string
	// Extensions are the endings of the files that are listed.
	Extensions []string
	// Name is the name to suggest for a file that is to be written, or "" to open one.
	Name string
	// Chosen is given the file's path.
	Chosen func(path string)
}

// Browser is the open dialog.
type Browser struct {
	Request
	places  []place
	entries []entry
	// typed is the text of the field for a name or a path, and problem what is wrong with it.
	typed, problem string
	// replacing is the file that the user is being asked about.
	replacing string
	clickedAt float64
	preview   preview
}

// New opens the dialog.
func New(request Request) *Browser {
	b := &Browser{Request: request, places: places(request), typed: request.Name}
	b.enter(request.Folder)
	return b
}

func (b *Browser) saving() bool { return b.Name != "" }

func (b *Browser) enter(folder string) {
	folder, _ = filepath.Abs(folder) // fails only without a working folder, and the listing then says so
	entries, err := list(folder, b.Extensions)
	if err != nil && (folder != b.Levels || !errors.Is(err, fs.ErrNotExist)) {
		b.problem = words.Sentence(err.Error())
		return
	}
	if b.Folder, b.entries, b.problem = folder, entries, ""; !b.saving() {
		b.typed = ""
	}
}

// resolve returns the path that a typed name stands for.
func (b *Browser) resolve(typed string) string {
	typed = strings.Trim(strings.TrimSpace(typed), `"`)
	if home, err := os.UserHomeDir(); err == nil && (typed == "~" || strings.HasPrefix(typed, "~/")) {
		return home + typed[1:]
	}
	if filepath.IsAbs(typed) {
		return filepath.Clean(typed)
	}
	return filepath.Join(b.Folder, typed)
}

// accept acts on the typed name, and returns the file's path if that settles it.
func (b *Browser) accept() (path string, settled bool) {
	path = b.resolve(b.typed)
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		b.typed = b.Name
		b.enter(path)
		return "", false
	}
	if b.saving() && !wanted(path, b.Extensions) {
		path += b.Extensions[0]
	}
	switch _, err := os.Stat(path); {
	case b.saving() && err == nil:
		b.replacing = path
	case !b.saving() && err != nil:
		b.problem = "There is no file called " + filepath.Base(path) + " here."
	default:
		return path, true
	}
	return "", false
}

// Show describes the dialog for one tick, and reports whether it has closed.
func (b *Browser) Show(k *kit.Kit) (closed bool) {
	accepted, cancelled := false, false
	dismissed := k.Modal(b.Title, 860, 580, func(body ui.Rect) {
		footer := body
		body.CutBottom(2 * (ui.RowHeight + 2*ui.Gap))
		field := ui.Box(body.X, body.Bottom()+2*ui.Gap, body.W, ui.RowHeight)
		hint := "Choose a file above, or type its path"
		if b.saving() {
			hint = "A name; folder/name makes a new folder"
		}
		k.Text("File", field.CutLeft(50), ui.Label.In(ui.Muted))
		state := k.TextField(field, "", &b.typed, ui.Field{Hint: hint})
		if k.Prefer(); state.Changed {
			b.problem = ""
		}
		b.showPlaces(k, body.CutLeft(150))
		body.CutLeft(2 * ui.Gap)
		b.showFolder(k, kit.Row(&body))
		if wanted("picture.png", b.Extensions) {
			b.preview.show(k, body.CutRight(190), b.resolve(b.typed))
			body.CutRight(ui.Gap)
		}
		opened := b.showEntries(k, body)
		k.Text(b.problem, ui.Box(footer.X, footer.Bottom()-ui.RowHeight, footer.W-310, ui.RowHeight), kit.Small.In(ui.Danger))
		named := strings.TrimSpace(b.typed) != ""
		accepted, cancelled = k.Buttons(&footer, strings.ToUpper(b.Action), named)
		accepted = accepted || opened || state.Entered && named
	})
	path, settled := "", false
	if b.replacing != "" {
		answer := k.Ask("Replace the file?", filepath.Base(b.replacing)+" is there already.", "Replace it", "Cancel")
		if path, settled = b.replacing, answer == 0; answer >= 0 {
			b.replacing = ""
		}
	} else if accepted {
		path, settled = b.accept()
	}
	if settled {
		b.Chosen(path)
	}
	return settled || cancelled || dismissed
}

func (b *Browser) showPlaces(k *kit.Kit, box ui.Rect) {
	k.Scroll(box, "places", func(box *ui.Rect) {
		for _, p := range b.places {
			if k.Action(kit.Row(box), nil, p.name, p.path == b.Folder) {
				b.enter(p.path)
			}
		}
	})
}

func (b *Browser) showFolder(k *kit.Kit, row ui.Rect) {
	if k.IconButton(row.CutLeft(row.H), kit.IconUp, "Up to the folder that holds this one", false) {
		b.enter(filepath.Dir(b.Folder))
	}
	row.CutLeft(ui.Gap)
	shown := []rune(b.Folder)
	for len(shown) > 2 && k.Measure(string(shown), kit.Small) > row.W {
		shown = append([]rune{'…'}, shown[2:]...)
	}
	k.Text(string(shown), row, kit.Small.In(ui.Muted))
}

// showEntries lists the folder, and reports whether a file was double-clicked, or entered.
func (b *Browser) showEntries(k *kit.Kit, box ui.Rect) (opened bool) {
	const doubleClick = 0.45
	k.Fill(box, ui.Ink)
	if len(b.entries) == 0 {
		k.Text("No "+strings.Join(b.Extensions, ", ")+" files here", box, ui.Caption.Aligned(ui.Centre))
	}
	entries, folder := b.entries, b.Folder
	k.List(box.Inset(3), folder, len(entries), kit.RowHeight, func(i int, r ui.Rect) {
		e := entries[i]
		c := k.Control(r, e.name)
		if k.Fill(r, ui.Fade(ui.Steel, c.Glow)); e.name == b.typed {
			k.Fill(r, ui.Fade(ui.Cyan, 0.22))
		}
		icon, ink := kit.IconFile, ui.Cyan
		if e.folder {
			icon, ink = kit.IconFolder, ui.Amber
		}
		k.Icon(icon, r.CutLeft(30).Centred(17, 17), ink)
		k.Text(e.name, r, kit.Small.Sized(14))
		again := k.Seconds()-b.clickedAt < doubleClick || k.Device() != ui.Mouse
		switch {
		case !c.Activated:
			return
		case e.folder && (!again || k.Device() != ui.Mouse): // the second half of a double click would go one folder too far
			b.enter(filepath.Join(folder, e.name))
		case !e.folder:
			opened = again && (b.typed == e.name || k.Device() != ui.Mouse)
			b.typed, b.problem = e.name, ""
		}
		b.clickedAt = k.Seconds()
	})
	return opened
}
