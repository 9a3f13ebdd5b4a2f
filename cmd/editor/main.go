// Editor is Bad Sector's level editor, and its commands for levels. Run it with --help.
package main

import (
	"github.com/badsector-game/badsector/cmd/editor/internal/command"
	"github.com/badsector-game/badsector/cmd/internal/cli"
)

func main() { cli.Main(command.Run) }
