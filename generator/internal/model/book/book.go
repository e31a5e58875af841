package book

import (
	"iter"
	"path"
	"slices"

	"packbook/generator/internal/base/locale"
)

// Book is a guide in every locale that is published.
type Book struct {
	Editions    []*Edition // by locale code
	Default     *Edition   // the one that others fall back to, if it is published, else the first
	Icon        Icon
	Choices     []string // see Draft
	SaveScripts []string // see Draft
	// Name is the default locale's title as the source has it. Without a setting, it names a reader's saved progress.
	Name string
	// Masked says that this is a copy which holds only what one player may see.
	Masked bool
}

// Edition is the book in one locale, with fallback applied.
type Edition struct {
	Locale     locale.Code
	Front      Page
	Categories []*Category // in reading order, each before those within it
	Entries    []*Entry    // each after all that it depends on, but for links within a loop
	Articles   []*Article  // in reading order, so that each group is together

	Facts []*Fact
	// What no player can ever see has no page and is in no other list. The Index of these follows on from the others'.
	InternalCategories []*Category
	InternalEntries    []*Entry
	// Logic compiles the rules, once. It is nil in a masked book, which cannot be played.
	Logic func() *Logic

	CategoryByID map[string]*Category
	EntryByID    map[string]*Entry
}

// Page is the words that one edition shows for one page.
type Page struct {
	*Content
	Fallback bool // they are the default locale's
	// TextLocale is the language of the Body. It is the default locale where a translation has only another title.
	TextLocale locale.Code
}

// Fact is a FactSpec in one edition.
type Fact struct {
	*FactSpec
	Page
}

// Article is a Markdown page that stands outside the tree.
type Article struct {
	Page
	Name  string
	Group string // the title of its folder, or "" at the top
}

// Category is a chapter of an edition.
type Category struct {
	*CategorySpec
	Page
	Index    int           // in Edition.Categories
	Within   *Category     // Parent, resolved, or nil
	Children []*Category   // in reading order
	Entries  []*Entry      // those whose home it is, in reading order
	Listed   []Placed      // those and the others that are placed here, in reading order
	Openers  []Requirement // OpenedBy, resolved
	// Anonymous is set where ID is made up, because the true one is a secret.
	Anonymous bool
}

// Entry is a page of the tree.
type Entry struct {
	*EntrySpec
	Page
	ID       string
	Index    int // in Edition.Entries
	Position int // in Category.Entries
	Category *Category
	Requires []Requirement
	Behind   []Requirement // its links to internal entries
	Unlocks  []*Entry
	Opens    []*Category // those that it is an opener of
	Local    bool        // the default locale lacks it, so other editions may too
	// Anonymous is set where ID is made up, because the true one is a secret.
	Anonymous bool

	depth int // the length of the longest chain that leads to it
}

// Requirement is a resolved Dependency.
type Requirement struct {
	*Entry
	Link *Dependency
}

// Placed is an entry where one category lists it.
type Placed struct {
	*Entry
	Places []Placement // on that category's map, where it may be drawn more than once
}

// Heading is the page's name, with § codes, or otherwise if it has none.
func (p Page) Heading(otherwise string) string {
	if len(p.Title) == 0 {
		return otherwise
	}
	return p.Title[0]
}

// Subtitles are the title's further lines.
func (p Page) Subtitles() []string { return p.Title[min(1, len(p.Title)):] }

// Label is the entry's name or, failing that, its id.
func (e *Entry) Label() string { return e.Heading(e.ID) }

// Label is the category's name or, failing that, its id.
func (c *Category) Label() string { return c.Heading(c.ID) }

// Label is the article's heading or, failing that, its name.
func (a *Article) Label() string { return a.Heading(path.Base(a.Name)) }

// Companion returns the category that stands for the book in which this one lies, or nil within the first book.
func (c *Category) Companion() *Category {
	above := c.Within
	for above != nil && !above.IsBook {
		above = above.Within
	}
	return above
}

// HasMap reports whether the author has said where the category's entries lie.
func (c *Category) HasMap() bool {
	return slices.ContainsFunc(c.Listed, func(placed Placed) bool { return len(placed.Places) > 0 })
}

// AllEntries lists the entries and then the internal ones, each at its Index.
func (e *Edition) AllEntries() []*Entry { return slices.Concat(e.Entries, e.InternalEntries) }

// ShownIcon is the entry's icon or, failing that, its first item.
func (e *Entry) ShownIcon() Icon {
	if e.Icon.IsZero() && len(e.Items) > 0 {
		return Icon{Item: e.Items[0].First()}
	}
	return e.Icon
}

// Edition returns the edition for a locale, or nil.
func (b *Book) Edition(code locale.Code) *Edition {
	for _, edition := range b.Editions {
		if edition.Locale == code {
			return edition
		}
	}
	return nil
}

// Article returns the article with this name, or nil.
func (e *Edition) Article(name string) *Article {
	for _, article := range e.Articles {
		if article.Name == name {
			return article
		}
	}
	return nil
}

// Pages yields the front page, the categories, the entries and the articles.
func (e *Edition) Pages() iter.Seq[Page] {
	return func(yield func(Page) bool) {
		more := yield(e.Front)
		for _, category := range e.Categories {
			more = more && yield(category.Page)
		}
		for _, entry := range e.Entries {
			more = more && yield(entry.Page)
		}
		for _, article := range e.Articles {
			more = more && yield(article.Page)
		}
	}
}

// Contents yields the words of every page of every edition. Fallback pages, which repeat the default
// edition's, are left out where that edition has them.
func (b *Book) Contents() iter.Seq[*Content] {
	return func(yield func(*Content) bool) {
		for _, edition := range b.Editions {
			for page := range edition.Pages() {
				isRepeat := page.Fallback && page.Locale == b.Default.Locale
				if !isRepeat && !yield(page.Content) {
					return
				}
			}
		}
	}
}
