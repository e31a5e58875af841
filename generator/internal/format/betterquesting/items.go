package betterquesting

import (
	"strings"

	"packbook/generator/internal/model/item"
)

// anyMeta is the damage value that stands for every variant.
const anyMeta = 32767

// readStack returns false where there is no item.
func readStack(f fields) (item.Stack, bool) {
	name, meta, data := f.text("id"), f.number("Damage", 0), f.object("tag")
	// The mod wraps an item whose own mod was absent when the book was last saved.
	if original := data.text("orig_id"); name == "betterquesting:placeholder" && original != "" {
		name, meta, data = original, data.number("orig_meta", meta), data.object("orig_tag")
	}
	stack, found := stackOf(name, meta)
	return stack.WithData(data.compound()), found
}

func stackOf(name string, meta int64) (item.Stack, bool) {
	if name != "" && !strings.Contains(name, ":") {
		name = "minecraft:" + name
	}
	if name == "" || name == "minecraft:air" {
		return item.Stack{}, false
	}
	stack := item.Stack{Spec: item.Spec{Name: name}}
	if meta >= 0 && meta != anyMeta {
		stack.Metas = item.Only(int(meta))
	}
	return stack, true
}

// given lists the items of a reward.
func given(list []fields) []item.Ingredient {
	var items []item.Ingredient
	for _, f := range list {
		if stack, found := readStack(f); found {
			items = append(items, item.Ingredient{Stack: stack, Amount: f.number("Count", 1)})
		}
	}
	return items
}

// wanted lists the items of a task, where anything of the same ore name will do.
func wanted(list ...fields) []item.Ingredient {
	var items []item.Ingredient
	for _, f := range list {
		stack, _ := readStack(f)
		items = appendWanted(items, stack, f.text("OreDict"), f.number("Count", 1))
	}
	return items
}

func wantedBlocks(list ...fields) []item.Ingredient {
	var items []item.Ingredient
	for _, f := range list {
		stack, _ := stackOf(f.text("blockID"), f.number("meta", 0))
		items = appendWanted(items, stack, f.text("oreDict"), f.number("amount", 1))
	}
	return items
}

func appendWanted(items []item.Ingredient, stack item.Stack, oreName string, amount int64) []item.Ingredient {
	switch {
	case oreName != "":
		return append(items, item.Ingredient{Kind: item.OreName, Name: oreName, Stack: stack, Amount: amount})
	case stack.Name != "":
		return append(items, item.Ingredient{Stack: stack, Amount: amount})
	}
	return items
}

func wantedFluids(list []fields) []item.Ingredient {
	var fluids []item.Ingredient
	for _, f := range list {
		if name := f.text("FluidName"); name != "" {
			fluids = append(fluids, item.OfFluid(name, f.number("Amount", 1000)))
		}
	}
	return fluids
}
