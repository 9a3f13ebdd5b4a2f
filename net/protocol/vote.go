package protocol

import (
	"github.com/badsector-game/badsector/engine/bitpack"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
)

// MaxOptions bounds a Ballot.
const MaxOptions = 4

// Ballot is how the vote for the next match stands. It holds until the next Match.
type Ballot struct {
	// Options starts with the match that has just been played.
	Options []Option
}

// Option is a match that could be next, and how many seats want it.
type Option struct {
	Level string
	Mode  levels.Mode
	Votes int
}

func (m *Ballot) code(s *bitpack.Stream) {
	m.Options = bitpack.List(s, m.Options, MaxOptions)
	for i, o := range m.Options {
		m.Options[i] = Option{codeLevelName(s, o.Level), codeMode(s, o.Mode), bitpack.Range(s, o.Votes, 0, sim.MaxCars)}
	}
}

// Vote picks one of the Ballot's options, in the place of any picked before.
type Vote struct {
	Match  MatchNumber
	Option int
}

func (m *Vote) code(s *bitpack.Stream) {
	*m = Vote{codeMatch(s, m.Match), bitpack.Range(s, m.Option, 0, MaxOptions-1)}
}

// KickVote is for or against sending a member away. A vote in favour starts a poll, if none is running.
type KickVote struct {
	Target MemberID
	Yes    bool
}

func (m *KickVote) code(s *bitpack.Stream) { *m = KickVote{codeMember(s, m.Target), s.Flag(m.Yes)} }

// KickPoll is how the vote on a member stands. With Nobody for a Target, it is over.
type KickPoll struct {
	Target, Caller MemberID
	Yes, Needed    int
	EndsIn         sim.Tick
}

func (m *KickPoll) code(s *bitpack.Stream) {
	*m = KickPoll{
		codeMember(s, m.Target), codeMember(s, m.Caller),
		bitpack.Range(s, m.Yes, 0, sim.MaxCars), bitpack.Range(s, m.Needed, 0, sim.MaxCars), codeWait(s, m.EndsIn),
	}
}
