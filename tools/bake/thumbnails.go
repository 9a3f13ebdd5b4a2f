package main

import (
	"bytes"
	"image/jpeg"

	"github.com/badsector-game/badsector/assets/thumbnails"
	"github.com/badsector-game/badsector/levels"
	"github.com/badsector-game/badsector/tools/bake/internal/sheet"
)

// bakeThumbnails draws the levels and the themes that this program was built with, so it comes after a change to either.
func bakeThumbnails(job sheet.Job) error {
	shipped, err := levels.Shipped()
	if err != nil {
		return err
	}
	for _, summary := range shipped {
		if job.Wants(summary.ID) {
			if err := bakeThumbnail(job, summary.ID); err != nil {
				return err
			}
		}
	}
	return nil
}

func bakeThumbnail(job sheet.Job, name string) error {
	level, err := levels.Open(name)
	if err != nil {
		return err
	}
	picture, err := level.Thumbnail(thumbnails.Size)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 70}); err != nil {
		return err
	}
	return job.Write("assets/thumbnails/"+name+".jpg", file.Bytes())
}
