package generator_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"packbook/generator"
	"packbook/internal/realdata"
)

// BenchmarkPreviewEdit times the preview from saving a file until the new page and the data that it shows itself
// with have been fetched, and gives that as a share of a full build. Each project has a release on record.
func BenchmarkPreviewEdit(b *testing.B) {
	b.Run("generated", func(b *testing.B) { benchmarkEdit(b, writeBook(b, largePack), "/c0/e5.txt", "Feed the") })
	for _, pack := range []struct{ name, archive, file, words string }{
		{"gtnh", "betterquesting/gtnh.zip", ".json", "These pants have no special"},
		{"monifactory", "ftbquests/monifactory-1.20.1.zip", "/lang/en_us.json", "and it will slowly deploy"},
		{"atm11", "ftbquests/atm11-26.1.zip", "/en_us/chapters/achapter_1_the_beginning.json5", "The first Tool you"},
	} {
		b.Run(pack.name, func(b *testing.B) { benchmarkEdit(b, unpack(b, pack.archive), pack.file, pack.words) })
	}
}

func unpack(b *testing.B, name string) string {
	archive, err := zip.OpenReader(realdata.Path(b, "data/"+name))
	must(b, err)
	defer archive.Close()
	dir := b.TempDir()
	must(b, os.CopyFS(dir, archive))
	return dir
}

// holding returns the last file below dir whose path ends in suffix and which has the words.
func holding(b *testing.B, dir, suffix, words string) (file string, content []byte) {
	must(b, filepath.WalkDir(dir, func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(filepath.ToSlash(name), suffix) {
			if data, _ := os.ReadFile(name); bytes.Contains(data, []byte(words)) {
				file, content = name, data
			}
		}
		return err
	}))
	if file == "" {
		b.Fatalf("no %s has %q", suffix, words)
	}
	return file, content
}

func benchmarkEdit(b *testing.B, source, suffix, words string) {
	options := generator.Options{Source: source, Config: filepath.Join(b.TempDir(), "site.toml"), Out: b.TempDir()}
	must(b, os.WriteFile(options.Config, nil, 0o666))
	_, err := generator.Release(b.Context(), generator.ReleaseOptions{Options: options, Version: "1"})
	must(b, err)
	file, content := holding(b, source, suffix, words)
	edit := func(number int) string {
		mark := fmt.Sprint("Edit number ", number, " ")
		must(b, os.WriteFile(file, bytes.Replace(content, []byte(words), []byte(mark+words), 1), 0o666))
		return mark
	}

	mark, start := edit(-1), time.Now()
	_, err = generator.Build(b.Context(), options)
	must(b, err)
	fullBuild := time.Since(start)
	var page string
	must(b, filepath.WalkDir(filepath.Join(options.Out, "en-us"), func(name string, _ fs.DirEntry, err error) error {
		if data, _ := os.ReadFile(name); bytes.Contains(data, []byte(mark)) && bytes.Contains(data, []byte("data-page=entry")) {
			page = filepath.ToSlash(name[len(options.Out)+1:])
		}
		return err
	}))

	fetch, built := startPreview(b, options)
	for number := 0; b.Loop(); number++ {
		for mark := []byte(edit(number)); ; {
			if <-built; bytes.Contains(fetch(page), mark) {
				break
			}
		}
		for _, data := range []string{"en-us/menu.js", "en-us/rules.js", path.Dir(page) + "/cards.js"} {
			fetch(data)
		}
	}
	b.ReportMetric(fullBuild.Seconds(), "build-s")
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/fullBuild.Seconds(), "of-build")
}
