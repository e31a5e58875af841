package render

import (
	"sync/atomic"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
)

// card is what a tile, a reference or a script shows of an entry or a category.
type card struct {
	book.Page
	idAttribute string // "data-entry" or "data-category"
	id          string
	anonymous   bool
	label       string
	icon        book.Icon
	shown       atomic.Pointer[shownIcon] // icon, once a page has asked for it
	path        string
	canOpen     bool
	state       progress.State
	// The game shows no id in place of a title, and no item in place of an icon, so these wait until it can be opened.
	borrowsTitle, borrowsIcon bool
	greyed                    bool // see progress.Tally
	padlocked                 bool
	marks                     book.Marks
}

func (e *edition) entryCard(entry *book.Entry) *card {
	if entry == nil {
		return nil
	}
	return &e.cards()[entry.Index]
}

func (e *edition) makeCards() []card {
	cards := make([]card, len(e.Entries))
	for i, entry := range e.Entries {
		cards[i] = card{
			Page: entry.Page, idAttribute: "data-entry", id: entry.ID, anonymous: entry.Anonymous, label: entry.Label(),
			icon: entry.ShownIcon(), path: e.site.routes.Entry(entry), canOpen: e.canOpenEntry(entry),
			borrowsTitle: len(entry.Title) == 0, borrowsIcon: entry.ShownIcon() != entry.Icon, padlocked: entry.Padlocked, marks: entry.Marks,
		}
		if e.states != nil {
			cards[i].state = e.states.Entry(entry)
		}
		if entry.Anonymous {
			cards[i].label = ""
		}
	}
	return cards
}

func (e *edition) categoryCard(category *book.Category) *card {
	if category == nil {
		return nil
	}
	c := &card{
		Page: category.Page, idAttribute: "data-category", id: category.ID, anonymous: category.Anonymous, label: category.Label(),
		icon: category.Icon, path: e.site.routes.Category(category), canOpen: e.canOpenCategory(category), padlocked: category.Padlocked,
	}
	if e.states != nil {
		c.state, c.greyed = e.states.Category(category).State, e.states.Category(category).Greyed
	}
	if c.anonymous {
		c.label = ""
	}
	return c
}

// iconOf is a card's picture or placeholder. A category's is lettered by its own name, not by its item's.
func (s *Site) iconOf(c *card) *shownIcon {
	shown := c.shown.Load()
	if shown == nil {
		shown = s.Icons.show(c.icon)
		if shown.image == nil && c.idAttribute == "data-category" && len(c.Title) > 0 && !c.anonymous && !c.icon.Silhouette {
			shown = namedPlaceholder(c.id, plainTitle(c.label))
		}
		c.shown.Store(shown)
	}
	return shown
}

func (c *card) classes() string {
	classes := ""
	if c.borrowsTitle {
		classes += " borrows-title"
	}
	if c.borrowsIcon {
		classes += " borrows-icon"
	}
	if c.padlocked {
		classes += " padlocked"
	}
	if c.marks&(book.Main|book.Featured) != 0 {
		classes += " main"
	}
	if c.marks&book.Goalless != 0 {
		classes += " goalless"
	}
	return classes
}
