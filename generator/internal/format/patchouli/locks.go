package patchouli

import (
	"maps"
	"slices"
	"strings"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/rule"
)

// advancementID is the fact that an advancement is done. It is "" for none.
func advancementID(written string) string {
	if written = strings.ToLower(strings.TrimSpace(written)); written == "" {
		return ""
	}
	return qualified(written, "minecraft")
}

func (e *entry) lock() string { return advancementID(e.Get("advancement").Scalar()) }

// anyOf holds once one of the advancements is done, and always if "" is among them.
func anyOf(advancements ...string) rule.Condition {
	if slices.Contains(advancements, "") {
		return rule.Always()
	}
	return rule.Any(facts(advancements)...)
}

func facts(advancements []string) (all []rule.Condition) {
	for _, id := range advancements {
		all = append(all, rule.Fact(id))
	}
	return all
}

// addLocks writes the game's rules: an advancement locks an entry, and a category is locked while all in it is.
func (m *manual) addLocks(entries []*entry) {
	opened := m.categoryLocks(entries)
	// A secret category is absent while it is locked, with all that lies in it. One within it can only open later.
	isListed := func(c *category) rule.Condition {
		for ; c != nil; c = c.parent {
			if truth(c.Get("secret"), false) {
				return opened[c]
			}
		}
		return rule.Always()
	}
	for _, c := range m.categories {
		c.spec.Rules = &rule.Set{Visible: isListed(c), Named: opened[c]}
	}
	for _, e := range entries {
		spec, open := e.spec, anyOf(e.lock())
		spec.Rules = rule.Set{Visible: isListed(e.category), Named: open, Readable: open, Ready: open}
		if e.lock() != "" {
			spec.UnlockedBy = []string{e.lock()}
		}
		if truth(e.Get("secret"), false) {
			spec.Rules.Visible, spec.Marks = open, spec.Marks|book.Optional
		}
		spec.CompletedBy, spec.Tickable = m.goals(e)
		goals := facts(spec.CompletedBy)
		if spec.Tickable {
			goals = append(goals, rule.Marked(spec.FullID()))
		}
		if spec.Rules.Done = rule.All(append(goals, open)...); len(goals) == 0 {
			spec.Marks |= book.Goalless
		}
	}
}

func (m *manual) categoryLocks(entries []*entry) map[*category]rule.Condition {
	openers, isFilled := map[*category]map[string]bool{}, map[*category]bool{}
	for _, c := range m.categories {
		openers[c], isFilled[c.parent] = map[string]bool{}, true
	}
	opens := func(c *category, advancement string) {
		for ; c != nil && !openers[c][advancement]; c = c.parent {
			openers[c][advancement] = true
		}
	}
	for _, e := range entries {
		opens(e.category, e.lock())
		isFilled[e.category] = true
	}
	for _, c := range m.categories {
		if !isFilled[c] {
			opens(c, "")
		}
	}
	opened := map[*category]rule.Condition{}
	for c, advancements := range openers {
		opened[c] = anyOf(slices.Sorted(maps.Keys(advancements))...)
	}
	return opened
}

// goals returns the advancements that an entry waits for, and whether it has a quest that the player ticks.
func (m *manual) goals(e *entry) (advancements []string, isTicked bool) {
	advancements = []string{advancementID(e.Get("turnin").Scalar())}
	for _, page := range e.Get("pages").Items() {
		if typeOf(page) == "quest" && m.exists(page) {
			trigger := advancementID(page.Get("trigger").Scalar())
			advancements, isTicked = append(advancements, trigger), isTicked || trigger == ""
		}
	}
	slices.Sort(advancements)
	return slices.DeleteFunc(slices.Compact(advancements), func(id string) bool { return id == "" }), isTicked
}
