// Package techtree reads the guide books of the TechTree mod. docs/techtree.md describes the files.
package techtree

import (
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/ladder"
	"packbook/generator/internal/format/modpack"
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
	const inGame = "config/TechTree"
	for _, game := range modpack.Games(given) {
		if dir, found := modpack.Descend(given, game, inGame); found {
			return dir, true // even if it is empty: reading it says what is missing
		}
	}
	place, found := modpack.Find(given, inGame, holdsLocales)
	return place.Dir, found
}

func holdsLocales(dir *source.Tree) bool {
	return slices.ContainsFunc(modpack.Folders(dir, "."), func(folder string) bool {
		if _, isLocale := locale.Parse(folder); !isLocale {
			return false
		}
		pages, err := modpack.Files(dir, folder, extension)
		return err != nil || len(pages) > 0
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
