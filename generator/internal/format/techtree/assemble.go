package techtree

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
)

// assembler joins the files of all locales into a draft. The default locale defines the tree.
type assembler struct {
	*book.Draft
	main       *folder
	categories map[string]*book.CategorySpec
	originals  map[entryKey]original // the default locale's entries
	strays     []*file               // the entries of the locale in hand that the default one lacks
	found      []diag.Diagnostic
}

type entryKey struct{ category, name string }

type original struct {
	*file
	spec *book.EntrySpec
}

func assemble(folders []*folder, main *folder) (*book.Draft, []diag.Diagnostic) {
	a := &assembler{
		Draft:      &book.Draft{Default: main.code, Front: book.Translations{}, SaveScripts: []string{"techtree"}},
		main:       main,
		categories: map[string]*book.CategorySpec{},
		originals:  make(map[entryKey]original, len(main.files)),
	}
	a.addFolder(main)
	for _, folder := range folders {
		a.Locales = append(a.Locales, folder.code)
		if folder != main {
			a.addFolder(folder)
			a.checkStrays(folder)
			a.checkComplete(folder)
		}
	}
	if a.Front[main.code] == nil {
		a.warn(diag.Warnf(diag.File(main.shown+"/"+indexName+extension), "no-index", "this file is missing, so the book has no title").
			WithHint("add it, with a [title] and a [text]"))
	}
	a.checkTutorials()
	a.resolveItemDependencies()
	return a.Draft, a.found
}

func (a *assembler) warn(found ...diag.Diagnostic) { a.found = append(a.found, found...) }

func (a *assembler) addFolder(folder *folder) {
	for _, f := range folder.files {
		a.warn(f.diagnostics()...)
		switch f.kind {
		case indexFile:
			a.Front[f.code] = f.words()
			if folder == a.main {
				a.Icon = book.Icon{Item: f.icon}
			}
		case categoryFile:
			a.addCategory(f)
		case entryFile:
			a.addEntry(f)
		}
	}
}

func (a *assembler) category(id string) *book.CategorySpec {
	if a.categories[id] == nil {
		a.categories[id] = &book.CategorySpec{ID: id, Texts: book.Translations{}}
		a.Categories = append(a.Categories, a.categories[id])
	}
	return a.categories[id]
}

func (a *assembler) addCategory(f *file) {
	spec, words := a.category(f.category), f.words()
	if len(spec.Texts) == 0 {
		spec.Icon, spec.Tutorial = book.Icon{Item: f.icon}, f.tutorial
	}
	spec.Texts[f.code] = words
	if spec.Texts[a.Default] == nil {
		a.warnOnlyHere(f, "")
	} else {
		a.compare(f, words, differs("[icon]", f.icon != spec.Icon.Item), differs("[tutorial]", f.tutorial != spec.Tutorial))
	}
}

func (a *assembler) addEntry(f *file) {
	if category := a.category(f.category); category.Texts[f.code] == nil && category.Texts[a.Default] == nil {
		category.Texts[f.code] = &book.Content{Locale: f.code}
		a.warn(diag.Warnf(diag.File(f.shown[:strings.LastIndexByte(f.shown, '/')]), "no-category-file", "only another locale has this folder's category file, so the game ignores the folder").
			WithHint("add " + f.category + extension + " beside it, with a [title]"))
	}
	key, words := entryKey{f.category, f.name}, f.words()
	if first, translated := a.originals[key]; translated {
		first.spec.Texts[f.code], words.Figures = words, inherited(f.figures, first.figures)
		a.compare(f, words,
			differs("[icon]", f.icon != first.icon),
			differs("[items]", !sameItems(f.items, first.items)),
			differs("[after]", f.hidden != first.hidden || !sameDependencies(f, first.file)))
		return
	}
	spec := &book.EntrySpec{
		CategoryID: f.category, Name: f.name, Icon: book.Icon{Item: f.icon}, Items: f.items, After: f.dependencies(),
		Hidden: f.hidden, Texts: book.Translations{f.code: words},
	}
	a.Entries = append(a.Entries, spec)
	if f.code == a.Default {
		a.originals[key] = original{f, spec}
	} else {
		a.strays = append(a.strays, f)
	}
	if len(f.items) == 0 && !f.unreadable {
		a.warn(diag.Warnf(diag.File(f.shown), "no-items", "this entry can never be completed, so it blocks all that comes after it").
			WithHint("add [items], with the items that complete it"))
	}
}

// written is an [after] line as its author typed it.
func written(at diag.Pos) string { return at.Source[at.Column-1:][:at.Length] }

func (f *file) dependencies() []book.Dependency {
	dependencies := make([]book.Dependency, len(f.after))
	for i, at := range f.after {
		dependencies[i] = book.Dependency{ID: written(at), At: at}
		if dependencies[i].ID[0] == '.' {
			dependencies[i].ID = f.category + dependencies[i].ID
		}
	}
	return dependencies
}

func differs(section string, differs bool) string {
	if differs {
		return section
	}
	return ""
}

// compare reports the sections in which a translation's tree is not the default locale's.
func (a *assembler) compare(f *file, words *book.Content, sections ...string) {
	if cmp.Or(sections...) == "" || f.unreadable {
		return
	}
	words.TreeDiffers = true
	a.warn(diag.Warnf(diag.File(f.shown), "tree-differs", "this translation differs from %s in %s", a.Default, strings.Join(strings.Fields(strings.Join(sections, " ")), ", ")).
		WithHint(fmt.Sprintf("the site follows %s, but the game follows this file: copy those sections from %[1]s", a.Default)))
}

func sameItems(a, b []item.Spec) bool {
	return slices.EqualFunc(a, b, func(a, b item.Spec) bool { return a.Name == b.Name && slices.Equal(a.Metas, b.Metas) }) ||
		sameSet(a, b, item.Spec.String)
}

func sameDependencies(a, b *file) bool {
	return slices.EqualFunc(a.after, b.after, func(a, b diag.Pos) bool { return written(a) == written(b) }) ||
		sameSet(a.dependencies(), b.dependencies(), func(d book.Dependency) string { return d.ID })
}

func sameSet[T any](a, b []T, key func(T) string) bool {
	keys := func(values []T) []string {
		all := make([]string, len(values))
		for i, value := range values {
			all[i] = key(value)
		}
		slices.Sort(all)
		return slices.Compact(all)
	}
	return slices.Equal(keys(a), keys(b))
}
