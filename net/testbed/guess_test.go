package testbed_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/optimism"
	"github.com/badsector-game/badsector/engine/scene"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/server"
	"github.com/badsector-game/badsector/net/simnet"
	"github.com/badsector-game/badsector/net/snapshot"
)

func TestEveryKindOfGuessIsMadeAndSettledAndNoKillIsShownEarly(t *testing.T) {
	long(t)
	g := start(t, server.Config{Rotation: []server.Stage{{Level: yard(t, 40), Mode: levels.CaptureTheFlag}}, Bots: 4, TimeLimit: new(time.Duration)})
	p := g.joinBot(simnet.Worst, "Ada", "Bo", "Cy", "Di")
	type outcome struct {
		kind     scene.GuessKind
		stage    optimism.Stage
		recovery scene.Recovery
	}
	awaited := map[outcome]bool{
		{kind: scene.GuessHit, stage: optimism.Shown}: true, {kind: scene.GuessHit, stage: optimism.Padding}: true,
		{kind: scene.GuessPickup, stage: optimism.Shown}: true, {kind: scene.GuessPickup, stage: optimism.Padding}: true,
		{kind: scene.GuessKill, stage: optimism.Padding}: true,

		{scene.GuessHit, optimism.Recovering, scene.Graze}:       true,
		{scene.GuessKill, optimism.Recovering, scene.Extinguish}: true,
		{scene.GuessPickup, optimism.Recovering, scene.Fizzle}:   true,
	}
	for kind := range scene.GuessKind(scene.GuessKindCount) {
		awaited[outcome{kind: kind, stage: optimism.Affirmed}] = true
	}
	var scores [sim.MaxCars]sim.Score
	p.OnFrame = func() {
		for _, guess := range p.Scene.Guesses {
			delete(awaited, outcome{guess.Kind, guess.Stage, guess.Recovery})
			require.False(t, guess.Kind == scene.GuessKill && guess.Stage == optimism.Shown)
		}
		for id, score := range p.Scene.Current.Scores[:8] {
			require.True(t, scores[id].Kills <= score.Kills && score.Kills <= g.Truth.Scores[id].Kills, "car %d", id)
		}
		scores = p.Scene.Current.Scores
	}
	g.RunUntil(20*time.Minute, func() bool { return len(awaited) == 0 })
	assert.Empty(t, awaited)
	requireHealthy(t, p)
}

func TestHitsAreJudgedByWhatTheShooterSaw(t *testing.T) {
	long(t)
	// Nobody dies, so nothing but the picture can make the two sides differ.
	confirmed := func(without snapshot.Technique) float64 {
		g := start(t, server.Config{Bots: 3, Without: without, Rules: rulesWith(t, "[gun]\ndamage = 1\n[pickups]\nenabled = false\n[start]\nspecial = \"none\"")})
		p := g.join(simnet.Line{Delay: 200 * time.Millisecond}, client.Config{
			Seats: seats("Ada"), Pilot: client.Bots(bot.Normal, 1), Optimism: optimism.Fixed(0),
		})
		g.await("shooting", 10*time.Minute, func() bool { return p.Report().HitsShown >= 500 })
		return float64(p.Report().HitsConfirmed) / float64(p.Report().HitsShown)
	}
	with, without := confirmed(0), confirmed(snapshot.LagCompensation)
	assert.Greater(t, with, 0.9)
	assert.Less(t, without, with-0.1)
}

func TestThePingIsTheLinesAlone(t *testing.T) {
	g := start(t, server.Config{})
	for i, delay := range []time.Duration{time.Millisecond, 20 * time.Millisecond} {
		p := g.joinBot(simnet.Line{Delay: delay}, fmt.Sprint(i))
		g.Run(4 * time.Second)
		assert.InDelta(t, 2*delay, p.Scene.Line.Ping, float64(time.Millisecond), "by the client")
		assert.InDelta(t, 2*delay, p.Scene.Players[p.Scene.Seats[0]].Ping, float64(time.Millisecond), "by the server")
	}
}
