package text

import (
	"iter"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
)

// Recipe is a recipe that is drawn.
type Recipe struct {
	*recipe.Recipe
	Caption string // with § codes; without one, it is headed by what it makes
}

func (Recipe) isBlock() {}

// IngredientsOf yields the ingredients of a block's own lines, or of its recipe.
func IngredientsOf(block Block) iter.Seq[item.Ingredient] {
	return func(yield func(item.Ingredient) bool) {
		if drawn, isRecipe := block.(Recipe); isRecipe {
			drawn.Ingredients()(yield)
			return
		}
		walkInlines(block, func(inline Inline) bool {
			ingredient, ok := inline.(Ingredient)
			return !ok || yield(ingredient.Ingredient)
		})
	}
}
