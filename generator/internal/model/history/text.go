package history

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
)

// Text is a line for each paragraph, task or the like.
type Text []Line

// Line is words, and what stands among them.
type Line []Part

// Part is one of words, a link to an entry or a category, an ingredient, and a phrase of the interface.
type Part struct {
	Words string `json:"w,omitempty"`

	Link Key `json:"link,omitempty"`

	Kind    string `json:"kind,omitempty"` // one of ingredientKinds
	Name    string `json:"name,omitempty"`
	Variant string `json:"variant,omitempty"`
	Amount  int64  `json:"amount,omitempty"`
	Options Line   `json:"options,omitempty"`

	Phrase string          `json:"phrase,omitempty"`
	Values map[string]Line `json:"values,omitempty"`
}

// Masked stands for every page that a reader may not know of, so that they cannot be told apart.
const Masked Key = Entry + ":"

// ingredientKinds are stored by name, so that item.Kind is free to change.
var ingredientKinds = map[item.Kind]string{
	item.Item: "item", item.Tag: "tag", item.OreName: "ore", item.Fluid: "fluid", item.Choice: "choice", item.FromMod: "mod", item.Matching: "matching",
}

func ingredientPart(i item.Ingredient) Part {
	part := Part{Kind: ingredientKinds[i.Kind], Name: i.Name, Amount: i.Amount}
	switch i.Kind {
	case item.Item:
		part.Name, part.Variant = i.Stack.String(), i.Stack.Variant
	case item.Choice:
		for _, option := range i.Options {
			part.Options = append(part.Options, ingredientPart(option))
		}
	default: // a tag's members come from the game's files
	}
	return part
}

// Ingredient undoes ingredientPart.
func (p Part) Ingredient() item.Ingredient {
	i := item.Ingredient{Kind: item.Matching, Name: p.Name, Amount: p.Amount}
	for kind, name := range ingredientKinds {
		if name == p.Kind {
			i.Kind = kind
		}
	}
	switch i.Kind {
	case item.Item:
		spec, err := item.ParseSpec(p.Name)
		if err != nil {
			spec = item.Spec{Name: p.Name, Metas: item.Only(0)}
		}
		i.Stack = item.Stack{Spec: spec, Variant: p.Variant}
	case item.Fluid:
		return item.OfFluid(p.Name, p.Amount)
	default:
		for _, option := range p.Options {
			i.Options = append(i.Options, option.Ingredient())
		}
	}
	return i
}

// Spell returns the line as plain words. spell gives those of a link or an ingredient, and phrase an interface's string.
func (l Line) Spell(spell func(Part) string, phrase func(key string) string) string {
	var words strings.Builder
	for _, part := range l {
		switch {
		case part.Words != "":
			words.WriteString(part.Words)
		case part.Phrase != "":
			var values []string
			for name, value := range part.Values {
				values = append(values, "{"+name+"}", value.Spell(spell, phrase))
			}
			words.WriteString(strings.NewReplacer(values...).Replace(phrase(part.Phrase)))
		default:
			words.WriteString(spell(part))
		}
	}
	return words.String()
}

// Inlines returns the line as page text. spell gives that of a link or an ingredient.
func (l Line) Inlines(spell func(Part) text.Inline) (line text.Line) {
	for _, part := range l {
		switch {
		case part.Words == "\n":
			line = append(line, text.LineBreak{})
		case part.Words != "":
			line = append(line, text.Span{Text: part.Words})
		case part.Phrase != "":
			phrase := text.Phrase{Key: part.Phrase}
			for name, value := range part.Values {
				phrase.Values = append(phrase.Values, text.Value{Name: name, Content: value.Inlines(spell)})
			}
			line = append(line, phrase)
		default:
			line = append(line, spell(part))
		}
	}
	return line
}

// identity is the same for parts that are the same, and for no others.
func (p Part) identity() string {
	if p.Words != "" {
		return p.Words
	}
	var values []string
	for _, name := range slices.Sorted(maps.Keys(p.Values)) {
		values = append(values, name+"="+p.Values[name].identity()+"\x00")
	}
	return fmt.Sprint("\x00", p.Link, p.Kind, "\x00", p.Name, "\x00", p.Variant, "\x00", p.Amount, p.Options.identity(), p.Phrase, "\x00", strings.Join(values, ""), "\x01")
}

func (l Line) identity() string {
	if len(l) == 1 {
		return l[0].identity()
	}
	var all strings.Builder
	for _, part := range l {
		all.WriteString(part.identity())
	}
	return all.String()
}

func (t Text) equal(other Text) bool {
	return slices.EqualFunc(t, other, Line.equal)
}

func (l Line) equal(other Line) bool { return slices.EqualFunc(l, other, Part.equal) }

func (p Part) equal(q Part) bool {
	return p.Words == q.Words && p.Link == q.Link && p.Kind == q.Kind && p.Name == q.Name && p.Variant == q.Variant && p.Amount == q.Amount &&
		p.Phrase == q.Phrase && p.Options.equal(q.Options) && maps.EqualFunc(p.Values, q.Values, Line.equal)
}

func (t Text) withKeys(replace func(Key) Key) Text {
	changed := slices.Clone(t)
	for i, line := range changed {
		changed[i] = line.withKeys(replace)
	}
	return changed
}

func (l Line) withKeys(replace func(Key) Key) Line {
	changed := slices.Clone(l)
	for i, part := range changed {
		if part.Link != "" {
			changed[i].Link = replace(part.Link)
		}
		changed[i].Values = maps.Clone(part.Values)
		for name, value := range part.Values {
			changed[i].Values[name] = value.withKeys(replace)
		}
	}
	return changed
}
