package generator_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestLayersImportOnlyDownwards(t *testing.T) {
	allowed := map[string][]string{
		"project": {"site", "format", "game", "model", "base"},
		"site":    {"game", "model", "base"},
		"format":  {"game", "model", "base"},
		"game":    {"model", "base"},
		"model":   {"base"},
	}
	files := 0
	must(t, fs.WalkDir(os.DirFS("internal"), ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "internal/"+name, nil, parser.ImportsOnly)
		must(t, err)
		files++
		own, _, _ := strings.Cut(name, "/")
		for _, spec := range file.Imports {
			imported, isInternal := strings.CutPrefix(spec.Path.Value, `"packbook/generator/internal/`)
			if layer, _, _ := strings.Cut(strings.TrimSuffix(imported, `"`), "/"); isInternal && layer != own && !slices.Contains(allowed[own], layer) {
				t.Errorf("%s imports %s", name, spec.Path.Value)
			}
		}
		return nil
	}))
	if files == 0 {
		t.Error("no file was looked at")
	}
}
