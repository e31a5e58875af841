// Package assets stacks the user's jars, resource packs and dump folders, as the game would.
// Opening one reads only its list of files.
package assets

import (
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"packbook/generator/internal/base/diag"
)

// Stack is the packs, a later one overriding an earlier one. It is safe for concurrent use.
type Stack struct {
	stores     []*store
	packs      []*Pack
	scripts    []File
	namespaces map[string]*namespace // by lower-case "assets/<namespace>" or "data/<namespace>"
	pictures   func() map[string][]File
	domains    func() map[string][]string
}

// namespace is indexed on first use, since a book touches few of a modpack's mods.
type namespace struct {
	runs  [][]File
	index func() map[string][]File
}

// Open stacks jars, zips, folders of them, unpacked packs, dump folders and game folders.
// The caller closes the stack.
func Open(locations []string, report *diag.Report) *Stack { return OpenAround("", locations, report) }

// OpenAround is Open, over the resources that belong with a book: those of the game, the modpack or
// the mod that source is, or lies in.
func OpenAround(source string, locations []string, report *diag.Report) *Stack {
	o := &opener{report: report}
	o.planAround(source)
	for _, location := range locations {
		o.planGiven(location)
	}
	s := &Stack{namespaces: map[string]*namespace{}}
	s.packs = o.openAll()
	s.stores, s.scripts = o.stores, o.scripts
	taken := map[string]int{}
	for rank, p := range s.packs {
		p.Rank = rank
		if taken[p.ID]++; taken[p.ID] > 1 {
			p.ID += " " + strconv.Itoa(taken[p.ID])
		}
		for name, files := range p.resources {
			if s.namespaces[name] == nil {
				s.namespaces[name] = newNamespace()
			}
			s.namespaces[name].runs = append(s.namespaces[name].runs, files)
		}
	}
	s.pictures = sync.OnceValue(s.indexPictures)
	s.domains = sync.OnceValue(s.readDomains)
	return s
}

func newNamespace() *namespace {
	space := &namespace{}
	space.index = sync.OnceValue(func() map[string][]File {
		copies := map[string][]File{}
		for _, run := range space.runs {
			for i, file := range run {
				if name := strings.ToLower(file.Name); copies[name] == nil {
					copies[name] = run[i : i+1 : i+1] // most have no other, and then need no list of their own
				} else {
					copies[name] = append(copies[name], file)
				}
			}
		}
		return copies
	})
	return space
}

// Close releases the archives and folders.
func (s *Stack) Close() {
	for _, opened := range s.stores {
		opened.close()
	}
}

// Packs returns the layers, lowest first. The caller must not change them.
func (s *Stack) Packs() []*Pack { return s.packs }

// IsEmpty reports whether the stack holds nothing of use.
func (s *Stack) IsEmpty() bool { return len(s.packs) == 0 }

// Find returns the topmost resource called "assets/<namespace>/..." or "data/<namespace>/...".
// Case is ignored, because old mods spell their own names in several ways.
func (s *Stack) Find(name string) (File, bool) {
	if copies := s.Layers(name); copies != nil {
		return copies[len(copies)-1], true
	}
	return File{}, false
}

// Layers returns every pack's copy of a resource, lowest first. The caller must not change them.
func (s *Stack) Layers(name string) []File {
	name = strings.ToLower(name)
	if space := s.namespaces[spaceOf(name)]; space != nil {
		return space.index()[name]
	}
	return nil
}

// List returns what every pack has at any depth below a folder such as "assets/create/lang", lowest
// pack first. The namespace may be "*".
func (s *Stack) List(dir string) []File {
	dir = strings.TrimSuffix(dir, "/") + "/"
	wanted := spaceOf(dir)
	if wanted == "" {
		return nil
	}
	root, isAny := strings.CutSuffix(wanted, "*")
	below := dir[len(wanted):]
	var files []File
	for _, p := range s.packs {
		spaces := []string{wanted}
		if isAny {
			spaces = slices.DeleteFunc(slices.Sorted(maps.Keys(p.resources)), func(space string) bool { return !strings.HasPrefix(space, root) })
		}
		for _, space := range spaces {
			for _, file := range p.resources[space] {
				if len(file.Name) > len(space) && strings.HasPrefix(file.Name[len(space):], below) {
					files = append(files, file)
				}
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

// Pictures returns the loose PNGs with this base name, lowest first.
func (s *Stack) Pictures(fileName string) []File {
	return s.pictures()[strings.ToLower(path.Base(fileName))]
}

func (s *Stack) indexPictures() map[string][]File {
	pictures := map[string][]File{}
	for _, file := range slices.Concat(s.Loose()...) {
		if name := strings.ToLower(path.Base(file.Name)); path.Ext(name) == ".png" {
			pictures[name] = append(pictures[name], file)
		}
	}
	return pictures
}
