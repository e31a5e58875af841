package render

import (
	"cmp"
	"strconv"
	"strings"

	"packbook/generator/internal/model/item"
)

// mostOptionsNamed keeps the name of a long choice to a line or two.
const mostOptionsNamed = 4

// ingredient writes an ingredient's slot and, if it is to be named, its amount and name.
func (w *writer) ingredient(ingredient item.Ingredient, named bool) {
	w.ingredientSlot(ingredient)
	if named {
		w.Raw(" ")
		w.coded(w.ingredientLabel(ingredient))
	}
}

func (w *writer) ingredientSlot(ingredient item.Ingredient) {
	stack := ingredient.Shown()
	shown := w.item(stack.First())
	w.openSlot(stack, shown, ingredient.Amount)
	w.coded(w.ingredientName(ingredient))
	switch ingredient.Kind {
	case item.Item:
		w.tooltipDetails(stack.Spec, cmp.Or(stack.Tags, &item.Tags{}), false)
	case item.Fluid:
		w.Element("samp", ingredient.Name)
	default:
		if stack.Name != "" {
			w.Raw("<small>")
			w.coded(w.theme.Strings.Fill("such_as", "item", shown.name))
			w.Raw("</small>")
			w.Element("samp", stack.Name)
		}
	}
	w.Raw(slotEnd)
}

// ingredientLabel is an ingredient's amount and name, with § codes.
func (e *edition) ingredientLabel(ingredient item.Ingredient) string {
	name, amount := e.ingredientName(ingredient), strconv.FormatInt(ingredient.Amount, 10)
	switch {
	case ingredient.Kind == item.Fluid && ingredient.Amount > 0:
		return e.theme.Strings.Fill("fluid_amount", "count", amount, "name", name)
	case ingredient.Amount > 1:
		return e.theme.Strings.Fill("item_amount", "count", amount, "name", name)
	}
	return name
}

// ingredientName may hold § codes.
func (e *edition) ingredientName(ingredient item.Ingredient) string {
	switch ingredient.Kind {
	case item.Tag:
		return e.theme.Strings.Fill("any_named", "name", "#"+ingredient.Name)
	case item.OreName:
		return e.theme.Strings.Fill("any_named", "name", ingredient.Name)
	case item.FromMod:
		return e.theme.Strings.Fill("any_from_mod", "name", ingredient.Name)
	case item.Matching:
		return e.say("any_matching")
	case item.Choice:
		var names []string
		for _, option := range ingredient.Options[:min(len(ingredient.Options), mostOptionsNamed)] {
			names = append(names, e.ingredientName(option)+"§r")
		}
		if more := len(ingredient.Options) - len(names); more > 0 {
			names[len(names)-1] += " " + e.theme.Strings.Fill("and_more", "count", strconv.Itoa(more))
		}
		return e.theme.Strings.Fill("any_of", "names", strings.Join(names, ", "))
	}
	if tags := ingredient.Stack.Tags; tags != nil && tags.Name != "" {
		return tags.Name
	}
	return e.itemName(ingredient.Stack.First())
}
