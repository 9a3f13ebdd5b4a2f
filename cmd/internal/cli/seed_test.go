package cli

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnyWholeNumberIsASeed(t *testing.T) {
	read := func(text string) (seed Seed) {
		require.NoError(t, seed.UnmarshalText([]byte(text)))
		return seed
	}
	assert.Equal(t, Seed(-7), read("-7"))
	assert.NotEqual(t, read("4294967297"), read("1"))
	assert.NotEqual(t, read("18446744073709551615"), read("18446744073709551614"))
	assert.ErrorContains(t, new(Seed).UnmarshalText([]byte("1.5")), `a seed is a whole number, not "1.5"`)
}
