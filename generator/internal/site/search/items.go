package search

import (
	"slices"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// Items numbers the item sets that pages name. Its zero value is empty.
type Items struct {
	Specs []item.Spec // by number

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

// On returns the numbers of the items that a page shows or names, in lists that are laid out as
// Words.Of's strings are. drawn are those of its icon and figures, and may hold the zero ID.
func (x *Items) On(drawn []item.ID, body []text.Block) [][]int {
	var byCover [][]int
	add := func(spec item.Spec, v cover) {
		for len(byCover) <= int(v) {
			byCover = append(byCover, []int{})
		}
		byCover[v] = append(byCover[v], x.Number(spec))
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
			itemsInLine(text.Line(block), v, add)
		case text.Heading, text.Fold, text.Table, text.Facts, text.Tasks, text.Rewards:
			for _, line := range slices.Collect(text.Lines(block)) {
				itemsInLine(line, v, add)
			}
		}
	})
	for v, numbers := range byCover {
		slices.Sort(numbers)
		byCover[v] = slices.Compact(numbers)
	}
	return byCover
}

func itemsInLine(line text.Line, v cover, add func(item.Spec, cover)) {
	for _, inline := range line {
		switch inline := inline.(type) {
		case text.Slot:
			add(inline.Spec, v)
		case text.ItemName:
			add(exactly(item.ID(inline)), v)
		case text.Ingredient:
			for stack := range inline.Stacks() {
				add(stack.Spec, v)
			}
		case text.Link, text.Hover, text.Phrase:
			itemsInLine(text.Within(inline), v, add)
		case text.Reference:
			if !inline.MayHideWords() {
				itemsInLine(inline.Content, v, add)
			}
		}
	}
}

func exactly(id item.ID) item.Spec { return item.Spec{Name: id.Name, Metas: item.Only(id.Meta)} }
