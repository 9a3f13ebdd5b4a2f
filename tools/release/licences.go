package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// listed is a package, as go list gives it. The standard library has no Module.
type listed struct {
	ImportPath, Dir string
	Module          *module
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.txt|\.md)?$`)

// The Go fonts have a licence of their own, which lies beside their sources and not beside their packages.
const fontPackages, fontLicence = "golang.org/x/image/font/gofont/", "../ttfs/README"

// licences returns the licences and notices of all that is linked into the programs of some targets.
func (b builder) licences(targets ...target) ([]byte, error) {
	root, err := b.goTool(targets[0], "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	paths := map[string]string{"Go": filepath.Join(root, "LICENSE")} // by title
	for _, t := range targets {
		list, err := b.goTool(t, "list", "-deps", "-json=ImportPath,Dir,Module", "./cmd/...")
		if err != nil {
			return nil, err
		}
		for packages := json.NewDecoder(strings.NewReader(list)); packages.More(); {
			var p listed
			if err := packages.Decode(&p); err != nil {
				return nil, err
			}
			if err := p.addLicences(paths); err != nil {
				return nil, err
			}
		}
	}

	all := bytes.NewBufferString("Bad Sector is built with the software and the fonts below, each under its own terms.\n")
	for _, title := range slices.Sorted(maps.Keys(paths)) {
		text, err := os.ReadFile(paths[title])
		if err != nil {
			return nil, fmt.Errorf("the licence of %s: %w", title, err)
		}
		fmt.Fprintf(all, "\n\n%s\n%s\n\n%s", title, strings.Repeat("=", len(title)), text)
	}
	return all.Bytes(), nil
}

// addLicences adds those in the package's folder, and in each above it within its module. It fails if there are none.
func (p listed) addLicences(paths map[string]string) error {
	if p.Module == nil || p.Module.Main {
		return nil
	}
	if strings.HasPrefix(p.ImportPath, fontPackages) {
		paths["The Go fonts"] = filepath.Join(p.Dir, filepath.FromSlash(fontLicence))
	}
	found := false
	for folder := p.Dir; len(folder) >= len(p.Module.Dir); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if path := filepath.Join(folder, entry.Name()); !entry.IsDir() && licenceName.MatchString(entry.Name()) {
				within := filepath.ToSlash(path[len(p.Module.Dir)+1:])
				paths[p.Module.Path+" "+p.Module.Version+": "+within], found = path, true
			}
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence file, so it cannot be shipped", p.Module.Path)
	}
	return nil
}
