package patchouli

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/text"
)

// customPage draws a page whose type is a template or a mod's own class.
func (w *writer) customPage(page *jsontree.Value) []text.Block {
	field := page.Get("type")
	id, template := meant(w.manual, field.Scalar(), w.document, w.templates)
	var plan flatTemplate
	if template != nil {
		plan.add(w, template, pageScope(page), 0, 0)
	}
	switch {
	case template != nil && !plan.needsJava:
		return w.drawComponents(plan.parts)
	case template == nil && namespaceOf(id) == packNamespace:
		w.warnOnce(diag.Warnf(field.Pos(), "unknown-template", "no page type or template %s, so only its words are shown%s", diag.Quote(field.Scalar()), w.emptiesTheBook()).
			WithHint("write a type such as patchouli:text, or the name of a file in templates"))
	default:
		w.lack = lacksDetail
		w.warnOnce(diag.Warnf(field.Pos(), "needs-java", "a mod's code draws pages of the type %s, so the site shows only what their JSON tells", diag.Quote(id)).
			WithHint("nothing need be done; readers are told that the game shows more"))
	}
	return w.javaPage(page, id, plan.parts)
}

// javaPage goes by the names and shapes of a page's fields, and by the components that they fill.
func (w *writer) javaPage(page *jsontree.Value, kind string, parts []part) []text.Block {
	titleField := first(page, "title", "heading", "header", "name")
	var shown []text.Recipe
	var multiblocks []*jsontree.Value
	var others, words []text.Block
	for _, member := range page.Members() {
		name := strings.ToLower(member.Name)
		isFilledIn := slices.ContainsFunc(parts, func(p part) bool { return p.shows(member.Value) })
		switch values := listed(member.Value); {
		case slices.ContainsFunc(values, isMultiblock):
			multiblocks = append(multiblocks, values...)
		case strings.Contains(name, "recipe"):
			shown = append(shown, w.namedRecipes(values, kind)...)
		case isFilledIn:
		case name == "text" || strings.HasPrefix(name, "text") && member.Value.Kind() == jsontree.String && !strings.HasPrefix(name, "texture"):
			words = append(words, w.prose(w.read(member.Value, w.i18n))...)
		case slices.ContainsFunc([]string{"item", "input", "output", "result"}, func(word string) bool { return strings.Contains(name, word) }) &&
			strings.Contains(member.Value.Source(), ":"):
			others = append(others, w.slots(ingredientsOf(member.Value), false)...)
		}
	}
	parts = slices.DeleteFunc(parts, func(p part) bool { return !p.isFromPage() || p.shows(titleField) || p.kind == "image" })
	words = append(w.drawComponents(parts), words...)
	others = append(others, w.table(page)...)
	drawn := append(folded(shown, "book_more_recipes"), w.multiblockSeries(multiblocks)...)
	if len(drawn)+len(others) == 0 && w.lack == lacksDetail {
		w.lack = lacksSubject
	}
	return slices.Concat(w.heading(w.title(titleField, w.i18n)), others, captioned(drawn, words))
}

// namedRecipes is silent about those that are not found: a mod may keep them in code.
func (w *writer) namedRecipes(fields []*jsontree.Value, kind string) []text.Recipe {
	var shown []text.Recipe
	for _, field := range fields {
		ids, _ := field.Text()
		for id := range strings.FieldsFuncSeq(ids, func(r rune) bool { return r == ';' || r == ',' || r == ' ' }) {
			if found, status := w.Recipes.FindAs(qualified(id, namespaceOf(kind)), pathOf(kind)); status == recipes.Found {
				shown, w.owned = append(shown, text.Recipe{Recipe: found}), append(w.owned, found.Results()...)
			}
		}
	}
	return shown
}
