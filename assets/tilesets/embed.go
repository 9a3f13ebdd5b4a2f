//go:build !js

package tilesets

import (
	"embed"
	"io/fs"
)

// Files holds the folders.
var Files fs.FS = embedded

//go:embed */*
var embedded embed.FS
