package serve

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// watched is a folder of files that a test changes.
type watched struct {
	*testing.T
	watcher
	dir   string
	roots []string
	saves int
}

func (w *watched) path(name string) string { return filepath.Join(w.dir, name) }

func (w *watched) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

// save gives each version another size, since a file's time may be coarse.
func (w *watched) save(name string) {
	w.Helper()
	w.saves++
	w.must(errors.Join(os.MkdirAll(filepath.Dir(w.path(name)), 0o777), os.WriteFile(w.path(name), []byte(strings.Repeat("a", w.saves)), 0o666)))
}

func (w *watched) link(name, target string) {
	if err := os.Symlink(filepath.FromSlash(target), w.path(name)); err != nil {
		w.Skip("this system makes no links:", err)
	}
}

// expect waits until each name, or a folder that holds it, was reported.
func (w *watched) expect(names ...string) {
	w.Helper()
	ctx, stop := context.WithTimeout(w.Context(), time.Minute)
	defer stop()
	for len(names) > 0 {
		changed, err := w.next(ctx)
		if err != nil {
			w.Fatalf("still waiting for %v: %v", names, err)
		}
		names = slices.DeleteFunc(names, func(name string) bool { return within(w.path(name), changed...) })
		w.must(w.follow(w.roots, nil))
	}
}

func eachWatcher(t *testing.T, test func(*watched)) {
	for _, poll := range []bool{false, true} {
		t.Run(fmt.Sprint("poll=", poll), func(t *testing.T) {
			t.Parallel()
			inner, err := newWatcher(poll)
			w := &watched{T: t, watcher: inner, dir: t.TempDir()}
			w.must(err)
			defer w.Close()
			w.roots = []string{w.path("book"), w.path("site.toml")}
			test(w)
		})
	}
}

func TestFilesComeChangeAndGo(t *testing.T) {
	eachWatcher(t, func(w *watched) {
		w.save("book/a.txt")
		w.save("book/b.txt")
		w.must(w.follow(w.roots, nil))
		w.save("book/a.txt")
		w.save("book/new/c.txt")
		w.save("site.toml")
		w.must(os.Remove(w.path("book/b.txt")))
		w.expect("book/a.txt", "book/b.txt", "book/new/c.txt", "site.toml")
	})
}

func TestALinksTargetCounts(t *testing.T) {
	eachWatcher(t, func(w *watched) {
		for _, name := range []string{"book/a.txt", "elsewhere/settings", "elsewhere/de/deep/a.txt", "elsewhere/fr/a.txt"} {
			w.save(name)
		}
		w.link("site.toml", "elsewhere/settings")
		w.link("book/twin.txt", "a.txt")
		w.link("book/de", "../elsewhere/de")
		w.link("book/broken.txt", "../elsewhere/later.txt")
		w.link("book/up", "..")
		w.link("elsewhere/de/fr", "../fr")
		w.link("elsewhere/fr/de", "../de")
		w.must(w.follow(w.roots, nil))

		for _, name := range []string{"book/a.txt", "elsewhere/settings", "elsewhere/de/deep/a.txt", "elsewhere/later.txt"} {
			w.save(name)
		}
		w.expect("book/a.txt", "book/twin.txt", "site.toml", "book/de/deep/a.txt", "book/broken.txt")
		w.save("elsewhere/fr/a.txt")
		w.link("book/new.txt", "../elsewhere/settings")
		w.expect("book/de/fr/a.txt", "book/new.txt")
		w.save("elsewhere/settings")
		w.expect("book/new.txt")
	})
}

func TestPollingPassesOverWhatNoBuildReads(t *testing.T) {
	p := newPoller()
	w := &watched{T: t, dir: t.TempDir()}
	w.save("book/a.txt")
	w.link("book/up", "..")
	w.must(p.follow([]string{w.path("book")}, []string{w.path("book/public")}))
	for _, name := range []string{"book/.a.txt.swp", "book/.git/index", "book/public/index.html", "beside.txt"} {
		w.save(name)
	}
	if changed := p.changes(); len(changed) > 0 {
		t.Errorf("got %v", changed)
	}
}
