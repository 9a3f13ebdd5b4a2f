package browser

import (
	"cmp"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/badsector-game/badsector/cmd/editor/internal/art"
	"github.com/badsector-game/badsector/cmd/editor/internal/kit"
	"github.com/badsector-game/badsector/cmd/internal/task"
	"github.com/badsector-game/badsector/engine/ui"
	"github.com/badsector-game/badsector/levels"
)

type entry struct {
	name   string
	folder bool
}

// list returns a folder's folders and then its wanted files, each by name, without the hidden ones.
func list(folder string, extensions []string) ([]entry, error) {
	all, err := os.ReadDir(folder)
	var folders, files []entry
	for _, found := range all {
		isFolder := found.IsDir()
		if found.Type()&fs.ModeSymlink != 0 {
			isFolder = exists(filepath.Join(folder, found.Name()))
		}
		switch name := found.Name(); {
		case strings.HasPrefix(name, "."):
		case isFolder && strings.HasSuffix(name, ".art") && !wanted("picture.png", extensions): // a level's art holds no levels
		case isFolder:
			folders = append(folders, entry{name, true})
		case wanted(name, extensions):
			files = append(files, entry{name, false})
		}
	}
	byName := func(a, b entry) int { return cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	return append(folders, files...), err
}

func wanted(name string, extensions []string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(name)))
}

func exists(folder string) bool {
	info, err := os.Stat(folder)
	return err == nil && info.IsDir()
}

// place is a folder that has a button.
type place struct{ name, path string }

func places(request Request) []place {
	var others []place
	if request.Name == "" && wanted(levels.BundleExtension, request.Extensions) {
		others = append(others, place{"From hosts", request.Downloads})
	}
	if home, err := os.UserHomeDir(); err == nil {
		others = append(others, place{"Home", home})
		for _, name := range []string{"Desktop", "Documents", "Pictures", "Downloads"} {
			others = append(others, place{name, filepath.Join(home, name)})
		}
	}
	if here, err := os.Getwd(); err == nil && !slices.ContainsFunc(others, func(p place) bool { return p.path == here }) {
		others = append(others, place{"Started in", here})
	}
	if runtime.GOOS == "windows" {
		for letter := 'C'; letter <= 'Z'; letter++ {
			others = append(others, place{string(letter) + ":", string(letter) + `:\`})
		}
	} else {
		others = append(others, place{"Computer", "/"})
	}
	return append([]place{{"My levels", request.Levels}}, slices.DeleteFunc(others, func(p place) bool { return !exists(p.path) })...)
}

// preview shows the picture that is chosen, once it has been read.
type preview struct {
	path    string
	reading *task.Task[art.Picture]
}

func (p *preview) show(k *kit.Kit, r ui.Rect, path string) {
	if path != p.path {
		p.path = path
		p.reading = task.Start(func() (art.Picture, error) { return art.Read(path) })
	}
	k.Fill(r, ui.Steel)
	if !p.reading.Done() || p.reading.Err != nil {
		k.Icon(kit.IconPicture, r.Centred(40, 40), ui.Edge)
		return
	}
	pixels := p.reading.Value.Pixels
	k.Text(fmt.Sprintf("%d × %d px", pixels.Rect.Dx(), pixels.Rect.Dy()), r.CutBottom(kit.RowHeight), ui.Caption.Aligned(ui.Centre))
	kit.Fitted(k, r.Inset(8), pixels, func() image.Image { return pixels })
}
