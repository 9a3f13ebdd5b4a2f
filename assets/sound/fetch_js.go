package sound

import (
	"io/fs"

	"github.com/badsector-game/badsector/assets/internal/hosted"
)

// Files holds the sounds. A browser can drive without them, and fetches each when it is opened.
var Files fs.FS = hosted.Folder("sound")
