package thumbnails

import (
	"io/fs"

	"github.com/badsector-game/badsector/assets/internal/hosted"
)

// Files holds the pictures. A browser can drive without them, and fetches each when it is opened.
var Files fs.FS = hosted.Folder("thumbnails")
