//go:build !js

package ui

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.design/x/clipboard"
)

var openClipboard = sync.OnceValue(clipboard.Init)

// Copy puts text on the system's clipboard.
func Copy(text string) error {
	if openClipboard() != nil {
		return errors.New("this desktop has no clipboard that the program can use")
	}
	_, err := clipboard.Write(context.Background(), clipboard.FmtText, []byte(text))
	return err
}

// paste returns what is on it, or nothing if the program that holds it is slow to say.
func paste() string {
	if openClipboard() != nil {
		return ""
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	text, _ := clipboard.Read(ctx, clipboard.FmtText) // a picture, say, pastes nothing
	return string(text)
}
