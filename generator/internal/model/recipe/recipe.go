// Package recipe is what every kind of recipe is read into, whether a mod ships it or an author wrote it.
package recipe

import (
	"iter"
	"slices"

	"packbook/generator/internal/model/item"
)

// Recipe is one way of making something. Pages share it, so nothing changes it once it is read.
type Recipe struct {
	ID   string // "" for one that is written into a page
	Type string // such as "minecraft:smelting" or "create:crushing"
	// Name is an author's own word for the Type.
	Name string
	// Station is what it is made in, where an author says so.
	Station item.Stack

	Layout Layout
	// Grid holds the rows of a Shaped recipe, which are all of one length.
	Grid [][]Part
	// Shape is a pattern that the player works into a material. A space in its rows is a part that is taken away.
	Shape []string
	// Inputs are those that are not in the Grid.
	Inputs, Outputs []Part
	// Steps lie between the inputs and the outputs. Each has only its Type and what it adds.
	Steps []*Recipe
	Facts []Fact

	// MayDiffer says that this is a mod's default, in a pack whose scripts may have changed it.
	MayDiffer bool
}

// Layout is how a player is used to seeing a recipe.
type Layout uint8

// The layouts.
const (
	Row       Layout = iota // inputs, then outputs
	Shaped                  // the Grid
	Shapeless               // inputs in a crafting grid, in any order
	Furnace                 // an input over a flame
)

// The types that are drawn and named as the game does.
const (
	Crafting     = "minecraft:crafting"
	Smelting     = "minecraft:smelting"
	Blasting     = "minecraft:blasting"
	Smoking      = "minecraft:smoking"
	Campfire     = "minecraft:campfire_cooking"
	Stonecutting = "minecraft:stonecutting"
	Smithing     = "minecraft:smithing"
)

// Part is one input or output. The zero value is an empty cell of a grid.
type Part struct {
	item.Ingredient
	// Role is the words of the key that it stood under, such as "catalyst", where that says more than "input".
	Role string
	// Chance is from 0 to 1. It is 0 for what is certain.
	Chance float64
	// Share is the least and the most of a mixture that it may be, from 0 to 1.
	Share [2]float64
}

// IsEmpty reports whether the part is an empty cell.
func (p Part) IsEmpty() bool { return p.Kind == item.Item && p.Stack.Name == "" }

// Fact is a cost, a time or any other thing that a recipe states.
type Fact struct {
	// Label is in lower-case words. The constants below have a meaning; any other is the mod's own.
	Label string
	Value string // "" where the label says it all
}

// The labels that have a meaning.
const (
	Seconds  = "seconds"
	NeedsMod = "needs mod"
)

// Taken yields all that goes in: the grid, the inputs, and what the steps add.
func (r *Recipe) Taken() iter.Seq[Part] {
	parts := append(slices.Concat(r.Grid...), r.Inputs...)
	for _, step := range r.Steps {
		parts = append(parts, step.Inputs...)
	}
	return slices.Values(slices.DeleteFunc(parts, Part.IsEmpty))
}

// Ingredients yields all that the recipe shows.
func (r *Recipe) Ingredients() iter.Seq[item.Ingredient] {
	var all []item.Ingredient
	if r.Station.Name != "" {
		all = append(all, item.Of(r.Station))
	}
	for _, part := range append(slices.Collect(r.Taken()), r.Outputs...) {
		all = append(all, part.Ingredient)
	}
	return slices.Values(all)
}

// IsWhole reports whether both sides are known. Only then is an arrow drawn.
func (r *Recipe) IsWhole() bool { return len(r.Outputs) > 0 && len(r.Grid)+len(r.Inputs) > 0 }

// Makes reports whether an item, or a fluid's stand-in, is among the outputs.
func (r *Recipe) Makes(made item.ID) bool {
	exact := item.Spec{Name: made.Name, Metas: item.Only(made.Meta)}
	return slices.ContainsFunc(r.Outputs, func(output Part) bool { return output.Stack.Meets(exact) })
}

// Results lists the items that it makes, the main one first. Fluids are not among them.
func (r *Recipe) Results() []item.Stack {
	var results []item.Stack
	for _, output := range r.Outputs {
		if output.Kind == item.Item {
			results = append(results, output.Stack)
		}
	}
	return results
}
