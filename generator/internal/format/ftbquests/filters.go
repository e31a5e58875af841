package ftbquests

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/item"
)

// ingredient is what a task accepts. The filters of Item Filters and of FTB Filter System pose as items.
func (s stack) ingredient() item.Ingredient {
	if s.name == "ftbfiltersystem:smart_filter" {
		f := smartFilter{rest: s.data.text("ftbfiltersystem:filter")}
		return allOf(f.terms(0))
	}
	kind, isFilter := strings.CutPrefix(s.name, "itemfilters:")
	if !isFilter {
		return item.Of(s.item())
	}
	var parts []item.Ingredient
	for _, part := range s.data.Get("items").Items() {
		parts = append(parts, stackIn(part).ingredient())
	}
	switch kind {
	case "or", "xor":
		return anyOf(parts)
	case "and":
		return allOf(parts)
	case "tag":
		return tagged(s.data.text("value"))
	case "mod":
		return fromMod(s.data.text("value"))
	}
	return matching()
}

func matching() item.Ingredient { return item.Ingredient{Kind: item.Matching} }

func tagged(tag string) item.Ingredient {
	if tag = strings.TrimPrefix(tag, "#"); tag == "" {
		return matching()
	}
	return item.Ingredient{Kind: item.Tag, Name: withNamespace(tag)}
}

func fromMod(mod string) item.Ingredient {
	if mod == "" {
		return matching()
	}
	return item.Ingredient{Kind: item.FromMod, Name: mod}
}

func anyOf(parts []item.Ingredient) item.Ingredient {
	var options []item.Ingredient
	for _, part := range parts {
		switch {
		case part.Kind == item.Choice:
			options = append(options, part.Options...)
		case part.Kind != item.Item || part.Stack.Name != "":
			options = append(options, part)
		}
	}
	switch {
	case !slices.ContainsFunc(options, func(option item.Ingredient) bool { return option.Kind != item.Matching }):
		return matching()
	case len(options) == 1:
		return options[0]
	}
	return item.Ingredient{Kind: item.Choice, Options: options}
}

// allOf has no simple words for several tests, but shows the item that one of them names.
func allOf(parts []item.Ingredient) item.Ingredient {
	if len(parts) == 1 {
		return parts[0]
	}
	all := matching()
	for _, part := range parts {
		if all.Stack.Name == "" {
			all.Stack = part.Shown()
		}
	}
	return all
}

// smartFilter reads the likes of or(item(a:b)item_tag(c:d)).
type smartFilter struct{ rest string }

// terms reads up to the parenthesis that closes them, or to the end.
func (f *smartFilter) terms(depth int) []item.Ingredient {
	var terms []item.Ingredient
	for {
		end := strings.IndexAny(f.rest, "()")
		if end < 0 {
			return terms
		}
		name, closes := strings.TrimPrefix(strings.TrimSpace(f.rest[:end]), "ftbfiltersystem:"), f.rest[end] == ')'
		if f.rest = f.rest[end+1:]; closes {
			return terms
		}
		terms = append(terms, f.term(name, depth))
	}
}

func (f *smartFilter) term(name string, depth int) item.Ingredient {
	switch {
	case depth < limit.Nesting && (name == "or" || name == "only_one"):
		return anyOf(f.terms(depth + 1))
	case depth < limit.Nesting && (name == "and" || name == "root"):
		return allOf(f.terms(depth + 1))
	}
	switch argument := f.argument(); {
	case name == "item" && argument != "":
		return item.Of(plainItem(withNamespace(argument)))
	case name == "item_tag":
		return tagged(argument)
	case name == "mod":
		return fromMod(argument)
	}
	return matching()
}

// argument reads up to the parenthesis that closes it.
func (f *smartFilter) argument() string {
	var argument []byte
	for open := 1; f.rest != ""; {
		c := f.rest[0]
		switch f.rest = f.rest[1:]; {
		case c == '\\' && f.rest != "":
			c, f.rest = f.rest[0], f.rest[1:]
		case c == '(':
			open++
		case c == ')':
			if open--; open == 0 {
				return strings.TrimSpace(string(argument))
			}
		}
		argument = append(argument, c)
	}
	return ""
}
