package render

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
)

// identify writes the attributes by which styles and scripts mask an element.
func (w *writer) identify(c *card) {
	if !c.anonymous {
		w.Attribute(c.idAttribute, c.id)
	}
	if w.states != nil {
		w.Raw(" data-state=", c.state.String())
	}
	if c.greyed {
		w.Raw(" data-greyed")
	}
}

// tile writes a card as an <li>. themes/default/js/lib/tile.js builds the same.
func (w *writer) tile(c *card, attributes, notes func()) {
	w.Raw(`<li class="tile`, c.classes(), `"`)
	w.identify(c)
	attributes()
	w.Raw("><a")
	w.href(w.place.page(c.path, ""), c.canOpen)
	w.Raw("><span class=slot>")
	w.shownIcon(w.site.iconOf(c))
	w.Raw("</span><span class=label><span class=name")
	w.titleLanguage(c.Page, 0)
	w.Raw(">")
	w.coded(c.label)
	w.Raw("</span>")
	notes()
	if w.states != nil {
		w.Element("small class=status", w.say("state_"+c.state.String()))
	}
	w.Raw("</span></a></li>")
}

// titleLanguage marks one line of a page's title.
func (w *writer) titleLanguage(page book.Page, line int) {
	if line < len(page.TitleLangs) && page.TitleLangs[line] != "" {
		w.Attribute("lang", page.TitleLangs[line])
	} else {
		w.language(page.Locale)
	}
}

func (w *writer) subtitle(page book.Page) {
	if len(page.Title) > 1 {
		w.Raw("<small class=subtitle")
		w.titleLanguage(page, 1)
		w.Raw(">")
		w.coded(page.Title[1])
		w.Raw("</small>")
	}
}

// inGameOrder calls write for each member of a list. Where the game's order replaces
// the reading order, place writes the member's place in the latter, for scripts to go back to.
func inGameOrder[T any](w *writer, members []T, compare func(a, b T) int, write func(member T, place func())) {
	order := make([]int, len(members))
	for i := range order {
		order[i] = i
	}
	if w.states != nil {
		slices.SortStableFunc(order, func(a, b int) int { return compare(members[a], members[b]) })
	}
	for _, i := range order {
		write(members[i], func() {
			if w.states != nil && !w.site.Book.Masked {
				w.Raw(" data-place=", strconv.Itoa(i))
			}
		})
	}
}

// entryTiles lists the entries that are placed in a category.
func (w *writer) entryTiles(entries []book.Placed) {
	compare := func(a, b book.Placed) int { return w.states.CompareEntries(a.Entry, b.Entry) }
	inGameOrder(w, entries, compare, func(entry book.Placed, place func()) {
		w.tile(w.entryCard(entry.Entry), func() { place(); w.tags(entry.Tags) }, func() { w.subtitle(entry.Page) })
	})
}

func (w *writer) tags(tags []book.Tag) {
	if len(tags) == 0 {
		return
	}
	pairs := make([]string, len(tags))
	for i, tag := range tags {
		pairs[i] = tag.Facet + "=" + tag.Value
	}
	encoded, _ := json.Marshal(pairs) // strings cannot fail
	w.Attribute("data-tags", string(encoded))
}

func (w *writer) categoryTiles(categories []*book.Category) {
	inGameOrder(w, categories, w.states.CompareCategories, func(category *book.Category, place func()) {
		w.tile(w.categoryCard(category), place, func() {
			if category.Tutorial {
				w.Element("small class=badge", w.say("tutorial"))
			}
			w.subtitle(category.Page)
			if !w.site.Book.Masked && len(category.Listed) > 0 {
				w.Element("small class=total", w.theme.Strings.Fill("entry_total", "count", strconv.Itoa(len(category.Listed))))
			}
			if count := w.count(category); count != "" {
				w.Element("small class=count", count)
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

func (w *writer) articleTiles() {
	group := ""
	for _, article := range w.Articles {
		if article.Unlisted {
			continue
		}
		if article.Group != group {
			group = article.Group
			w.Element("li class=group", group)
		}
		w.Raw("<li><a")
		w.Attribute("href", w.place.page(w.site.routes.Article(article), ""))
		w.language(article.Locale)
		w.Raw(">")
		w.coded(article.Label())
		w.Raw("</a></li>")
	}
}
