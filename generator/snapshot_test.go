package generator_test

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"packbook/generator"
)

var update = flag.Bool("update", false, "rewrite the files that tests compare with")

func mustBuild(t testing.TB, options generator.Options) string {
	t.Helper()
	options.Out = t.TempDir()
	if result, err := generator.Build(t.Context(), options); err != nil {
		t.Fatal(err, result.Diagnostics)
	}
	return options.Out
}

func TestSnapshots(t *testing.T) {
	contentName := regexp.MustCompile(`\.[0-9a-f]{12}\.`)
	// A line for each block, so that a difference can be read.
	blockStart := regexp.MustCompile(`<(meta|link|script|title|header|nav|main|div|article|section|p|li|h\d|tr|footer|url)\b`)
	for mode, paths := range map[string][]string{
		"show": {"index.html", "sitemap.xml", "en-us/index.html", "en-us/notes.html", "en-us/start/wood.html", "en-us/rules.js"},
		"hide": {"en-us/start/index.html", "en-us/start/planks-50.html"},
		"omit": {"en-us/start/index.html", "en-us/rules.js"},
	} {
		site := mustBuild(t, generator.Options{Config: "testdata/snapshot/site/site.toml", Spoilers: mode})
		for _, path := range paths {
			built, err := os.ReadFile(filepath.Join(site, path))
			if err != nil {
				t.Fatal(err)
			}
			got := blockStart.ReplaceAllString(contentName.ReplaceAllString(string(built), ".HASH."), "\n$0")
			snapshot := "testdata/snapshot/want/" + mode + "." + strings.ReplaceAll(path, "/", ".") + ".txt"
			if *update {
				if err := os.WriteFile(snapshot, []byte(got), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			if want, _ := os.ReadFile(snapshot); got != string(want) {
				t.Errorf("%s differs; if that is meant, run this test with -update. It now is:\n%s", snapshot, got)
			}
		}
	}
}

func allFiles(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, child fs.DirEntry, err error) error {
		if err == nil && !child.IsDir() {
			var content []byte
			content, err = os.ReadFile(filepath.Join(dir, path))
			files[path] = string(content)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func sampleOptions() generator.Options {
	return generator.Options{Source: "../content", Config: "../site/site.toml", BaseURL: "https://example.org/"}
}

func TestTheSameBytesOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := allFiles(t, mustBuild(t, sampleOptions()))
	runtime.GOMAXPROCS(8)
	if !reflect.DeepEqual(one, allFiles(t, mustBuild(t, sampleOptions()))) {
		t.Error("the sites differ")
	}
}

func TestAnEmptyThemeChangesNothing(t *testing.T) {
	for _, mode := range []string{"show", "hide"} {
		options := sampleOptions()
		options.Spoilers = mode
		plain := allFiles(t, mustBuild(t, options))
		options.Theme = t.TempDir()
		for path, content := range allFiles(t, mustBuild(t, options)) {
			if content != plain[path] {
				t.Errorf("%s, %s differs:\n%s\n%s", mode, path, plain[path], content)
				break
			}
		}
	}
}

func TestTheSampleIsClean(t *testing.T) {
	result, err := generator.Check(t.Context(), sampleOptions())
	if err != nil || len(result.Diagnostics) != 1 || result.Diagnostics[0].Code != "partial-locale" {
		t.Errorf("got %v, %+v", err, result.Diagnostics)
	}
}
