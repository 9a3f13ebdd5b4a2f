// Package tilesets embeds the shipped themes. Each is a folder that holds a
// tileset.toml and its pictures, as written by tools/bake and read by package levels.
package tilesets

import "embed"

// Files holds the folders.
//
//go:embed */*
var Files embed.FS
