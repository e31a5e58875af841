// Package techtree reads the guide books of the TechTree mod. docs/techtree.md describes the files.
package techtree

import (
	"path"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/ladder"
	"packbook/generator/internal/model/book"
)

const layout = `en_US/index.txt              the book's title and opening text
en_US/<category>.txt         a category
en_US/<category>/<entry>.txt an entry`

// Format describes the reader.
func Format() format.Format {
	return format.Format{Name: "techtree", Title: "TechTree", Sought: "config/TechTree, or en_US/index.txt", Find: format.InFolder(find, read)}
}

// find looks in the places where launchers and modpack archives keep a game's config folder.
func find(given *source.Tree) (string, bool) {
	for _, top := range tops(given) {
		for _, game := range []string{".", "overrides", ".minecraft", "minecraft", "client-overrides"} {
			if dir, found := descend(given, path.Join(top, game), "config", "TechTree"); found {
				return dir, true
			}
		}
		if holdsLocales(given, top) {
			return top, true
		}
		if dir, found := descend(given, top, "TechTree"); found && holdsLocales(given, dir) {
			return dir, true
		}
	}
	return "", false
}

// tops is the tree's root and, as in most zips, the one folder that wraps everything.
func tops(given *source.Tree) []string {
	children, _ := given.List(".")
	children = slices.DeleteFunc(children, func(c source.Child) bool { return !c.IsDir || source.IsClutter(c.Name) })
	if len(children) == 1 {
		return []string{".", children[0].Name}
	}
	return []string{"."}
}

// descend follows folder names in any letter case, as Windows would.
func descend(given *source.Tree, dir string, names ...string) (string, bool) {
	for _, name := range names {
		children, _ := given.List(dir)
		i := slices.IndexFunc(children, func(c source.Child) bool { return c.IsDir && strings.EqualFold(c.Name, name) })
		if i < 0 {
			return "", false
		}
		dir = path.Join(dir, children[i].Name)
	}
	return dir, true
}

func holdsLocales(given *source.Tree, dir string) bool {
	children, _ := given.List(dir)
	return slices.ContainsFunc(children, func(child source.Child) bool {
		if _, isLocale := locale.Parse(child.Name); !isLocale || !child.IsDir {
			return false
		}
		files, err := given.List(path.Join(dir, child.Name))
		return err != nil || slices.ContainsFunc(files, func(c source.Child) bool { return strings.EqualFold(path.Ext(c.Name), extension) })
	})
}

func read(in format.Input) *book.Draft {
	folders := scan(in)
	main := defaultFolder(in, folders)
	if main == nil {
		return nil
	}
	loadFiles(in, folders)
	draft, found := assembleForgivingly(folders, main)
	in.Report.Add(found...)
	if !slices.ContainsFunc(draft.Categories, func(c *book.CategorySpec) bool { return c.Texts[main.code] != nil }) {
		in.Report.Add(diag.Errorf(diag.File(main.shown), "no-category", "the book has no category").WithHint("a book is laid out like this:\n" + layout))
		return nil
	}
	return ladder.Finish(draft, in.Drafts, in.Report)
}

func defaultFolder(in format.Input, folders []*folder) *folder {
	wanted := in.DefaultLocale
	if wanted == "" {
		wanted = locale.English
		if len(folders) == 1 {
			wanted = folders[0].code
		}
	}
	at := diag.File(in.Files.Path("."))
	i := slices.IndexFunc(folders, func(f *folder) bool { return f.code == wanted })
	switch {
	case len(folders) == 0:
		in.Report.Add(diag.Errorf(at, "no-category", "the book has no locale's folder").WithHint("a book is laid out like this:\n" + layout))
		return nil
	case i < 0:
		in.Report.Add(diag.Errorf(at, "no-default-locale", "the book has no %s folder for other locales to fall back to", wanted).
			WithHint(`name the complete locale in site.toml, such as default_locale = "` + string(folders[0].code) + `"`))
		return nil
	case !slices.ContainsFunc(folders, func(f *folder) bool { return f.code == locale.English }):
		in.Report.Add(diag.Gamef(at, "no-english", "without en_US, the game shows an empty book in every language that has no folder").
			WithHint("copy " + string(wanted) + " to en_US"))
	}
	return folders[i]
}
