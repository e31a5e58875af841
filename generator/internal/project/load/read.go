package load

import (
	"slices"
	"sync"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/format/markdown"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/model/progress"
	"packbook/generator/internal/project/catalogue"
)

// Guide is a project's books, read and resolved.
type Guide struct {
	*book.Book             // nil if there was none to read, or if it has no order
	Draft      *book.Draft // nil if there was none to read
	Save       progress.Save
	Static     []string // the files of the site's static folder

	// Record is the book as a release would have it. Timeline is nil if no release is recorded. Both need a Book.
	Record   func() *history.Release
	Timeline func() *history.Timeline
}

// Read goes as far as it can, so that one run names every mistake.
func (p *Project) Read(report *diag.Report) *Guide { return p.read(nil, report) }

// Focus narrows a reading to what a preview is about to show. Other translations may then seem to be missing.
type Focus struct {
	Shown     []locale.Code
	Published []locale.Code // as an earlier reading of everything found them
}

// skips is false for every locale where there is no focus.
func (f *Focus) skips(code locale.Code) bool { return f != nil && !slices.Contains(f.Shown, code) }

// ReadFocused is a quicker Read.
func (p *Project) ReadFocused(focus Focus, report *diag.Report) *Guide { return p.read(&focus, report) }

func (p *Project) read(focus *Focus, report *diag.Report) *Guide {
	if len(p.Books) == 0 {
		return &Guide{}
	}
	p.Options.Announce("Reading the book")
	s := &p.Settings
	g := &Guide{Save: readSave(s, p.Books, report), Static: listStatic(p.siteFolder(StaticDir, report), report)}
	pages := markdown.FindPages(p.siteFolder(PagesDir, report), g.Static, report)
	if g.Draft = p.readBooks(pages, focus, report); g.Draft == nil {
		return g
	}
	p.addPages(g.Draft, pages, report)
	g.Draft.CheckReferences(g.Static, report)
	checkIDsInSettings(s, g.Draft, report)
	p.warnOfScripts(report)

	published := g.Draft
	if s.Catalogue {
		places := p.FigurePlaces()
		published = catalogue.Add(g.Draft, places.Machines, places.Blueprints, s, p.Theme(), report)
	}
	g.Book = book.Resolve(published, book.Choices{Locales: p.chooseLocales(g.Draft, focus), CategoryOrder: s.CategoryOrder, Drafts: s.Drafts, ShowInternal: s.ShowInternal, Title: s.Title}, report)
	g.Record = sync.OnceValue(func() *history.Release { return history.Record(g.Book, g.Draft, focus.skips) })
	g.Timeline = sync.OnceValue(func() *history.Timeline {
		if len(p.Releases()) == 0 {
			return nil
		}
		return history.NewTimeline(p.Releases(), g.Record(), s.Redirects)
	})
	return g
}

// addPages reads the site's Markdown pages, which may bring locales of their own.
func (p *Project) addPages(draft *book.Draft, pages *markdown.Pages, report *diag.Report) {
	if draft.Articles == nil {
		draft.Articles = map[string]book.Translations{}
	}
	for name, translations := range pages.Read(markdown.Options{RawHTML: p.Settings.RawHTML, Recipes: p.Recipes}, draft.Default, report) {
		draft.Articles[name] = translations
		for code := range translations {
			if !slices.Contains(draft.Locales, code) {
				draft.Locales = append(draft.Locales, code)
			}
		}
	}
}

func listStatic(static *source.Tree, report *diag.Report) []string {
	if static == nil {
		return nil
	}
	names, err := static.Walk(".")
	if err != nil {
		report.Add(static.Unreadable(".", err))
	}
	for _, name := range names {
		if err := static.Check(name, limit.StaticFile); err != nil {
			report.Add(static.Unreadable(name, err))
		}
	}
	return names
}
