//go:build !js

package sound

import (
	"embed"
	"io/fs"
)

// Files holds the sounds.
var Files fs.FS = embedded

//go:embed *.wav
var embedded embed.FS
