package versions

import (
	"strconv"
	"strings"

	"packbook/generator/internal/base/locale"
	"packbook/generator/internal/model/history"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/text"
	"packbook/generator/internal/project/load"
	"packbook/generator/internal/site/theme"
)

// Speller writes recorded text as plain words, for the terminal.
type Speller struct {
	project *load.Project
	locale  locale.Code
	strings theme.Strings
	pages   map[history.Key]*history.Page
}

// NewSpeller names pages as the last of the releases that has them does.
func NewSpeller(p *load.Project, releases ...*history.Release) Speller {
	code := releases[len(releases)-1].Locale
	s := Speller{p, code, p.Theme().Locale(code).Strings, map[history.Key]*history.Page{}}
	for _, release := range releases {
		for _, page := range release.Pages {
			s.pages[page.Key] = page
		}
	}
	return s
}

// Line spells a line.
func (s Speller) Line(line history.Line) string {
	return text.Strip(line.Spell(s.part, func(key string) string { return s.strings[key] }))
}

// Title names a page.
func (s Speller) Title(key history.Key) string {
	if page := s.pages[key]; page != nil {
		// A title that links to a page could lead back to this one.
		return Speller{s.project, s.locale, s.strings, nil}.Line(page.Label())
	}
	return "???"
}

func (s Speller) part(part history.Part) string {
	if part.Link != "" {
		return s.Title(part.Link)
	}
	ingredient := part.Ingredient()
	name, amount := s.name(ingredient), strconv.FormatInt(ingredient.Amount, 10)
	switch {
	case ingredient.Kind == item.Fluid && ingredient.Amount > 0:
		return s.strings.Fill("fluid_amount", "count", amount, "name", name)
	case ingredient.Amount > 1:
		return s.strings.Fill("item_amount", "count", amount, "name", name)
	}
	return name
}

func (s Speller) name(ingredient item.Ingredient) string {
	switch ingredient.Kind {
	case item.Item, item.Fluid:
		return s.project.Icons.Name(ingredient.Stack.First(), s.locale)
	case item.Choice:
		var names []string
		for _, option := range ingredient.Options {
			names = append(names, s.name(option))
		}
		return s.strings.Fill("any_of", "names", strings.Join(names, ", "))
	case item.Matching:
		return s.strings["any_matching"]
	default:
		return s.strings.Fill("any_named", "name", ingredient.Name)
	}
}

// marked spells the changed words as "a [-tree-]{+shrub+}", as Git does.
func (s Speller) marked(field history.Field) string {
	var all strings.Builder
	for _, run := range field.Words() {
		marks := [...][2]string{history.Removed: {"[-", "-]"}, history.Added: {"{+", "+}"}}[run.Fate]
		all.WriteString(marks[0] + strings.ReplaceAll(s.Line(run.Line), "\n", " ") + marks[1])
	}
	return strings.TrimSpace(all.String())
}
