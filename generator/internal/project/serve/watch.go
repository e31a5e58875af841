package serve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"packbook/generator/internal/base/source"
)

// settle is how long the files must be quiet before a build. An editor's save is several changes in a row.
const settle = 5 * time.Millisecond

// watcher tells which of a build's inputs have changed.
type watcher interface {
	// follow sets the files and folders to watch, less the ignored folders. They need not exist.
	follow(roots, ignored []string) error
	// next waits for changes, and returns their paths.
	next(ctx context.Context) ([]string, error)
	Close() error
}

func newWatcher(poll bool) (watcher, error) {
	if poll {
		return newPoller(), nil
	}
	inner, err := fsnotify.NewBufferedWatcher(1024)
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w; add --poll", err)
	}
	return &notifier{Watcher: inner, links: map[string]bool{}, targets: newPoller()}, nil
}

// notifier is told of changes by the system. It watches folders only, which also catches an editor
// that saves by writing a new file and renaming it.
type notifier struct {
	*fsnotify.Watcher
	roots, ignored []string
	// No event says that a link's target has changed, so links are polled.
	links   map[string]bool
	targets *poller
}

func (w *notifier) follow(roots, ignored []string) error {
	known := w.roots
	w.roots, w.ignored = nil, ignored
	for _, root := range roots {
		root = filepath.Clean(root)
		if w.roots = append(w.roots, root); !slices.Contains(known, root) {
			if err := w.addRoot(root); err != nil {
				return err
			}
		}
	}
	maps.DeleteFunc(w.links, func(link string, _ bool) bool { return !within(link, w.roots...) || !isLink(link) || leadsUp(link) })
	return w.targets.follow(slices.Collect(maps.Keys(w.links)), ignored)
}

func isLink(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode()&fs.ModeSymlink != 0
}

// addRoot also watches the nearest folder above that exists, to see the root itself come and go.
func (w *notifier) addRoot(root string) error {
	for above := filepath.Dir(root); w.Add(above) != nil && above != filepath.Dir(above); {
		above = filepath.Dir(above)
	}
	return w.addBelow(root)
}

func (w *notifier) addBelow(top string) error {
	// A root that is a link to a folder is that folder.
	if info, _ := os.Stat(top); isLink(top) && (info == nil || !info.IsDir() || !slices.Contains(w.roots, top)) {
		w.links[top] = true
		return nil
	}
	return walk(top, w.ignored, func(path string, child fs.DirEntry) error {
		if child.Type()&fs.ModeSymlink != 0 {
			w.links[path] = true
		} else if child.IsDir() {
			if err := w.Add(path); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
				return fmt.Errorf("cannot watch %s for changes: %w; add --poll", path, err)
			}
		}
		return nil
	})
}

func within(path string, dirs ...string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool {
		relative, err := filepath.Rel(dir, path)
		return err == nil && filepath.IsLocal(relative)
	})
}

func (w *notifier) next(ctx context.Context) ([]string, error) {
	var changed []string
	var quiet, look <-chan time.Time
	if len(w.links) > 0 {
		look = time.After(pollPause)
	}
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-quiet:
			slices.Sort(changed)
			return slices.Compact(changed), nil
		case <-look:
			if found := w.targets.changes(); len(found) > 0 {
				changed, quiet = append(changed, found...), time.After(settle)
			}
			look = time.After(pollPause)
		case err := <-w.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				continue // such as a folder that vanished while it was being added
			}
			// Events were lost, so anything may have changed.
			changed, quiet = append(changed, w.roots...), time.After(settle)
		case event := <-w.Events:
			counts, err := w.note(event)
			if err != nil {
				return nil, err
			}
			if counts {
				changed, quiet = append(changed, filepath.Clean(event.Name)), time.After(settle)
			}
		}
	}
}

// note starts watching a new folder, and reports whether the event may change the site.
func (w *notifier) note(event fsnotify.Event) (bool, error) {
	path := filepath.Clean(event.Name)
	if event.Op == fsnotify.Chmod || source.IsClutter(filepath.Base(path)) || within(path, w.ignored...) {
		return false, nil
	}
	if event.Has(fsnotify.Rename) {
		// The watches below a moved folder would go on reporting its former path.
		for _, watched := range w.WatchList() {
			if within(watched, path) {
				_ = w.Remove(watched) // it may be gone already
			}
		}
	}
	if within(path, w.roots...) {
		if event.Has(fsnotify.Create) {
			return true, w.addBelow(path)
		}
		return true, nil
	}
	counts := false
	for _, root := range w.roots {
		if within(root, path) && !event.Has(fsnotify.Write) { // a folder above it came or went
			if err := w.addRoot(root); err != nil {
				return false, err
			}
			counts = true
		}
	}
	return counts, nil
}
