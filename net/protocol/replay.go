package protocol

import "github.com/badsector-game/badsector/engine/bitpack"

// ReplayFile is the tag of the file that answers WantReplay. It is empty if the host has no replay to give.
const ReplayFile = 2

// WantReplay asks, during the results of a match, for its recording as a file.
type WantReplay struct{ Match MatchNumber }

func (m *WantReplay) code(s *bitpack.Stream) { m.Match = codeMatch(s, m.Match) }
