package replay

import (
	"io"
	"io/fs"
	"path"
	"slices"
	"sync"
	"time"
)

// Memory is a Store for where there are no files, as in a browser. The zero value is empty.
type Memory struct {
	mu    sync.Mutex
	files map[string]*memoryFile
}

type memoryFile struct {
	store   *Memory
	data    []byte
	changed time.Time
}

func (f *memoryFile) Write(data []byte) (int, error) {
	f.store.mu.Lock()
	defer f.store.mu.Unlock()
	f.data, f.changed = append(f.data, data...), time.Now()
	return len(data), nil
}

func (f *memoryFile) Close() error { return nil }

// Create implements Store.
func (m *Memory) Create(name string) (io.WriteCloser, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files[name] != nil {
		return nil, fs.ErrExist
	}
	if m.files == nil {
		m.files = map[string]*memoryFile{}
	}
	m.files[name] = &memoryFile{store: m, changed: time.Now()}
	return m.files[name], nil
}

// Read implements Store.
func (m *Memory) Read(name string) ([]byte, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files[name] == nil {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(m.files[name].data), nil
}

// List implements Store.
func (m *Memory) List(folder string) (entries []Entry, _ error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for name, f := range m.files {
		if path.Dir(name) == folder {
			entries = append(entries, Entry{Name: name, Size: int64(len(f.data)), Changed: f.changed})
		}
	}
	return entries, nil
}

// Rename implements Store.
func (m *Memory) Rename(from, to string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case m.files[from] == nil:
		return fs.ErrNotExist
	case m.files[to] != nil:
		return fs.ErrExist
	}
	m.files[to] = m.files[from]
	delete(m.files, from)
	return nil
}

// Remove implements Store.
func (m *Memory) Remove(name string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.files, name)
	return nil
}
