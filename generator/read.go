package generator

import (
	"maps"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/markdown"
	"packbook/generator/internal/game/assets"
	"packbook/generator/internal/game/icon"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/progress"
)

// guide is a book that has been read and resolved.
type guide struct {
	*book.Book             // nil if there was none to read, or if it has a loop
	draft      *book.Draft // nil if there was none to read
	save       progress.Save
	static     []string // the files of the site's static folder
}

// readerAssets answers a reader's questions.
type readerAssets struct {
	*icon.Library
	*assets.Stack
}

// read goes as far as it can, so that one run names every mistake.
func (w *workspace) read(report *diag.Report) *guide {
	if w.files == nil {
		return &guide{}
	}
	s := &w.settings
	in := format.Input{
		Files: w.files, Report: report, Assets: readerAssets{w.icons.Library, w.assets}, Memo: w.memo,
		DefaultLocale: s.DefaultLocale, KeepLineBreaks: s.LineBreaks == "keep",
	}
	if s.Markdown {
		in.Markdown = markdown.New(markdown.Options{RawHTML: s.RawHTML, PageBreaks: true}).Parse
	}
	g := &guide{save: w.readSave(report), draft: w.format.Read(in), static: w.listStatic(report)}
	if g.draft == nil {
		return g
	}
	if pages := w.siteFolder(pagesDir); pages != nil {
		g.draft.Articles = markdown.New(markdown.Options{RawHTML: s.RawHTML}).ReadArticles(pages, g.draft.Default, report)
		for _, translations := range g.draft.Articles {
			for code := range translations {
				if !slices.Contains(g.draft.Locales, code) {
					g.draft.Locales = append(g.draft.Locales, code)
				}
			}
		}
	}
	g.Book = book.Resolve(g.draft, book.Choices{Locales: s.Locales, CategoryOrder: s.CategoryOrder, Drafts: s.Drafts, Title: s.Title}, report)
	g.draft.CheckReferences(g.static, report)
	if s.Catalogue && g.Book != nil {
		w.addCatalogue(g.Book, report)
	}
	w.checkIDsInSettings(g.draft, report)
	return g
}

func (w *workspace) readSave(report *diag.Report) progress.Save {
	if w.settings.Progress == "" {
		return progress.Save{}
	}
	data, err := source.ReadFile(w.settings.Progress, limit.TextFile)
	if err != nil {
		report.Add(source.Unreadable(w.settings.Progress, err))
	}
	return progress.ParseSave(w.settings.Progress, data, report)
}

func (w *workspace) listStatic(report *diag.Report) []string {
	static := w.siteFolder(staticDir)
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

// checkIDsInSettings is strict about drafts: a mistyped one would be published.
func (w *workspace) checkIDsInSettings(draft *book.Draft, report *diag.Report) {
	s := &w.settings
	if len(s.Drafts)+len(s.CategoryOrder)+len(s.Redirects) == 0 {
		return
	}
	ids := slices.Sorted(draft.IDs())
	known := func(id string) bool {
		_, found := slices.BinarySearch(ids, id)
		return found
	}
	check := func(key string, values []string, severity diag.Severity) {
		for _, id := range values {
			if !known(id) {
				problem := diag.Errorf(s.WhereValue(key, id), "unknown-id", "%s names %s, which is not in the book", key, diag.Quote(id))
				problem.Severity = severity
				report.Add(problem.WithHint(suggest.Hint(id, slices.Values(ids), `"packbook inspect" lists the ids`)))
			}
		}
	}
	check("drafts", s.Drafts, diag.Error)
	check("category_order", s.CategoryOrder, diag.Warning)
	check("redirects", slices.Collect(maps.Values(s.Redirects)), diag.Warning)
	for former := range s.Redirects {
		if known(former) {
			report.Add(diag.Warnf(s.Where(former), "needless-redirect", "%s is still in the book, so it is not redirected", diag.Quote(former)).
				WithHint("the former id goes on the left, and the present one on the right"))
		}
	}
}
