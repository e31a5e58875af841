// Package source reads an author's folders and archives without ever leaving them.
package source

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Tree is a read-only folder, on disk or in an archive. Names use forward slashes, and "." is the
// folder itself. A link that leads out of it is an error. A name matches however its accents are composed.
// It is safe for concurrent use.
type Tree struct {
	files  fs.FS
	base   string   // of this tree within files
	shown  string   // of this tree, as the user would type it
	root   *os.Root // nil unless files are on disk
	closer io.Closer
}

// Open opens a folder, or a zip archive of any extension. The caller closes it.
func Open(location string) (*Tree, error) {
	info, err := os.Stat(location)
	if err != nil {
		return nil, Cause(err)
	}
	tree := &Tree{base: ".", shown: filepath.ToSlash(filepath.Clean(location))}
	if !info.IsDir() {
		archive, err := OpenArchive(location)
		if err == nil {
			tree.files, tree.closer = archive, archive
		}
		return tree, err
	}
	root, err := os.OpenRoot(location)
	if err != nil {
		return nil, Cause(err)
	}
	tree.files, tree.root, tree.closer = root.FS(), root, root
	return tree, nil
}

// FromFS makes a tree of embedded or in-memory files. Messages call it shown.
func FromFS(files fs.FS, shown string) *Tree {
	return &Tree{files: files, base: ".", shown: shown}
}

// Close releases what Open took. Trees made by Sub stop working too.
func (t *Tree) Close() {
	if t.closer != nil {
		_ = t.closer.Close() // nothing was written, so nothing can be lost
	}
}

// Sub is the tree of one folder. Links may lead anywhere within the tree that was opened.
func (t *Tree) Sub(dir string) *Tree {
	return &Tree{files: t.files, base: path.Join(t.base, dir), shown: t.Path(dir), root: t.root}
}

// Path is name as the user would type it, for messages.
func (t *Tree) Path(name string) string {
	if strings.HasPrefix(t.shown, "//") { // a Windows network path, which Join would spoil
		return "/" + path.Join(t.shown, name)
	}
	return path.Join(t.shown, name)
}

// Name undoes Path. It fails for a path that is not within the tree.
func (t *Tree) Name(shown string) (string, bool) {
	if t.shown != "." {
		var within bool
		if shown, within = strings.CutPrefix(shown, strings.TrimSuffix(t.shown, "/")+"/"); !within {
			return "", false
		}
	}
	return shown, fs.ValidPath(shown)
}

// OnDisk reports whether Path names real files, and not members of an archive.
func (t *Tree) OnDisk() bool { return t.root != nil }

// IsDir reports whether name is a folder.
func (t *Tree) IsDir(name string) bool {
	info, err := t.stat(name)
	return err == nil && info.IsDir()
}

// IsFile reports whether name is an ordinary file.
func (t *Tree) IsFile(name string) bool {
	info, err := t.stat(name)
	return err == nil && info.Mode().IsRegular()
}

// Has reports whether anything is at name, even a link that cannot be followed.
func (t *Tree) Has(name string) bool {
	_, err := t.stat(name)
	return err == nil || errors.Is(Cause(err), errOutside)
}

func (t *Tree) stat(name string) (fs.FileInfo, error) {
	if !fs.ValidPath(name) {
		return nil, errOutside
	}
	return fs.Stat(t.files, t.stored(name))
}

// Child is a file or folder within a folder.
type Child struct {
	Name  string
	IsDir bool
}

// List returns a folder's children, sorted by name. A link counts as what it leads to; one that
// cannot be followed counts as a file, so that reading it says why.
func (t *Tree) List(dir string) ([]Child, error) {
	if !fs.ValidPath(dir) {
		return nil, errOutside
	}
	found, err := t.readDir(dir)
	if err != nil {
		return nil, Cause(err)
	}
	has := func(name string) bool {
		_, isThere := slices.BinarySearchFunc(found, name, func(child fs.DirEntry, name string) int { return strings.Compare(child.Name(), name) })
		return isThere
	}
	children := make([]Child, len(found))
	for i, child := range found {
		isLinkToDir := child.Type()&fs.ModeSymlink != 0 && t.IsDir(path.Join(dir, child.Name()))
		children[i] = Child{listedName(child.Name(), has), child.IsDir() || isLinkToDir}
	}
	slices.SortFunc(children, func(a, b Child) int { return strings.Compare(a.Name, b.Name) })
	return children, nil
}

func (t *Tree) readDir(dir string) ([]fs.DirEntry, error) {
	if t.root == nil {
		return fs.ReadDir(t.files, t.stored(dir))
	}
	// Root would look at each child by itself, so it is only asked whether the folder is within it.
	if _, err := t.stat(dir); err != nil {
		return nil, err
	}
	return os.ReadDir(filepath.Join(t.root.Name(), t.stored(dir)))
}

// Walk returns the names of all files below dir, sorted, less those that IsClutter or that lie in a
// folder that is. It does not descend into links, which could form a loop.
func (t *Tree) Walk(dir string) ([]string, error) {
	var names []string
	top := t.stored(dir)
	err := fs.WalkDir(t.files, top, func(name string, child fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return Cause(err)
		case name != top && IsClutter(child.Name()) && child.IsDir():
			return fs.SkipDir
		case !child.IsDir() && !IsClutter(child.Name()):
			names = append(names, path.Join(dir, strings.TrimPrefix(name+"/", top+"/")))
		}
		return nil
	})
	slices.Sort(names)
	listed := make([]string, len(names))
	for i, name := range names {
		listed[i] = listedName(name, func(other string) bool {
			_, isThere := slices.BinarySearch(names, other)
			return isThere
		})
	}
	slices.Sort(listed)
	return listed, err
}

// IsClutter reports whether name is something that a system, an editor or git left behind.
func IsClutter(name string) bool {
	switch strings.ToLower(name) {
	case ".ds_store", "__macosx", "thumbs.db", "desktop.ini", ".git", ".gitkeep":
		return true
	}
	return strings.HasPrefix(name, "._") || strings.HasPrefix(name, ".#") || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{".bak", ".swp", ".tmp"}, path.Ext(name))
}
