// Package format says what a reader of one kind of guide is given, and what it returns.
// Each reader is a package below this one.
package format

import (
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// Format is one kind of guide.
type Format struct {
	// Name is what the setting `format` calls it.
	Name string
	// Layout shows an author what files it expects, in a few lines.
	Layout string
	// Find returns the book's own folder within what the user gave as SOURCE. It looks at little
	// more than names, and reports no mistakes: those are for Read.
	Find func(given *source.Tree) (dir string, found bool)
	// Read returns the book, or nil after it has reported an error that leaves nothing to go on with.
	Read func(Input) *book.Draft
}

// Input is all that a reader may use.
type Input struct {
	Files  *source.Tree // the folder that Find returned
	Report *diag.Report
	Assets Assets
	// Memo keeps parsed files from one preview build to the next. Using it is optional.
	Memo *source.Memo

	DefaultLocale  locale.Code // "" unless the settings name one
	KeepLineBreaks bool
	// Markdown is set when page text is to be read as Markdown.
	Markdown func(body string, start diag.Pos, report *diag.Report) []text.Block
}

// Assets answers a reader's questions about the user's mods and resource packs.
type Assets interface {
	// KnowsItem reports whether an item of this "modid:name" exists.
	KnowsItem(name string) bool
	// Picture returns the PNG with this file name, or nil.
	Picture(fileName string) []byte
	// Find returns the topmost resource called "assets/<namespace>/...".
	Find(name string) (assets.File, bool)
}
