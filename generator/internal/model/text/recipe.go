package text

import "packbook/generator/internal/model/recipe"

// Recipe is a recipe that is drawn.
type Recipe struct {
	*recipe.Recipe
	Caption string // with § codes; without one, it is headed by what it makes
}

func (Recipe) isBlock() {}
