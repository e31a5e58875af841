package output

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"packbook/generator/internal/base/parallel"
)

// WriteFolder brings dir up to date. Files whose content is unchanged are left untouched.
//
// The record names every file before that file is written, and until after it is removed.
// So whenever a build is killed, the next one knows all that is packbook's, and repairs it.
func WriteFolder(ctx context.Context, dir string, files []File, options Options) error {
	unlock, err := lock(filepath.Join(dir, lockName), dir)
	if err != nil {
		return err
	}
	defer unlock()
	recorded, err := readRecord(dir)
	if err != nil {
		return err
	}
	wanted := make([]string, len(files))
	for i, file := range files {
		wanted[i] = file.Path
	}
	slices.Sort(wanted)
	slices.Sort(recorded)
	f := &folder{dir: dir, recorded: recorded, sizes: map[string]int64{}}
	f.stale = slices.DeleteFunc(slices.Clone(recorded), func(p string) bool { return contains(wanted, p) })

	folders := foldersOf(wanted)
	if err := f.survey(ctx, folders, files); err != nil {
		return err
	}
	if len(f.foreign) > 0 && !options.Force {
		slices.Sort(f.foreign)
		return &ForeignError{f.foreign}
	}
	if !slices.Equal(recorded, wanted) {
		if err := writeRecord(dir, slices.Concat(wanted, f.stale)); err != nil {
			return err
		}
	}
	if err := f.prepare(ctx, folders); err != nil {
		return err
	}
	if len(f.stale) > 0 {
		if err := writeRecord(dir, wanted); err != nil {
			return err
		}
	}
	return Each(ctx, files, options.Progress, f.write)
}

// folder is what an output folder held before the build.
type folder struct {
	dir             string
	recorded, stale []string // sorted

	mu      sync.Mutex
	sizes   map[string]int64 // of the wanted files that exist
	foreign []string         // what is in the way, as paths on disk
}

func contains(sorted []string, s string) bool {
	_, found := slices.BinarySearch(sorted, s)
	return found
}

// foldersOf lists the folders that hold paths, each before those within it.
func foldersOf(paths []string) []string {
	folders := map[string]bool{}
	for _, p := range paths {
		for dir := path.Dir(p); dir != "." && !folders[dir]; dir = path.Dir(dir) {
			folders[dir] = true
		}
	}
	return slices.Sorted(maps.Keys(folders))
}

func (f *folder) onDisk(p string) string { return filepath.Join(f.dir, filepath.FromSlash(p)) }

func (f *folder) survey(ctx context.Context, folders []string, files []File) error {
	exists := map[string]bool{".": true}
	for _, dir := range folders {
		if info, err := os.Lstat(f.onDisk(dir)); err == nil && exists[path.Dir(dir)] {
			// A link is in the way too: writing through it would reach outside the folder.
			if exists[dir] = info.IsDir(); !info.IsDir() && !contains(f.stale, dir) {
				f.foreign = append(f.foreign, f.onDisk(dir))
			}
		}
	}
	return parallel.Try(ctx, files, nil, func(file File) error {
		if !exists[path.Dir(file.Path)] {
			return nil
		}
		info, err := os.Lstat(f.onDisk(file.Path))
		if err != nil {
			return nil //nolint:nilerr // nothing is in its way
		}
		isOurs := info.Mode().IsRegular() && (contains(f.recorded, file.Path) || f.isAsWanted(file))
		f.mu.Lock()
		defer f.mu.Unlock()
		if isOurs {
			f.sizes[file.Path] = info.Size()
		} else if !f.goesWithStale(file.Path, info) {
			f.foreign = append(f.foreign, f.onDisk(file.Path))
		}
		return nil
	})
}

// isAsWanted lets a site be rebuilt after its record was lost, as far as nothing would change.
func (f *folder) isAsWanted(file File) bool {
	var wanted bytes.Buffer
	return file.Render(&wanted) == nil && holds(f.onDisk(file.Path), wanted.Bytes())
}

// goesWithStale reports whether what stands at p is packbook's under a former name: a folder that
// is now a file or, where letter case does not count, a file whose name changed only in that.
func (f *folder) goesWithStale(p string, info fs.FileInfo) bool {
	return slices.ContainsFunc(f.stale, func(old string) bool {
		if info.IsDir() {
			return strings.HasPrefix(old, p+"/")
		}
		if !strings.EqualFold(old, p) {
			return false
		}
		oldInfo, err := os.Lstat(f.onDisk(old))
		return err == nil && os.SameFile(info, oldInfo)
	})
}

// prepare removes stale files and what --force allows, and makes the folders.
func (f *folder) prepare(ctx context.Context, folders []string) error {
	root, err := os.OpenRoot(f.dir) // so that no link leads a removal out of the folder
	if err != nil {
		return err
	}
	defer root.Close()
	for _, p := range f.stale {
		if err := context.Cause(ctx); err != nil {
			return err
		}
		if info, err := root.Lstat(p); err == nil && !info.IsDir() {
			if err := root.Remove(p); err != nil {
				return err
			}
		}
	}
	for _, dir := range slices.Backward(foldersOf(f.stale)) {
		if info, err := root.Lstat(dir); err == nil && info.IsDir() && !contains(folders, dir) {
			_ = root.Remove(dir) // fails, rightly, if it holds someone else's files
		}
	}
	for _, obstacle := range f.foreign {
		if err := os.Remove(obstacle); err != nil {
			return err
		}
	}
	for _, dir := range folders {
		if err := os.Mkdir(f.onDisk(dir), 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return nil
}

func (f *folder) write(file File, content []byte) error {
	target := f.onDisk(file.Path)
	if size, exists := f.sizes[file.Path]; exists && size == int64(len(content)) && holds(target, content) {
		return nil
	}
	// O_NONBLOCK means nothing for a file, but spares the four system calls with which Go would set and unset it.
	written, err := os.OpenFile(target, os.O_WRONLY|os.O_CREATE|os.O_TRUNC|syscall.O_NONBLOCK, 0o666)
	if err != nil {
		return err
	}
	_, err = written.Write(content)
	return cmp.Or(err, written.Close())
}

func holds(file string, content []byte) bool {
	existing, err := os.ReadFile(file)
	return err == nil && bytes.Equal(existing, content)
}
