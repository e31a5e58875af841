// Package book is the model that every format is read into and every page is made from.
//
// A reader fills a Draft. Resolve checks it and turns it into a Book, which nothing changes afterwards.
package book

import (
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
	Facts      []*FactSpec
	// Choices are the Facets of which a player has one value, such as a race. The reader's answer is the fact "Facet=Value".
	Choices []string
	// SaveScripts name the scripts, in the theme's js/saves, that read the game's saves in the browser.
	SaveScripts []string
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
	// Rank is an article's place in the navigation, and the same in all its translations.
	Rank int
	// Description is for search engines and link previews. Without one, they get the text's start.
	Description string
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

// FactSpec is a fact of the save that a reader may set by hand, such as an advancement.
type FactSpec struct {
	ID     string
	Icon   Icon
	Parent string       // the fact that players come by first; it is offered only after that one
	Texts  Translations // its Title alone is used
}
