package lobby

import (
	"maps"
	"net/netip"
	"time"
)

// Guard slows the guessing of the owner's password. The zero value is ready.
type Guard struct {
	// nextAt is when anybody may try again.
	nextAt time.Duration
	failed map[netip.Addr]failures
}

type failures struct{ wait, until time.Duration }

const (
	// After a wrong guess everybody waits for firstWait. Its address waits twice as long with each further one, up to longestGuardWait.
	firstWait, longestGuardWait = time.Second, time.Minute
	// forgiveAfter also bounds the addresses that are kept, since one guess is taken in a second.
	forgiveAfter = 15 * time.Minute
)

// Admits reports whether a guess from an address may be looked at now.
func (g *Guard) Admits(now time.Duration, from netip.Addr) bool {
	return now >= g.nextAt && now >= g.failed[from].until
}

// Wrong notes a wrong guess.
func (g *Guard) Wrong(now time.Duration, from netip.Addr) {
	if g.failed == nil {
		g.failed = map[netip.Addr]failures{}
	}
	maps.DeleteFunc(g.failed, func(_ netip.Addr, f failures) bool { return now > f.until+forgiveAfter })
	wait := min(longestGuardWait, 2*max(firstWait, g.failed[from].wait))
	g.nextAt, g.failed[from] = now+firstWait, failures{wait, now + wait}
}
