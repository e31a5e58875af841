package render

import (
	"slices"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
	"packbook/generator/internal/site/recipeview"
)

// recipeStyle names the theme's sheet for recipes.
const recipeStyle = "recipe"

func (w *writer) recipe(r *recipe.Recipe, caption string) {
	if !slices.Contains(w.kinds, recipeStyle) {
		w.kinds = append(w.kinds, recipeStyle)
		w.place.load(w, recipeStyle)
	}
	w.slotsLead = toEntryOrItemIndex
	w.recipePage(item.ID{}).Write(r, caption)
	w.slotsLead = toEntry
}

func (w *writer) recipePage(topic item.ID) recipeview.Page {
	return recipeview.Page{Writer: &w.Writer, Host: recipeHost{w}, Strings: w.theme.Strings, Topic: topic}
}

// recipeHost implements recipeview.Host.
type recipeHost struct{ w *writer }

func (h recipeHost) Slot(ingredient item.Ingredient) { h.w.ingredientSlot(ingredient) }

func (h recipeHost) Name(ingredient item.Ingredient) string { return h.w.ingredientName(ingredient) }

func (h recipeHost) Label(ingredient item.Ingredient) string { return h.w.ingredientLabel(ingredient) }

func (h recipeHost) TypeName(recipeType string) string {
	return h.w.site.Recipes.TypeName(recipeType, h.w.Locale)
}

func (h recipeHost) Coded(words string) { h.w.coded(words) }
