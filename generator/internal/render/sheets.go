package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"packbook/generator/internal/book"
	"packbook/generator/internal/figure"
	"packbook/generator/internal/route"
)

// sheet is a page before it is written: all that the head, the sitemap and the one-file edition need to know of it.
type sheet struct {
	kind     string
	path     string
	label    string    // with § codes
	content  book.Page // empty for a tool, such as search
	icon     book.Icon
	canOpen  bool
	category *book.Category
	entry    *book.Entry
	article  *book.Article
}

// listSheets lists the edition's pages in reading order.
func (e *edition) listSheets() []sheet {
	routes := e.site.routes
	sheets := make([]sheet, 0, len(e.Entries)+2*len(e.Categories)+len(e.Articles)+5)
	sheets = append(sheets, sheet{kind: "front", path: route.Front, label: e.title(), content: e.Front, icon: e.site.Book.Icon, canOpen: true})
	for _, category := range e.Categories {
		if !e.hasCategoryPage(category) {
			continue
		}
		own := sheet{kind: "category", path: routes.Category(category), label: category.Label(), content: category.Page, icon: category.Icon, canOpen: e.canOpenCategory(category), category: category}
		sheets = append(sheets, own)
		if len(category.Entries) > 0 {
			sheets = append(sheets, sheet{kind: "tree", path: routes.Tree(category), label: e.theme.Strings.Fill("tree_of", "category", plainTitle(own.label)), canOpen: own.canOpen, category: category})
		}
		for _, entry := range category.Entries {
			if e.hasEntryPage(entry) {
				sheets = append(sheets, sheet{kind: "entry", path: routes.Entry(entry), label: entry.Label(), content: entry.Page, icon: entry.ShownIcon(), canOpen: e.canOpenEntry(entry), category: category, entry: entry})
			}
		}
	}
	for _, article := range e.Articles {
		sheets = append(sheets, sheet{kind: "article", path: routes.Article(article), label: article.Label(), content: article.Page, canOpen: true, article: article})
	}
	for _, tool := range [][2]string{{"search", route.Search}, {"overview", route.Overview}, {"items", route.Items}, {"progress", route.Progress}} {
		if tool[0] != "progress" || !e.site.Book.Masked {
			sheets = append(sheets, sheet{kind: tool[0], path: tool[1], label: e.say(tool[0]), canOpen: true})
		}
	}
	return sheets
}

// has reports whether this edition has the page that another one has.
func (e *edition) has(other *sheet) bool {
	switch {
	case other.entry != nil && !other.entry.Local: // nearly all, and no look-up is needed
		return true
	case other.entry != nil:
		return e.EntryByID[other.entry.ID] != nil && e.hasEntryPage(e.EntryByID[other.entry.ID])
	case other.category != nil:
		own := e.CategoryByID[other.category.ID]
		return own != nil && e.hasCategoryPage(own) && (other.kind != "tree" || len(own.Entries) > 0)
	case other.article != nil:
		return e.Article(other.article.Name) != nil
	}
	return true
}

// fill writes a sheet's own content into a view.
func (m *markup) fill(view *Page, s *sheet) {
	m.entry = s.entry
	view.Kind, view.Fallback = s.kind, s.content.Fallback
	m.crumbs(s)
	view.Crumbs = m.take()
	m.heading(s)
	view.Heading = m.take()
	if s.content.Content != nil {
		m.body(s)
		view.Text = m.take()
	}
	switch s.kind {
	case "front":
		m.fillFront(view)
	case "category":
		m.fillCategory(view, s.category)
	case "entry":
		m.fillEntry(view, s.entry)
	}
}

func (m *markup) crumbs(s *sheet) {
	crumb := func(path, label string, page book.Page) {
		m.raw("<a")
		m.attribute("href", m.place.page(path, ""))
		m.titleLanguage(page, 0)
		m.raw(">")
		m.text(plainTitle(label))
		m.raw("</a>")
	}
	if s.kind != "front" {
		crumb(route.Front, m.title(), m.Front)
	}
	if s.category != nil && s.kind != "category" {
		crumb(m.site.routes.Category(s.category), s.category.Label(), s.category.Page)
	}
}

func (m *markup) heading(s *sheet) {
	if !s.icon.IsZero() {
		m.raw("<span class=slot>")
		m.icon(s.icon)
		m.raw("</span>")
	}
	m.raw("<hgroup><h1")
	if s.content.Content != nil {
		m.titleLanguage(s.content, 0)
	}
	m.raw(">")
	m.coded(s.label)
	m.raw("</h1>")
	if s.content.Content != nil {
		for i, subtitle := range s.content.Subtitles() {
			m.raw("<p")
			m.titleLanguage(s.content, i+1)
			m.raw(">")
			m.coded(subtitle)
			m.raw("</p>")
		}
	}
	if s.kind == "category" && s.category.Tutorial {
		m.element("p class=badge", m.say("tutorial"))
	}
	if m.site.Debug && s.content.Content != nil {
		m.element("p class=debug", s.content.File)
	}
	m.raw("</hgroup>")
}

func (m *markup) body(s *sheet) {
	var figures []figure.Figure
	if s.entry != nil {
		figures = m.site.Figures.Beside(s.entry)
	}
	if len(s.content.Body)+len(figures) == 0 {
		return
	}
	m.raw("<div class=text")
	m.language(s.content.Locale)
	m.raw(">")
	m.blocks(s.content.Body)
	for _, shown := range figures {
		m.figure(shown, plainTitle(s.label))
	}
	m.raw("</div>")
}

func (m *markup) fillFront(view *Page) {
	m.categoryTiles(m.Categories)
	view.Categories = m.take()
	m.articleTiles()
	view.Articles = m.take()
	if m.states != nil && m.states.TutorialDone {
		view.Count = fmt.Sprintf("%d/%d", m.states.Book.Completed, m.states.Book.Total)
	}
}

func (m *markup) fillCategory(view *Page, category *book.Category) {
	m.entryTiles(category.Entries)
	view.Entries = m.take()
	m.relatedTiles(unnoted(category.Openers), category)
	view.Requires = m.take()
	view.Count, view.Filters = m.count(category), filters(category.Entries)
	view.TreeURL = m.place.page(m.site.routes.Tree(category), "")
}

// filters offers each facet that would narrow the list.
func filters(entries []*book.Entry) []Filter {
	values := map[string][]string{}
	for _, entry := range entries {
		for _, tag := range entry.Tags {
			values[tag.Facet] = append(values[tag.Facet], tag.Value)
		}
	}
	var offered []Filter
	for _, facet := range slices.Sorted(maps.Keys(values)) {
		if distinct := slices.Compact(slices.Sorted(slices.Values(values[facet]))); len(distinct) > 1 {
			offered = append(offered, Filter{facet, distinct})
		}
	}
	return offered
}

func (m *markup) fillEntry(view *Page, entry *book.Entry) {
	m.completingItems(entry.Items)
	view.Items = m.take()
	m.relatedTiles(entry.Requires, entry.Category)
	view.Requires = m.take()
	m.relatedTiles(unnoted(entry.Unlocks), entry.Category)
	m.categoryTiles(entry.Opens)
	view.Unlocks = m.take()
	view.TreeURL = m.place.page(m.site.routes.Tree(entry.Category), entry.ID)

	near, nothing := m.neighbours()[entry.Index], func() {}
	m.tile(cmp.Or(m.entryCard(near.previous), m.categoryCard(entry.Category)), nothing, nothing)
	view.Previous = m.take()
	next := m.entryCard(near.next)
	if following := m.Categories[entry.Category.Index+1:]; next == nil {
		if i := slices.IndexFunc(following, m.canOpenCategory); i >= 0 {
			next = m.categoryCard(following[i])
		}
	}
	if next != nil {
		m.tile(next, nothing, nothing)
		view.Next = m.take()
	}
}
