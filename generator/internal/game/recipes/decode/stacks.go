package decode

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/recipe"
)

// anyMeta is how Minecraft 1.12 writes that every variant will do.
const anyMeta = 32767

// within is what the keys around a value say of it.
type within struct {
	role           Role
	item, fluid    bool
	insideConstant bool // one constant does not name another, so a loop of them ends
}

func (w within) under(key words) within {
	if key.has("item") || key.namesFluid() {
		w.item, w.fluid = key.has("item"), key.namesFluid()
	}
	return w
}

// partsUnder reads the value of a top-level key. A list under a plural, or of outputs, holds several things.
// Any other list holds the alternatives for one.
func (d *decoder) partsUnder(key words, value *jsontree.Value, role Role) []recipe.Part {
	in := within{role: role}.under(key)
	if role == unknown && key.has("template", "base", "addition") {
		in.role = Input
	}
	if value.Kind() != jsontree.Array || role != Output && !key.isPlural() {
		return d.parts(value, in)
	}
	var parts []recipe.Part
	for _, element := range value.Items() {
		parts = append(parts, d.parts(element, in)...)
	}
	return parts
}

// oneOf reads a value that fills one slot.
func (d *decoder) oneOf(value *jsontree.Value, in within) recipe.Part {
	if parts := d.parts(value, in); len(parts) > 0 {
		return parts[0]
	}
	return recipe.Part{}
}

// parts finds the stacks in a value, at any depth.
func (d *decoder) parts(value *jsontree.Value, in within) []recipe.Part {
	switch value.Kind() {
	case jsontree.String:
		written := textOf(value)
		if strings.HasPrefix(d.made.Type, "minecraft:") {
			// Every field of the game's own types holds items, and may leave out their namespace.
			name, isTag := strings.CutPrefix(written, "#")
			if written, in.role = WithNamespace(name), Input; isTag {
				written = "#" + written
			}
		}
		if in.role != unknown && isID(written) {
			return []recipe.Part{{Ingredient: named(written, in.fluid)}}
		}
	case jsontree.Array:
		return d.alternatives(value.Items(), in)
	case jsontree.Object:
		parts := d.partsOfObject(value, in)
		if len(parts) > 0 {
			measure(&parts[0], value)
		}
		return parts
	default:
	}
	return nil
}

func (d *decoder) alternatives(values []*jsontree.Value, in within) []recipe.Part {
	var parts []recipe.Part
	for _, value := range values {
		parts = append(parts, d.parts(value, in)...)
	}
	if len(parts) < 2 || in.role == Output {
		return parts
	}
	choice := item.Ingredient{Kind: item.Choice, Amount: parts[0].Amount}
	for _, part := range parts {
		choice.Options = append(choice.Options, part.Ingredient)
	}
	return []recipe.Part{{Ingredient: choice}}
}

func (d *decoder) partsOfObject(object *jsontree.Value, in within) []recipe.Part {
	if name, isConstant := strings.CutPrefix(textOf(object.Get("item")), "#"); isConstant && !strings.Contains(name, ":") {
		if in.insideConstant || d.Constant == nil || d.Constant(name) == nil {
			return []recipe.Part{{Ingredient: item.Ingredient{Kind: item.Matching}}}
		}
		in.insideConstant = true
		return d.parts(d.Constant(name), in)
	}
	if ingredient, ok := d.stack(object, in); ok {
		return []recipe.Part{{Ingredient: ingredient}}
	}
	kind := wordsOf(textOf(cmp.Or(object.Get("fabric:type"), object.Get("neoforge:ingredient_type"), object.Get("type"))))
	if len(kind) > 0 && in.role == unknown && kind.has("neoforge", "forge", "fabric") {
		in.role = Input
	}
	var parts []recipe.Part
	if children := cmp.Or(object.Get("children"), object.Get("ingredients")); kind.has("and", "all", "intersection") && children != nil {
		parts = d.narrowest(children.Items(), in)
	} else {
		parts = d.nested(object, in)
	}
	if len(parts) == 0 && len(kind) > 0 && in.role == Input {
		return []recipe.Part{{Ingredient: item.Ingredient{Kind: item.Matching}}}
	}
	return parts
}

// narrowest stands for tests that must all pass: an item says more than a tag, and a tag more than code.
func (d *decoder) narrowest(tests []*jsontree.Value, in within) []recipe.Part {
	var parts []recipe.Part
	for _, test := range tests {
		parts = append(parts, d.parts(test, in)...)
	}
	slices.SortStableFunc(parts, func(a, b recipe.Part) int { return cmp.Compare(a.Kind, b.Kind) })
	return parts[:min(1, len(parts))]
}

// nested looks below an object that is no stack itself. What it holds directly is its main stack, and comes first.
func (d *decoder) nested(object *jsontree.Value, in within) []recipe.Part {
	var direct, listed []recipe.Part
	for _, member := range object.Members() {
		key := wordsOf(member.Name)
		inner := in.under(key)
		switch {
		case key.has("subtracted", "nbt", "component", "type", "condition", "properties", "predicate"):
		case member.Value.Kind() == jsontree.Array:
			listed = append(listed, d.parts(member.Value, inner)...)
		case member.Value.Kind() == jsontree.Object:
			direct = append(direct, d.parts(member.Value, inner)...)
		case key.has("item", "ingredient", "base", "stack", "fluid"):
			inner.fluid = inner.fluid || !inner.item && object.Get("amount") != nil
			direct = append(direct, d.parts(member.Value, inner)...)
		}
	}
	return append(direct, listed...)
}

// stack reads an object that names an item, a tag or a fluid.
func (d *decoder) stack(object *jsontree.Value, in within) (item.Ingredient, bool) {
	isMeasured := in.fluid || !in.item && object.Get("amount") != nil
	countsByID := in.role != unknown || object.Get("count") != nil
	for _, member := range object.Members() {
		name := textOf(member.Value)
		if name == "" {
			continue
		}
		switch member.Name {
		case "item", "block":
			return d.exactly(name, object), true
		case "ore":
			return item.Ingredient{Kind: item.OreName, Name: name}, true
		case "tag":
			if !strings.HasPrefix(name, "{") { // NBT was once called the tag
				return named("#"+WithNamespace(strings.TrimPrefix(name, "#")), isMeasured), true
			}
		case "fluid", "chemical", "gas", "slurry", "pigment", "infuse_type":
			return named(name, true), true
		case "fluidTag", "fluid_tag":
			return named("#"+WithNamespace(name), true), true
		}
	}
	if name := textOf(cmp.Or(object.Get("id"), object.Get("name"))); countsByID && isID(name) {
		if isMeasured {
			return named(name, true), true
		}
		return d.exactly(name, object), true
	}
	return item.Ingredient{}, false
}

// named reads "id" or "#tag".
func named(written string, isFluid bool) item.Ingredient {
	name, isTag := strings.CutPrefix(written, "#")
	switch {
	case isTag && isFluid:
		return item.Ingredient{Kind: item.FluidTag, Name: name}
	case isTag:
		return item.Ingredient{Kind: item.Tag, Name: name}
	case isFluid:
		return item.OfFluid(name, 0)
	}
	return item.Of(item.Stack{Spec: item.Spec{Name: name, Metas: item.Only(0)}})
}

// exactly reads an item with the meta and the data that stand beside its name.
func (d *decoder) exactly(name string, object *jsontree.Value) item.Ingredient {
	if !strings.Contains(name, ":") {
		name = cmp.Or(d.Namespace, "minecraft") + ":" + name
	}
	ingredient := named(name, false)
	if meta, _ := object.Get("data").Int(); meta == anyMeta {
		ingredient.Stack.Metas = nil
	} else if meta > 0 {
		ingredient.Stack.Metas = item.Only(meta)
	}
	written := cmp.Or(object.Get("nbt"), object.Get("components"))
	data, _ := asNBT(written).(nbt.Compound)
	if written.Kind() == jsontree.String {
		data, _, _ = nbt.ParseText(textOf(written)) // without its data, it is still the right item
	}
	ingredient.Stack = ingredient.Stack.WithData(data)
	return ingredient
}

func asNBT(value *jsontree.Value) any {
	switch value.Kind() {
	case jsontree.Object:
		compound := nbt.Compound{}
		for _, member := range value.Members() {
			compound[member.Name] = asNBT(member.Value)
		}
		return compound
	case jsontree.Array:
		list := nbt.List{}
		for _, element := range value.Items() {
			list = append(list, asNBT(element))
		}
		return list
	case jsontree.Number:
		if whole, ok := value.Int(); ok {
			return int64(whole)
		}
		number, _ := value.Float()
		return number
	case jsontree.Bool:
		if isTrue, _ := value.Bool(); isTrue {
			return int64(1)
		}
		return int64(0)
	default:
		return textOf(value)
	}
}

// measure gives a part the amount, the chance and the share that an object around it states.
func measure(part *recipe.Part, object *jsontree.Value) {
	if amount, ok := cmp.Or(object.Get("count"), object.Get("amount")).Int(); ok && amount > 0 && (!part.IsFluid() || object.Get("amount") != nil) {
		part.Amount = int64(amount)
	}
	for _, holder := range append([]*jsontree.Value{object}, object.Get("modifiers").Items()...) {
		if chance, ok := cmp.Or(holder.Get("chance"), holder.Get("probability"), holder.Get("weight")).Float(); ok && chance > 0 {
			part.Chance = chance
		}
	}
	least, _ := object.Get("min").Float()
	if most, _ := object.Get("max").Float(); part.IsFluid() && least >= 0 && most > 0 && most <= 1 {
		part.Share = [2]float64{least, most}
	}
}

// isID reports whether a string is "namespace:path", or that after a "#".
func isID(written string) bool {
	namespace, path, _ := strings.Cut(strings.TrimPrefix(written, "#"), ":")
	return namespace != "" && path != "" && !strings.ContainsAny(written, " {[\"") && !strings.Contains(path, ":")
}
