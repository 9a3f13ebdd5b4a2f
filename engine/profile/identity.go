package profile

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"

	"github.com/badsector-game/badsector/assets/datafile"
)

const (
	identityFile    = "identity.toml"
	identityVersion = 1
)

// Identity returns the profile's secret key, which it makes and stores the
// first time. With an error comes a fresh key, good for this run.
func Identity(storage Storage) ([32]byte, error) {
	var key [32]byte
	rand.Read(key[:]) // never fails

	data, err := storage.Read(identityFile)
	if errors.Is(err, fs.ErrNotExist) {
		const text = "# Servers know you by this key. Keep it to yourself.\nversion = %d\nkey = \"%x\"\n"
		return key, storage.Write(identityFile, fmt.Appendf(nil, text, identityVersion, key))
	}
	if err != nil {
		return key, err
	}
	var stored struct{ Key string }
	file, err := datafile.Decode(storage.Path(identityFile), data, identityVersion, &stored)
	if err != nil {
		return key, err
	}
	decoded, err := hex.DecodeString(stored.Key)
	if err != nil || len(decoded) != len(key) {
		return key, file.Key("key").Errorf("key must be %d hexadecimal digits; delete the file to get a new one", 2*len(key))
	}
	return [32]byte(decoded), nil
}
