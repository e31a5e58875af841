package book

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"packbook/generator/internal/diag"
	"packbook/generator/internal/suggest"
	"packbook/generator/internal/text"
)

// all yields the translations of every page.
func (d *Draft) all() iter.Seq[Translations] {
	return func(yield func(Translations) bool) {
		more := yield(d.Front)
		for _, category := range d.Categories {
			more = more && yield(category.Texts)
		}
		for _, entry := range d.Entries {
			more = more && yield(entry.Texts)
		}
		for _, name := range slices.Sorted(maps.Keys(d.Articles)) {
			more = more && yield(d.Articles[name])
		}
	}
}

var targetNames = [...]string{text.ToEntry: "entry", text.ToCategory: "category", text.ToArticle: "page", text.ToFile: "static file"}

// CheckReferences reports links that lead nowhere. static lists the site's static files.
func (d *Draft) CheckReferences(static []string, report *diag.Report) {
	targets := [...]map[string]Translations{text.ToEntry: {}, text.ToCategory: {}, text.ToArticle: d.Articles, text.ToFile: {}, text.ToHeading: nil}
	for _, entry := range d.Entries {
		targets[text.ToEntry][entry.FullID()] = entry.Texts
	}
	for _, category := range d.Categories {
		targets[text.ToCategory][category.ID] = category.Texts
	}
	for _, file := range static {
		targets[text.ToFile][file] = nil
	}
	dead := 0
	for texts := range d.all() {
		for _, code := range slices.Sorted(maps.Keys(texts)) {
			for to := range references(texts[code].Body) {
				target, found := targets[to.Kind][to.ID]
				if to.Kind == text.ToHeading {
					target, found = Translations{code: texts[code]}, true
				}
				if found {
					checkFragment(to, cmp.Or(target[code], target[d.Default]), report)
					continue
				}
				hint := "link to https://…, entry:category.name, category:name, page.md or a file of the site's static folder"
				if dead++; dead <= mostSuggestions {
					hint = suggest.Hint(to.ID, maps.Keys(targets[to.Kind]), hint)
				}
				report.Add(diag.Errorf(to.At, "dead-link", "no %s %s", targetNames[to.Kind], diag.Quote(to.ID)).WithHint(hint))
			}
		}
	}
}

func references(body []text.Block) iter.Seq[text.Reference] {
	return func(yield func(text.Reference) bool) {
		for inline := range text.Inlines(body) {
			if to, ok := inline.(text.Reference); ok && !yield(to) {
				return
			}
		}
	}
}

func checkFragment(to text.Reference, target *Content, report *diag.Report) {
	if to.Fragment == "" || target == nil {
		return
	}
	var anchors []string
	for block := range text.All(target.Body) {
		if heading, ok := block.(text.Heading); ok {
			anchors = append(anchors, heading.Anchor)
		}
	}
	if !slices.Contains(anchors, to.Fragment) {
		report.Add(diag.Warnf(to.At, "dead-anchor", "%s has no heading %s", target.File, diag.Quote("#"+to.Fragment)).
			WithHint(suggest.Hint(to.Fragment, slices.Values(anchors), "a heading's anchor is its words in lower case, with a dash for each space")))
	}
}
