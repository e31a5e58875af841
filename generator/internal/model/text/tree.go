// Package text is the one tree that every kind of page text is read into. It knows no HTML and no URL.
package text

import (
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/item"
)

// Block is a part of a page that takes whole lines.
//
//sumtype:decl
type Block interface{ isBlock() }

// Inline is a part of a line.
//
//sumtype:decl
type Inline interface{ isInline() }

// Line is a run of inline content.
type Line []Inline

type (
	// Paragraph is a line that wraps.
	Paragraph Line

	// SlotRow is a centred row of item slots.
	SlotRow []item.Stack

	// Gap is an empty line.
	Gap struct{}

	// PageBreak ends a page of the book.
	PageBreak struct{}

	// Heading opens a section. Level 1 is shown as 2, since the page has a title of its own.
	Heading struct {
		Level   int
		Anchor  string // may be empty
		Content Line
	}

	// List is bulleted, or numbered from Start.
	List struct {
		Numbered bool
		Start    int
		Items    [][]Block
	}

	// Steps are the numbered stages of a task, each set apart from the next.
	Steps [][]Block

	// Quote is set off from the text around it.
	Quote []Block

	// Listing is shown as typed, in a fixed-width font.
	Listing string

	// RawHTML is published as it is, where the settings allow that.
	RawHTML string

	// Table has a heading row and rows of the same length.
	Table struct {
		Head  []Line
		Align []Alignment // by column; may be nil
		Rows  [][]Line
	}

	// Facts is a table of labelled values.
	Facts []Fact

	// Fold shows only its summary until the reader opens it.
	Fold struct {
		Summary Line
		Body    []Block
	}

	// AfterCompletion is the part of an entry that spoiler-free readers see once it is Completed.
	AfterCompletion []Block

	// Locked is a part that spoiler-free readers see once a fact of their save holds. Until then it leaves no trace.
	Locked struct {
		Fact string
		Body []Block
	}

	// Untranslated is a part that the page's language lacks, in the language that stands in for it.
	Untranslated struct {
		Locale locale.Code
		Body   []Block
	}

	// Callout is a remark that stands out from the text around it.
	Callout struct {
		Kind CalloutKind
		Body []Block
	}

	// Captioned is a figure with words below it.
	Captioned struct {
		Body    []Block
		Caption Line
	}

	// Gallery is figures that belong together, side by side.
	Gallery []Block

	// Footnotes end a text. They are numbered from 1.
	Footnotes [][]Block

	// Anchor is a place that a Reference's Fragment can name, where there is no Heading.
	Anchor string

	// Figure is a picture, structure or screen.
	Figure struct {
		File    string // as written: beside the page's own file, or among the static files
		Held    Held   // in place of File
		Caption string
		At      diag.Pos
	}
)

// Fact is one row of Facts.
type Fact struct {
	Label, Value Line
}

// CalloutKind says how urgent a Callout is. Its heading is the interface's string "callout_" and the kind.
type CalloutKind string

// The kinds of callout.
const (
	Note      CalloutKind = "note"
	Tip       CalloutKind = "tip"
	Important CalloutKind = "important"
	Warning   CalloutKind = "warning"
	Caution   CalloutKind = "caution"
)

// Alignment is where a table cell's text sits.
type Alignment uint8

// The alignments of a table's column.
const (
	AlignStart Alignment = iota
	AlignCentre
	AlignEnd
)

type (
	// Span is text in one style. Lang is a BCP 47 tag, set where it differs from the page's.
	Span struct {
		Text  string
		Style Style
		Lang  string
	}

	// Slot is an item slot within a sentence.
	Slot item.Stack

	// Ingredient is a slot within a sentence, followed by its amount and name where Named is set.
	Ingredient struct {
		item.Ingredient
		Named bool
	}

	// Phrase is a string of the interface, in the reader's language. Values fill its {placeholders}, by name.
	Phrase struct {
		Key    string
		Values []Value
	}

	// Hover is words that tell more when a reader points at them. Tip may hold § codes and line ends.
	Hover struct {
		Content Line
		Tip     string
	}

	// Key is a key of the keyboard, or a button of the mouse.
	Key string

	// ItemName is an item's display name in the reader's language, which only the icon sources know.
	ItemName item.ID

	// Link leads to an address: http, https or mailto.
	Link struct {
		URL     string
		Content Line
	}

	// Reference leads to another page of the site. With no Content it shows that page's title.
	// It is masked while its target is.
	Reference struct {
		Kind     TargetKind
		ID       string
		Fragment string
		Content  Line
		// KeepsWords says that the game shows Content even while the target is masked.
		KeepsWords bool
		At         diag.Pos
	}

	// Image is a Figure within a sentence, which can only be a picture.
	Image Figure

	// FootnoteMark leads to one of the Footnotes, which leads back to the first of its marks.
	FootnoteMark struct {
		Number   int
		IsRepeat bool
	}

	// LineBreak starts a new line within a paragraph.
	LineBreak struct{}

	// RawInline is RawHTML within a line.
	RawInline string
)

// Value is what stands in one placeholder of a Phrase.
type Value struct {
	Name    string
	Content Line
}

// Say is a line that holds one Phrase.
func Say(key string, values ...Value) Line { return Line{Phrase{key, values}} }

// TargetKind is what a Reference leads to.
type TargetKind uint8

// The kinds of target.
const (
	ToEntry    TargetKind = iota
	ToCategory            // by its id
	ToArticle             // a Markdown page, by its name
	ToFile                // a static file, by its path
	ToHeading             // of the same page, by Fragment alone
)

// Words is a line of unstyled text.
func Words(s string) Line { return Line{Span{Text: s}} }

func (Paragraph) isBlock()       {}
func (SlotRow) isBlock()         {}
func (Gap) isBlock()             {}
func (PageBreak) isBlock()       {}
func (Heading) isBlock()         {}
func (List) isBlock()            {}
func (Steps) isBlock()           {}
func (Quote) isBlock()           {}
func (Listing) isBlock()         {}
func (RawHTML) isBlock()         {}
func (Table) isBlock()           {}
func (Facts) isBlock()           {}
func (Fold) isBlock()            {}
func (AfterCompletion) isBlock() {}
func (Locked) isBlock()          {}
func (Untranslated) isBlock()    {}
func (Callout) isBlock()         {}
func (Captioned) isBlock()       {}
func (Gallery) isBlock()         {}
func (Footnotes) isBlock()       {}
func (Anchor) isBlock()          {}
func (Figure) isBlock()          {}

func (Span) isInline()         {}
func (Slot) isInline()         {}
func (Ingredient) isInline()   {}
func (Phrase) isInline()       {}
func (Hover) isInline()        {}
func (Key) isInline()          {}
func (ItemName) isInline()     {}
func (Link) isInline()         {}
func (Reference) isInline()    {}
func (Image) isInline()        {}
func (FootnoteMark) isInline() {}
func (LineBreak) isInline()    {}
func (RawInline) isInline()    {}
