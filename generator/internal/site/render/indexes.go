package render

import (
	"iter"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/output"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/search"
)

// appendIndexes adds the data of search, paths and the item index.
// themes/default/js/lib/search/catalogue.js has the same types.
func (e *edition) appendIndexes(files []output.File) []output.File {
	return append(files, output.File{Path: e.dir + "words.js", Render: e.writeWords}, dataFile(e.dir+"titles.js", e.titlesData), dataFile(e.dir+"items.js", e.itemsData))
}

// indexedPages yields the pages that have words of their own, by the keys that scripts know them by.
func (e *edition) indexedPages() iter.Seq2[string, *plannedPage] {
	return func(yield func(string, *plannedPage) bool) {
		pages := e.pages()
		for i := range pages {
			if s := &pages[i]; s.content.Content != nil && !yield(s.key(), s) {
				return
			}
		}
	}
}

func (s *plannedPage) key() string {
	switch {
	case s.entry != nil:
		return "entry:" + s.entry.ID
	case s.category != nil:
		return "category:" + s.category.ID
	}
	return "page:" + route.Escape(s.path)
}

type itemData struct {
	Item    string   `json:"item"`
	Name    string   `json:"name"`
	English string   `json:"english,omitempty"` // where it differs: players know many items by it
	Icon    iconData `json:"icon"`
}

type pageItems struct {
	Page        string     `json:"page"`
	Title       string     `json:"title,omitempty"` // of a page that has no card
	CompletedBy []int      `json:"completedBy,omitempty"`
	Shows       [][]int    `json:"shows,omitempty"`
	Locks       [][]string `json:"locks,omitempty"`
}

// itemsData lists items as pages write them. Scripts match the ranges, since every pair that meets would be too many to list.
func (e *edition) itemsData() any {
	var numbered search.Items
	pages := make([]pageItems, 0, len(e.Entries)+len(e.Categories))
	for key, s := range e.indexedPages() {
		page := pageItems{Page: key}
		if s.category == nil {
			page.Title = plainTitle(s.label)
		}
		if s.entry != nil {
			for _, spec := range s.entry.Items {
				page.CompletedBy = append(page.CompletedBy, numbered.Number(spec))
			}
		}
		drawn := []item.ID{s.icon.Item}
		for _, shown := range e.site.Figures.On(s.content.Content, s.entry) {
			drawn = append(drawn, shown.Items()...)
		}
		page.Shows = numbered.On(drawn, s.content.Body)
		page.Locks = search.Locks(s.content.Body)
		pages = append(pages, page)
	}
	items := make([]itemData, len(numbered.Specs))
	for i, spec := range numbered.Specs {
		items[i] = e.itemData(spec)
	}
	return struct {
		Items []itemData  `json:"items"`
		Pages []pageItems `json:"pages"`
	}{items, pages}
}

func (e *edition) itemData(spec item.Spec) itemData {
	id := spec.First()
	data := itemData{Item: spec.String(), Name: plainTitle(e.itemName(id)), Icon: e.site.iconData(book.Icon{Item: id})}
	if english := plainTitle(e.site.Icons.Name(id, locale.English)); english != data.Name {
		data.English = english
	}
	return data
}
