package client

import (
	"math"
	"time"

	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
)

// Report is what a client has done in all its matches and seats, in the shape of its --report file.
type Report struct {
	Level     string `json:"level"`
	LevelHash string `json:"level_hash"`
	// Cars is how many are in the match.
	Cars          int     `json:"cars"`
	SecondsPlayed float64 `json:"seconds_played"`
	Snapshots     int     `json:"snapshots"`
	// TilesDriven, Kills and Deaths are by the server's word.
	TilesDriven float64 `json:"tiles_driven"`
	Kills       int     `json:"kills"`
	Deaths      int     `json:"deaths"`
	// Corrections counts the times that an own car was moved by more than an eighth of a tile.
	Corrections int `json:"corrections"`
	Desyncs     int `json:"desyncs"`
	// HitsShown counts the hits of gun and railgun that were shown before the server
	// answered, HitsConfirmed those of them that it agreed to, and HitsAwarded all that it gave.
	HitsShown     int `json:"hits_shown"`
	HitsConfirmed int `json:"hits_confirmed"`
	HitsAwarded   int `json:"hits_awarded"`
	HostChanges   int `json:"host_changes"`
	// HostChangeSeconds is the longest time from one host's last snapshot to the next one's first.
	HostChangeSeconds float64 `json:"host_change_seconds"`
	// InputDelay is the mean number of ticks from an input to its showing, and
	// StalledPercent the share of the time spent waiting for the host. Both are 0 with snapshots.
	InputDelay     float64 `json:"input_delay_ticks"`
	StalledPercent float64 `json:"stalled_percent"`
	// BytesDown and BytesUp are on the wire.
	BytesDown int64 `json:"bytes_down"`
	BytesUp   int64 `json:"bytes_up"`
	// DroppedPackets counts those that were stray, damaged or repeated.
	DroppedPackets int64 `json:"dropped_packets"`

	snapshotAt    time.Duration
	ticks, stalls sim.Tick
	// delayed is the sum of the delays of so many commands.
	commands, delayed int64
	// counted is how much of each seat's score is in the totals, in the match that has this
	// seed. A client that comes back into a match is told its whole score again.
	counted [scene.MaxSeats]sim.Score
	seed    int32
}

// Report returns the figures so far.
func (c *Client) Report() Report {
	r, line, hits := c.report, c.line(), c.guesses.books[scene.GuessHit].Tally
	r.SecondsPlayed, r.TilesDriven = hundredths(r.ticks.Seconds()), hundredths(r.TilesDriven)
	r.InputDelay = hundredths(float64(r.delayed) / float64(max(1, r.commands)))
	r.StalledPercent = hundredths(100 * float64(r.stalls) / float64(max(1, r.ticks)))
	r.HitsShown, r.HitsConfirmed = hits.Shown, hits.Confirmed
	r.BytesDown, r.BytesUp, r.DroppedPackets = r.BytesDown+line.BytesDown, r.BytesUp+line.BytesUp, r.DroppedPackets+c.transport.Dropped()
	return r
}

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }

// standing is how the own cars stood in a snapshot.
type standing [scene.MaxSeats]struct {
	car   sim.Car
	score sim.Score
}

func (m *match) standing() (s standing) {
	for seat, id := range m.seats {
		s[seat].car, s[seat].score = m.heard.Cars[id], m.heard.Scores[id]
	}
	return s
}

// countProgress adds what a snapshot has brought to the report.
func (m *match) countProgress(before standing) {
	r := &m.report
	if m.succession.handover == HostChanging && r.Snapshots > 0 {
		r.HostChangeSeconds = max(r.HostChangeSeconds, hundredths((m.now - r.snapshotAt).Seconds()))
	}
	r.Snapshots, r.snapshotAt = r.Snapshots+1, m.now
	r.Cars = 0
	for id := range m.heard.Cars {
		if m.heard.Cars[id].Life != sim.Absent {
			r.Cars++
		}
	}
	if r.seed != m.heard.Seed {
		r.seed, r.counted = m.heard.Seed, [scene.MaxSeats]sim.Score{}
	}
	for seat, now := range m.standing() {
		was, counted := &before[seat], &r.counted[seat]
		r.Kills += rise(&counted.Kills, now.score.Kills, was.score.Kills)
		r.Deaths += rise(&counted.Deaths, now.score.Deaths, was.score.Deaths)
		// A new round puts a living car somewhere else, and that is not driving.
		if was.car.Alive() && now.car.Alive() && m.heard.Match.Phase != sim.Countdown {
			r.TilesDriven += was.car.Pos.Dist(now.car.Pos).Float()
		}
	}
}

// rise returns how much of a count is new. One that falls has started again, as when its seat was given up.
func rise(counted *int16, now, was int16) int {
	if now < was {
		*counted = now
	}
	risen := max(0, now-*counted)
	*counted += risen
	return int(risen)
}
