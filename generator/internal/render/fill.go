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
