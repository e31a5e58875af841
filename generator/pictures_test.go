package generator_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"packbook/generator"
)

const pictureSize = 1 << 20

// withPictures makes a project whose pages show so many different pictures, each on two pages.
func withPictures(t *testing.T, count, size int) generator.Options {
	t.Helper()
	dir := t.TempDir()
	if _, err := generator.Init(generator.InitOptions{Dir: dir}); err != nil {
		t.Fatal(err)
	}
	var page strings.Builder
	for i := range count {
		fmt.Fprintf(&page, "![](%d.svg)\n\n", i)
		file := filepath.Join(dir, "site/pages", fmt.Sprintf("%d.svg", i))
		if err := errors.Join(os.WriteFile(file, fmt.Append(nil, i), 0o666), os.Truncate(file, int64(size))); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"one.md", "two.md"} {
		if err := os.WriteFile(filepath.Join(dir, "site/pages", name), []byte(page.String()), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return generator.Options{Config: filepath.Join(dir, "site/site.toml")}
}

func TestMemoryDoesNotGrowWithThePictures(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	const count = 60
	options := withPictures(t, count, pictureSize)
	liveHeap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	for _, out := range []string{"site", "site.zip", "site.html"} {
		var mu sync.Mutex
		before, peak := liveHeap(), int64(0)
		options.Out, options.OnProgress = filepath.Join(t.TempDir(), out), func(_ string, done, _ int) {
			mu.Lock()
			defer mu.Unlock()
			if done%10 == 0 {
				peak = max(peak, liveHeap())
			}
		}
		result, err := generator.Build(t.Context(), options)
		if err != nil || peak-before > count*pictureSize/2 || result.Size > count*pictureSize*3/2 {
			t.Errorf("%s: %v, with %d MB held and %d MB written", out, err, (peak-before)>>20, result.Size>>20)
		}
	}
}

func TestOnePageRefusesTooManyPictures(t *testing.T) {
	options := withPictures(t, 4, 51*pictureSize)
	options.Out = filepath.Join(t.TempDir(), "guide.html")
	result, err := generator.Build(t.Context(), options)
	left, _ := os.ReadDir(filepath.Dir(options.Out))
	if !errors.Is(err, generator.ErrInput) || !strings.Contains(fmt.Sprint(result.Diagnostics), "200 MB") || len(left) > 0 {
		t.Errorf("got %v, %v, and the files %v", err, result.Diagnostics, left)
	}
}
