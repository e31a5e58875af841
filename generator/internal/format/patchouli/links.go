package patchouli

import (
	"cmp"
	"maps"
	"net/url"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/text"
)

// textPlace is the surroundings of one text.
type textPlace struct {
	*writer
	of passage
}

func (p textPlace) link(target string) func(text.Line) text.Inline {
	if isWebAddress(target) {
		return func(words text.Line) text.Inline { return text.Link{URL: target, Content: words} }
	}
	to, found := p.reference(target)
	if !found {
		return nil
	}
	return func(words text.Line) text.Inline {
		to.Content = words
		return to
	}
}

func isWebAddress(s string) bool {
	address, err := url.Parse(s)
	return err == nil && (address.Scheme == "http" || address.Scheme == "https") && address.Host != ""
}

func (p textPlace) reference(target string) (text.Reference, bool) {
	written, anchor, _ := strings.Cut(target, "#")
	to := text.Reference{KeepsWords: true, At: p.of.at.Find(target)}
	id, found := meant(p.manual, written, p.document, p.entries)
	if found != nil {
		if to.ID = found.siteID(); p.hasAnchor(found, anchor) {
			to.Fragment = anchorID(anchor)
		} else if anchor != "" && !slices.ContainsFunc(found.Get("pages").Items(), anchored(anchor)) {
			p.warn(to.At, "dead-anchor", `give one of its pages that "anchor"`, "the entry %s has no anchor %s", diag.Quote(written), diag.Quote(anchor))
		}
		return to, true
	}
	if _, found := meant(p.manual, written, p.document, p.categories); found != nil {
		to.Kind, to.ID = text.ToCategory, found.name
		return to, true
	}
	if !p.switchedOff[id] {
		p.warn(to.At, "dead-link", p.gaps.hint(id, maps.Keys(p.entries), "write an entry's path below entries, without .json"), "no entry %s, so the words are no link", diag.Quote(written))
	}
	return to, false
}

// warn reports a mistake in the text, once for all the places that have it.
func (p textPlace) warn(at diag.Pos, code, hint, format string, args ...any) {
	warning := diag.Warnf(at, code, format, args...).WithHint(hint)
	if p.of.locale != p.fileLocale {
		warning.Message = "in the " + string(p.of.locale) + " text of this key: " + warning.Message
	}
	p.gaps.add(warning)
}

func (p textPlace) unknownCommand(name string) {
	outcome := "it is shown as typed"
	if strings.HasSuffix(name, ":") {
		name, outcome = name+"…", "it is left out"
	}
	p.warn(p.of.at, "unknown-command", "nothing need be done if a mod's code defines it", "$(%s) is not one of Patchouli's commands, so %s", diag.Clip(name, 40), outcome)
}

func (e *entry) siteID() string { return book.EntryID(e.category.name, e.name) }

// hasAnchor reports whether the entry has the anchor on a page that this locale publishes.
func (w *writer) hasAnchor(target *entry, anchor string) bool {
	return anchor != "" && slices.ContainsFunc(cmp.Or(target.translations[w.locale], target.Value).Get("pages").Items(), func(page *jsontree.Value) bool {
		return anchored(anchor)(page) && w.exists(page)
	})
}

func anchored(anchor string) func(page *jsontree.Value) bool {
	return func(page *jsontree.Value) bool { return page.Get("anchor").Scalar() == anchor }
}

// anchorID has a mark that keeps it apart from the ids of a theme.
func anchorID(anchor string) string { return "at." + strings.Join(strings.Fields(anchor), "-") }
