package main

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"regexp"

	"github.com/tc-hib/winres"
	"golang.org/x/image/draw"

	"github.com/badsector-game/badsector/assets"
)

// dress makes plain programs into what a system's users expect.
func dress(system, version string, programs []file) (dressed []file, err error) {
	icon, err := assets.Picture("ui/icon")
	if err != nil {
		return nil, err
	}
	for _, program := range programs {
		files := []file{program}
		switch system {
		case "windows":
			files[0].data, err = withIcon(program.data, icon)
		case "darwin":
			files, err = appBundle(program, version, icon)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", program.path, err)
		}
		dressed = append(dressed, files...)
	}
	return dressed, nil
}

func withIcon(program []byte, picture image.Image) ([]byte, error) {
	var resources winres.ResourceSet
	icon, err := winres.NewIconFromResizedImage(picture, nil)
	if err == nil {
		err = resources.SetIcon(winres.ID(1), icon)
	}
	var patched bytes.Buffer
	if err == nil {
		err = resources.WriteToEXE(&patched, bytes.NewReader(program))
	}
	return patched.Bytes(), err
}

var appNames = map[string]string{"game": "Bad Sector", "editor": "Bad Sector Editor"}

const infoPlist = `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
	<key>CFBundlePackageType</key><string>APPL</string>
	<key>CFBundleName</key><string>%[1]s</string>
	<key>CFBundleExecutable</key><string>%[2]s</string>
	<key>CFBundleIdentifier</key><string>io.github.badsector-game.%[2]s</string>
	<key>CFBundleShortVersionString</key><string>%[3]s</string>
	<key>CFBundleVersion</key><string>%[3]s</string>
	<key>CFBundleIconFile</key><string>icon.icns</string>
	<key>NSHighResolutionCapable</key><true/>
	<key>NSLocalNetworkUsageDescription</key><string>Bad Sector finds, hosts and joins matches with friends on your network.</string>
</dict></plist>
`

var plainVersion = regexp.MustCompile(`\d+\.\d+\.\d+`)

// appBundle leaves a link where the plain program was, for the command line.
func appBundle(program file, version string, picture image.Image) ([]file, error) {
	name := appNames[program.path]
	contents := name + ".app/Contents/"
	icon, err := icns(picture)
	return []file{
		{contents + "MacOS/" + program.path, program.mode, program.data},
		{contents + "Info.plist", 0o644, fmt.Appendf(nil, infoPlist, name, program.path, cmp.Or(plainVersion.FindString(version), "0.0.0"))},
		{contents + "Resources/icon.icns", 0o644, icon},
		{program.path, fs.ModeSymlink | 0o755, []byte(contents + "MacOS/" + program.path)},
	}, err
}

// icns is a chunk that holds a chunk for each size, with a PNG in it.
func icns(picture image.Image) ([]byte, error) {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	var sizes []byte
	for i, kind := range []string{"ic07", "ic08"} {
		scaled := image.NewRGBA(image.Rect(0, 0, 128<<i, 128<<i))
		draw.CatmullRom.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Src, nil)
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, scaled); err != nil {
			return nil, err
		}
		sizes = append(sizes, chunk(kind, encoded.Bytes())...)
	}
	return chunk("icns", sizes), nil
}
