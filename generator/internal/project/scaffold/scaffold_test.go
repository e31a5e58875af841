package scaffold

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/BurntSushi/toml"
)

func TestParseRepository(t *testing.T) {
	for written, want := range map[string]Repository{
		"":                                   {"", "main"},
		"owner/name":                         {"owner/name", "main"},
		"my-team/pack.book@v1.2.0":           {"my-team/pack.book", "v1.2.0"},
		"https://github.com/owner/name/":     {"owner/name", "main"},
		"github.com/owner/name.git@next/try": {"owner/name", "next/try"},
		"git@github.com:owner/name.git":      {"owner/name", "main"},
	} {
		if got, err := ParseRepository(written); got != want || err != nil {
			t.Errorf("%q: got %+v, %v", written, got, err)
		}
	}
	for _, written := range []string{"name", "a/b/c", "a/b@", "a/b@-x", "a/..", "a/.git", "a/b c", "a/b\n", `a/b"`, "https://example.org/a/b"} {
		if got, err := ParseRepository(written); err == nil {
			t.Errorf("%q was read as %+v", written, got)
		}
	}
}

func TestID(t *testing.T) {
	for dir, want := range map[string]string{
		"/packs/Sky & Stone 2": "sky-stone-2",
		"/Salt/.minecraft":     "salt",
		"/Salt/minecraft":      "salt",
		"/packs/Größe 指南":      "größe-指南",
		"/":                    "guide",
	} {
		if got := ID(filepath.FromSlash(dir)); got != want {
			t.Errorf("%q: got %q, want %q", dir, got, want)
		}
	}
}

func FuzzWhatIsGivenSurvivesInTOML(f *testing.F) {
	f.Add("owner/name@v1", "plain")
	f.Add("https://github.com/a/b.git", "a\"b\\c\n\x7f§")
	f.Fuzz(func(t *testing.T, written, id string) {
		repository, err := ParseRepository(written)
		if err != nil || !utf8.ValidString(id) {
			t.Skip()
		}
		files, err := Files(Project{ID: id, Settings: "site/site.toml", Book: "content", Packbook: repository})
		if err != nil {
			t.Fatal(err)
		}
		var read struct {
			ID    string
			Build struct{ Environment map[string]string }
		}
		for _, file := range files {
			if filepath.Ext(file.Path) == ".toml" {
				if err := toml.Unmarshal(file.Content, &read); err != nil {
					t.Fatalf("%s: %v", file.Path, err)
				}
			}
		}
		env := read.Build.Environment
		if read.ID != id || env["PACKBOOK_VERSION"] != repository.Version || !strings.HasSuffix(env["PACKBOOK_REPOSITORY"], repository.Name) {
			t.Errorf("got %+v", read)
		}
	})
}
