package patchouli

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/modpack"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
)

const (
	booksDir      = "patchouli_books"
	bookFile      = "book.json"
	packNamespace = "patchouli" // of every book that lies in a game folder
)

// shelved is a book that was found, in a pack's folder or among the game's resources.
type shelved struct {
	id         string
	folder     *source.Tree // a pack's own; nil for a mod's book
	resource   string       // the name of a mod's book.json
	shown      string       // its book.json, for messages
	extends    string
	extensions []*shelved
}

func (s *shelved) namespace() string { return namespaceOf(s.id) }

func find(in format.Places) []format.Found {
	var found []format.Found
	for _, one := range withExtensions(append(inPack(in), inMods(in.Assets)...)) {
		_, inSource := in.Source.Name(one.shown)
		isGiven := inSource && !strings.Contains(strings.ToLower(strings.TrimPrefix(one.shown, in.Source.Path("."))), ".jar/")
		found = append(found, format.Found{
			ID: one.id, Files: one.folder, Beside: one.beside(), InMod: one.folder == nil && !isGiven,
			Read: func(in format.Input) *book.Draft { return read(in, one) },
		})
	}
	return found
}

// inPack finds the books of a game folder. The user may also have given patchouli_books, or one book.
func inPack(in format.Places) []*shelved {
	if in.File != "" && !strings.EqualFold(in.File, bookFile) {
		return nil
	}
	var dirs []string
	place, found := modpack.Find(in.Source, booksDir, func(dir *source.Tree) bool {
		return slices.ContainsFunc(modpack.Folders(dir, "."), func(inner string) bool { return isBook(dir.Sub(inner)) })
	})
	if found {
		dirs = modpack.Folders(in.Source, place.Dir)
	}
	if isBook(in.Source) {
		dirs = []string{"."}
	}
	var books []*shelved
	for _, dir := range dirs {
		if folder := in.Source.Sub(dir); folder.Has(bookFile) {
			data, _ := folder.Read(bookFile, limit.TextFile) // reading the book says what is wrong
			books = append(books, &shelved{
				id: packNamespace + ":" + strings.ToLower(folderName(folder)), folder: folder,
				shown: folder.Path(bookFile), extends: extended(data),
			})
		}
	}
	return books
}

func isBook(dir *source.Tree) bool {
	return dir.Has(bookFile) && (path.Base(path.Dir(dir.Path("."))) == booksDir || slices.ContainsFunc(modpack.Folders(dir, "."), func(inner string) bool {
		return dir.IsDir(inner + "/entries")
	}))
}

func folderName(folder *source.Tree) string {
	full, err := filepath.Abs(folder.Path("."))
	if err != nil {
		return path.Base(folder.Path("."))
	}
	return strings.TrimSuffix(filepath.Base(full), ".zip")
}

// inMods finds book.json where 1.12 keeps it, and where later versions do.
func inMods(game *resources.Game) []*shelved {
	var books []*shelved
	for _, name := range slices.Concat(game.List("data/*/"+booksDir), game.List("assets/*/"+booksDir)) {
		if !strings.HasSuffix(name, "/"+bookFile) {
			continue
		}
		parts := strings.Split(name, "/")
		id := parts[1] + ":" + parts[3]
		if len(parts) != 5 || slices.ContainsFunc(books, func(other *shelved) bool { return other.id == id }) {
			continue
		}
		if file, found := game.File(name); found {
			books = append(books, &shelved{id: id, resource: name, shown: file.Path, extends: extended(file.Data)})
		}
	}
	return books
}

func extended(bookFile []byte) string {
	fields, _ := jsontree.ParseLenient("", bookFile)
	return strings.ToLower(fields.Get("extend").Scalar())
}

// withExtensions gives each extension to its book. One whose book is absent stays, so that reading it can say so.
func withExtensions(all []*shelved) []*shelved {
	var books, orphans []*shelved
	for _, one := range all {
		i := slices.IndexFunc(all, func(other *shelved) bool { return other.id == one.extends && other.extends == "" })
		switch {
		case one.extends == "":
			books = append(books, one)
		case i >= 0:
			all[i].extensions = append(all[i].extensions, one)
		default:
			orphans = append(orphans, one)
		}
	}
	return append(books, orphans...)
}

// beside lists the folders of a pack that a preview must watch, apart from the book's own.
func (s *shelved) beside() []string {
	var paths []string
	for _, extension := range s.extensions {
		if extension.folder != nil {
			paths = append(paths, extension.folder.Path("."))
		}
	}
	return paths
}
