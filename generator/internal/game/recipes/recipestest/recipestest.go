// Package recipestest spells recipes for tests to compare.
package recipestest

import (
	"fmt"
	"strings"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
)

// Spell writes all of a recipe on one line, such as "minecraft:smelting: mod:ore -> 2 mod:ingot {seconds=10}".
func Spell(r *recipe.Recipe) string {
	if r == nil {
		return "nothing"
	}
	words := []string{r.Type + r.Name + ":"}
	for _, row := range r.Grid {
		words = append(words, "["+spellParts(row)+"]")
	}
	for _, row := range r.Shape {
		words = append(words, "'"+row+"'")
	}
	words = append(words, spellParts(r.Inputs))
	for _, step := range r.Steps {
		words = append(words, "("+Spell(step)+")")
	}
	if len(r.Outputs) > 0 {
		words = append(words, "->", spellParts(r.Outputs))
	}
	for _, fact := range r.Facts {
		words = append(words, "{"+fact.Label+"="+fact.Value+"}")
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

func spellParts(parts []recipe.Part) string {
	var spelled []string
	for _, part := range parts {
		words := spellIngredient(part.Ingredient)
		if part.Amount > 1 {
			words = fmt.Sprint(part.Amount, " ", words)
		}
		if part.Chance > 0 {
			words += fmt.Sprintf(" %.3g%%", part.Chance*100)
		}
		if part.Role != "" {
			words += " as " + part.Role
		}
		spelled = append(spelled, words)
	}
	return strings.Join(spelled, ", ")
}

func spellIngredient(ingredient item.Ingredient) string {
	switch {
	case ingredient.Kind == item.Choice:
		var options []string
		for _, option := range ingredient.Options {
			options = append(options, spellIngredient(option))
		}
		return strings.Join(options, "|")
	case ingredient.Kind != item.Item:
		return map[item.Kind]string{item.Tag: "#", item.OreName: "ore ", item.Fluid: "~", item.FluidTag: "~#", item.Matching: "?"}[ingredient.Kind] + ingredient.Name
	case ingredient.Stack.Name == "":
		return "_"
	}
	return strings.TrimSuffix(ingredient.Stack.String(), ":0") + ingredient.Stack.Variant
}
