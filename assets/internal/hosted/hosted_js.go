package hosted

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"syscall/js"
	"time"
)

// Folder is an fs.FS of the files under one of the host's /art/ paths. Opening one waits for it.
type Folder string

// Open implements fs.FS.
func (f Folder) Open(name string) (fs.File, error) {
	data, err := fetch(path.Join(string(f), name))
	if err != nil {
		return nil, &fs.PathError{Op: "fetch", Path: name, Err: err}
	}
	return file{bytes.NewReader(data), path.Base(name)}, nil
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

// file is an fs.File, and its own fs.FileInfo.
type file struct {
	*bytes.Reader
	name string
}

func (f file) Stat() (fs.FileInfo, error) { return f, nil }
func (f file) Name() string               { return f.name }
func (file) Close() error                 { return nil }
func (file) Mode() fs.FileMode            { return 0o444 }
func (file) ModTime() time.Time           { return time.Time{} }
func (file) IsDir() bool                  { return false }
func (file) Sys() any                     { return nil }
