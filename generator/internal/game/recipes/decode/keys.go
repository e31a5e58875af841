package decode

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/model/recipe"
)

// Role is what a top-level key holds.
type Role string

// The roles. An author can give a key any but the first.
const (
	unknown Role = "" // an input if it holds a stack, else a fact
	Input   Role = "input"
	Output  Role = "output"
	Fact    Role = "fact"
	Ignored Role = "ignore"
)

// words are those of a key, in lower case: "item_input" and "itemInput" have the same.
type words []string

// Words splits a key, an id's path or an ore name into lower-case words with spaces between them.
func Words(key string) string { return wordsOf(key).label() }

func wordsOf(key string) words {
	var spaced strings.Builder
	var before rune
	for _, r := range key {
		if unicode.IsUpper(r) && unicode.IsLower(before) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		before = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func (w words) label() string { return strings.Join(w, " ") }

// has reports whether any of these words is there, alone or with an s.
func (w words) has(wanted ...string) bool {
	return slices.ContainsFunc(w, func(word string) bool {
		return slices.Contains(wanted, word) || slices.Contains(wanted, strings.TrimSuffix(word, "s"))
	})
}

// OutputWords are those that make a key an output.
func OutputWords() []string { return []string{"output", "result", "secondaries", "byproduct", "drop"} }

func (w words) role() Role {
	switch w.label() {
	case "type", "group", "category", "pattern", "key", "count", "show notification", "recipe book tab",
		"primary ingredient", "input row", "input column", "default on": // these only steer the game's code
		return Ignored
	}
	switch {
	case w.has("condition", "texture", "sound", "model", "function", "mirrored", "comment") || w.isSecondaryChance():
		return Ignored
	case w.has("entity", "entities", "biome", "dimension"):
		return Fact
	case w.has(OutputWords()...):
		return Output
	case w.has("input", "ingredient"):
		return Input
	}
	return unknown
}

func (w words) isSecondaryChance() bool { return w.has("secondary") && w.has("chance") }

func (w words) isPlural() bool {
	return slices.ContainsFunc(w, func(word string) bool { return strings.HasSuffix(word, "s") && word != "gas" || word == "list" })
}

// namesKindAlone reports whether a key says no more than the slot does.
func (w words) namesKindAlone() bool { return len(w) == 1 && w.has("item", "fluid") }

func (w words) namesFluid() bool {
	return w.has("fluid", "liquid", "chemical", "gas", "slurry", "pigment", "infuse")
}

const (
	ticksPerSecond = 20
	longestFact    = 200 // bytes
)

// readFact keeps a key that holds no stack, if its value can be put into a few words.
func (d *decoder) readFact(key words, value *jsontree.Value) {
	fact := recipe.Fact{Label: key.label(), Value: factValue(value)}
	isTrue, _ := value.Bool()
	number, isNumber := value.Float()
	switch {
	case isNumber && slices.Contains([]string{"processing time", "cookingtime", "cooking time", "duration", "time", "ticks"}, fact.Label):
		if number <= 0 {
			return
		}
		fact = recipe.Fact{Label: recipe.Seconds, Value: decimal(number / ticksPerSecond)}
	case isNumber && key.has("chance", "probability") && number <= 1:
		fact.Value = decimal(number*100) + "%"
	case !isTrue && (fact.Value == "" || len(fact.Value) > longestFact):
		return
	}
	d.made.Facts = append(d.made.Facts, fact)
}

func factValue(value *jsontree.Value) string {
	if number, ok := value.Float(); ok {
		return decimal(number)
	}
	var listed []string
	for _, element := range value.Items() {
		if strings.Contains(textOf(element), "  ") { // a row of a drawing, which means nothing as words
			return ""
		}
		if written := factValue(element); written != "" {
			listed = append(listed, written)
		}
	}
	for _, key := range []string{"id", "name", "tag"} {
		if name := textOf(value.Get(key)); name != "" {
			listed = append(listed, name)
		}
	}
	if len(listed) > 0 {
		return strings.Join(listed, ", ")
	}
	written := textOf(value)
	if isID(written) {
		_, written, _ = strings.Cut(written, ":")
	}
	return strings.ReplaceAll(written, "_", " ")
}

// decimal hides the noise of the 32-bit numbers that mods write.
func decimal(number float64) string { return strconv.FormatFloat(number, 'f', -1, precisionOf(number)) }

func precisionOf(number float64) int {
	if number == float64(int64(number)) {
		return 64
	}
	return 32
}
