package patchouli

import (
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/game/recipes"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
	"packbook/generator/internal/model/text"
)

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
		if row = append(row, text.Ingredient{Ingredient: one, Named: len(all) <= mostInFull}); areOwned && one.Kind == item.Item {
			w.owned = append(w.owned, one.Stack)
		}
	}
	if len(row) == 0 {
		return nil
	}
	return []text.Block{row}
}

func (w *writer) recipePage(page *jsontree.Value, kind string, title passage, words []text.Block) []text.Block {
	var shown []text.Recipe
	for _, name := range []string{"recipe", "recipe2"} {
		if field := page.Get(name); field.Scalar() != "" {
			shown = append(shown, w.recipe(field, kind, truth(page.Get("link_"+name), true))...)
		}
	}
	if len(shown) == 1 && w.speaks(title) {
		shown[0].Caption, title.text = text.Strip(title.text), ""
	}
	return append(w.heading(title), captioned(folded(shown, "book_more_recipes"), words)...)
}

func (w *writer) recipe(field *jsontree.Value, kind string, isOwned bool) []text.Recipe {
	id := qualified(field.Scalar(), "minecraft")
	found, status := w.Recipes.FindAs(id, kind)
	if input := ingredientsOf(field); kind == "smelting" && w.era == legacy && len(input) > 0 {
		if found, status = w.Recipes.Smelting(input[0].Stack), recipes.Found; found == nil {
			// The page names what goes in, and only code knows what comes out.
			found, w.lack = &recipe.Recipe{Type: recipe.Smelting, Inputs: []recipe.Part{{Ingredient: input[0]}}}, lacksSubject
		}
	}
	switch status {
	case recipes.Missing:
		w.lack = lacksSubject
		w.warnMissing(field.Pos(), "recipe", id, w.Recipes.Hint(id))
	case recipes.InCode:
		w.lack = lacksSubject
	case recipes.Hidden:
	case recipes.Found:
		if isOwned {
			w.owned = append(w.owned, found.Results()...)
		}
		return []text.Recipe{{Recipe: found}}
	}
	return nil
}
