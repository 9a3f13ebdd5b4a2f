// Package tilesets holds the shipped themes. Each is a folder with a
// tileset.toml and its pictures, as written by tools/bake and read by package levels.
package tilesets
