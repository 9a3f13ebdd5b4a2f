//go:build !js

// Game is Bad Sector: the menu, the matches and the dedicated server. Run it with --help.
package main

import (
	"github.com/badsector-game/badsector/cmd/game/internal/command"
	"github.com/badsector-game/badsector/cmd/internal/cli"
)

func main() { cli.Main(command.Run, "serve") }
