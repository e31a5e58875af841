// Package generator publishes game guide books as websites. It is what the packbook command calls.
//
// Each function takes the same Options and returns what it found, together with an error.
// An author's mistakes are Diagnostics, and make that error ErrInput.
//
// A build runs these stages, each in a package of its own:
//
//	open -> read -> resolve -> mask -> icons, figures -> render -> write
package generator

import (
	"errors"

	"packbook/generator/internal/project/load"
)

// Options says what to work on. Every field is optional, and one that is set beats the settings file.
type Options struct {
	// Source is a game or modpack folder, a book's own folder or file, a zip of any of these, or a mod's jar.
	// It defaults to the setting `source`, else "content".
	Source string
	// Config is the settings file. It defaults to site/site.toml, unless Source is another book than that file's.
	Config string
	// Out is a folder, a .zip or an .html file. It defaults to site/public.
	Out string

	Books    []string // the ids of the books to publish, or "all"; by default, the first that is found
	Spoilers string   // "show", "hide" or "omit"
	Progress string   // a save file
	Player   string   // a name or UUID, for a save that holds several players
	Assets   []string // jars, zips and folders with icons and names; a later one overrides an earlier one
	Locales  []string // such as "de_DE"
	BaseURL  string
	Theme    string // a folder whose files replace the default theme's

	Strict bool // warnings count as errors
	Force  bool // overwrite files that packbook did not write

	// OnProgress is told how far a long stage, such as "Drawing icons", has come. It is called from several goroutines.
	OnProgress func(stage string, done, total int)
}

// ErrInput says that the Diagnostics hold an error or, with Options.Strict, a warning.
var ErrInput = errors.New("the input has errors")

// ErrOption is wrapped by the error for an option whose value is not allowed.
var ErrOption = load.ErrOption

// Outcome is the part that every result has. It is filled in even when there is an error.
type Outcome struct {
	Diagnostics []Diagnostic
	// Settings is the settings file that was used, or "".
	Settings string
	// IgnoredSettings is a settings file that was not used, because it is for another book.
	IgnoredSettings string
	// OtherBooks are the ids of the books that were found and not asked for.
	OtherBooks []string
}
