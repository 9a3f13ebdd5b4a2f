package bot

import "fmt"

var names = [...]string{
	"Segfault", "Defrag", "Checksum", "Head Crash", "Parity", "Spindle", "Overflow", "Deadlock",
	"Bit Rot", "Core Dump", "Null Byte", "Hot Swap", "Thrasher", "Bootleg", "Glitch", "Zombie",
	"Platter", "Nibble", "Daemon", "Watchdog", "Floppy", "Jitter", "Kernel", "Mutex",
	"Rollback", "Firewall", "Cold Boot", "Bus Error", "Sprite", "Opcode", "Burn-in", "Stack Smash",
}

// Name returns a name for the bot in seat i. No two seats share one.
func Name(i int) string {
	if round := i / len(names); round > 0 {
		return fmt.Sprintf("%s %d", names[i%len(names)], round+1)
	}
	return names[i]
}
