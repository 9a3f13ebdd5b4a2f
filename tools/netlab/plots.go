package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/badsector-game/badsector/assets/datafile"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/snapshot"
)

func (l *lab) plots() error {
	if err := os.MkdirAll(l.Out, 0o755); err != nil {
		return err
	}
	bytes, err := l.bytesAgainstCars()
	if err != nil {
		return err
	}
	own, others, err := l.errorAgainstDelay()
	if err != nil {
		return err
	}
	for name, c := range map[string]*chart{"netlab-bytes.svg": bytes, "netlab-own-error.svg": own, "netlab-other-error.svg": others} {
		if err := datafile.Save(filepath.Join(l.Out, name), c.svg()); err != nil {
			return err
		}
	}
	fmt.Fprintf(l.out, "\nThe plots are in %s.\n", l.Out)
	return nil
}

func (l *lab) bytesAgainstCars() (*chart, error) {
	c := &chart{title: "Bytes down against cars (" + l.large.Name + ", lan)", across: "cars", up: "bytes a second, on the wire"}
	for _, variant := range []struct {
		name    string
		without snapshot.Technique
	}{
		{"whole cars", snapshot.Relevance | snapshot.Deltas}, {"+ deltas", snapshot.Relevance | snapshot.Forecasts},
		{"+ forecasts", snapshot.Relevance}, {"+ relevant sets", 0},
	} {
		for _, cars := range []int{2, 8, 16, 32, 48, 64} {
			r, err := trial{level: l.large, cars: cars, line: simnet.LAN, rate: unbounded, without: variant.without, length: l.Length / 4, seed: l.Seed}.run()
			if err != nil {
				return nil, err
			}
			c.add(variant.name, float64(cars), r.down)
		}
	}
	return c, nil
}

func (l *lab) errorAgainstDelay() (own, others *chart, err error) {
	const across, up = "delay each way, ms", "tiles from the server's position"
	own = &chart{title: "Error of the own car against delay", across: across, up: up}
	others = &chart{title: "Error of other cars against delay", across: across, up: up}
	for _, ms := range []time.Duration{1, 25, 50, 100, 150, 200} {
		t := l.cases().broadband
		t.line.Delay, t.length = ms*time.Millisecond, l.Length/2
		with, err := t.run()
		if err != nil {
			return nil, nil, err
		}
		t.without = snapshot.Prediction | snapshot.Reckoning
		without, err := t.run()
		if err != nil {
			return nil, nil, err
		}
		for c, errors := range map[*chart][2]samples{own: {without.ownError, with.ownError}, others: {without.otherError, with.otherError}} {
			c.add("as last heard, p95", float64(ms), errors[0].percentile(95))
			c.add("as last heard, median", float64(ms), errors[0].percentile(50))
			c.add("predicted, p95", float64(ms), errors[1].percentile(95))
			c.add("predicted, median", float64(ms), errors[1].percentile(50))
		}
	}
	return own, others, nil
}
