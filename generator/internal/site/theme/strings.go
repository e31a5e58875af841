package theme

import (
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/base/charset"
	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/base/source"
	"packbook/generator/internal/base/suggest"
	"packbook/generator/internal/base/tomlfile"
)

// Strings is the interface's words in one language, by key.
type Strings map[string]string

// Fill returns a string with its {placeholders} replaced; pairs alternate names and values.
func (s Strings) Fill(key string, pairs ...string) string {
	filled := s[key]
	for pair := range slices.Chunk(pairs, 2) {
		filled = strings.ReplaceAll(filled, "{"+pair[0]+"}", pair[1])
	}
	return filled
}

// loadStrings falls back key by key: to another region of the language, then to English.
func (t *Theme) loadStrings(code locale.Code) (words Strings, spoken locale.Code) {
	words, spoken = Strings{}, locale.English
	for _, candidate := range slices.Compact([]locale.Code{locale.English, t.relative(code), code}) {
		for _, layer := range slices.Backward(t.layers) {
			if t.addStrings(words, layer, candidate) {
				spoken = candidate
			}
		}
	}
	if spoken.Language() == code.Language() {
		spoken = code
	}
	return words, spoken
}

// relative is the theme's locale of the same language, or English.
func (t *Theme) relative(code locale.Code) locale.Code {
	children, _ := t.layers[len(t.layers)-1].List("strings")
	for _, child := range children {
		// Traditional Chinese is no dialect of Simplified.
		if other := locale.Code(strings.TrimSuffix(child.Name, ".toml")); other.Language() == code.Language() && code.Language() != "zh" {
			return other
		}
	}
	return locale.English
}

// addStrings reads a locale's file in strings/, and then those in its folders, which hold one topic each.
func (t *Theme) addStrings(words Strings, layer *source.Tree, code locale.Code) bool {
	found := t.addStringsFile(words, layer, "strings/"+string(code)+".toml", code)
	children, _ := layer.List("strings")
	for _, child := range children {
		if child.IsDir && t.addStringsFile(words, layer, "strings/"+child.Name+"/"+string(code)+".toml", code) {
			found = true
		}
	}
	return found
}

func (t *Theme) addStringsFile(words Strings, layer *source.Tree, name string, code locale.Code) bool {
	data, found := t.readFrom(layer, name)
	if !found {
		return false
	}
	content, _ := charset.Decode(data, code)
	var own Strings
	tomlfile.Decode(layer.Path(name), content, &own, t.report)
	for key := range own {
		// An author's own scripts may use new keys, so only a near miss is worth a word.
		if _, known := words[key]; !known && layer != t.layers[len(t.layers)-1] && !t.templatesUse(key) {
			if nearest := suggest.Nearest(key, maps.Keys(words)); nearest != "" {
				at := diag.Offset(layer.Path(name), content, strings.Index("\n"+content, "\n"+key), len(key))
				t.report.Add(diag.Warnf(at, "unknown-string", "the default theme has no string %s", diag.Quote(key)).WithHint("did you mean " + diag.Quote(nearest) + "?"))
			}
		}
	}
	maps.Copy(words, own)
	return true
}

func (t *Theme) templatesUse(key string) bool {
	for _, file := range t.templates {
		if strings.Contains(file.written, `t "`+key+`"`) {
			return true
		}
	}
	return false
}
