// Package history records a book as it was at each release, and says what changed from one to the next.
//
// A record holds words and ids, and no styles, pictures or names of items: those come and go with the
// game's files and the theme, which is no change to the book.
package history

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/locale"
)

// Release is a book at one time, in its default locale.
type Release struct {
	Version string      `json:"version"` // "" for a book as it is now
	Number  int         `json:"number"`  // orders the releases, since their names need not
	Date    string      `json:"date"`    // such as "2026-03-14"
	Locale  locale.Code `json:"locale"`
	// Reviewed lists the locales whose translations the author declared up to date.
	Reviewed []locale.Code `json:"reviewed,omitempty"`

	Pages []*Page `json:"-"` // in reading order
}

// Page is one page of a Release. Releases may share it, so nothing changes it.
type Page struct {
	Key      Key    `json:"key"`
	ID       string `json:"id"`                 // as settings name it
	Path     string `json:"path"`               // within a locale's folder
	Category Key    `json:"category,omitempty"` // of an entry

	Title Text `json:"title,omitempty"`
	Text  Text `json:"text,omitempty"`
	// Secret is the text that may be masked even while the page is not.
	Secret  Text `json:"secret,omitempty"`
	Tasks   Text `json:"tasks,omitempty"`
	Rewards Text `json:"rewards,omitempty"`
	After   Text `json:"after,omitempty"`

	Translations map[locale.Code]Digests `json:"translations,omitempty"`
}

// Digests tell whether a translation's title or text is still the same.
type Digests [2]uint32

// Key is a kind of page, a colon, and what the page is known by even after a move.
type Key string

// The kinds of page.
const (
	Front    = "front"
	Category = "category"
	Entry    = "entry"
	Article  = "page"
)

// KeyOf makes a Key.
func KeyOf(kind, name string) Key { return Key(kind + ":" + name) }

// Kind is the kind of the key's page.
func (k Key) Kind() string {
	kind, _, _ := strings.Cut(string(k), ":")
	return kind
}

// Name is the key without its kind.
func (k Key) Name() string {
	_, name, _ := strings.Cut(string(k), ":")
	return name
}

// ByKey indexes the pages.
func (r *Release) ByKey() map[Key]*Page {
	pages := make(map[Key]*Page, len(r.Pages))
	for _, page := range r.Pages {
		pages[page.Key] = page
	}
	return pages
}

// Label is the page's title, or else its id.
func (p *Page) Label() Line {
	if len(p.Title) == 0 {
		return Line{{Words: p.ID}}
	}
	return p.Title[0]
}

func (p *Page) wholeText() Text { return slices.Concat(p.Text, p.Secret) }

// withKeys returns a copy in which each key that the page names is replaced.
func (p *Page) withKeys(replace func(Key) Key) *Page {
	changed := *p
	changed.Category = replace(p.Category)
	for _, field := range []*Text{&changed.Text, &changed.Secret, &changed.Tasks, &changed.Rewards, &changed.After} {
		*field = field.withKeys(replace)
	}
	return &changed
}
