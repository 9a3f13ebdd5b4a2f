package levels

import (
	"io/fs"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAThemeThatFailedToArriveIsAskedForAgain(t *testing.T) {
	reads := 0
	read := keepSuccess(func() (*Tileset, error) {
		if reads++; reads == 1 {
			return nil, fs.ErrClosed
		}
		return &Tileset{}, nil
	})
	_, err := read()
	require.ErrorIs(t, err, fs.ErrClosed)
	first, err := read()
	require.NoError(t, err)
	second, _ := read()
	assert.Same(t, first, second)
}
