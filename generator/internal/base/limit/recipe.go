package limit

// Of recipes and tags.
const (
	RecipeSide  = 16  // rows or columns in a recipe's grid
	RecipeParts = 100 // inputs, outputs or steps of one recipe
	TagMembers  = 60  // that are listed for one tag
	ItemRecipes = 12  // that the item index shows for one item
)
