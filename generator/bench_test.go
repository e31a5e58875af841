package generator_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"strings"
	"sync"
	"testing"
	"time"

	"packbook/generator"
)

// shape describes a generated book.
type shape struct {
	entries, categories, locales int
	// reach is how far back an entry's dependency may lie: 1 makes one chain, and 0 hangs all on the first entry.
	reach int
}

// writeBook writes entries of about the length, and with about as many items, as a large real pack's.
func writeBook(b *testing.B, s shape) string {
	dir, random := b.TempDir(), rand.New(rand.NewPCG(1, 1))
	write := func(path, content string) {
		path = filepath.Join(dir, path)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(content), 0o666)); err != nil {
			b.Fatal(err)
		}
	}
	id := func(entry int) string { return fmt.Sprintf("c%d.e%d", entry*s.categories/s.entries, entry) }
	for l := range s.locales {
		locale := "en_US"
		if l > 0 {
			locale = fmt.Sprintf("de_%c%c", 'A'+l/26, 'A'+l%26)
		}
		write(locale+"/index.txt", "Generated\n[text]\nWelcome.")
		for c := range s.categories {
			write(fmt.Sprintf("%s/c%d.txt", locale, c), fmt.Sprintf("Category %d\n[icon]\nmod:thing:%[1]d\n[text]\nAbout it.", c))
		}
		for e := range s.entries {
			page := fmt.Sprintf("§6Entry %d\n[items]\nmod:thing:%[1]d\n", e)
			if e > 0 && s.reach == 0 {
				page += "[after]\n" + id(0)
			} else if e > 0 {
				page += "[after]\n" + id(max(0, e-1-e*7%s.reach))
			}
			page += "\n[text]\n" + strings.Repeat("Feed the §2boiler§r with water before you light it, or it will explode and take the workshop along. ", 3)
			page += "\n\n" + strings.Repeat("Steam runs through bronze pipes to each machine, and every bend loses a little of it. ", 3) + "\n"
			for range 5 {
				page += fmt.Sprintf("\n<|>mod:thing:%dx16<|>", random.IntN(s.entries))
			}
			write(locale+"/"+strings.Replace(id(e), ".", "/", 1)+".txt", page)
		}
	}
	return dir
}

// peakHeap samples the memory that objects take while work runs, in MB.
func peakHeap(work func()) float64 {
	runtime.GC()
	sample, peak := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}, uint64(0)
	done := make(chan struct{})
	var sampler sync.WaitGroup
	sampler.Go(func() {
		for {
			select {
			case <-done:
				return
			case <-time.After(5 * time.Millisecond):
				metrics.Read(sample)
				peak = max(peak, sample[0].Value.Uint64())
			}
		}
	})
	work()
	close(done)
	sampler.Wait()
	return float64(peak) / 1e6
}

func benchmarkBuild(b *testing.B, s shape, isRebuild bool) {
	options, peak := generator.Options{Source: writeBook(b, s), BaseURL: "https://example.org/"}, 0.0
	build := func() {
		if result, err := generator.Build(b.Context(), options); err != nil {
			b.Fatal(err, result.Diagnostics)
		}
	}
	if options.Out = b.TempDir(); isRebuild {
		build()
	}
	for b.Loop() {
		if !isRebuild {
			options.Out = b.TempDir()
		}
		peak = max(peak, peakHeap(build))
	}
	b.ReportMetric(peak, "heap-MB")
}

var largePack = shape{entries: 3600, categories: 46, locales: 4, reach: 40}

func BenchmarkBuild(b *testing.B)   { benchmarkBuild(b, largePack, false) }
func BenchmarkRebuild(b *testing.B) { benchmarkBuild(b, largePack, true) }

// BenchmarkScale builds each shape at one size and at ten times that.
func BenchmarkScale(b *testing.B) {
	for _, c := range []struct {
		name  string
		shape func(times int) shape
	}{
		{"wide", func(times int) shape { return shape{4000 * times, 40 * times, 1, 0} }},
		{"deep", func(times int) shape { return shape{4000 * times, 40 * times, 1, 1} }},
		{"one-category", func(times int) shape { return shape{4000 * times, 1, 1, 40} }},
		{"locales", func(times int) shape { return shape{1000, 10, 4 * times, 40} }},
	} {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", c.name, times), func(b *testing.B) { benchmarkBuild(b, c.shape(times), false) })
		}
	}
}
