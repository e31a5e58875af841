package decode

import (
	"slices"
	"strings"

	"packbook/generator/internal/model/recipe"
)

// arrange gives the game's own types, and mods' types that are made at a crafting table, their familiar layout.
func (d *decoder) arrange() {
	r := d.made
	if len(r.Grid) > 0 {
		r.Layout = recipe.Shaped
	}
	switch r.Type {
	case recipe.Smelting:
		d.arrangeFurnace("10")
	case recipe.Blasting, recipe.Smoking, recipe.Campfire:
		d.arrangeFurnace("5")
	case recipe.Smithing, "minecraft:smithing_transform", "minecraft:smithing_trim":
		order := []string{"template", "base", "addition"}
		slices.SortStableFunc(r.Inputs, func(a, b recipe.Part) int { return slices.Index(order, a.Role) - slices.Index(order, b.Role) })
		r.Type = recipe.Smithing
	case "minecraft:crafting_transmute":
		d.arrangeShapeless()
	default:
		d.arrangeCrafting()
	}
}

func (d *decoder) arrangeFurnace(defaultSeconds string) {
	r := d.made
	r.Layout = recipe.Furnace
	r.Facts = slices.DeleteFunc(r.Facts, func(fact recipe.Fact) bool { return fact.Value == "0" })
	if !slices.ContainsFunc(r.Facts, func(fact recipe.Fact) bool { return fact.Label == recipe.Seconds }) {
		r.Facts = slices.Insert(r.Facts, 0, recipe.Fact{Label: recipe.Seconds, Value: defaultSeconds})
	}
}

// craftingSide is that of a crafting table's grid.
const craftingSide = 3

func (d *decoder) arrangeCrafting() {
	r := d.made
	// Only a recipe for the crafting table has a place in the player's recipe book.
	inRecipeBook := d.file.Get("show_notification") != nil ||
		slices.Contains([]string{"building", "redstone", "equipment", "misc"}, textOf(d.file.Get("category")))
	switch {
	case len(r.Grid) > craftingSide || len(r.Grid) > 0 && len(r.Grid[0]) > craftingSide:
	case len(r.Grid) > 0 && (inRecipeBook || strings.Contains(r.Type, "shaped")):
		r.Type = recipe.Crafting
	case len(r.Grid) == 0 && len(r.Inputs) <= craftingSide*craftingSide && strings.Contains(r.Type, "shapeless"):
		d.arrangeShapeless()
	}
}

func (d *decoder) arrangeShapeless() {
	d.made.Type, d.made.Layout = recipe.Crafting, recipe.Shapeless
	for i := range d.made.Inputs {
		d.made.Inputs[i].Role = ""
	}
}
