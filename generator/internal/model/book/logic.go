package book

import (
	"slices"

	"packbook/generator/internal/model/rule"
)

// Logic is an edition's rules, compiled.
type Logic struct {
	Circuit rule.Circuit
	// The signals of each aspect, by Index.
	Entries, Categories [][rule.Aspects]rule.Signal
}

// ruleSource numbers the entries by their Index, and the unfinished ones after them.
type ruleSource struct {
	specs    []*EntrySpec
	numbers  map[string]int
	finished int // how many are in the edition at all
}

// hasSameRules reports whether two editions have the same entries and categories, each at the same Index. Most do.
func hasSameRules(a, b *Edition) bool {
	return slices.EqualFunc(a.AllEntries(), b.AllEntries(), func(a, b *Entry) bool { return a.EntrySpec == b.EntrySpec }) &&
		slices.EqualFunc(a.Categories, b.Categories, func(a, b *Category) bool { return a.CategorySpec == b.CategorySpec })
}

func compile(edition *Edition, unfinished []*EntrySpec) *Logic {
	source := &ruleSource{numbers: make(map[string]int, len(edition.Entries))}
	for i, entry := range edition.AllEntries() {
		source.specs, source.numbers[entry.ID] = append(source.specs, entry.EntrySpec), i
	}
	source.finished = len(source.specs)
	for _, spec := range unfinished {
		source.specs, source.numbers[spec.FullID()] = append(source.specs, spec), len(source.specs)
	}

	compiler := rule.NewCompiler(source, len(source.specs))
	logic := &Logic{Entries: make([][rule.Aspects]rule.Signal, source.finished), Categories: make([][rule.Aspects]rule.Signal, len(edition.Categories))}
	for i := range logic.Entries {
		for aspect := range rule.Aspect(rule.Aspects) {
			logic.Entries[i][aspect] = compiler.Aspect(i, aspect)
		}
	}
	for i, category := range edition.Categories {
		rules := category.rules()
		for aspect := range rule.Aspect(rule.Aspects) {
			logic.Categories[i][aspect] = compiler.Compile(*rules.Of(aspect))
		}
	}
	logic.Circuit = compiler.Circuit
	return logic
}

func (s *ruleSource) Number(id string) (int, bool) {
	number, found := s.numbers[id]
	return number, found
}

func (s *ruleSource) Condition(entry int, aspect rule.Aspect) rule.Condition {
	spec := s.specs[entry]
	switch {
	case entry >= s.finished:
		return s.passThrough(spec, aspect)
	case spec.Hidden && aspect < rule.Done:
		return rule.Is(spec.FullID(), rule.Done)
	}
	return *spec.Rules.Of(aspect)
}

// passThrough stands in for an unfinished entry: whatever is asked of it is asked of those before it.
func (s *ruleSource) passThrough(spec *EntrySpec, aspect rule.Aspect) rule.Condition {
	var needed, oneOf []rule.Condition
	for _, link := range spec.After {
		if _, isWritten := s.numbers[link.ID]; isWritten && link.Kind == Needed {
			needed = append(needed, rule.Is(link.ID, aspect))
		} else if isWritten && link.Kind == OneOf {
			oneOf = append(oneOf, rule.Is(link.ID, aspect))
		}
	}
	return rule.All(append(needed, rule.AtLeast(min(len(oneOf), max(spec.Quota.Least, 1)), oneOf...))...)
}

func (c *Category) rules() *rule.Set {
	if c.Rules != nil {
		return c.Rules
	}
	visible, named := make([]rule.Condition, 0, len(c.Listed)), make([]rule.Condition, 0, len(c.Listed))
	for _, entry := range c.Listed {
		isVisible := rule.Is(entry.ID, rule.Visible)
		visible, named = append(visible, isVisible), append(named, rule.All(isVisible, rule.Is(entry.ID, rule.Named)))
	}
	for _, child := range c.Children {
		rules := child.rules()
		visible, named = append(visible, rules.Visible), append(named, rule.All(rules.Visible, rules.Named, rules.Readable))
	}
	return &rule.Set{Visible: rule.Any(visible...), Named: rule.Any(named...)}
}
