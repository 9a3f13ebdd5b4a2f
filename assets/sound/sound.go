// Package sound holds the game's sound files. The command "go run ./tools/bake sound" makes them.
package sound

import (
	"fmt"
	"io/fs"

	"github.com/badsector-game/badsector/assets/sound/adpcm"
)

// Load decodes the sound of the given name, such as "gun".
func Load(name string) (adpcm.Clip, error) {
	data, err := fs.ReadFile(Files, name+".wav")
	if err != nil {
		return adpcm.Clip{}, err
	}
	clip, err := adpcm.Decode(data)
	if err != nil {
		return adpcm.Clip{}, fmt.Errorf("%s.wav: %w", name, err)
	}
	return clip, nil
}
