package assets

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/base/source"
)

// opener plans what to open, and then opens it on all cores.
type opener struct {
	report *diag.Report
	// Each step opens one file or folder. A jar's inner jars go below all the other packs of its group.
	groups [][]step

	mu      sync.Mutex
	stores  []*store
	scripts []File
}

type step func() []*Pack

func (o *opener) add(steps ...step) { o.groups = append(o.groups, steps) }

func (o *opener) keep(opened *store) *store {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.stores = append(o.stores, opened)
	return opened
}

func (o *opener) openAll() (all []*Pack) {
	opened := make([][][]*Pack, len(o.groups))
	var jobs []func()
	for i, steps := range o.groups {
		opened[i] = make([][]*Pack, len(steps))
		for j, open := range steps {
			jobs = append(jobs, func() { opened[i][j] = open() })
		}
	}
	parallel.Each(jobs, func(job func()) { job() })
	for _, group := range opened {
		all = append(all, innerFirst(slices.Concat(group...))...)
	}
	return slices.DeleteFunc(withOverlays(all), (*Pack).isEmpty)
}

// innerFirst lets a mod that is installed by itself override the copy that another jar brings.
func innerFirst(packs []*Pack) []*Pack {
	var inner, outer []*Pack
	for _, p := range packs {
		if p.isNested {
			inner = append(inner, p)
		} else {
			outer = append(outer, p)
		}
	}
	return append(inner, outer...)
}

func (p *Pack) isEmpty() bool { return len(p.resources)+len(p.loose)+len(p.about) == 0 }

// planGiven plans a location that the user named.
func (o *opener) planGiven(location string) {
	if inGame := placesIn(gameWithin(location)); len(inGame) > 0 {
		o.planAll(inGame)
		o.findScripts(gameWithin(location))
	} else if roots := repositoryRoots(location); len(roots) > 0 {
		o.planAll(roots)
	} else {
		o.plan(place{location: location})
	}
}

func (o *opener) planAll(places []place) {
	for _, each := range places {
		o.plan(each)
	}
}

// place is a file or folder on disk, and how the game reads it.
type place struct {
	location string
	layout   layout
}

func (o *opener) plan(at place) {
	shown := filepath.ToSlash(at.location)
	info, err := os.Stat(at.location)
	switch name := strings.ToLower(filepath.Base(at.location)); {
	case errors.Is(err, fs.ErrNotExist):
		o.report.Add(diag.Errorf(diag.File(shown), "missing-assets", "there is no such file or folder").
			WithHint("mend the path in --assets or in the setting `assets`, or take it out"))
	case err != nil:
		o.report.Add(source.Unreadable(shown, source.Cause(err)))
	case info.IsDir():
		o.planFolder(at)
	case path.Ext(name) == ".csv": // a dump, named by its table: the icons are beside it
		o.planFolder(place{location: filepath.Dir(at.location)})
	case path.Ext(name) == ".lang" || strings.HasPrefix(name, "icon-exports") && path.Ext(name) == ".json":
		o.planTable(at.location)
	case path.Ext(name) == ".json":
		o.add(func() []*Pack { return o.openLauncherIndex(at.location) })
	default:
		o.add(o.archiveStep(at.location))
	}
}

func (o *opener) openFolder(location string) *store {
	tree, err := source.Open(location)
	if err != nil {
		o.report.Add(source.Unreadable(filepath.ToSlash(location), err))
		return nil
	}
	return o.keep(folderStore(tree))
}

// planTable plans one file of names that a mod wrote.
func (o *opener) planTable(location string) {
	if folder, name := o.openFolder(filepath.Dir(location)), filepath.Base(location); folder != nil {
		o.add(func() []*Pack { return []*Pack{newPack(name, folder, []File{{Name: name, stored: name}})} })
	}
}

// planFolder plans the archives in a folder by name, and then the folder's own files.
func (o *opener) planFolder(at place) {
	folder := o.openFolder(at.location)
	if folder == nil {
		return
	}
	full, _ := filepath.Abs(at.location) // only for its last element
	base := filepath.Base(full)
	var steps []step
	var files []File
	for _, name := range o.walk(folder.folder, at.layout) {
		switch {
		case isParked(base + "/" + name):
		case isArchive(name):
			steps = append(steps, o.archiveStep(filepath.Join(at.location, filepath.FromSlash(name))))
		case at.layout == namespaces || (base == "assets" || base == "resources") && startsWithNamespace(name):
			files = append(files, File{Name: assetsRoot + name, stored: name})
		default:
			files = append(files, File{Name: name, stored: name})
		}
	}
	o.add(append(steps, func() []*Pack { return []*Pack{newPack(base, folder, files)} })...)
}

func (o *opener) walk(tree *source.Tree, how layout) (names []string) {
	dirs := []string{"."}
	if how == roots {
		dirs = slices.DeleteFunc([]string{"assets", "data", "META-INF"}, func(dir string) bool { return !tree.IsDir(dir) })
		names = slices.DeleteFunc(slices.Clone(aboutFiles), func(name string) bool { return strings.Contains(name, "/") || !tree.IsFile(name) })
	}
	for _, dir := range dirs {
		below, err := tree.Walk(dir)
		if err != nil {
			o.report.Add(skipped(tree.Path(dir), err))
		}
		names = append(names, below...)
	}
	return names
}

func isArchive(name string) bool {
	return slices.Contains([]string{".jar", ".zip", ".litemod"}, strings.ToLower(path.Ext(name)))
}

var (
	belowMods = regexp.MustCompile(`(?i)(^|/)mods/([^/]+)/`)
	// Up to 1.12, Forge also loads the folder that is named for the game's version.
	oldVersion = regexp.MustCompile(`^1\.(\d|1[0-2])(\.\d+)?$`)
)

// isParked reports whether name is a jar in a subfolder of mods, where the game does not look.
func isParked(name string) bool {
	if !isArchive(name) {
		return false
	}
	match := belowMods.FindStringSubmatch(name)
	return match != nil && !oldVersion.MatchString(match[2])
}

func startsWithNamespace(name string) bool {
	parts := strings.SplitN(name, "/", 3)
	return len(parts) == 3 && slices.Contains([]string{"textures", "models", "blockstates", "items", "lang", "atlases", "patchouli_books"}, parts[1])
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
