package patchouli

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/text"
)

// typeOf is a page's or a component's type, without the namespace of the built-in ones.
func typeOf(part *jsontree.Value) string {
	return strings.TrimPrefix(strings.ToLower(cmp.Or(part.Get("type").Scalar(), "text")), packNamespace+":")
}

func (w *writer) page(page *jsontree.Value, isFirst bool) []text.Block {
	if page.Kind() != jsontree.Object {
		return w.prose(w.read(page, w.i18n))
	}
	title, words := w.title(page.Get("title"), w.i18n), w.prose(w.read(page.Get("text"), w.i18n))
	switch kind := typeOf(page); kind {
	case "text", "link":
		if isFirst {
			title.text = "" // the game shows the entry's name there
		}
		return slices.Concat(w.heading(title), words, w.button(page))
	case "empty":
		return nil
	case "crafting", "smelting", "blasting", "smoking", "campfire", "stonecutting", "smithing":
		return w.recipePage(page, kind, title, words)
	case "spotlight":
		return slices.Concat(w.heading(title), w.slots(w.itemsOf(page.Get("item")), truth(page.Get("link_recipe"), false)), words)
	case "image":
		return append(w.heading(title), captioned(gallery(w.imagePage(page, title)), words)...)
	case "multiblock":
		return w.multiblockPage(page, words)
	case "entity":
		return append(w.heading(w.creature(page)), words...)
	case "relations":
		return append(w.relations(page, title), words...)
	case "quest":
		return slices.Concat(w.headingOr(title, "book_objective"), words, w.goal(page.Get("trigger").Scalar()))
	default:
		return w.customPage(page)
	}
}

// heading leaves out a title that only repeats the entry's.
func (w *writer) heading(title passage) []text.Block {
	if title.text == "" || strings.EqualFold(text.Strip(title.text), text.Strip(w.name)) {
		return nil
	}
	return w.marked(title, text.Heading{Level: 1, Content: text.Styled(title.text)})
}

func (w *writer) headingOr(title passage, phrase string) []text.Block {
	if title.text == "" {
		return []text.Block{text.Heading{Level: 1, Content: text.Say(phrase)}}
	}
	return w.heading(title)
}

// button is the link of a link page.
func (w *writer) button(page *jsontree.Value) []text.Block {
	field := page.Get("url")
	if field == nil {
		return nil
	}
	if !isWebAddress(field.Scalar()) {
		w.warnOnce(diag.Warnf(field.Pos(), "bad-value", "this is no web address, so it is left out").WithHint("start it with https://"))
		return nil
	}
	label := w.title(page.Get("link_text"), w.i18n)
	return w.marked(label, text.Paragraph{text.Link{URL: field.Scalar(), Content: text.Styled(cmp.Or(label.text, field.Scalar()))}})
}

// creature is the name on an entity page, if the page or a language file gives one.
func (w *writer) creature(page *jsontree.Value) passage {
	if page.Get("name").Scalar() != "" {
		return w.title(page.Get("name"), w.i18n)
	}
	id, _, _ := strings.Cut(page.Get("entity").Scalar(), "{")
	name, code, _ := w.lookUp(creatureKey(id))
	return asTitle(passage{text: name, locale: code})
}

func creatureKey(id string) string {
	return "entity." + strings.Replace(qualified(id, "minecraft"), ":", ".", 1)
}

func (w *writer) relations(page *jsontree.Value, title passage) []text.Block {
	var list text.List
	for _, field := range listed(page.Get("entries")) {
		if id, found := meant(w.manual, field.Scalar(), w.document, w.entries); found != nil {
			list.Items = append(list.Items, []text.Block{text.Paragraph{text.Reference{ID: found.siteID(), At: field.Pos()}}})
		} else if !w.switchedOff[id] {
			w.warnOnce(diag.Warnf(field.Pos(), "dead-link", "no entry %s, so it is left out%s", diag.Quote(field.Scalar()), w.emptiesTheBook()).
				WithHint(w.gaps.hint(id, maps.Keys(w.entries), "write an entry's path below entries, without .json")))
		}
	}
	if len(list.Items) == 0 {
		return nil
	}
	return append(w.headingOr(title, "book_related"), list)
}

// warnOnce reports what is the same in every language, for the base locale alone.
func (w *writer) warnOnce(warning diag.Diagnostic) {
	if w.locale == w.base {
		w.gaps.add(warning)
	}
}
