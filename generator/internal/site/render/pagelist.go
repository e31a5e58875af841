package render

import (
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/route"
)

// plannedPage is a page before it is written: all that the head, the sitemap and the one-file edition need to know of it.
type plannedPage struct {
	kind     string
	path     string
	label    string    // with § codes
	content  book.Page // empty for a tool, such as search
	icon     book.Icon
	canOpen  bool
	category *book.Category
	entry    *book.Entry
	article  *book.Article
	step     *step // of a page of changes
}

// listPages lists the edition's pages in reading order.
func (e *edition) listPages() []plannedPage {
	routes, history := e.site.routes, e.historyPages()
	pages := make([]plannedPage, 0, len(e.Entries)+2*len(e.Categories)+len(e.Articles)+len(history)+5)
	pages = append(pages, plannedPage{kind: "front", path: route.Front, label: e.title(), content: e.Front, icon: e.site.Book.Icon, canOpen: true})
	for _, category := range e.Categories {
		if !e.hasCategoryPage(category) {
			continue
		}
		own := plannedPage{kind: "category", path: routes.Category(category), label: category.Label(), content: category.Page, icon: category.Icon, canOpen: e.canOpenCategory(category), category: category}
		pages = append(pages, own)
		if len(category.Entries) > 0 && !routes.HasMap(category) {
			pages = append(pages, plannedPage{kind: "tree", path: routes.Tree(category), label: e.theme.Strings.Fill("tree_of", "category", plainTitle(own.label)), canOpen: own.canOpen, category: category})
		}
		for _, entry := range category.Entries {
			if e.hasEntryPage(entry) {
				pages = append(pages, plannedPage{kind: "entry", path: routes.Entry(entry), label: entry.Label(), content: entry.Page, icon: entry.ShownIcon(), canOpen: e.canOpenEntry(entry), category: category, entry: entry})
			}
		}
	}
	for _, article := range e.Articles {
		pages = append(pages, plannedPage{kind: "article", path: routes.Article(article), label: article.Label(), content: article.Page, canOpen: true, article: article})
	}
	for _, tool := range [][2]string{{"search", route.Search}, {"overview", route.Overview}, {"items", route.Items}, {"progress", route.Progress}} {
		if tool[0] != "progress" || !e.site.Book.Masked {
			pages = append(pages, plannedPage{kind: tool[0], path: tool[1], label: e.say(tool[0]), canOpen: true})
		}
	}
	return append(pages, history...)
}

// has reports whether this edition has the page that another one has.
func (e *edition) has(other *plannedPage) bool {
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
