package match

import (
	"runtime"

	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/replay"
)

// The most that automatic recordings may take, on a disk and in memory.
const diskBudget, memoryBudget = 256 << 20, 16 << 20

// OpenReplays returns this machine's replays. Where there are no files, they last as long as the program runs.
func OpenReplays() *replay.Library {
	home, err := profile.Home()
	if err != nil || runtime.GOOS == "js" {
		return &replay.Library{Store: &replay.Memory{}, Budget: memoryBudget}
	}
	return &replay.Library{Store: replay.Folder(home.Path("replays")), Budget: diskBudget}
}

// RecordErr waits for the room to end, and returns why the file of Plan.Record is not whole, or nil.
func (r *Room) RecordErr() error {
	if r == nil {
		return nil
	}
	<-r.finished
	return r.recordErr
}

// recorder returns what records a server's matches, or nil if they have nowhere to go.
func (m Machine) recorder(p Plan) (*replay.Recorder, error) {
	if m.Replays == nil && p.Record == "" {
		return nil, nil
	}
	return replay.NewRecorder(m.Replays, p.Record, m.Log)
}
