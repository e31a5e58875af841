package generator_test

import (
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"packbook/generator"
)

func TestPreviewShowsEveryLocaleAfterAnEdit(t *testing.T) {
	dir := t.TempDir()
	entry := func(words string) []byte {
		return []byte(`{"name": "Wood", "category": "patchouli:basics", "icon": "mod:log", "pages": ["` + words + `"]}`)
	}
	must(t, os.CopyFS(filepath.Join(dir, "patchouli_books/guide"), fstest.MapFS{
		"book.json":                    {Data: []byte(`{"name": "Guide", "landing_text": "Hello."}`)},
		"en_us/categories/basics.json": {Data: []byte(`{"name": "Basics", "description": "First things.", "icon": "mod:log"}`)},
		"en_us/entries/wood.json":      {Data: entry("Punch a tree.")},
		"de_de/entries/wood.json":      {Data: entry("Schlag einen Baum.")},
		"fr_fr/entries/wood.json":      {Data: entry("Frappe un arbre.")},
	}))
	fetch, built := startPreview(t, generator.Options{Source: dir})
	translators := string(fetch("en-us/index.translators.html"))
	edit := func(code, words string) {
		must(t, os.WriteFile(filepath.Join(dir, "patchouli_books/guide", code, "entries/wood.json"), entry(words), 0o666))
		for <-built; !strings.Contains(string(fetch(strings.Replace(code, "_", "-", 1)+"/basics/wood.html")), words); {
			<-built
		}
	}
	for _, c := range [][2]string{{"en_us", "Punch two trees."}, {"de_de", "Schlag zwei."}, {"en_us", "Punch three trees."}} {
		edit(c[0], c[1])
		if page := fetch("fr-fr/basics/wood.html"); !strings.Contains(string(page), "Frappe un arbre.") {
			t.Errorf("after an edit in %s, the French page is %s", c[0], page)
		}
		now, _, _ := strings.Cut(string(fetch("en-us/index.translators.html")), "data-edition")
		if !strings.HasPrefix(translators, now) {
			t.Errorf("after an edit in %s, the translators' page is %s", c[0], now)
		}
	}
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// startPreview serves until the test ends. built has a value for each build after the first.
func startPreview(tb testing.TB, options generator.Options) (fetch func(path string) []byte, built chan struct{}) {
	ctx, stop := context.WithCancel(context.Background())
	listening, ended := make(chan string, 1), make(chan error, 1)
	built = make(chan struct{}, 8)
	go func() {
		ended <- generator.Serve(ctx, generator.ServeOptions{
			Options:  options,
			OnListen: func(address string) { listening <- address },
			OnBuild:  func(generator.Outcome) { built <- struct{}{} },
		})
	}()
	tb.Cleanup(func() { stop(); must(tb, <-ended) })
	address := <-listening
	<-built
	return func(path string) []byte {
		answer, err := http.Get(address + path)
		must(tb, err)
		defer answer.Body.Close()
		content, err := io.ReadAll(answer.Body)
		if must(tb, err); answer.StatusCode != http.StatusOK {
			tb.Fatal(path, ": ", answer.Status)
		}
		return content
	}, built
}
