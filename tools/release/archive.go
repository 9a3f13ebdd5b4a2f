package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"time"
)

// contents is what an archive holds. Nothing in it depends on who made it or when, so a commit always gives the same bytes.
type contents struct {
	folder string
	time   time.Time
	files  []file
}

type file struct {
	path string
	mode fs.FileMode
	data []byte
}

func (c contents) zip() ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, f := range c.files {
		header := &zip.FileHeader{Name: c.folder + "/" + f.path, Method: zip.Deflate, Modified: c.time}
		header.SetMode(f.mode)
		entry, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return packed.Bytes(), err
}

func (c contents) tarGzip() ([]byte, error) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	archive := tar.NewWriter(packer)
	for _, f := range c.files {
		header := &tar.Header{Name: c.folder + "/" + f.path, Mode: int64(f.mode.Perm()), Size: int64(len(f.data)), ModTime: c.time}
		if f.mode&fs.ModeSymlink != 0 { // its data is where it leads
			header.Typeflag, header.Linkname, header.Size, f.data = tar.TypeSymlink, string(f.data), 0, nil
		}
		if err := archive.WriteHeader(header); err != nil {
			return nil, err
		}
		if _, err := archive.Write(f.data); err != nil {
			return nil, err
		}
	}
	err := errors.Join(archive.Close(), packer.Close())
	return packed.Bytes(), err
}
