package wasmbuild

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const module = "github.com/badsector-game/badsector"

// ErrNoCheckout is Checkout's error when it finds none.
var ErrNoCheckout = errors.New("no checkout of the game was found")

// Checkout returns the folder of the game's source: the one that BADSECTOR_SOURCE
// names, or else the one that this program was built in, lies in or is run from.
func Checkout() (string, error) {
	if named := os.Getenv("BADSECTOR_SOURCE"); named != "" {
		if !isCheckout(named) {
			return "", fmt.Errorf("BADSECTOR_SOURCE is %s, which is not a checkout of the game", named)
		}
		return named, nil
	}
	// Any of these may be unknown. A build with -trimpath has no absolute path of its source.
	_, source, _, _ := runtime.Caller(0)
	program, _ := os.Executable()
	working, _ := os.Getwd()
	return checkoutAbove(source, program, working)
}

func checkoutAbove(paths ...string) (string, error) {
	for _, path := range paths {
		for previous := ""; filepath.IsAbs(path) && path != previous; previous, path = path, filepath.Dir(path) {
			if isCheckout(path) {
				return path, nil
			}
		}
	}
	return "", ErrNoCheckout
}

func isCheckout(folder string) bool {
	text, _ := os.ReadFile(filepath.Join(folder, "go.mod")) // most folders have none
	for line := range strings.Lines(string(text)) {
		if slices.Equal(strings.Fields(line), []string{"module", module}) {
			return true
		}
	}
	return false
}
