package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/figure"
)

// fill writes a plannedPage's own content into a view.
func (w *writer) fill(view *PageView, s *plannedPage) {
	w.entry = s.entry
	view.Kind, view.Fallback = s.kind, s.content.IsUntranslated()
	w.crumbs(s)
	view.Crumbs = w.Take()
	w.heading(s)
	view.Heading = w.Take()
	if s.content.Content != nil {
		w.body(s)
		view.Text, view.PartlyTranslated = w.Take(), !view.Fallback && s.content.IsPartlyUntranslated()
	}
	switch s.kind {
	case "front":
		w.fillFront(view)
	case "category":
		w.fillCategory(view, s.category)
	case "entry":
		w.fillEntry(view, s.entry)
	}
}

func (w *writer) crumbs(s *plannedPage) {
	crumb := func(path, label string, page book.Page) {
		w.Raw("<a")
		w.Attribute("href", w.place.page(path, ""))
		w.titleLanguage(page, 0)
		w.Raw(">")
		w.Text(plainTitle(label))
		w.Raw("</a>")
	}
	if s.kind != "front" {
		crumb(route.Front, w.title(), w.Front)
	}
	var above func(*book.Category)
	above = func(category *book.Category) {
		if category != nil {
			if above(category.Within); w.hasCategoryPage(category) {
				crumb(w.site.routes.Category(category), category.Label(), category.Page)
			}
		}
	}
	if s.kind == "category" {
		above(s.category.Within)
	} else {
		above(s.category)
	}
}

func (w *writer) heading(s *plannedPage) {
	if !s.icon.IsZero() {
		w.Raw("<span class=slot>")
		if s.kind == "category" {
			w.shownIcon(w.site.iconOf(w.categoryCard(s.category)))
		} else {
			w.icon(s.icon)
		}
		w.Raw("</span>")
	}
	w.Raw("<hgroup><h1")
	if s.content.Content != nil {
		w.titleLanguage(s.content, 0)
	}
	w.Raw(">")
	w.coded(s.label)
	w.Raw("</h1>")
	if s.content.Content != nil {
		for i, subtitle := range s.content.Subtitles() {
			w.Raw("<p")
			w.titleLanguage(s.content, i+1)
			w.Raw(">")
			w.coded(subtitle)
			w.Raw("</p>")
		}
	}
	if s.kind == "category" && s.category.Tutorial {
		w.Element("p class=badge", w.say("tutorial"))
	}
	if s.entry != nil {
		w.marks(s.entry.Marks)
	}
	if w.site.Debug && s.content.Content != nil {
		w.Element("p class=debug", s.content.File)
	}
	w.Raw("</hgroup>")
}

func (w *writer) body(s *plannedPage) {
	var figures []figure.Figure
	if s.entry != nil {
		figures = w.site.Figures.Beside(s.entry)
	}
	if len(s.content.Body)+len(figures) == 0 {
		return
	}
	if s.article != nil {
		w.outline(s.content.Body)
	}
	w.Raw("<div class=text")
	w.language(cmp.Or(s.content.TextLocale, s.content.Locale))
	w.Raw(">")
	w.blocks(s.content.Body)
	for _, shown := range figures {
		w.figure(shown, plainTitle(s.label))
	}
	w.Raw("</div>")
}

func (w *writer) fillFront(view *PageView) {
	w.banner()
	view.Banner = w.Take()
	w.startTile()
	view.Start = w.Take()
	w.categoryTiles(slices.DeleteFunc(slices.Clone(w.Categories), func(c *book.Category) bool { return c.Within != nil || c.IsBook || c.Group }))
	view.Categories = w.Take()
	for _, category := range w.Categories {
		if category.Group && category.Within == nil {
			view.Groups = append(view.Groups, w.group(category))
		}
	}
	w.categoryTiles(slices.DeleteFunc(slices.Clone(w.Categories), func(c *book.Category) bool { return !c.IsBook }))
	view.Books = w.Take()
	w.articleTiles()
	view.Articles = w.Take()
	if w.states != nil && w.states.TutorialDone {
		view.Count = fmt.Sprintf("%d/%d", w.states.Book.Completed, w.states.Book.Total)
	}
}

func (w *writer) group(category *book.Category) (group Group) {
	w.Raw("<span class=reference")
	w.identify(w.categoryCard(category))
	w.Raw("><span class=name")
	w.titleLanguage(category.Page, 0)
	w.Raw(">")
	w.coded(w.categoryCard(category).label)
	w.Raw("</span></span>")
	group.Title = w.Take()
	w.categoryTiles(category.Children)
	group.Categories = w.Take()
	return group
}

func (w *writer) fillCategory(view *PageView, category *book.Category) {
	w.categoryTiles(category.Children)
	view.Categories = w.Take()
	w.entryTiles(category.Listed)
	view.Entries = w.Take()
	w.relatedTiles(category.Openers, category, book.Needed)
	view.Requires = w.Take()
	w.fillPager(view, w.neighbours().ofCategory[category.Index])
	view.Count, view.Filters = w.count(category), filters(category.Entries)
	view.HasMap = w.site.routes.HasMap(category)
	if len(category.Listed) == 0 || slices.ContainsFunc(category.Listed, isPartOfTree) {
		view.TreeURL = w.place.page(w.site.routes.Tree(category), "")
	}
}

// isPartOfTree is false for a manual's entry that leads nowhere.
func isPartOfTree(entry book.Placed) bool {
	return entry.Marks&book.Goalless == 0 || len(entry.Requires)+len(entry.Unlocks) > 0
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

func (w *writer) fillEntry(view *PageView, entry *book.Entry) {
	w.fillRelations(view, entry)
	view.TreeURL = w.place.page(w.site.routes.Tree(entry.Category), entry.ID)
	view.HasMap = w.site.routes.HasMap(entry.Category)
	w.fillPager(view, w.neighbours().ofEntry[entry.Index])
}
