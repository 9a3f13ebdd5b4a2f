package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall/js"
)

// Home returns the game's part of the page's local storage, unless the browser allows none.
func Home() (Folder, error) {
	const home = "badsector"
	if _, err := callStorage("getItem", home); err != nil {
		return "", errors.New("this browser keeps nothing for the page, so settings last only until it is closed. Allow it to store site data, or leave private browsing")
	}
	return home, nil
}

// Read implements Storage.
func (f Folder) Read(name string) ([]byte, error) {
	stored, err := callStorage("getItem", f.Path(name))
	if err == nil && stored.IsNull() {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", f.Path(name), err)
	}
	var data []byte
	for _, char := range stored.String() {
		data = append(data, byte(char))
	}
	return data, nil
}

// Write implements Storage. Local storage holds only text, so each byte becomes a character.
func (f Folder) Write(name string, data []byte) error {
	chars := make([]rune, len(data))
	for i, b := range data {
		chars[i] = rune(b)
	}
	if _, err := callStorage("setItem", f.Path(name), string(chars)); err != nil {
		return fmt.Errorf("cannot save %s: %w", f.Path(name), err)
	}
	return nil
}

// callStorage calls a method of the local storage, which throws when it is forbidden or full.
func callStorage(method string, args ...any) (result js.Value, err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the browser's storage for this page is full or turned off")
		}
	}()
	// Only what a call throws can be recovered from, and merely reading the property may throw.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "localStorage")
	return storage.Call(method, args...), nil
}
