//go:build !js

package thumbnails

import (
	"embed"
	"io/fs"
)

// Files holds the pictures.
var Files fs.FS = embedded

//go:embed *.jpg
var embedded embed.FS
