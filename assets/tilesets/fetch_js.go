package tilesets

import (
	"embed"
	"io/fs"
	"path"

	"github.com/badsector-game/badsector/assets/internal/hosted"
)

// Files holds the folders. A browser's program leaves out the pictures, which
// would be half of its download, and asks the page for each as it is opened.
var Files fs.FS = fetched{}

//go:embed */tileset.toml
var embedded embed.FS

type fetched struct{}

func (fetched) Open(name string) (fs.File, error) {
	if path.Ext(name) != ".png" {
		return embedded.Open(name)
	}
	return hosted.Folder("").Open(name)
}
