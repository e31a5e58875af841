package icon

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/item"
)

// Exported is what an export holds of one item.
type Exported struct {
	Name   string // in English
	Source Source
	From   []string
	File   string // its PNG within the export; "" for a placeholder
}

// Export writes the icons and names of ids to dir.
// What an earlier export there has is kept unless there is now something as good. No file is
// replaced or removed except those that an export wrote.
func (l *Library) Export(dir string, ids []item.ID, locales []locale.Code) (map[item.ID]Exported, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, exportError(dir, err)
	}
	tree, err := source.Open(dir)
	if err != nil {
		return nil, exportError(dir, err)
	}
	defer tree.Close()
	earlier, err := l.earlierExport(tree)
	if err != nil {
		return nil, exportError(tree.Path(manifestFile), err)
	}
	written, pictures := manifest{manifestVersion, map[string]record{}}, map[string][]byte{}
	exported := map[item.ID]Exported{}
	for i, icon := range l.iconsOver(earlier, ids) {
		r := l.namesOver(earlier, ids[i], locales)
		if r.Source, r.From = icon.Source, icon.From; icon.Image != nil {
			r.File, r.Animation, r.Crisp = collect(pictures, icon.Image.PNG), collect(pictures, icon.Image.Animation), icon.Image.Crisp
		}
		name := cmp.Or(r.OwnNames[locale.English], r.Names[locale.English], l.Name(ids[i], locale.English))
		exported[ids[i]] = Exported{name, r.Source, r.From, r.File}
		if r.File != "" || len(r.Names)+len(r.OwnNames) > 0 {
			written.Items[ids[i].String()] = r
		}
	}
	if err := writeExport(dir, written, pictures); err != nil {
		return nil, err
	}
	return exported, removeUnused(dir, earlier.manifest, pictures)
}

func exportError(location string, cause error) error {
	return fmt.Errorf("cannot export icons: %s: %w", filepath.ToSlash(location), source.Cause(cause))
}

func (l *Library) earlierExport(tree *source.Tree) (*export, error) {
	data, err := tree.Read(manifestFile, limit.DataFile)
	if errors.Is(err, fs.ErrNotExist) {
		return &export{}, nil
	} else if err != nil {
		return nil, err
	}
	read, err := parseManifest(data)
	if err != nil {
		return nil, fmt.Errorf("%w; restore it, or delete it to start afresh", err)
	}
	children, err := tree.List(".")
	var files []assets.File
	for _, child := range children {
		files = append(files, assets.InTree(tree, child.Name))
	}
	return newExport(read, assets.InTree(tree, manifestFile), files, l.own.present, l.report), err
}

func (l *Library) iconsOver(earlier *export, ids []item.ID) []Icon {
	icons := make([]Icon, len(ids))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, id := range ids {
		group.Go(func() error {
			picture, table := l.own.find(exact(id))
			icons[i] = earlier.improve(l.Icon(id), id, picture != nil || table != nil)
			return nil
		})
	}
	_ = group.Wait() // bad files are in the report
	return icons
}

func (l *Library) namesOver(earlier *export, id item.ID, locales []locale.Code) record {
	exports, before := append(slices.Clip(l.exports), earlier), earlier.Items[id.String()]
	gather := func(before map[locale.Code]string, find func(item.ID, locale.Code, []*export) string) map[locale.Code]string {
		names, english := map[locale.Code]string{}, find(id, locale.English, exports)
		for _, code := range slices.AppendSeq(append([]locale.Code{locale.English}, locales...), maps.Keys(before)) {
			if name := find(id, code, exports); name != "" && (name != english || code == locale.English) {
				names[code] = name
			}
		}
		return names
	}
	return record{Names: gather(before.Names, l.assetName), OwnNames: gather(before.OwnNames, l.ownName)}
}

// pictureName names a picture by its content, so that a file proves that an export wrote it.
func pictureName(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:8]) + ".png"
}

func collect(pictures map[string][]byte, data []byte) (name string) {
	if data != nil {
		name = pictureName(data)
		pictures[name] = data
	}
	return name
}

// writeExport writes the manifest last, so that a failure leaves the earlier export whole.
func writeExport(dir string, written manifest, pictures map[string][]byte) error {
	for _, name := range slices.Sorted(maps.Keys(pictures)) {
		location := filepath.Join(dir, name)
		existing, err := source.ReadFile(location, limit.DataFile)
		if errors.Is(err, fs.ErrNotExist) {
			err = replaceFile(location, pictures[name])
		} else if err == nil && !bytes.Equal(existing, pictures[name]) {
			err = errors.New("it was changed after it was exported; delete it, or make it one of your own icons in site/icons")
		}
		if err != nil {
			return exportError(location, err)
		}
	}
	text, err := json.MarshalIndent(written, "", "\t")
	if err == nil {
		err = replaceFile(filepath.Join(dir, manifestFile), append(text, '\n'))
	}
	if err != nil {
		return exportError(filepath.Join(dir, manifestFile), err)
	}
	return nil
}

func replaceFile(location string, data []byte) error {
	draft, err := os.CreateTemp(filepath.Dir(location), "packbook-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Chmod(0o644), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), location)
}

func removeUnused(dir string, earlier manifest, kept map[string][]byte) error {
	for _, r := range earlier.Items {
		for _, name := range []string{r.File, r.Animation} {
			if kept[name] != nil || !filepath.IsLocal(name) {
				continue
			}
			location := filepath.Join(dir, name)
			if data, err := source.ReadFile(location, limit.DataFile); err == nil && pictureName(data) == name {
				if err := os.Remove(location); err != nil {
					return exportError(location, err)
				}
			}
		}
	}
	return nil
}
