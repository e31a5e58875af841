// Package locale knows Minecraft's locale codes and their web equivalents.
package locale

import (
	"slices"
	"strings"
)

// Code is a locale as Minecraft 1.7 spells it, such as "en_US".
type Code string

// English is the locale that the game falls back to.
const English Code = "en_US"

// Parse accepts "en_US", "en_us", "en-US", and the game's codes that have no region, such as "tok".
func Parse(s string) (Code, bool) {
	language, region, hasRegion := strings.Cut(strings.ReplaceAll(strings.ToLower(s), "-", "_"), "_")
	if !hasRegion {
		_, known := names[Code(language)]
		return Code(language), known
	}
	if !isLetters(language, 2, 3) || !isLetters(region, 2, 4) {
		return "", false
	}
	return Code(language + "_" + strings.ToUpper(region)), true
}

func isLetters(s string, shortest, longest int) bool {
	return len(s) >= shortest && len(s) <= longest && !strings.ContainsFunc(s, func(r rune) bool { return r < 'a' || r > 'z' })
}

// Language is the part before the region, such as "en".
func (c Code) Language() string {
	language, _, _ := strings.Cut(string(c), "_")
	return language
}

// Slug is the locale's folder on the site, such as "en-us".
func (c Code) Slug() string {
	return strings.ToLower(strings.ReplaceAll(string(c), "_", "-"))
}

// Tag is the BCP 47 tag for lang attributes. The game's joke locales are English with a private subtag.
func (c Code) Tag() string {
	switch c {
	case "en_UD", "en_PT", "lol_US", "enp", "enws":
		return "en-x-" + strings.ReplaceAll(c.Slug(), "-", "")
	}
	return strings.ReplaceAll(string(c), "_", "-")
}

// Direction is the writing direction, as the dir attribute spells it.
func (c Code) Direction() string {
	if slices.Contains([]string{"ar", "fa", "he", "ur", "yi"}, c.Language()) {
		return "rtl"
	}
	return "ltr"
}

// Name is what the locale's speakers call it, or its code if packbook does not know.
func (c Code) Name() string {
	if name, ok := names[c]; ok {
		return name
	}
	return string(c)
}
