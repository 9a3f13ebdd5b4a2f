package bot

import (
	"github.com/badsector-game/badsector/engine/rules"
	"github.com/badsector-game/badsector/engine/sim"
)

// MaxTrait is how far each trait of a Style may lie from 0, either way.
const MaxTrait = 2

// Style is a bot's character, apart from its skill. The zero value is the usual one.
type Style struct {
	// Ramming above 0 charges whatever the odds, and below 0 keeps its distance.
	Ramming int `toml:"ramming"`
	// Greed lengthens or shortens the detours that it makes for pickups.
	Greed int `toml:"greed"`
	// Cruelty above 0 picks on the damaged, and below 0 on the sound.
	Cruelty int `toml:"cruelty"`
	// Spite goes after whoever hit it last.
	Spite int `toml:"spite"`
	// Daring changes the speed at which it takes bends.
	Daring int `toml:"daring"`
}

// Styled gives the bot a style, and returns it.
func (b *Bot) Styled(style Style) *Bot {
	b.style = style
	return b
}

// claim says which gentle bot may attack a person, and until when.
type claim struct {
	by    sim.CarID
	until sim.Tick
}

// MarkPeople tells the bots of a chart which cars people drive. Easy ones then attack each of those one at a time.
func (c *Chart) MarkPeople(cars sim.CarSet) { c.people = cars }

// takesTurns reports whether the bot must have the claim on a car to attack it. The waves' cars never wait.
func (b *Bot) takesTurns(id sim.CarID) bool {
	return b.skill.gentle && b.chart.people.Has(id) && b.car.Rank == rules.NoRank
}

// spares reports whether another bot is seeing to a person.
func (b *Bot) spares(id sim.CarID) bool {
	held := b.chart.claims[id]
	return b.takesTurns(id) && held.by != b.id && b.state.Tick < held.until
}

func (b *Bot) claim(id sim.CarID) {
	const lasts = 3 * rules.TickRate
	if b.takesTurns(id) {
		b.chart.claims[id] = claim{b.id, b.state.Tick + lasts}
	}
}
