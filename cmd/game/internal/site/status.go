// Package site is a server's HTTP side: the game for browsers, their sockets,
// and the pages for monitoring. All its pages are in routes.
package site

// Status is how far a site is from having a game to hand to browsers. The zero value has just begun to build it.
type Status struct {
	Ready bool
	// Progress is the share that has been built.
	Progress float64
	// Err is why there will be none. The rest of the site works.
	Err error
}
