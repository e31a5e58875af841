package generator

import (
	"cmp"
	"context"
	"regexp"
	"slices"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/config"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/site/render"
)

// CheckResult is what Check found.
type CheckResult struct {
	Outcome
	Locales []Translation
}

// Translation counts one locale's pages.
type Translation struct {
	Locale      string `json:"locale"`
	Default     bool   `json:"default,omitempty"`
	Translated  int    `json:"translated"`
	Missing     int    `json:"missing"`
	Identical   int    `json:"identical"` // word for word as in the default locale; not among Translated
	TreeDiffers int    `json:"tree_differs"`
}

// Check finds all that Build would, and also what will break or vanish in the game. It writes nothing.
func Check(ctx context.Context, options Options) (CheckResult, error) {
	w, err := open(options)
	defer w.close()
	if err != nil {
		return CheckResult{}, err
	}
	var result CheckResult
	g := w.read(w.report)
	if g.draft != nil {
		for _, code := range slices.Sorted(slices.Values(g.draft.Locales)) {
			c := g.draft.Coverage(code)
			result.Locales = append(result.Locales, Translation{string(code), code == g.draft.Default, c.Translated, c.Missing, c.Identical, c.TreeDiffers})
		}
	}
	if g.Book != nil {
		w.checkItemIDs(g.ItemUses())
		site := render.New(w.prepare(g, config.Show, w.report))
		if err := cmp.Or(site.DrawIcons(ctx, nil), w.tryTheme(ctx, site.Pages())); err != nil {
			return result, err
		}
	}
	result.Outcome, err = w.verdict(diag.Game)
	return result, err
}

// checkItemIDs warns of ids that a dump of the pack's items lacks. In the game, one silently makes an entry impossible.
func (w *workspace) checkItemIDs(all map[item.ID][]book.Use) {
	hints := map[string]string{} // "" for an id that is fine
	for id, uses := range all {
		hint, seen := hints[id.Name]
		if !seen {
			if suggestion, mistyped := w.icons.Mistyped(id.Name); mistyped {
				hint = cmp.Or(suggestion, "in the game, /techtree hand prints the id of what you hold")
			}
			hints[id.Name] = hint
		}
		for _, use := range uses {
			if hint != "" {
				w.report.Add(diag.Warnf(w.find(use.File, id.Name), "unknown-item", "the item dump has no %s", diag.Quote(id.Name)).WithHint(hint))
			}
		}
	}
}

// find looks for an item's name in a page's file, since the book keeps no position for each item.
func (w *workspace) find(file, name string) diag.Pos {
	within, _ := w.files.Name(file)
	data, _ := w.files.Read(within, limit.TextFile)
	content, _ := charset.Decode(data, "")
	if match := regexp.MustCompile(regexp.QuoteMeta(name) + `([^\w.]|x\d|$)`).FindStringIndex(content); match != nil {
		return diag.Offset(file, content, match[0], len(name))
	}
	return diag.File(file)
}
