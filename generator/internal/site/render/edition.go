package render

import (
	"bytes"
	"html/template"
	"strings"
	"sync"

	"packbook/generator/internal/base/once"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/model/route"
	"packbook/generator/internal/site/theme"
)

// edition renders one locale. What its pages share is made once, when the first of them needs it.
type edition struct {
	*book.Edition
	site   *Site
	index  int // among the site's
	theme  *theme.Locale
	states *progress.Snapshot // nil if pages show everything
	dir    string             // "en-us/"
	tag    string
	// Every page links to every edition, so these parts of the links are made once.
	name, linkLanguage, alternateStart string

	pages        func() []plannedPage
	cards        func() []card // by entry
	completedBy  func() item.Index[*book.Entry]
	factByID     func() map[string]*book.Fact
	neighbours   func() neighbours
	news         func() *news
	translation  func() translation
	drawnRecipes func() map[string][]itemRecipe
	colours      once.Map[uint32, string]
	frames       [2]func() (frame, error) // by depth within dir
}

func newEdition(s *Site, index int) *edition {
	of := s.Book.Editions[index]
	e := &edition{Edition: of, site: s, index: index, theme: s.Theme.Locale(of.Locale), states: s.States[of], dir: of.Locale.Slug() + "/", tag: of.Locale.Tag()}
	e.name, e.linkLanguage = of.Locale.Name(), " hreflang="+e.tag+" lang="+e.tag
	e.pages = sync.OnceValue(e.listPages)
	e.cards = sync.OnceValue(e.makeCards)
	e.completedBy = sync.OnceValue(e.indexItems)
	e.factByID = sync.OnceValue(e.indexFacts)
	e.neighbours = sync.OnceValue(e.findNeighbours)
	e.news, e.translation = sync.OnceValue(e.gatherNews), sync.OnceValue(e.assessTranslation)
	e.drawnRecipes = sync.OnceValue(e.findDrawn)
	for depth := range e.frames {
		e.frames[depth] = sync.OnceValues(func() (frame, error) { return e.renderFrame(strings.Repeat("../", depth), e.historyLinks()) })
	}
	return e
}

func (e *edition) say(key string) string { return e.theme.Strings[key] }

// title is the book's name, with its § codes.
func (e *edition) title() string { return e.Front.Heading(e.say("default_title")) }

func (e *edition) canOpenEntry(entry *book.Entry) bool {
	return e.states == nil || e.states.CanOpenEntry(entry)
}

func (e *edition) canOpenCategory(category *book.Category) bool {
	return e.states == nil || e.states.CanOpenCategory(category)
}

// hasEntryPage reports whether the site has a page for the entry, readable or masked.
func (e *edition) hasEntryPage(entry *book.Entry) bool {
	return !e.site.Book.Masked || e.canOpenEntry(entry)
}

func (e *edition) hasCategoryPage(category *book.Category) bool {
	return !e.site.Book.Masked || e.canOpenCategory(category)
}

func (e *edition) indexItems() item.Index[*book.Entry] {
	return item.NewIndex(func(file func(item.Spec, *book.Entry) bool) {
		for _, entry := range e.Entries {
			for _, spec := range entry.Items {
				file(spec, entry)
			}
		}
		for _, entry := range e.Entries {
			for _, spec := range entry.Explains {
				file(spec, entry)
			}
		}
	})
}

// frame is what all pages at one depth share.
type frame struct {
	header, footer template.HTML
}

// renderFrame is given the links to the site's own pages, from the locale's folder.
func (e *edition) renderFrame(base string, own []Link) (frame, error) {
	settings := e.site.Settings
	view := Frame{Title: plainTitle(e.title()), Base: base, Root: base + "../", Snapshot: e.site.Book.Masked}
	if logo := e.site.Logo; logo != nil {
		view.Logo = view.Root + figuresDir + logo.Name
	}
	for _, link := range own {
		view.Pages = append(view.Pages, Link{link.Title, base + link.URL})
	}
	for _, link := range settings.Links {
		view.Links = append(view.Links, Link(link))
	}
	view.Footer = e.writerAt(base).capture(func(w *writer) { w.line(linked(settings.Footer)) })
	var header, footer bytes.Buffer
	err := e.theme.Execute(&header, "header.html", &view)
	if err == nil {
		err = e.theme.Execute(&footer, "footer.html", &view)
	}
	return frame{template.HTML(header.String()), template.HTML(footer.String())}, err
}

// writerAt writes for a page that reaches the locale's folder by base.
func (e *edition) writerAt(base string) *writer {
	return &writer{edition: e, place: folderPlace{base, e.site.Theme}}
}

// address is a page's whole address. It needs a base URL.
func (e *edition) address(path string) string { return e.site.baseURL + e.dir + route.Escape(path) }
