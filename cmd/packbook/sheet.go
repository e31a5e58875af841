package main

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"fmt"
	"html/template"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator"
)

//go:embed sheet.html
var sheetTemplate string

// sheetMark is in every contact sheet, and tells one from a file that must not be replaced.
const sheetMark = `<meta name="generator" content="packbook contact sheet">`

// sheetGroup is the icons of one source.
type sheetGroup struct {
	Source, Heading string
	Cells           []sheetCell
}

type sheetCell struct {
	generator.Icon
	ID      string
	Picture template.URL
}

// writeSheet writes one page that holds its pictures, so that it can be passed on.
func writeSheet(file string, result generator.IconsResult) error {
	if earlier, err := os.ReadFile(file); err == nil && len(earlier) > 0 && !bytes.Contains(earlier, []byte(sheetMark)) {
		return fmt.Errorf("cannot write the contact sheet: %s is some other file; choose another name", file)
	}
	groups, err := sheetGroups(result)
	var page bytes.Buffer
	if err == nil {
		err = template.Must(template.New("").Funcs(template.FuncMap{"join": strings.Join}).Parse(sheetTemplate)).Execute(&page, groups)
	}
	if err == nil {
		err = os.MkdirAll(filepath.Dir(file), 0o777)
	}
	if err == nil {
		err = os.WriteFile(file, page.Bytes(), 0o666)
	}
	if err != nil {
		return fmt.Errorf("cannot write the contact sheet: %w", err)
	}
	return nil
}

// sheetGroups puts first what most needs a look.
func sheetGroups(result generator.IconsResult) ([]sheetGroup, error) {
	groups := []sheetGroup{
		{Source: "guess", Heading: "Guessed"}, {Source: "model", Heading: "From models"}, {Source: "vanilla", Heading: "Vanilla"},
		{Source: "dump", Heading: "From dumps"}, {Source: "override", Heading: "Your own"}, {Source: "placeholder", Heading: "Not found"},
	}
	for _, id := range slices.Sorted(maps.Keys(result.Icons)) {
		cell := sheetCell{Icon: result.Icons[id], ID: shortID(id)}
		if cell.File != "" {
			picture, err := os.ReadFile(filepath.Join(result.Out, cell.File))
			if err != nil {
				return nil, err
			}
			cell.Picture = template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(picture))
		}
		group := &groups[slices.IndexFunc(groups, func(g sheetGroup) bool { return g.Source == cell.Source })]
		group.Cells = append(group.Cells, cell)
	}
	return slices.DeleteFunc(groups, func(g sheetGroup) bool { return g.Cells == nil }), nil
}
