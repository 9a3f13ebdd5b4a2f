// Game is Bad Sector, here as a host serves it to a browser.
package main

import "github.com/badsector-game/badsector/cmd/game/internal/tab"

func main() { tab.Run() }
