// Package rules embeds the shipped rule files: standard.toml holds every figure
// of the game, and each of the others overrides a few.
package rules

import "embed"

// Files holds NAME.toml for each shipped set of rules.
//
//go:embed *.toml
var Files embed.FS
