package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/badsector-game/badsector/assets/datafile"
)

const endMark = "<!-- /netlab -->"

// rewrite puts a study's tables into a Markdown page, between the marks that name the study.
func rewrite(path, study, tables string) error {
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	mark := "<!-- netlab " + study + " -->"
	before, rest, _ := strings.Cut(string(page), mark)
	_, after, found := strings.Cut(rest, endMark)
	if !found {
		return fmt.Errorf("%s has no place for the tables: it needs %s and then %s", path, mark, endMark)
	}
	return datafile.Save(path, []byte(before+mark+"\n"+tables+"\n"+endMark+after))
}
