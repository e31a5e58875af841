package serve

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"packbook/generator/internal/base/source"
)

// settle is how long the files must be quiet before a build. An editor's save is several changes in a row.
const settle = 5 * time.Millisecond

// watcher follows files and whole folders. It watches folders only, which also catches an editor
// that saves by writing a new file and renaming it.
type watcher struct {
	*fsnotify.Watcher
	roots, ignored []string
}

func newWatcher() (*watcher, error) {
	inner, err := fsnotify.NewBufferedWatcher(1024)
	if err != nil {
		return nil, fmt.Errorf("cannot watch for changes: %w", err)
	}
	return &watcher{Watcher: inner}, nil
}

func (w *watcher) follow(roots, ignored []string) error {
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
	return nil
}

// addRoot also watches the nearest folder above that exists, to see the root itself come and go.
func (w *watcher) addRoot(root string) error {
	for above := filepath.Dir(root); w.Add(above) != nil && above != filepath.Dir(above); {
		above = filepath.Dir(above)
	}
	return w.addBelow(root)
}

func (w *watcher) addBelow(top string) error {
	// The separator makes the walk follow top itself, if it is a link.
	return filepath.WalkDir(top+string(filepath.Separator), func(path string, child fs.DirEntry, walkErr error) error {
		switch path = filepath.Clean(path); {
		case walkErr != nil || !child.IsDir():
			return nil //nolint:nilerr // the build reports what cannot be read
		case source.IsClutter(child.Name()) || within(path, w.ignored...):
			return fs.SkipDir
		}
		if err := w.Add(path); err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
			return fmt.Errorf("cannot watch %s for changes: %w", path, err)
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

// next waits for changes, and returns their paths.
func (w *watcher) next(ctx context.Context) ([]string, error) {
	var changed []string
	var quiet <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-quiet:
			slices.Sort(changed)
			return slices.Compact(changed), nil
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
func (w *watcher) note(event fsnotify.Event) (bool, error) {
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
