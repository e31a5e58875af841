package lang

import (
	"slices"
	"strings"
	"unicode"
)

// split cuts an identifier at punctuation, at camelCase and around numbers.
func split(s string) []string {
	var words []string
	for _, field := range strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '\'' }) {
		runes, start := []rune(field), 0
		for i := 1; i < len(runes); i++ {
			before, here := runes[i-1], runes[i]
			opensWord := unicode.IsUpper(here) && (!unicode.IsUpper(before) || i+1 < len(runes) && unicode.IsLower(runes[i+1]))
			if opensWord || unicode.IsDigit(here) != unicode.IsDigit(before) {
				words, start = append(words, string(runes[start:i])), i
			}
		}
		words = append(words, string(runes[start:]))
	}
	return words
}

// Readable makes a name of a registry name: "item.darkSteel_sword" becomes "Dark Steel Sword".
func Readable(mod, path string) string {
	words := split(path)
	for len(words) > 1 && (strings.EqualFold(words[0], mod) || isKind(words[0]) && !strings.HasPrefix(path, words[0]+"_")) {
		words = words[1:]
	}
	for i, word := range words {
		if isAbbreviation(word) {
			words[i] = strings.ToUpper(word)
		} else if runes := []rune(word); i == 0 || !slices.Contains([]string{"of", "and", "on", "a", "the", "with"}, word) {
			words[i] = string(unicode.ToTitle(runes[0])) + string(runes[1:])
		}
	}
	if len(words) == 0 {
		return mod + ":" + path
	}
	return strings.Join(words, " ")
}

// isAbbreviation knows the voltage tiers, and a few other words that mods write in capitals.
func isAbbreviation(word string) bool {
	return slices.Contains([]string{"ulv", "lv", "mv", "hv", "ev", "iv", "zpm", "uv", "uhv", "rf", "eu", "xp", "tnt", "cpu"}, word)
}

// isKind reports whether word only says what kind of thing a name is for.
func isKind(word string) bool {
	return slices.Contains([]string{"item", "tile", "block"}, strings.ToLower(word))
}

// Words reduces a key, a name or a file's name to what it says about the thing: lower case,
// and without filler or the mod's own names.
func (m *Mod) Words(s string) []string {
	parts := split(s)
	var words []string
	for i := 0; i < len(parts); i++ {
		word := strings.ToLower(parts[i])
		switch {
		case i+1 < len(parts) && slices.Contains(m.ownNames, word+strings.ToLower(parts[i+1])):
			i++ // "EnderIO" is split in two
		case isKind(word) || word == "name" || word == "of" || slices.Contains(m.ownNames, word):
		default:
			words = append(words, word)
		}
	}
	return words
}

// Signatures returns strings of which names that mean the same share at least one, the strictest
// first: the words in any order, the words run together, and the words without a plural's "s".
func Signatures(words []string) [3]string {
	sorted := strings.Join(slices.Sorted(slices.Values(words)), " ") + " "
	return [3]string{sorted, "=" + strings.Join(words, ""), "~" + strings.ReplaceAll(sorted, "s ", " ")}
}
