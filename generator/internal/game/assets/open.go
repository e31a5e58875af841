package assets

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
)

// opener opens one pack, or reports why not and returns nil.
type opener func() *pack

func openAll(locations []string, report *diag.Report) []*pack {
	var openers []opener
	for _, location := range locations {
		places := []string{location}
		if isDir(location) {
			if inGame := resourcesOf(gameWithin(location)); len(inGame) > 0 {
				places = inGame
			}
		}
		for _, place := range places {
			openers = append(openers, plan(place, report)...)
		}
	}
	packs := make([]*pack, len(openers))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, open := range openers {
		group.Go(func() error { packs[i] = open(); return nil })
	}
	_ = group.Wait() // failures are in the report
	return slices.DeleteFunc(packs, func(p *pack) bool { return p == nil })
}

// plan lists the packs at one location, lowest priority first.
func plan(location string, report *diag.Report) []opener {
	shown := filepath.ToSlash(location)
	info, err := os.Stat(location)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		report.Add(diag.Errorf(diag.File(shown), "missing-assets", "there is no such file or folder").
			WithHint("mend the path in --assets or in the setting `assets`, or take it out"))
		return nil
	case err != nil:
		report.Add(source.Unreadable(shown, source.Cause(err)))
		return nil
	case info.IsDir():
		return planFolder(location, report)
	}
	switch strings.ToLower(filepath.Ext(location)) {
	case ".csv": // a dump, named by its table: the icons are beside it
		return planFolder(filepath.Dir(location), report)
	case ".json":
		return []opener{func() *pack { return openLauncherIndex(location, report) }}
	}
	return []opener{archiveOpener(location, report)}
}

func archiveOpener(location string, report *diag.Report) opener {
	return func() *pack {
		p, err := openArchive(location)
		shown := filepath.ToSlash(location)
		if errors.Is(err, zip.ErrFormat) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, io.EOF) {
			report.Add(diag.Warnf(diag.File(shown), "bad-archive", "this is not a whole jar or zip, so it is left out").
				WithHint("it may have been cut short; download or copy it again"))
		} else if err != nil {
			report.Add(skipped(shown, err))
		}
		return p
	}
}

// planFolder lists the archives in a folder by name, and then the folder's own files.
func planFolder(location string, report *diag.Report) []opener {
	tree, err := source.Open(location)
	if err != nil {
		report.Add(source.Unreadable(filepath.ToSlash(location), err))
		return nil
	}
	names, err := tree.Walk(".")
	if err != nil {
		report.Add(skipped(tree.Path("."), err))
	}
	folder := folderPack(tree)
	// These two hold namespaces directly: a pack's inner folder, and that of Resource Loader.
	holdsNamespaces := slices.Contains([]string{"assets", "resources"}, filepath.Base(location))
	var openers []opener
	var files []File
	for _, name := range names {
		switch strings.ToLower(path.Ext(name)) {
		case ".jar", ".zip", ".litemod":
			openers = append(openers, archiveOpener(filepath.Join(location, filepath.FromSlash(name)), report))
		default:
			file := File{Name: name, pack: folder, stored: name}
			if holdsNamespaces && startsWithNamespace(name) {
				file.Name = resourceRoot + name
			}
			files = append(files, file)
		}
	}
	return append(openers, func() *pack { folder.sort(files); return folder })
}

func startsWithNamespace(name string) bool {
	parts := strings.SplitN(name, "/", 3)
	return len(parts) == 3 && slices.Contains([]string{"textures", "models", "blockstates", "items", "lang"}, parts[1])
}

// WarnOfEmpty reports the folders among locations that hold nothing of use, which are most likely the wrong ones.
func WarnOfEmpty(locations []string, report *diag.Report) {
	useful := []string{".jar", ".zip", ".litemod", ".png", ".csv", ".json", ".lang", ".toml"}
	for _, location := range slices.DeleteFunc(slices.Clone(locations), func(location string) bool { return !isDir(location) }) {
		found := false
		_ = fs.WalkDir(os.DirFS(location), ".", func(name string, _ fs.DirEntry, _ error) error { // opening it reports what cannot be read
			if found = slices.Contains(useful, strings.ToLower(path.Ext(name))); found {
				return fs.SkipAll
			}
			return nil
		})
		if !found {
			report.Add(diag.Warnf(diag.File(filepath.ToSlash(location)), "empty-assets", "this folder holds no jars, packs, dumps or pictures").
				WithHint("name the game's folder, or its mods folder"))
		}
	}
}
