// Package format says what a reader of one kind of guide is given, and what it returns.
// Each reader is a package below this one.
package format

import (
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/game/resources"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/model/text"
)

// Format is one kind of guide.
type Format struct {
	Name   string // what the setting `format` calls it
	Title  string // what players call it
	Sought string // what Find looks for, in a few words, for the author in whose SOURCE no format finds anything
	// Find returns the books that there are, the most important first. It looks at little more than
	// names, and reports no mistakes: those are for Found.Read.
	Find func(Places) []Found
	// ReadSave reads the file of --progress. It is nil where the game writes none; a list of items and ticks then serves.
	ReadSave func(file string, data []byte, player string, report *diag.Report) progress.Save
}

// Places are where books may lie.
type Places struct {
	// Source is the folder, zip or jar that the user named or, if that is a plain file, its folder.
	Source *source.Tree
	File   string       // the name of that plain file; otherwise ""
	Game   *source.Tree // the game folder around Source; nil if there is none
	Assets *resources.Game
}

// Found is one book, not yet read.
type Found struct {
	// ID is what --book calls it. The format's name stands in for "".
	ID string
	// Files is the book's own folder: a preview watches it, figures may come from it, and no site
	// is written into it. It is nil for a book that is read from Places.Assets.
	Files *source.Tree
	// Beside lists what else Read reads, such as folders of translations, as source.Tree.Path spells it.
	Beside []string
	// IsWhole says that Files is all there is to the book, wherever that folder lies. A project may name it as its source.
	IsWhole bool
	// InMod says that it is a mod's book. The pack's own come first.
	InMod bool
	// Read returns the book, or nil after it has reported an error that leaves nothing to go on with.
	Read func(Input) *book.Draft
}

// InFolder is the Find of a format that has at most one book, all in the folder that find returns.
func InFolder(find func(given *source.Tree) (dir string, found bool), read func(Input) *book.Draft) func(Places) []Found {
	return func(in Places) []Found {
		if in.File != "" {
			return nil
		}
		if dir, found := find(in.Source); found {
			return []Found{{Files: in.Source.Sub(dir), IsWhole: true, Read: read}}
		}
		return nil
	}
}

// Input is all that a reader may use.
type Input struct {
	Files   *source.Tree // Found.Files
	Report  *diag.Report
	Assets  *resources.Game
	Recipes *recipes.Library
	// Memo keeps parsed files from one preview build to the next. Using it is optional.
	Memo *source.Memo
	// Skips says that nobody will look at a translation, so that a reader need not write its pages. It may be nil.
	Skips func(locale.Code) bool

	DefaultLocale  locale.Code // "" unless the settings name one
	KeepLineBreaks bool
	Flags          []string // what the settings say of the switches that a book asks about: "name" or "!name"
	Drafts         []string // the ids of what is unfinished, whose faults do not matter yet
	// Say returns a string of the interface, for a title that a reader has to make up. A page's text has text.Phrase.
	Say func(key string, in locale.Code) string
	// Markdown is set when page text is to be read as Markdown.
	Markdown func(body string, start diag.Pos, report *diag.Report) []text.Block
}

// Needed returns those of a book's locales whose pages must be written.
func (in Input) Needed(all []locale.Code, original locale.Code) []locale.Code {
	return slices.DeleteFunc(slices.Clone(all), func(code locale.Code) bool { return code != original && in.Skips != nil && in.Skips(code) })
}
