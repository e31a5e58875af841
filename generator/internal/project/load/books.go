package load

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/parallel"
	"packbook/generator/internal/format"
	"packbook/generator/internal/format/markdown"
	"packbook/generator/internal/model/book"
)

// readBooks reads all the books into one draft. It returns nil if one that must be there could not be read.
func (p *Project) readBooks(pages *markdown.Pages, focus *Focus, report *diag.Report) *book.Draft {
	read, reports := make([]book.Companion, len(p.Books)), make([]diag.Report, len(p.Books))
	shared := p.readerInput(pages, focus)
	parallel.EachIndex(len(p.Books), func(i int) {
		b, in := p.Books[i], shared
		if in.Files, in.Report = b.Files, report; i > 0 {
			in.Report, in.Drafts = &reports[i], draftsIn(b, in.Drafts)
		}
		read[i] = book.Companion{ID: b.ID, Draft: b.Read(in)}
	})
	kept := read[:1]
	for i, b := range p.Books {
		if i > 0 && admit(b, &reports[i], report) {
			kept = append(kept, read[i])
		}
	}
	if slices.ContainsFunc(kept, func(c book.Companion) bool { return c.Draft == nil }) {
		return nil
	}
	return book.Join(kept[0].Draft, kept[1:])
}

// admit passes on what was found in a companion, and reports whether to publish it. An author cannot mend another's
// mod, so its warnings are summed up, and its errors stop a build only if its book was asked for by name.
func admit(b Book, found, report *diag.Report) bool {
	all, errs := found.Sorted(), found.DownTo(diag.Error)
	seeThem := `"packbook check --book ` + b.ID + `" lists them`
	switch {
	case !b.InMod || len(errs) > 0 && b.isNamed:
		report.Add(all...)
	case len(errs) > 0:
		report.Add(diag.Warnf(diag.File(errs[0].File), "book-left-out", "the book %s is left out for its errors: %s", b.ID, errs[0].Message).WithHint(seeThem))
		return false
	case len(all) > 0:
		summary := diag.Warnf(diag.File(all[0].File), "mod-book", "the book %s has warnings, which are for its mod's author: %d in all", b.ID, len(all))
		summary.Severity = diag.Game
		report.Add(summary.WithHint(seeThem))
	}
	return true
}

// draftsIn returns the unfinished pages of a book that is not the first, by the ids that its reader knows.
func draftsIn(b Book, drafts []string) (own []string) {
	for _, id := range drafts {
		if id, isOwn := strings.CutPrefix(id, book.CompanionPrefix(b.ID)); isOwn {
			own = append(own, id)
		}
	}
	return own
}

// readerInput is what the readers of all the books are given alike.
func (p *Project) readerInput(pages *markdown.Pages, focus *Focus) format.Input {
	s := &p.Settings
	in := format.Input{
		Assets: p.Assets, Recipes: p.Recipes, Memo: p.Memo, Skips: focus.skips,
		DefaultLocale: s.DefaultLocale, Drafts: s.Drafts, Flags: s.Flags, KeepLineBreaks: s.LineBreaks == "keep",
		Say: func(key string, in locale.Code) string { return p.Theme().Locale(in).Strings.Fill(key) },
	}
	if s.Markdown {
		in.Markdown = markdown.New(markdown.Options{RawHTML: s.RawHTML, PageBreaks: true, Recipes: p.Recipes, Pages: pages}).Parse
	}
	return in
}
