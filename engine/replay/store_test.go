package replay

import (
	"io"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAReplayIsKeptAndDeletedWhileItIsRecorded(t *testing.T) {
	folder := Folder(t.TempDir())
	file, err := folder.Create("automatic/a.replay")
	require.NoError(t, err)
	defer file.Close()
	require.NoError(t, folder.Rename("automatic/a.replay", "saved/a.replay"))
	_, err = io.WriteString(file, "more")
	require.NoError(t, err)
	data, err := folder.Read("saved/a.replay")
	require.NoError(t, err)
	assert.Equal(t, "more", string(data))
	assert.NoError(t, folder.Remove("saved/a.replay"))
}
