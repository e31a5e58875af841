package patchouli

import (
	"slices"
	"strconv"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// mostNamed is how many items or recipes are shown in full, side by side.
const mostNamed = 3

func (w *writer) itemsOf(field *jsontree.Value) []item.Ingredient {
	found := ingredientsOf(field)
	if len(found) == 0 && field.Scalar() != "" && qualified(field.Scalar(), "minecraft") != "minecraft:air" {
		w.warnOnce(diag.Warnf(field.Pos(), "bad-item", "%s is no item, so it is left out", diag.Quote(field.Scalar())).WithHint("write it like minecraft:stick or minecraft:stick#4"))
	}
	return found
}

// slots shows all the items that the game would cycle through.
func (w *writer) slots(all []item.Ingredient, areOwned bool) []text.Block {
	var row text.Paragraph
	for _, one := range all {
		if len(row) > 0 {
			row = append(row, text.Span{Text: " "})
		}
		if row = append(row, text.Ingredient{Ingredient: one, Named: len(all) <= mostNamed}); areOwned && one.Kind == item.Item {
			w.owned = append(w.owned, one.Stack)
		}
	}
	if len(row) == 0 {
		return nil
	}
	return []text.Block{row}
}

func (w *writer) recipePage(page *jsontree.Value, kind string, title passage) []text.Block {
	var shown []text.Recipe
	for _, name := range []string{"recipe", "recipe2"} {
		if field := page.Get(name); field.Scalar() != "" {
			shown = append(shown, w.recipe(field, kind, truth(page.Get("link_"+name), true))...)
		}
	}
	if len(shown) == 1 && w.speaks(title) {
		shown[0].Caption, title.text = text.Strip(title.text), ""
	}
	return append(w.heading(title), folded(shown)...)
}

func (w *writer) recipe(field *jsontree.Value, kind string, isOwned bool) []text.Recipe {
	id := qualified(field.Scalar(), "minecraft")
	found, status := w.Recipes.FindAs(id, kind)
	if input := ingredientsOf(field); kind == "smelting" && w.era == legacy && len(input) > 0 {
		found, status = w.Recipes.Smelting(input[0].Stack), recipes.Found
	}
	switch {
	case status == recipes.Missing:
		w.warnMissing(field.Pos(), "recipe", id, "write a recipe's id, or give it by hand as docs/recipes.md shows")
	case status == recipes.InCode:
		w.gameShowsMore = true
	}
	if status != recipes.Found || found == nil {
		return nil
	}
	if isOwned {
		w.owned = append(w.owned, found.Results()...)
	}
	return []text.Recipe{{Recipe: found}}
}

// folded shows the first of many recipes, and the rest on request. The game cycles through them.
func folded(all []text.Recipe) []text.Block {
	var blocks []text.Block
	for _, one := range all {
		blocks = append(blocks, one)
	}
	if len(blocks) <= mostNamed {
		return blocks
	}
	count := text.Value{Name: "count", Content: text.Words(strconv.Itoa(len(blocks) - 1))}
	return []text.Block{blocks[0], text.Fold{Summary: text.Say("book_more_recipes", count), Body: slices.Clip(blocks[1:])}}
}
