package patchouli

import (
	"strconv"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/nbt"
	"packbook/generator/internal/model/item"
)

// ingredientsOf reads a list of items in any of its forms: text, an object or an array. It leaves out what is no item.
func ingredientsOf(v *jsontree.Value) []item.Ingredient {
	var all []item.Ingredient
	for _, element := range v.Items() {
		all = append(all, ingredientsOf(element)...)
	}
	if v.Kind() != jsontree.Object {
		return append(all, parseItems(v.Scalar())...)
	}
	if tag := v.Get("tag").Scalar(); tag != "" && v.Get("item") == nil && v.Get("id") == nil {
		return parseItems("tag:" + tag)
	}
	for _, found := range parseItems(first(v, "item", "id").Scalar()) {
		data := first(v, "nbt", "components")
		if written, isText := data.Text(); isText {
			found.Stack = withData(found.Stack, written)
		} else {
			found.Stack = withData(found.Stack, data.Source())
		}
		found.Amount = int64(number(v.Get("count"), 0))
		all = append(all, found)
	}
	return all
}

func parseItems(list string) []item.Ingredient {
	var all []item.Ingredient
	for _, one := range splitOutside(list, ',') {
		if found, ok := parseItem(strings.TrimSpace(one)); ok {
			all = append(all, found)
		}
	}
	return all
}

// splitOutside splits at the separators that stand outside brackets and quotes.
func splitOutside(s string, separator byte) []string {
	var parts []string
	var quote byte
	depth, start := 0, 0
	for i := 0; i < len(s); i++ {
		switch c := s[i]; {
		case quote != 0 && c == '\\':
			i++
		case quote != 0:
			if c == quote {
				quote = 0
			}
		case c == '"' || c == '\'':
			quote = c
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		case c == separator && depth == 0:
			parts, start = append(parts, s[start:i]), i+1
		}
	}
	return append(parts, s[start:])
}

// parseItem reads an item as any era writes it: ns:id[:meta][#count][{NBT}], or ns:id[components][#count].
func parseItem(s string) (item.Ingredient, bool) {
	if name, found := strings.CutPrefix(s, "ore:"); found {
		return item.Ingredient{Kind: item.OreName, Name: name}, name != ""
	}
	if name, found := strings.CutPrefix(s, "tag:"); found {
		return item.Ingredient{Kind: item.Tag, Name: qualified(name, "minecraft")}, name != ""
	}
	head, data := s, ""
	if start, end := strings.IndexAny(s, "{["), strings.LastIndexAny(s, "}]"); start >= 0 && end > start {
		head, data = s[:start]+s[end+1:], s[start:end+1]
	}
	id, count, _ := strings.Cut(head, "#")
	spec, err := item.ParseSpec(qualified(id, "minecraft"))
	if err != nil || !isID(spec.Name) || spec.Name == "minecraft:air" {
		return item.Ingredient{}, false
	}
	amount, _ := strconv.ParseUint(count, 10, 31)
	return item.Ingredient{Stack: withData(item.Stack{Spec: spec}, data), Amount: int64(amount)}, true
}

// withData adds NBT or components. What cannot be read is left out, since the item is still the same.
func withData(stack item.Stack, written string) item.Stack {
	if inner, areComponents := strings.CutPrefix(written, "["); areComponents {
		var members []string
		for _, component := range splitOutside(strings.TrimSuffix(inner, "]"), ',') {
			if name, value, found := strings.Cut(component, "="); found {
				members = append(members, strconv.Quote(strings.TrimSpace(name))+":"+value)
			}
		}
		written = "{" + strings.Join(members, ",") + "}"
	}
	data, _, err := nbt.ParseText(written)
	if err != nil {
		return stack
	}
	return stack.WithData(data)
}
