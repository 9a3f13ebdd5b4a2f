// Package wager is what players stake, and what becomes of it. All of it is
// make-believe: the package has no I/O, and its "files" are ranges of an array.
//
// A Garage is one player's belongings, on a drive of 256 sectors (drive.go). The
// server gathers a match's bets in a Pot, and says who has won (pot.go). Which
// sectors are staked, and what happens to them, is decided at the player's own
// machine (receipt.go), so a host can take no more than was pledged there.
// Package profile stores the Garage.
package wager
