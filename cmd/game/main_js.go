package main

import "github.com/badsector-game/badsector/cmd/game/internal/tab"

func main() { tab.Run() }
