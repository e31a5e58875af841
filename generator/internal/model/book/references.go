package book

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/model/text"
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
	c := linkChecker{report: report, anchors: map[*Content]map[string]bool{}}
	for texts := range d.all() {
		for _, code := range slices.Sorted(maps.Keys(texts)) {
			for to := range references(texts[code]) {
				target, found := targets[to.Kind][to.ID]
				switch {
				case to.Kind == text.ToHeading:
					c.checkFragment(to, texts[code])
				case found:
					c.checkFragment(to, cmp.Or(target[code], target[d.Default]))
				default:
					hint := c.hint(to.ID, maps.Keys(targets[to.Kind]), "link to https://…, entry:category.name, category:name, page.md or a file of the site's static folder")
					report.Add(diag.Errorf(to.At, "dead-link", "no %s %s", targetNames[to.Kind], diag.Quote(to.ID)).WithHint(hint))
				}
			}
		}
	}
}

type linkChecker struct {
	report      *diag.Report
	anchors     map[*Content]map[string]bool
	suggestions int
}

func (c *linkChecker) hint(typed string, candidates iter.Seq[string], otherwise string) string {
	if c.suggestions++; c.suggestions > mostSuggestions {
		return otherwise
	}
	return suggest.Hint(typed, candidates, otherwise)
}

func references(page *Content) iter.Seq[text.Reference] {
	return func(yield func(text.Reference) bool) {
		if page.SelfContained {
			return
		}
		for inline := range text.Inlines(page.Body) {
			if to, ok := inline.(text.Reference); ok && !yield(to) {
				return
			}
		}
	}
}

func (c *linkChecker) checkFragment(to text.Reference, target *Content) {
	if to.Fragment == "" || target == nil {
		return
	}
	if c.anchors[target] == nil {
		c.anchors[target] = map[string]bool{}
		for block := range text.All(target.Body) {
			if heading, ok := block.(text.Heading); ok {
				c.anchors[target][heading.Anchor] = true
			} else if anchor, ok := block.(text.Anchor); ok {
				c.anchors[target][string(anchor)] = true
			}
		}
	}
	if !c.anchors[target][to.Fragment] {
		c.report.Add(diag.Warnf(to.At, "dead-anchor", "%s has no heading %s", target.File, diag.Quote("#"+to.Fragment)).
			WithHint(c.hint(to.Fragment, maps.Keys(c.anchors[target]), "a heading's anchor is its words in lower case, with a dash for each space")))
	}
}
