package search

import (
	"slices"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
	"packbook/generator/internal/model/text"
)

// Items numbers the item sets that pages name.
type Items struct {
	// Members lists the items that an ingredient stands for.
	Members func(item.Ingredient) []item.Stack
	Specs   []item.Spec // by number

	numbers map[specKey]int
}

// specKey tells specs apart. Nearly all have a single meta, and those need no string made.
type specKey struct {
	first item.ID
	metas string
}

// Number returns the place of spec in Specs, and adds it if it is new.
func (x *Items) Number(spec item.Spec) int {
	key := specKey{first: spec.First()}
	if !spec.Metas.Single() {
		key.metas = spec.Metas.String()
	}
	number, known := x.numbers[key]
	if !known {
		if x.numbers == nil {
			x.numbers = map[specKey]int{}
		}
		number, x.Specs = len(x.Specs), append(x.Specs, spec)
		x.numbers[key] = number
	}
	return number
}

// Numbers is Number for a list.
func (x *Items) Numbers(specs []item.Spec) []int {
	var numbers []int
	for _, spec := range specs {
		numbers = append(numbers, x.Number(spec))
	}
	return numbers
}

// Uses holds the numbers of a page's items.
type Uses struct {
	Needs, Gives []int   // those of its tasks, and of its rewards
	Shows        [][]int // those that it shows or names besides, laid out as Words.Of's strings are
}

// On lists a page's items. drawn are those of its icon and figures, and may hold the zero ID.
func (x *Items) On(drawn []item.ID, body []text.Block) Uses {
	var uses Uses
	add := func(spec item.Spec, v cover) {
		for len(uses.Shows) <= int(v) {
			uses.Shows = append(uses.Shows, []int{})
		}
		uses.Shows[v] = append(uses.Shows[v], x.Number(spec))
	}
	for _, id := range drawn {
		if id.Name != "" {
			add(exactly(id), 0)
		}
	}
	walk(body, func(block text.Block, v cover) {
		switch block := block.(type) {
		case text.SlotRow:
			for _, stack := range block {
				add(stack.Spec, v)
			}
		case text.Paragraph:
			x.inLine(text.Line(block), v, add)
		case text.Recipe:
			for ingredient := range block.Ingredients() {
				x.inLine(text.Line{text.Ingredient{Ingredient: ingredient}}, v, add)
			}
		default:
			for _, line := range slices.Collect(text.Lines(block)) {
				x.inLine(line, v, add)
			}
		}
	})
	tasks, rewards := text.QuestParts(body)
	uses.Needs, uses.Gives = x.ofDeeds(tasks.Deeds), x.ofDeeds(rewards)
	for v, numbers := range uses.Shows {
		slices.Sort(numbers)
		uses.Shows[v] = slices.DeleteFunc(slices.Compact(numbers), uses.isOfDeed)
	}
	return uses
}

func (u *Uses) isOfDeed(number int) bool {
	_, isNeeded := slices.BinarySearch(u.Needs, number)
	_, isGiven := slices.BinarySearch(u.Gives, number)
	return isNeeded || isGiven
}

func (x *Items) ofDeeds(deeds []text.Deed) []int {
	var numbers []int
	for _, deed := range deeds {
		for _, ingredient := range deed.Items {
			for _, stack := range x.Members(ingredient) {
				numbers = append(numbers, x.Number(stack.Spec))
			}
		}
	}
	slices.Sort(numbers)
	return slices.Compact(numbers)
}

// Recipes visits the recipes that a page draws, each with its place among Uses.Shows.
func Recipes(body []text.Block, visit func(r *recipe.Recipe, cover int)) {
	walk(body, func(block text.Block, v cover) {
		if drawn, isRecipe := block.(text.Recipe); isRecipe {
			visit(drawn.Recipe, int(v))
		}
	})
}

func (x *Items) inLine(line text.Line, v cover, add func(item.Spec, cover)) {
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Slot:
			add(inline.Spec, v)
		case text.ItemName:
			add(exactly(item.ID(inline)), v)
		case text.Ingredient:
			for _, stack := range x.Members(inline.Ingredient) {
				add(stack.Spec, v)
			}
		case text.Link, text.Hover, text.Phrase:
			x.inLine(text.Within(inline), v, add)
		case text.Reference:
			if !inline.MayHideWords() {
				x.inLine(inline.Content, v, add)
			}
		case text.Span, text.Key, text.Image, text.LineBreak, text.RawInline, text.FootnoteMark:
		}
	}
}

func exactly(id item.ID) item.Spec { return item.Spec{Name: id.Name, Metas: item.Only(id.Meta)} }
