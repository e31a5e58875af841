package recipes

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/game/recipes/decode"
)

// TypeName returns what a mod calls one of its types of recipe, in the keys that recipe viewers read. Else it returns the id's own words.
func (l *Library) TypeName(recipeType string, code locale.Code) string {
	mod, path, _ := strings.Cut(recipeType, ":")
	keys := []string{"emi.category." + mod + "." + path, mod + ".recipe." + path, mod + ".jei." + path, "jei." + mod + "." + path, "gui." + mod + ".category." + path}
	if name := l.text(keys, code); name != "" {
		return name
	}
	return decode.Words(path)
}

// TagName returns a tag in words, such as "iron ingots" for forge:ingots/iron. An ore name stays as it is: its words have no fixed order.
func (l *Library) TagName(kind TagKind, tag string, code locale.Code) string {
	if kind == OreName {
		return tag
	}
	namespace, path, _ := strings.Cut(decode.WithNamespace(tag), ":")
	if name := l.text([]string{"tag." + string(kind) + "." + namespace + "." + strings.ReplaceAll(path, "/", ".")}, code); name != "" {
		return name
	}
	folders := strings.Split(path, "/")
	slices.Reverse(folders)
	return decode.Words(strings.Join(folders, " "))
}

func (l *Library) text(keys []string, code locale.Code) string {
	for _, candidate := range slices.Compact([]locale.Code{code, locale.English}) {
		for _, key := range keys {
			if words, _ := l.game.Text(key, candidate); words != "" && !strings.Contains(words, "%") {
				return words
			}
		}
	}
	return ""
}
