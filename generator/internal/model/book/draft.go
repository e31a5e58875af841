// Package book is the model that every format is read into and every page is made from.
//
// A reader fills a Draft. Resolve checks it and turns it into a Book, which nothing changes afterwards.
package book

import (
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// Draft is a book as a reader found it, with dependencies still as ids.
type Draft struct {
	Default    locale.Code
	Locales    []locale.Code // all that the source has, Default among them
	Icon       Icon
	Front      Translations
	Categories []*CategorySpec
	Entries    []*EntrySpec
	Articles   map[string]Translations // the site's Markdown pages, by name
	// ProgressInGame says that the game writes a save which readers can import.
	ProgressInGame bool
}

// Content is one page's words in one language.
type Content struct {
	Locale locale.Code
	Title  []string // the name, then the subtitles, with their § codes; may be empty
	// TitleLangs gives the BCP 47 tag of each title line that is not in Locale. It may be short or nil.
	TitleLangs []string
	Body       []text.Block
	File       string // as source.Tree.Path spells it, for messages and "edit this page"
	// Figures are the files that are drawn on an entry's page, below its text. They are spelled as File is.
	Figures []string
	// SelfContained says that Body names no page and no file, which spares looking for any.
	SelfContained bool
	// TreeDiffers is set on a translation whose own copy of the tree disagrees with the default locale's.
	TreeDiffers bool
	// Unlisted keeps an article out of the navigation: another page links to it.
	Unlisted bool
}

// Translations holds a page in each locale that has it. Other locales fall back to the default one.
// A page that the default locale lacks is published only where it exists.
type Translations map[locale.Code]*Content

// Icon is an item or a picture. The zero value is no icon.
type Icon struct {
	Item    item.ID
	Picture string // the bytes of a PNG
	// Silhouette says that only its outline may be published.
	Silhouette bool
}

// IsZero reports whether there is no icon.
func (i Icon) IsZero() bool { return i == Icon{} }

// CategorySpec is what all locales share of a category.
type CategorySpec struct {
	ID       string
	Icon     Icon
	Tutorial bool
	Order    int // lower comes first; categories of equal Order follow their dependencies
	// Reference says that its entries are there to look up, so none is offered as the next thing to do.
	Reference bool
	// OpenedBy keeps the category and its entries Hidden until any one of these is Completed.
	OpenedBy []Dependency
	Texts    Translations
}

// EntrySpec is what all locales share of an entry.
type EntrySpec struct {
	CategoryID string
	Name       string // its id within the category
	Icon       Icon
	Items      []item.Spec // obtaining any one completes it
	After      []Dependency
	Hidden     bool // it stays Hidden until it is Completed
	Tickable   bool // no item completes it: the reader ticks it off
	Granted    bool // every player starts with it Completed, as soon as its dependencies are
	Order      int  // lower comes first; entries of equal Order follow their dependencies
	// Branches has a bit for each way of playing, such as a race, that can have it. 0 means all.
	Branches uint16
	Tags     []Tag
	Texts    Translations
}

// Dependency names an entry that must be Completed first.
type Dependency struct {
	ID   string   // "<category>.<name>"
	Note string   // shown beside the link, such as "sublevel 3"
	At   diag.Pos // marks the id as the author wrote it
}

// Tag lets readers filter a category's entries, such as by Facet "Race" and Value "Cyborg".
type Tag struct {
	Facet, Value string
}

// FullID is how dependencies and settings name the entry.
func (s *EntrySpec) FullID() string { return EntryID(s.CategoryID, s.Name) }

// EntryID joins a category's id and an entry's name.
func EntryID(category, name string) string { return category + "." + name }
