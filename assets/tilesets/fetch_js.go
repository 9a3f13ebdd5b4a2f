package tilesets

import (
	"bytes"
	"embed"
	"errors"
	"io/fs"
	"path"
	"syscall/js"
	"time"
)

// Files holds the folders. A browser's program leaves out the pictures, which
// would be a third of its download, and asks the page for each as it is opened.
var Files fs.FS = fetched{}

//go:embed */tileset.toml
var embedded embed.FS

type fetched struct{}

func (fetched) Open(name string) (fs.File, error) {
	if path.Ext(name) != ".png" {
		return embedded.Open(name)
	}
	data, err := fetch(name)
	if err != nil {
		return nil, &fs.PathError{Op: "fetch", Path: name, Err: err}
	}
	return picture{bytes.NewReader(data), path.Base(name)}, nil
}

// fetch waits for the page's badSector.art, which keeps what it has fetched.
func fetch(name string) (data []byte, err error) {
	page := js.Global().Get("badSector")
	if page.IsUndefined() {
		return nil, errors.New("the program is not running in the game's page")
	}
	done := make(chan struct{})
	arrived := js.FuncOf(func(_ js.Value, args []js.Value) any {
		data = make([]byte, args[0].Length())
		js.CopyBytesToGo(data, args[0])
		close(done)
		return nil
	})
	defer arrived.Release()
	failed := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(args[0].Get("message").String())
		close(done)
		return nil
	})
	defer failed.Release()
	page.Call("art", name).Call("then", arrived, failed)
	<-done
	return data, err
}

// picture is an fs.File, and its own fs.FileInfo.
type picture struct {
	*bytes.Reader
	name string
}

func (p picture) Stat() (fs.FileInfo, error) { return p, nil }
func (p picture) Name() string               { return p.name }
func (picture) Close() error                 { return nil }
func (picture) Mode() fs.FileMode            { return 0o444 }
func (picture) ModTime() time.Time           { return time.Time{} }
func (picture) IsDir() bool                  { return false }
func (picture) Sys() any                     { return nil }
