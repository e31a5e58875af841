package generator_test

import (
	"archive/zip"
	"bytes"
	"encoding/hex"
	"image"
	"image/png"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/txtar"

	"packbook/generator"
)

// Each file of testdata/export is a game folder with a book in one format, to which mod.txtar adds a
// mod. What lies below jar/ goes into that mod's jar. Its head lists what the site must take from the
// jar: words, or "png RRGGBB" for a picture of that colour, as which a file may be written too.
func TestAnExportAloneGivesTheSameSite(t *testing.T) {
	books, _ := filepath.Glob("testdata/export/*.txtar")
	for _, book := range slices.DeleteFunc(books, func(name string) bool { return filepath.Base(name) == "mod.txtar" }) {
		t.Run(filepath.Base(book), func(t *testing.T) {
			t.Parallel()
			dir, wanted := gameOf(t, "testdata/export/mod.txtar", book)
			options := generator.Options{Config: filepath.Join(dir, "site", "site.toml"), Books: []string{"all"}}
			live := buildEachWay(t, options)
			if result, err := generator.ExportIcons(t.Context(), options); err != nil {
				t.Fatal(err, result.Diagnostics)
			}
			if err := os.RemoveAll(filepath.Join(dir, "mods")); err != nil {
				t.Fatal(err)
			}
			exported := buildEachWay(t, options)
			for _, name := range slices.Sorted(maps.Keys(live)) {
				if !bytes.Equal(live[name], exported[name]) {
					t.Errorf("%s differs", name)
				}
			}
			if len(live) != len(exported) {
				t.Errorf("%d files became %d", len(live), len(exported))
			}
			for _, want := range wanted {
				if !slices.ContainsFunc(slices.Collect(maps.Values(exported)), func(file []byte) bool { return shows(file, want) }) {
					t.Errorf("the site lacks %q", want)
				}
			}
		})
	}
}

func TestABuildWarnsOfWhatItsExportNeverTried(t *testing.T) {
	dir, _ := gameOf(t, "testdata/export/mod.txtar", "testdata/export/techtree.txtar")
	options := generator.Options{Config: filepath.Join(dir, "site", "site.toml"), Out: filepath.Join(dir, "site", "icons", "exported")}
	if _, err := generator.ExportIcons(t.Context(), options); err != nil {
		t.Fatal(err)
	}
	if err := os.RemoveAll(filepath.Join(dir, "mods")); err != nil {
		t.Fatal(err)
	}
	options.Out, options.Locales = filepath.Join(t.TempDir(), "out"), []string{"fr_FR"}
	result, err := generator.Build(t.Context(), options)
	if err != nil || !slices.ContainsFunc(result.Diagnostics, func(d generator.Diagnostic) bool {
		return d.Code == "stale-export" && strings.Contains(d.Message, "fr_FR")
	}) {
		t.Errorf("got %v, %v", err, result.Diagnostics)
	}
}

func gameOf(t *testing.T, archives ...string) (dir string, wanted []string) {
	game, jar := fstest.MapFS{}, fstest.MapFS{}
	for _, name := range archives {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			t.Fatal(err)
		}
		wanted = strings.Split(strings.TrimSpace(string(archive.Comment)), "\n")
		for _, file := range archive.Files {
			if colour, isPicture := pixelOf(string(file.Data)); isPicture {
				var encoded bytes.Buffer
				_ = png.Encode(&encoded, &image.NRGBA{Pix: bytes.Repeat(colour, 16*16), Stride: 4 * 16, Rect: image.Rect(0, 0, 16, 16)})
				file.Data = encoded.Bytes()
			}
			if inJar, found := strings.CutPrefix(file.Name, "jar/"); found {
				jar[inJar] = &fstest.MapFile{Data: file.Data}
			} else {
				game[file.Name] = &fstest.MapFile{Data: file.Data}
			}
		}
	}
	var zipped bytes.Buffer
	writer := zip.NewWriter(&zipped)
	if err := writer.AddFS(jar); err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	dir, game["mods/kiln-1.0.jar"] = t.TempDir(), &fstest.MapFile{Data: zipped.Bytes()}
	if err := os.CopyFS(dir, game); err != nil {
		t.Fatal(err)
	}
	return dir, wanted
}

func pixelOf(written string) (rgba []byte, isPicture bool) {
	digits, isPicture := strings.CutPrefix(strings.TrimSpace(written), "png ")
	rgba, _ = hex.DecodeString(digits + "ff")
	return rgba, isPicture
}

func shows(file []byte, want string) bool {
	colour, isPicture := pixelOf(want)
	if !isPicture {
		return bytes.Contains(file, []byte(want))
	}
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		return false
	}
	for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
		if r, g, b, a := picture.At(i%picture.Bounds().Dx(), i/picture.Bounds().Dx()).RGBA(); bytes.Equal(colour, []byte{byte(r), byte(g), byte(b), byte(a)}) {
			return true
		}
	}
	return false
}

// buildEachWay returns the files of a site in each spoiler mode, and of its one-file edition.
func buildEachWay(t *testing.T, options generator.Options) map[string][]byte {
	dir := t.TempDir()
	for out, mode := range map[string]string{"show": "show", "hide": "hide", "omit": "omit", "one.html": "show"} {
		options.Out, options.Spoilers = filepath.Join(dir, out), mode
		result, err := generator.Build(t.Context(), options)
		if err != nil || slices.ContainsFunc(result.Diagnostics, func(d generator.Diagnostic) bool { return strings.HasSuffix(d.Code, "-export") }) {
			t.Fatal(out, err, result.Diagnostics)
		}
	}
	files := map[string][]byte{}
	if err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = os.ReadFile(filepath.Join(dir, name))
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}
