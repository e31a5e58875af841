package recipeview

import (
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"packbook/generator/internal/model/recipe"
)

// sentence tells the whole recipe, for a screen reader and for whoever does not know the icons.
func (p Page) sentence(r *recipe.Recipe) string {
	taken, made := p.list(r.Taken()), p.list(slices.Values(r.Outputs))
	if r.IsWhole() {
		return p.Strings.Fill("recipe_sentence", "inputs", taken, "outputs", made)
	}
	if taken == "" {
		return p.Strings.Fill("recipe_makes", "outputs", made)
	}
	return p.Strings.Fill("recipe_involves", "things", strings.TrimSuffix(taken+p.Strings["recipe_comma"]+made, p.Strings["recipe_comma"]))
}

// list names each thing once, with the sum of its amounts.
func (p Page) list(parts iter.Seq[recipe.Part]) string {
	var sums []recipe.Part
	var keys []string
	for part := range parts {
		if !part.IsFluid() {
			part.Amount = max(part.Amount, 1)
		}
		key := strings.Join(append(p.notes(part), part.Name, part.Stack.Name, p.Name(part.Ingredient)), "\n")
		// Two chances are two throws, which no one amount describes.
		if at := slices.Index(keys, key); at >= 0 && part.Chance == 0 {
			sums[at].Amount += part.Amount
		} else {
			sums, keys = append(sums, part), append(keys, key)
		}
	}
	named := make([]string, len(sums))
	for i, sum := range sums {
		named[i] = p.Label(sum.Ingredient) + "§r"
		if notes := p.notes(sum); len(notes) > 0 {
			named[i] = p.Strings.Fill("recipe_noted", "thing", named[i], "note", strings.Join(notes, p.Strings["recipe_comma"]))
		}
	}
	return strings.Join(named, p.Strings["recipe_comma"])
}

func (p Page) notes(part recipe.Part) []string {
	var notes []string
	if part.Chance > 0 {
		notes = append(notes, percent(part.Chance)+"%")
	}
	if part.Share[1] > 0 {
		notes = append(notes, percent(part.Share[0])+"–"+percent(part.Share[1])+"%")
	}
	if part.Role != "" {
		notes = append(notes, p.term(part.Role))
	}
	return notes
}

// percent keeps three digits, so that a rare thing is not shown as 0.
func percent(share float64) string {
	if share <= 0 {
		return "0"
	}
	places := max(0, 2-int(math.Floor(math.Log10(share*100))))
	written := strconv.FormatFloat(share*100, 'f', min(places, 6), 64)
	if places > 0 {
		written = strings.TrimSuffix(strings.TrimRight(written, "0"), ".")
	}
	return written
}

func capital(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + words[size:]
}
