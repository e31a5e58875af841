package icon

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/journal"
)

// target is the folder that an export is written to.
type target struct {
	dir   string
	tree  *source.Tree // nil if it does not exist yet
	files []assets.File
}

// openTarget leaves what is wrong with the folder to be said when it is written.
func openTarget(dir string) target {
	t := target{dir: dir}
	if tree, err := source.Open(dir); err == nil {
		t.tree = tree
		children, _ := tree.List(".")
		for _, child := range children {
			t.files = append(t.files, assets.InTree(tree, child.Name))
		}
	}
	return t
}

func (t target) close() {
	if t.tree != nil {
		t.tree.Close()
	}
}

func (t target) failure(name string, cause error) error {
	return fmt.Errorf("cannot export icons: %s: %w", filepath.ToSlash(filepath.Join(t.dir, name)), source.Cause(cause))
}

// earlierExport fails for one that it cannot read, which would otherwise be lost.
func (t target) earlierExport(besideOwn bool, report *diag.Report) (*export, error) {
	if t.tree == nil {
		return &export{}, nil
	}
	var read manifest
	for _, name := range []string{manifestFile, journal.FileName} {
		data, err := t.tree.Read(name, limit.StaticFile)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			continue
		case err != nil:
			return nil, t.failure(name, err)
		case name == manifestFile:
			read, err = parseManifest(data)
		default:
			err = journal.Check(data)
		}
		if err != nil {
			return nil, t.failure(name, fmt.Errorf("%w; restore it, or delete it to start afresh", err))
		}
	}
	return newExport(read, assets.InTree(t.tree, manifestFile), t.files, besideOwn, report), nil
}

// write puts the two lists last, so that a failure leaves the earlier export whole.
func (t target) write(blobs map[string][]byte, items, answers []byte) error {
	if err := os.MkdirAll(t.dir, 0o777); err != nil {
		return t.failure("", err)
	}
	for _, name := range slices.Sorted(maps.Keys(blobs)) {
		existing, err := source.ReadFile(filepath.Join(t.dir, name), limit.DataFile)
		if errors.Is(err, fs.ErrNotExist) {
			err = t.replace(name, blobs[name])
		} else if err == nil && !bytes.Equal(existing, blobs[name]) {
			err = errors.New("it was changed after it was exported; delete it, or make it one of your own icons in site/icons")
		}
		if err != nil {
			return t.failure(name, err)
		}
	}
	if err := t.replace(manifestFile, items); err != nil {
		return t.failure(manifestFile, err)
	}
	if err := t.replace(journal.FileName, answers); err != nil {
		return t.failure(journal.FileName, err)
	}
	return t.sweep(blobs)
}

func (t target) replace(name string, data []byte) error {
	draft, err := os.CreateTemp(t.dir, "packbook-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Chmod(0o644), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), filepath.Join(t.dir, name))
}

var (
	draftName = regexp.MustCompile(`^packbook-\d+\.tmp$`)
	blobName  = regexp.MustCompile(`^[0-9a-f]{16}\.(png|bin)$`)
)

// sweep removes what any export wrote and this one does not need, also if that one was killed
// before it listed its files.
func (t target) sweep(kept map[string][]byte) error {
	children, err := os.ReadDir(t.dir)
	if err != nil {
		return t.failure("", err)
	}
	for _, child := range children {
		name, location := child.Name(), filepath.Join(t.dir, child.Name())
		isSpare := draftName.MatchString(name)
		if kept[name] == nil && blobName.MatchString(name) {
			data, err := source.ReadFile(location, limit.DataFile)
			isSpare = err == nil && journal.BlobName(data, path.Ext(name)) == name
		}
		if isSpare {
			if err := os.Remove(location); err != nil {
				return t.failure(name, err)
			}
		}
	}
	return nil
}
