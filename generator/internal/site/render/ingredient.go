package render

import (
	"cmp"
	"strconv"
	"strings"

	"packbook/generator/internal/base/locale"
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
	c := w.site.choiceOf(ingredient)
	if len(c.members) == 1 {
		w.openSlot(c.members[0], w.site.item(c.members[0].First()), ingredient.Amount)
	} else {
		w.openChoiceSlot(ingredient, c)
	}
	w.coded(w.ingredientName(ingredient))
	switch ingredient.Kind {
	case item.Item:
		w.tooltipDetails(ingredient.Stack.Spec, cmp.Or(ingredient.Stack.Tags, &item.Tags{}), false)
	case item.Fluid:
		w.Element("samp", ingredient.Name)
	default:
		w.choiceDetails(ingredient, c)
	}
	w.Raw(slotEnd)
}

// openChoiceSlot is openSlot for several items, or for none that is known. It leads to no one entry.
func (w *writer) openChoiceSlot(ingredient item.Ingredient, c choice) {
	w.Raw("<a class=slot tabindex=0")
	if len(c.members) > 0 {
		w.Attribute("data-choice", c.key)
		w.Raw(">")
		w.shownIcon(w.site.item(c.members[0].First()).icon)
	} else {
		w.Raw(">")
		w.shownIcon(w.site.tokenFor(ingredient))
	}
	if ingredient.Amount > 1 {
		w.Element("b", shortAmount(ingredient.Amount))
	}
	w.Raw("<span class=tip>")
}

// tokenFor letters the slot of an ingredient that no known item stands for.
func (s *Site) tokenFor(ingredient item.Ingredient) *shownIcon {
	for ingredient.Kind == item.Choice && len(ingredient.Options) > 0 {
		ingredient = ingredient.Options[0]
	}
	name := ingredient.Name
	if kind, isTag := tagKinds[ingredient.Kind]; isTag {
		name = s.Recipes.TagName(kind, name, locale.English)
	}
	return placeholder(item.ID{Name: ingredient.Name}, name)
}

func (w *writer) choiceDetails(ingredient item.Ingredient, c choice) {
	if _, isNamedByMember := c.only(ingredient); ingredient.Kind != item.Choice && len(c.members) > 0 && !isNamedByMember {
		var names []string
		for _, member := range c.members[:min(len(c.members), mostOptionsNamed)] {
			names = append(names, plainTitle(w.itemName(member.First())))
		}
		w.Element("small", w.theme.Strings.Fill("such_as", "item", strings.Join(names, w.say("recipe_comma"))))
	}
	switch ingredient.Kind {
	case item.Tag, item.FluidTag:
		w.Element("samp", "#"+ingredient.Name)
	case item.OreName:
		w.Element("samp", ingredient.Name)
	default:
	}
	if len(c.members) > 0 {
		w.Element("samp", c.members[0].First().Short())
	}
}

// ingredientLabel is an ingredient's amount and name, with § codes.
func (e *edition) ingredientLabel(ingredient item.Ingredient) string {
	name, amount := e.ingredientName(ingredient), strconv.FormatInt(ingredient.Amount, 10)
	switch {
	case ingredient.IsFluid() && ingredient.Amount > 0:
		return e.theme.Strings.Fill("fluid_amount", "count", amount, "name", name)
	case ingredient.Amount > 1 && ingredient.Kind != item.Item:
		return e.theme.Strings.Fill("choice_amount", "count", amount, "name", name)
	case ingredient.Amount > 1:
		return e.theme.Strings.Fill("item_amount", "count", amount, "name", name)
	}
	return name
}

// ingredientName may hold § codes.
func (e *edition) ingredientName(ingredient item.Ingredient) string {
	switch ingredient.Kind {
	case item.Tag, item.FluidTag, item.OreName:
		if member, isOnly := e.site.choiceOf(ingredient).only(ingredient); isOnly {
			return e.itemName(member.First())
		}
		return e.theme.Strings.Fill("any_named", "name", e.site.Recipes.TagName(tagKinds[ingredient.Kind], ingredient.Name, e.Locale))
	case item.FromMod:
		return e.theme.Strings.Fill("any_from_mod", "name", e.site.modName(ingredient.Name))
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
		return e.theme.Strings.Fill("any_of", "names", strings.Join(names, " / "))
	case item.Item, item.Fluid:
	}
	return cmp.Or(ownName(ingredient.Stack), e.itemName(ingredient.Stack.First()))
}

// ownName is the name that a stack was given, or "".
func ownName(stack item.Stack) string {
	if stack.Tags == nil {
		return ""
	}
	return stack.Tags.Name
}
