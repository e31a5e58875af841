package load

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/config"
)

// everyBook is the id that stands for all that were found.
const everyBook = "all"

// Book is a book that was found.
type Book struct {
	format.Found
	Format  format.Format
	isNamed bool // it was asked for by its id
}

// locate finds the books in the source and in the game's files, and chooses among them.
func (p *Project) locate() error {
	s := &p.Settings
	given, file, err := openSource(s.Source)
	if err != nil {
		problem := source.Unreadable(s.Source, err)
		if errors.Is(err, fs.ErrNotExist) {
			problem = diag.Errorf(problem.Pos, "no-source", "there is no such folder or file").
				WithHint(noSourceHint(p.SettingsFile == "" && p.Options.Source == ""))
		}
		p.Report.Add(problem)
		return nil
	}
	p.opened = append(p.opened, given)

	readers := allowedFormats(s, p.Report)
	places := format.Places{Source: given, File: file, Game: p.game, Assets: p.Assets}
	found := find(readers, places)
	if len(found) == 0 {
		if len(readers) > 0 {
			p.Report.Add(noGuide(readers, places))
			warnOfGuessedNames(given, p.Report)
		}
		return nil
	}
	p.Books, p.Others, err = choose(found, s.Books)
	if unknown, ok := errors.AsType[unknownBook](err); ok {
		if len(p.Options.Books) > 0 {
			return OptionError("the book", unknown.id, err)
		}
		p.Report.Add(diag.Errorf(s.WhereValue("books", unknown.id), "bad-setting", "books cannot have %s", diag.Quote(unknown.id)).WithHint(err.Error()))
	}
	for _, chosen := range p.Books {
		if chosen.Files != nil {
			warnOfGuessedNames(chosen.Files, p.Report)
		}
	}
	return nil
}

func warnOfGuessedNames(files *source.Tree, report *diag.Report) {
	if name := files.GuessedName(); name != "" {
		report.Add(diag.Warnf(diag.File(files.Path(name)), "zip-names", "the names in this zip are not UTF-8, so this one and others may be misread").
			WithHint("unpack the zip on the computer that made it, and name the folder; or pack it again with UTF-8 names, which 7-Zip writes with the parameter cu=on"))
	}
}

// openSource opens a folder or an archive or, for a guide that is one file of text, its folder.
func openSource(location string) (tree *source.Tree, file string, err error) {
	tree, err = source.Open(location)
	isText := slices.Contains([]string{".json", ".json5", ".snbt"}, strings.ToLower(filepath.Ext(location)))
	if info, statErr := os.Stat(location); err != nil && isText && statErr == nil && info.Mode().IsRegular() {
		tree, err = source.Open(filepath.Dir(location))
		return tree, filepath.Base(location), err
	}
	return tree, "", err
}

func allowedFormats(s *config.Settings, report *diag.Report) []format.Format {
	if s.Format == "" {
		return formats()
	}
	var names []string
	for _, candidate := range formats() {
		if candidate.Name == s.Format {
			return []format.Format{candidate}
		}
		names = append(names, candidate.Name)
	}
	report.Add(diag.Errorf(s.Where("format"), "bad-setting", "format cannot be %s", diag.Quote(s.Format)).WithHint(config.OneOf(s.Format, names...).Error()))
	return nil
}

// find lists the pack's own books and then its mods'.
func find(readers []format.Format, places format.Places) []Book {
	var own, mods []Book
	for _, reader := range readers {
		for _, found := range reader.Find(places) {
			if found.ID = cmp.Or(found.ID, reader.Name); found.InMod {
				mods = append(mods, Book{Found: found, Format: reader})
			} else {
				own = append(own, Book{Found: found, Format: reader})
			}
		}
	}
	return append(own, mods...)
}

// FirstBook returns the folder of the book that a build of given would publish, or nil. It opens no mod.
// file is as in format.Places.
func FirstBook(given *source.Tree, file string) *source.Tree {
	found := find(formats(), format.Places{Source: given, File: file, Assets: resources.None()})
	if len(found) == 0 {
		return nil
	}
	return found[0].Files
}

// BooksIn lists the books that a build of given would find, and opens its mods only if asked to. None can be read.
func BooksIn(given *source.Tree, withMods bool) []Book {
	var where resources.Options
	if withMods {
		where.Source = given.Path(".")
	}
	game := resources.Open(where, &diag.Report{}) // a build says what is wrong with them
	defer game.Close()
	return find(formats(), format.Places{Source: given, Assets: game})
}

// unknownBook is an id that no book has.
type unknownBook struct {
	error
	id string
}

// choose takes the books with these ids, in that order, or else the first.
func choose(found []Book, ids []string) (chosen, others []Book, err error) {
	if len(ids) == 0 {
		return found[:1], found[1:], nil
	}
	others = slices.Clone(found)
	for _, id := range ids {
		hasID := func(b Book) bool { return strings.EqualFold(b.ID, id) }
		if i := slices.IndexFunc(others, hasID); i >= 0 {
			others[i].isNamed = true
			chosen = append(chosen, others[i])
			others = slices.Delete(others, i, i+1)
		} else if id == everyBook {
			chosen, others = append(chosen, others...), nil
		} else if !slices.ContainsFunc(chosen, hasID) {
			return nil, nil, unknownBook{config.OneOf(id, append(IDs(found), everyBook)...), id}
		}
	}
	return chosen, others, nil
}

// IDs lists what --book calls the books.
func IDs(books []Book) (ids []string) {
	for _, b := range books {
		ids = append(ids, b.ID)
	}
	return ids
}
