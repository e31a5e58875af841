package patchouli

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"packbook/generator/internal/base/jsontree"
	"packbook/generator/internal/base/limit"
	"packbook/generator/internal/model/item"
)

// filled is a template's field with its variables filled in.
type filled struct {
	*jsontree.Value        // where it comes from; a list or an object stands for itself
	text            string // what any other value has become
	// sources are the page's fields that went into it. It is incomplete if the page lacks one.
	sources      []*jsontree.Value
	isIncomplete bool
}

func (f filled) isStructured() bool { return f.Kind() == jsontree.Array || f.Kind() == jsontree.Object }

func (f filled) items() []item.Ingredient {
	if f.isStructured() {
		return ingredientsOf(f.Value)
	}
	return parseItems(f.text)
}

func (w *writer) passageOf(f filled) passage {
	if f.isStructured() {
		return w.read(f.Value, w.i18n)
	}
	return w.translate(f.text, f.Pos(), w.i18n)
}

// scope gives a variable's value.
type scope func(name string) filled

func pageScope(page *jsontree.Value) scope {
	return func(name string) filled {
		field := first(page, name)
		if field == nil {
			return filled{isIncomplete: true}
		}
		return filled{Value: field, text: field.Scalar(), sources: []*jsontree.Value{field}}
	}
}

func (w *writer) includedScope(include *jsontree.Value, outer scope) scope {
	bound := map[string]filled{}
	for _, member := range include.Get("using").Members() {
		bound[strings.TrimPrefix(member.Name, "#")] = w.fill(member.Value, outer)
	}
	return func(name string) filled {
		if value, found := bound[name]; found {
			return value
		}
		if prefix := include.Get("as").Scalar(); prefix != "" {
			name = prefix + "." + name
		}
		return outer(name)
	}
}

var inlineVariable = regexp.MustCompile(`#[^#\s()]+#`)

// fill reads "#name" as a whole value and "#name#" within one, each with any "->function" after the name.
func (w *writer) fill(field *jsontree.Value, in scope) filled {
	written := field.Scalar()
	if expression, found := strings.CutPrefix(written, "#"); found && !strings.Contains(expression, "#") {
		value := w.evaluate(expression, in)
		value.Value = cmp.Or(value.Value, field)
		return value
	}
	if literal, functions, found := strings.Cut(written, "->"); found && !strings.ContainsAny(written, "# ") {
		return w.derive(filled{Value: field, text: literal}, functions)
	}
	result, room := filled{Value: field}, limit.TextGrowth
	result.text = inlineVariable.ReplaceAllStringFunc(written, func(variable string) string {
		value := w.evaluate(strings.Trim(variable, "#"), in)
		if room -= len(value.text) + len(value.sources); room < 0 {
			return "…"
		}
		result.sources, result.isIncomplete = append(result.sources, value.sources...), result.isIncomplete || value.isIncomplete
		return value.text
	})
	return result
}

func (w *writer) evaluate(expression string, in scope) filled {
	name, functions, _ := strings.Cut(expression, "->")
	return w.derive(in(name), functions)
}

func (w *writer) derive(value filled, functions string) filled {
	for function := range strings.SplitSeq(functions, "->") {
		if derived, known := w.apply(function, value); known {
			if value.text = derived; value.isStructured() {
				value.Value = nil
			}
		}
	}
	return value
}

func (w *writer) apply(function string, to filled) (string, bool) {
	switch function {
	case "iname", "icount", "iexists":
		return w.describeItem(function, to.items()), true
	case "ename":
		return cmp.Or(w.gameText(creatureKey(to.text)), readable(to.text)), true
	case "lower":
		return strings.ToLower(to.text), true
	case "upper":
		return strings.ToUpper(to.text), true
	case "trim":
		return strings.TrimSpace(to.text), true
	case "capital":
		return capitalWords(to.text), true
	case "fcapital":
		return capitalWords(strings.ToLower(to.text)), true
	case "i18n":
		return w.translate(to.text, to.Pos(), true).text, true
	case "exists":
		return strconv.FormatBool(to.text != "" || to.isStructured()), true
	case "inv":
		return strconv.FormatBool(!strings.EqualFold(to.text, "true")), true
	}
	return "", false // "stacks" among them, which turns items into the same items
}

func (w *writer) describeItem(function string, all []item.Ingredient) string {
	switch {
	case function == "iexists":
		return strconv.FormatBool(len(all) > 0)
	case len(all) == 0:
		return ""
	case function == "icount":
		return strconv.FormatInt(max(all[0].Amount, 1), 10)
	case all[0].Kind != item.Item:
		return readable(all[0].Name)
	}
	return w.Assets.ItemName(all[0].Stack.First(), w.locale)
}

func capitalWords(s string) string {
	words := strings.Split(s, " ")
	for i, word := range words {
		words[i] = capital(word)
	}
	return strings.Join(words, " ")
}
