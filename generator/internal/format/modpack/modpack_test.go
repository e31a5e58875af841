package modpack

import (
	"slices"
	"testing"
	"testing/fstest"

	"packbook/generator/internal/base/source"
)

func tree(names ...string) *source.Tree {
	files := fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{}
	}
	return source.FromFS(files, "pack")
}

func TestFind(t *testing.T) {
	for file, want := range map[string]Place{
		"config/tasks/book/data.txt":                {".", "config/tasks/book"},
		"overrides/Config/Tasks/book/data.txt":      {"overrides", "overrides/Config/Tasks/book"},
		"top/.minecraft/config/tasks/book/data.txt": {"top/.minecraft", "top/.minecraft/config/tasks/book"},
		"tasks/book/data.txt":                       {"tasks/book", "tasks/book"},
		"renamed/data.txt":                          {"renamed", "renamed"},
		"data.txt":                                  {".", "."},
		"config/tasks/book/other.txt":               {},
		"a/b/config/tasks/book/data.txt":            {},
	} {
		got, found := Find(tree(file, "README.md", "__MACOSX/x"), "config/tasks/book", func(dir *source.Tree) bool { return dir.IsFile("data.txt") })
		if got != want || found != (want != Place{}) {
			t.Errorf("with %s, found %+v", file, got)
		}
	}
}

func TestLangFilesComeLowestFirst(t *testing.T) {
	want := []string{"resources/a/lang/en_US.LANG", "config/txloader/load/a/lang/en_US.lang", "config/txloader/forceload/a/lang/en_US.lang", "KubeJS/assets/b/lang/de_de.json"}
	var got []string
	for _, file := range LangFiles(tree(append([]string{"resources/a/lang/notes.txt", "resources/a/models/en_us.json"}, want...)...)) {
		got = append(got, file.Name)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
