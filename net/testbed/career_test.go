package testbed_test

import (
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/badsector-game/badsector/engine/bot"
	"github.com/badsector-game/badsector/engine/profile"
	"github.com/badsector-game/badsector/engine/sim"
	"github.com/badsector-game/badsector/engine/wager"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/net/client"
	"github.com/badsector-game/badsector/net/protocol"
	"github.com/badsector-game/badsector/net/server"
)

func inEveryMode(t *testing.T, test func(*testing.T, server.Config)) {
	long(t)
	for mode := range levels.Mode(levels.ModeCount) {
		t.Run(mode.String(), func(t *testing.T) {
			inBothNetcodes(t, func(t *testing.T, netcode protocol.Netcode) {
				test(t, server.Config{Netcode: netcode, Rotation: []server.Stage{{Level: yard(t, 30), Mode: mode}}, TimeLimit: new(20 * time.Second)})
			})
		})
	}
}

func (p bettor) hasEarnedNothing() {
	p.t.Helper()
	garage := p.stored()
	assert.Empty(p.t, garage.Trophies)
	assert.Zero(p.t, garage.Career.Total())
}

func TestAMatchAgainstNobodyEarnsNothing(t *testing.T) {
	inEveryMode(t, func(t *testing.T, cfg server.Config) {
		cfg.Rules = rulesWith(t, "sudden_death = 0") // in which Len would be a true opponent
		g := start(t, cfg)
		ada := g.bet("Ada", 0, true, profile.Memory{})
		g.Run(17 * time.Second)
		g.joinIdle("Last-minute Len")
		g.awaitResults()
		ada.hasEarnedNothing()
	})
}

func TestALateJoinerWhoNeverDroveEarnsNothing(t *testing.T) {
	inEveryMode(t, func(t *testing.T, cfg server.Config) {
		cfg.Bots = 3
		g := start(t, cfg)
		ada := g.bet("Ada", 0, true, profile.Memory{})
		g.Run(4 * time.Second)
		// In a mode with teams there is one on each side.
		late := []bettor{g.bet("Bob", 0, false, profile.Memory{}), g.bet("Cy", 0, false, profile.Memory{})}
		g.awaitResults()
		for _, p := range late {
			p.hasEarnedNothing()
		}
		garage := ada.stored()
		if cfg.Rotation[0].Mode.Info().Together {
			require.Len(t, garage.Runs, 1, "whoever did fight has a run")
			assert.Empty(t, late[0].stored().Runs)
		} else {
			assert.Equal(t, 1, garage.Career.Total().Matches, "whoever did drive has played a match")
		}
	})
}

func TestAPotGoesOnlyToSomebodyWhoDrove(t *testing.T) {
	long(t)
	g := start(t, server.Config{Stakes: true, TimeLimit: new(6 * time.Second)})
	bob, cy := g.bet("Bob", 8, false, profile.Memory{}), g.bet("Cy", 8, false, profile.Memory{})
	cy.Close()
	g.awaitResults()
	bob.has(0, 0, wager.Void)
	bob.hasEarnedNothing()

	g = start(t, server.Config{Stakes: true, TimeLimit: new(6 * time.Second)})
	bob, cy = g.bet("Bob", 8, false, profile.Memory{}), g.bet("Cy", 8, false, profile.Memory{})
	cy.Drive(0, sim.Input{Throttle: 1, Steer: sim.MaxSteer})
	g.awaitResults()
	require.Equal(t, g.Truth.Scores[bob.Scene.Seats[0]], g.Truth.Scores[cy.Scene.Seats[0]], "they are tied")
	bob.has(8, 0, wager.Lost)
	cy.has(0, 16, wager.Won)
}

func TestALatecomerToSurvivalWhoHasNoCarMakesNoBet(t *testing.T) {
	g := start(t, server.Config{Stakes: true, Rotation: []server.Stage{{Level: yard(t, 40), Mode: levels.Survival}}})
	g.bet("Ada", 3, false, profile.Memory{})
	g.bet("Bob", 3, false, profile.Memory{})
	g.Run(10 * time.Second)
	late := g.bet("Cy", 3, false, profile.Memory{})
	late.has(0, 0)
	assert.Equal(t, 6, late.Scene.Pot)
}

type fullDisk struct{ profile.Memory }

func (fullDisk) Write(string, []byte) error { return errors.New("no space left") }

func (g *game) betOnAFullDisk(name string) *profile.Book {
	g.t.Helper()
	book, err := profile.OpenBook(fullDisk{})
	require.NoError(g.t, err)
	g.join(steady, client.Config{Seats: seats(name), Book: book, Stake: 16, Pilot: client.Bots(bot.Hard, 1)})
	g.Run(time.Second)
	return book
}

func TestAPlayerWhoIsToldThatNothingIsStakedIsNotInThePot(t *testing.T) {
	long(t)
	inBothNetcodes(t, func(t *testing.T, netcode protocol.Netcode) {
		g := start(t, server.Config{Netcode: netcode, Stakes: true, TimeLimit: new(20 * time.Second)})
		ada := g.bet("Ada", 3, true, profile.Memory{})
		book := g.betOnAFullDisk("Fay")
		assert.ErrorContains(t, errors.Join(book.TakeNews().Problems...), "nothing is staked")
		assert.Zero(t, ada.Scene.Pot, "she has nobody to bet against")
		ada.has(0, 0, wager.Void)

		bob := g.bet("Bob", 5, false, profile.Memory{})
		g.betOnAFullDisk("Gus")
		assert.Equal(t, 8, ada.Scene.Pot)
		g.awaitResults()
		ada.has(0, 8, wager.Void, wager.Won)
		bob.has(5, 0, wager.Lost)
	})
}
