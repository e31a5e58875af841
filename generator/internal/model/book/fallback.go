package book

import (
	"strings"
	"unicode"

	"packbook/generator/internal/model/text"
)

// page chooses the words that this edition shows.
func (r *resolver) page(texts Translations) (Page, bool) {
	own, original := texts[r.Locale], texts[r.draft.Default]
	switch {
	case own == nil && original == nil:
		return Page{}, false
	case own == nil:
		return Page{Content: original, Fallback: true, TextLocale: original.Locale}, true
	case original != nil && own.Locale.Language() != original.Locale.Language() && sameProse(own.Body, original.Body):
		return Page{Content: own, TextLocale: original.Locale}, true
	}
	return Page{Content: own, TextLocale: own.Locale}, true
}

// sameProse reports whether two texts have words, and the same ones. Translators often copy a page and begin with its title.
func sameProse(a, b []text.Block) bool {
	if len(a) != len(b) {
		return false
	}
	hasWords := false
	for i := range a {
		if text.IsQuestPart(a[i]) {
			continue
		}
		words := text.Plain(a[i : i+1])
		if words != text.Plain(b[i:i+1]) {
			return false
		}
		hasWords = hasWords || strings.ContainsFunc(words, unicode.IsLetter)
	}
	return hasWords
}

// IsUntranslated reports whether the page's text as a whole is in another language than was asked for.
func (p Page) IsUntranslated() bool {
	return p.Content != nil && (p.Fallback || p.TextLocale != "" && p.TextLocale != p.Locale)
}

// IsPartlyUntranslated reports whether some part of the text that every reader of the page sees is.
func (p Page) IsPartlyUntranslated() bool {
	for _, block := range p.Body {
		if _, ok := block.(text.Untranslated); ok {
			return true
		}
	}
	return false
}
