package client

import (
	"math"

	"github.com/badsector-game/badsector/net/protocol"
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
	// Cup is as in a server's report.
	Cup *protocol.CupReport `json:"cup,omitempty"`
}

// Report returns the figures so far.
func (c *Client) Report() Report {
	r, s, line, hits := c.report, &c.player.Stats, c.line(), c.player.Hits()
	r.Cars, r.Kills, r.Deaths, r.Corrections, r.Desyncs = s.Cars, s.Kills, s.Deaths, s.Corrections, s.Desyncs
	r.SecondsPlayed, r.TilesDriven = hundredths(s.Ticks.Seconds()), hundredths(s.TilesDriven)
	r.InputDelay = hundredths(float64(s.Delay) / float64(max(1, s.Commands)))
	r.StalledPercent = hundredths(100 * float64(s.Stalls) / float64(max(1, s.Ticks)))
	r.HitsShown, r.HitsConfirmed, r.HitsAwarded = hits.Shown, hits.Confirmed, s.HitsAwarded
	r.BytesDown, r.BytesUp, r.DroppedPackets = r.BytesDown+line.BytesDown, r.BytesUp+line.BytesUp, r.DroppedPackets+c.transport.Dropped()
	return r
}

func hundredths(x float64) float64 { return math.Round(x*100) / 100 }

// countUpdates notes any snapshots or frames that have just been confirmed. The first from a new host ends the change of host.
func (c *Client) countUpdates() {
	r := &c.report
	if r.Snapshots == c.player.Stats.Updates {
		return
	}
	if c.succession.handover == HostChanging && r.Snapshots > 0 {
		r.HostChangeSeconds = max(r.HostChangeSeconds, hundredths((c.now - c.updatedAt).Seconds()))
	}
	r.Snapshots, c.updatedAt = c.player.Stats.Updates, c.now
}
