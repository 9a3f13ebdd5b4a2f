package protocol

import (
	"crypto/hmac"
	"crypto/sha256"
	"math"
	"time"

	"golang.org/x/crypto/argon2"

	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/net/transport"
)

// The messages of this file work the host's controls. A playing host sends them as anybody else who is in charge does.

// Action is what a Control does.
type Action uint8

// The actions.
const (
	// Proceed starts the match from the lobby, or goes on from the results.
	Proceed Action = iota
	OpenLobby
	// Skip goes on to the next match or round, and Restart plays this one again. Neither counts what has been played of it.
	Skip
	Restart
	// PauseAll stops the match if Value is 1, and otherwise lets it go on.
	PauseAll
	// Busy keeps the clock from starting anything for BusyFor.
	Busy
	// AllowStakes does so if Value is 1.
	AllowStakes
	ShuffleTeams
	BalanceTeams
	// MoveToTeam and SetHandicap give Car the team or the handicap in Value.
	MoveToTeam
	SetHandicap
	// Kick and Ban send Member away, and Unban lifts the ban whose place in Banned is Value.
	Kick
	Ban
	Unban
	// HandOver puts Member in charge in the sender's place. An owner who names themselves takes the controls back.
	HandOver
	// ActionCount is how many there are.
	ActionCount = iota
)

// BusyFor is how long one Busy holds the clock.
const BusyFor = 5 * time.Second

// Control is one press of a host's control.
type Control struct {
	// Match keeps a press that crosses the next match's announcement from skipping that too.
	Match  MatchNumber
	Action Action
	Member MemberID
	Car    sim.CarID
	Value  uint8
}

func (m *Control) code(s *bitpack.Stream) {
	*m = Control{
		codeMatch(s, m.Match), bitpack.Range(s, m.Action, 0, ActionCount-1),
		codeMember(s, m.Member), codeCar(s, m.Car), bitpack.Range(s, m.Value, 0, math.MaxUint8),
	}
}

// SetUp chooses what is played.
type SetUp struct {
	// Rounds is empty to go on with the same. Otherwise it is one match, or a cup if that has a name.
	Rounds []Round
	Cup    string

	Bots, Fill int
	Skill      bot.Skill
	Netcode    Netcode
	Hold       bool
}

func (m *SetUp) code(s *bitpack.Stream) {
	*m = SetUp{
		codeRounds(s, m.Rounds), codeLevelName(s, m.Cup), bitpack.Range(s, m.Bots, 0, sim.MaxCars), bitpack.Range(s, m.Fill, 0, sim.MaxCars),
		bitpack.Range(s, m.Skill, bot.Easy, bot.Hard), bitpack.Range(s, m.Netcode, 0, Lockstep), s.Flag(m.Hold),
	}
}

// Banned names those whom the server keeps out. Only whoever is in charge is told.
type Banned struct{ Names []string }

func (m *Banned) code(s *bitpack.Stream) {
	m.Names = bitpack.List(s, m.Names, math.MaxUint8+1)
	for i, name := range m.Names {
		m.Names[i] = codeName(s, name)
	}
}

// Claim asks for a dedicated server's controls. The password itself does not travel, since nothing proves who the server is.
type Claim struct{ Proof [sha256.Size]byte }

func (m *Claim) code(s *bitpack.Stream) { codeBytes(s, m.Proof[:]) }

// OwnerKey is an owner's password, stretched to hinder guessing.
type OwnerKey []byte

// NewOwnerKey returns the key of a password, or nil for none.
func NewOwnerKey(password string) OwnerKey {
	const passes, kibibytes, threads = 3, 8 << 10, 1
	if password == "" {
		return nil
	}
	return argon2.IDKey([]byte(password), []byte("Bad Sector owner"), passes, kibibytes, threads, sha256.Size)
}

// Claim returns the claim of one client, which is of no use to any other.
func (k OwnerKey) Claim(client transport.PublicKey) *Claim {
	mac := hmac.New(sha256.New, k)
	mac.Write(client[:])
	return &Claim{[sha256.Size]byte(mac.Sum(nil))}
}

// Accepts reports whether a client's claim was made with this key.
func (k OwnerKey) Accepts(claim *Claim, client transport.PublicKey) bool {
	return k != nil && hmac.Equal(k.Claim(client).Proof[:], claim.Proof[:])
}
