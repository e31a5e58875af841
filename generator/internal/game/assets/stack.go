// Package assets stacks the user's jars, resource packs and dump folders, as the game would.
// Opening one reads only its list of files.
package assets

import (
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
)

// Stack is the packs, a later one overriding an earlier one. It is safe for concurrent use.
type Stack struct {
	report     *diag.Report
	packs      []*pack
	namespaces map[string]*namespace // by lower-case name
	pictures   func() map[string]File
	domains    func() map[string][]string
}

// namespace is indexed on first use, since a book touches few of a modpack's mods.
type namespace struct {
	runs  [][]File
	index func() map[string]File
}

// Open stacks jars, zips, folders of them, unpacked packs, dump folders and game folders.
// The caller closes the stack.
func Open(locations []string, report *diag.Report) *Stack {
	s := &Stack{report: report, packs: openAll(locations, report), namespaces: map[string]*namespace{}}
	for _, p := range s.packs {
		for name, files := range p.resources {
			space := s.namespaces[name]
			if space == nil {
				space = &namespace{}
				space.index = sync.OnceValue(func() map[string]File { return index(space.runs, strings.ToLower) })
				s.namespaces[name] = space
			}
			space.runs = append(space.runs, files)
		}
	}
	s.pictures = sync.OnceValue(func() map[string]File { return index(s.Loose(), pictureKey) })
	s.domains = sync.OnceValue(s.readDomains)
	return s
}

func index(runs [][]File, key func(name string) string) map[string]File {
	files := map[string]File{}
	for _, run := range runs {
		for _, file := range run {
			files[key(file.Name)] = file
		}
	}
	return files
}

func pictureKey(name string) string { return strings.ToLower(path.Base(name)) }

// Close releases the archives and folders.
func (s *Stack) Close() {
	for _, p := range s.packs {
		p.close()
	}
}

// IsEmpty reports whether the stack holds nothing of use.
func (s *Stack) IsEmpty() bool { return len(s.namespaces) == 0 && len(s.Loose()) == 0 }

// Find returns the topmost resource called "assets/<namespace>/...". Case is ignored, because
// old mods spell their own names in several ways.
func (s *Stack) Find(name string) (File, bool) {
	name = strings.ToLower(name)
	inSpace, _, _ := strings.Cut(strings.TrimPrefix(name, resourceRoot), "/")
	space := s.namespaces[inSpace]
	if space == nil {
		return File{}, false
	}
	file, found := space.index()[name]
	return file, found
}

// List returns what every pack has below "assets/<space>/<dir>/", lowest priority first.
func (s *Stack) List(space, dir string) []File {
	found := s.namespaces[strings.ToLower(space)]
	if found == nil {
		return nil
	}
	var files []File
	start := len(resourceRoot) + len(space) + 1
	dir += "/"
	for _, run := range found.runs {
		for _, file := range run {
			if len(file.Name) > start && strings.HasPrefix(file.Name[start:], dir) {
				files = append(files, file)
			}
		}
	}
	return files
}

// Loose returns, for each pack that has any, the pictures and tables that are not resources.
func (s *Stack) Loose() [][]File {
	var runs [][]File
	for _, p := range s.packs {
		if len(p.loose) > 0 {
			runs = append(runs, p.loose)
		}
	}
	return runs
}

// Picture returns the loose PNG with this base name, or nil.
func (s *Stack) Picture(fileName string) []byte {
	file, found := s.pictures()[pictureKey(fileName)]
	if !found || !strings.EqualFold(path.Ext(fileName), ".png") {
		return nil
	}
	data, _ := file.Read(limit.DataFile, s.report)
	return data
}

// Namespaces returns where a mod's resources may be: under its own id first, then wherever else
// the jar that declares it keeps some. TConstruct's, for one, are under "tinker".
func (s *Stack) Namespaces(mod string) []string {
	mod = strings.ToLower(mod)
	parent, _, _ := strings.Cut(mod, "|")
	candidates := []string{mod, strings.ReplaceAll(mod, "|", ""), parent}
	if mod != "minecraft" {
		candidates = append(candidates, s.domains()[mod]...)
	}
	var spaces []string
	for _, name := range candidates {
		if s.namespaces[name] != nil && !slices.Contains(spaces, name) {
			spaces = append(spaces, name)
		}
	}
	return spaces
}

func (s *Stack) readDomains() map[string][]string {
	domains := map[string][]string{}
	for _, p := range s.packs {
		spaces := slices.DeleteFunc(slices.Sorted(maps.Keys(p.resources)), func(name string) bool { return name == "minecraft" })
		for _, mod := range p.declaredMods() {
			domains[mod] = append(domains[mod], spaces...)
		}
	}
	return domains
}
