package render

import (
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
)

// neighbours holds, for each page, the nearest ones in reading order that the reader can open.
type neighbours struct {
	ofEntry, ofCategory []beforeAndAfter // by Index
}

type beforeAndAfter struct {
	previous, next *card // or nil
}

// findNeighbours reads each category's page before its entries. themes/default/js/lib/pager.js does the same.
func (e *edition) findNeighbours() neighbours {
	found := neighbours{make([]beforeAndAfter, len(e.Entries)), make([]beforeAndAfter, len(e.Categories))}
	var last *card
	var waiting []*beforeAndAfter // for their next page
	visit := func(page *card, around *beforeAndAfter) {
		if around.previous = last; page.canOpen {
			for _, earlier := range waiting {
				earlier.next = page
			}
			last, waiting = page, waiting[:0]
		}
		waiting = append(waiting, around)
	}
	for _, category := range e.Categories {
		visit(e.categoryCard(category), &found.ofCategory[category.Index])
		for _, entry := range category.Entries {
			visit(e.entryCard(entry), &found.ofEntry[entry.Index])
		}
	}
	return found
}

func (w *writer) fillPager(view *PageView, around beforeAndAfter) {
	if around.previous != nil {
		w.tile(around.previous, func() {}, func() {})
		view.Previous = w.Take()
	}
	if around.next != nil {
		w.tile(around.next, func() {}, func() {})
		view.Next = w.Take()
	}
}

// startingEntry is the first that a new player can take up, or else read. It may be nil.
func (e *edition) startingEntry() *book.Entry {
	states := e.states
	if states == nil {
		states = progress.Compute(e.Edition, e.site.Start)
	}
	var readable *book.Entry
	for _, category := range e.Categories {
		if category.IsBook {
			break
		}
		for _, entry := range category.Entries {
			if !states.CanOpenEntry(entry) || category.Reference {
				continue
			}
			isReady := states.Entry(entry) == progress.Completable || entry.Marks&book.Goalless != 0
			if isReady && entry.Marks&book.Optional == 0 {
				return entry
			}
			if readable == nil {
				readable = entry
			}
		}
	}
	return readable
}

func (w *writer) startTile() {
	if entry := w.startingEntry(); entry != nil {
		w.tile(w.entryCard(entry), func() {}, func() { w.Element("small class=where", w.say("start_here")) })
	}
}

// contents lists every page that can be read, under its category.
func (w *writer) contents() {
	link := func(page *card) {
		w.Raw("<a")
		w.Attribute("href", w.place.page(page.path, ""))
		w.titleLanguage(page.Page, 0)
		w.Raw(">")
		w.Text(plainTitle(page.label))
		w.Raw("</a>")
	}
	for _, category := range w.Categories {
		if !w.canOpenCategory(category) {
			continue
		}
		w.Raw("<li>")
		link(w.categoryCard(category))
		w.Raw("<ul>")
		for _, entry := range category.Entries {
			if w.canOpenEntry(entry) {
				w.Raw("<li>")
				link(w.entryCard(entry))
				w.Raw("</li>")
			}
		}
		w.Raw("</ul></li>")
	}
}
