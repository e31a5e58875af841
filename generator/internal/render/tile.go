package render

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"packbook/generator/internal/book"
	"packbook/generator/internal/progress"
)

// identify writes the attributes by which styles and scripts mask an element.
func (m *markup) identify(c *card) {
	if !c.anonymous {
		m.attribute(c.idAttribute, c.id)
	}
	if m.states != nil {
		m.raw(" data-state=", c.state.String())
	}
}

// tile writes a card as an <li>. themes/default/js/lib/tile.js builds the same.
func (m *markup) tile(c *card, attributes, notes func()) {
	m.raw(`<li class="tile`, c.classes(), `"`)
	m.identify(c)
	attributes()
	m.raw("><a")
	m.href(m.place.page(c.path, ""), c.canOpen)
	m.raw("><span class=slot>")
	m.icon(c.icon)
	m.raw("</span><span class=label><span class=name")
	m.titleLanguage(c.Page, 0)
	m.raw(">")
	m.coded(c.label)
	m.raw("</span>")
	notes()
	if m.states != nil {
		m.element("small class=status", m.say("state_"+c.state.String()))
	}
	m.raw("</span></a></li>")
}

// titleLanguage marks one line of a page's title.
func (m *markup) titleLanguage(page book.Page, line int) {
	if line < len(page.TitleLangs) && page.TitleLangs[line] != "" {
		m.attribute("lang", page.TitleLangs[line])
	} else {
		m.language(page.Locale)
	}
}

func (m *markup) subtitle(page book.Page) {
	if len(page.Title) > 1 {
		m.raw("<small class=subtitle")
		m.titleLanguage(page, 1)
		m.raw(">")
		m.coded(page.Title[1])
		m.raw("</small>")
	}
}

// inGameOrder calls write for each member of a list. Where the game's order replaces
// the reading order, place writes the member's place in the latter, for scripts to go back to.
func inGameOrder[T any](m *markup, members []T, compare func(a, b T) int, write func(member T, place func())) {
	order := make([]int, len(members))
	for i := range order {
		order[i] = i
	}
	if m.states != nil {
		slices.SortStableFunc(order, func(a, b int) int { return compare(members[a], members[b]) })
	}
	for _, i := range order {
		write(members[i], func() {
			if m.states != nil && !m.site.Book.Masked {
				m.raw(" data-place=", strconv.Itoa(i))
			}
		})
	}
}

// entryTiles lists a category's own entries.
func (m *markup) entryTiles(entries []*book.Entry) {
	inGameOrder(m, entries, m.states.CompareEntries, func(entry *book.Entry, place func()) {
		m.tile(m.entryCard(entry), func() { place(); m.tags(entry.Tags) }, func() { m.subtitle(entry.Page) })
	})
}

func (m *markup) tags(tags []book.Tag) {
	if len(tags) == 0 {
		return
	}
	pairs := make([]string, len(tags))
	for i, tag := range tags {
		pairs[i] = tag.Facet + "=" + tag.Value
	}
	encoded, _ := json.Marshal(pairs) // strings cannot fail
	m.attribute("data-tags", string(encoded))
}

// relatedTiles lists entries on the page of another entry, or of a category, naming the category where it differs.
func (m *markup) relatedTiles(related []book.Requirement, here *book.Category) {
	compare := func(a, b book.Requirement) int { return m.states.CompareEntries(a.Entry, b.Entry) }
	inGameOrder(m, related, compare, func(other book.Requirement, place func()) {
		m.tile(m.entryCard(other.Entry), place, func() {
			if other.Category != here && !other.Category.Anonymous {
				m.raw("<small class=where")
				m.titleLanguage(other.Category.Page, 0)
				m.raw(">")
				m.text(plainTitle(other.Category.Label()))
				m.raw("</small>")
			}
			if other.Note != "" {
				m.element("small class=where", other.Note)
			}
		})
	})
}

func unnoted(entries []*book.Entry) []book.Requirement {
	related := make([]book.Requirement, len(entries))
	for i, entry := range entries {
		related[i].Entry = entry
	}
	return related
}

func (m *markup) categoryTiles(categories []*book.Category) {
	inGameOrder(m, categories, m.states.CompareCategories, func(category *book.Category, place func()) {
		m.tile(m.categoryCard(category), place, func() {
			if category.Tutorial {
				m.element("small class=badge", m.say("tutorial"))
			}
			m.subtitle(category.Page)
			if !m.site.Book.Masked && len(category.Entries) > 0 {
				m.element("small class=total", m.theme.Strings.Fill("entry_total", "count", strconv.Itoa(len(category.Entries))))
			}
			if count := m.count(category); count != "" {
				m.element("small class=count", count)
			}
		})
	})
}

// count is a category's "3/10", or "" where the game shows none.
func (e *edition) count(category *book.Category) string {
	if e.states == nil || e.states.Category(category).State < progress.Progressed {
		return ""
	}
	tally := e.states.Category(category)
	return fmt.Sprintf("%d/%d", tally.Completed, tally.Total)
}

func (m *markup) articleTiles() {
	for _, article := range m.Articles {
		if article.Unlisted {
			continue
		}
		m.raw("<li><a")
		m.attribute("href", m.place.page(m.site.routes.Article(article), ""))
		m.language(article.Locale)
		m.raw(">")
		m.coded(article.Label())
		m.raw("</a></li>")
	}
}
