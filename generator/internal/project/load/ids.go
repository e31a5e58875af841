package load

import (
	"maps"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/history"
)

// checkIDsInSettings is strict about drafts: a mistyped one would be published.
func checkIDsInSettings(s *config.Settings, draft *book.Draft, report *diag.Report) {
	if len(s.Drafts)+len(s.CategoryOrder)+len(s.Redirects) == 0 {
		return
	}
	ids := slices.Sorted(draft.IDs())
	check := func(key string, values []string, severity diag.Severity, others ...string) {
		for _, id := range values {
			if _, isKnown := slices.BinarySearch(ids, id); !isKnown && !slices.Contains(others, id) {
				problem := diag.Errorf(s.WhereValue(key, id), "unknown-id", "%s names %s, which is not in the book", key, diag.Quote(id))
				problem.Severity = severity
				report.Add(problem.WithHint(suggest.Hint(id, slices.Values(ids), `"packbook inspect" lists the ids`)))
			}
		}
	}
	check("drafts", s.Drafts, diag.Error)
	check("category_order", s.CategoryOrder, diag.Warning)
	check("redirects", slices.Collect(maps.Values(s.Redirects)), diag.Warning, append(history.OtherIDs(draft), "")...)
	for _, category := range draft.Categories {
		checkFormerID(s, category.ID, category.Texts, draft, report)
	}
	for _, entry := range draft.Entries {
		checkFormerID(s, entry.FullID(), entry.Texts, draft, report)
	}
}

// checkFormerID tells a redirect that is the wrong way round from a renaming that translations have not followed.
func checkFormerID(s *config.Settings, id string, texts book.Translations, draft *book.Draft, report *diag.Report) {
	if _, isRedirected := s.Redirects[id]; !isRedirected {
		return
	}
	if texts[draft.Default] != nil {
		report.Add(diag.Warnf(s.Where(id), "needless-redirect", "%s is still in the book, so it is not redirected", diag.Quote(id)).
			WithHint("the former id goes on the left, and the present one on the right"))
		return
	}
	for code, content := range texts {
		report.Add(diag.Warnf(s.Where(id), "needless-redirect", "%s still has %s, so it is not redirected there", code, diag.Quote(id)).
			WithHint("rename " + content.File + " as you did in " + string(draft.Default)))
	}
}
