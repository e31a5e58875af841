package file

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/structure"
	"packbook/generator/internal/game/structure/machine"
)

// read reads the first of the files; pairs alternate names and contents.
func read(pairs ...string) (*structure.Structure, []diag.Diagnostic) {
	files, report := fstest.MapFS{}, &diag.Report{}
	for i := 0; i < len(pairs); i += 2 {
		files[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	tree := source.FromFS(files, ".")
	return Read(tree, pairs[0], []*machine.Folder{machine.NewFolder(tree)}, report), report.Sorted()
}

// describe writes a cell briefly, without the game's own namespace.
func describe(cell structure.Cell) string {
	parts := []string{[...]string{"keep", "air", "gap", "controller", "", "any", "random"}[cell.Kind]}
	for _, option := range cell.Options {
		if parts = append(parts, option.Block.String(), option.Mob, option.Entity); option.Loot {
			parts = append(parts, "loot")
		}
		if option.Odds > 0 {
			parts = append(parts, fmt.Sprintf("%.4g%%", option.Odds*100))
		}
	}
	if parts = append(parts, cell.Note); cell.Needs != 0 {
		parts = append(parts, fmt.Sprint("if ", cell.Needs))
	}
	return strings.ReplaceAll(strings.Join(strings.Fields(strings.Join(parts, " ")), " "), "minecraft:", "")
}

// checkCells compares every cell, in the order of the model.
func checkCells(t *testing.T, want string, pairs ...string) *structure.Structure {
	t.Helper()
	got, problems := read(pairs...)
	if got == nil {
		t.Fatalf("%q: %v", pairs[1], problems)
	}
	var cells []string
	for _, index := range got.Cells {
		cells = append(cells, describe(got.Palette[index]))
	}
	if joined := strings.Join(cells, "; "); joined != want {
		t.Errorf("%q:\n got %s\nwant %s", pairs[1], joined, want)
	}
	return got
}

// checkProblem wants one diagnostic, given as "file:line code: part of the message".
func checkProblem(t *testing.T, severity diag.Severity, want string, pairs ...string) {
	t.Helper()
	got, problems := read(pairs...)
	place, words, _ := strings.Cut(want, ": ")
	if len(problems) != 1 || (got == nil) != (severity == diag.Error) {
		t.Fatalf("%s: read %t, with %v", want, got != nil, problems)
	}
	p := problems[0]
	if fmt.Sprintf("%s:%d %s", p.File, p.Line, p.Code) != place || !strings.Contains(p.Message, words) || p.Severity != severity || p.Hint == "" {
		t.Errorf("got %+v, want %s", p, want)
	}
}

// fuzz wants either an error or a structure that can be counted and planned.
func fuzz(f *testing.F, name string, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, content string) {
		got, problems := read(name, content)
		if got == nil {
			if len(problems) == 0 {
				t.Error("nothing was read, and nothing was said")
			}
			return
		}
		if len(got.Cells) > 1<<16 {
			return // too slow to be worth it
		}
		if trimmed, _ := got.Trimmed(); trimmed != nil && len(trimmed.Cells) <= 1<<16 {
			if cells := len(strings.Fields(strings.Join(trimmed.Plan(trimmed.Bill()), " "))); cells != len(trimmed.Cells) {
				t.Errorf("the plan has %d of %d cells", cells, len(trimmed.Cells))
			}
		}
	})
}
