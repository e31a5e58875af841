package progress

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/item"
	"packbook/generator/internal/model/rule"
)

// BrowserRules is all that masking needs in the browser before the first paint, and no more.
// themes/default/js/lib/rules.js has the same types.
type BrowserRules struct {
	Categories []categoryRule `json:"categories"`
	Entries    []entryRule    `json:"entries"`
	// Gates are an entry's index for its mark, a fact, or how many inputs are needed and then those.
	// Signals are written as differences, which are small, and so pack well: an input from its own gate's.
	Gates []any `json:"gates,omitempty"`
	// When has the aspects of every entry and then of every category: a constant, or the difference from the last signal.
	When        []any    `json:"when,omitempty"`
	StartItems  []string `json:"startItems,omitempty"`
	StartTicks  []string `json:"startTicks,omitempty"`
	StartFacts  []string `json:"startFacts,omitempty"`
	Choices     []string `json:"choices,omitempty"`
	SaveScripts []string `json:"saveScripts,omitempty"`
	HasFacts    bool     `json:"hasFacts,omitempty"`
}

type categoryRule struct {
	ID       string `json:"id"`
	Tutorial bool   `json:"tutorial,omitempty"`
	Order    int    `json:"order,omitempty"`
	Openers  []int  `json:"openers,omitempty"`
	Levels   []int  `json:"levels,omitempty"`

	State     string `json:"state,omitempty"`
	Completed int    `json:"completed,omitempty"`
	Total     int    `json:"total,omitempty"`
	Greyed    bool   `json:"greyed,omitempty"`
}

type entryRule struct {
	ID          string       `json:"id"`
	Key         any          `json:"key,omitempty"` // 1 where it is the id's second part
	Category    *int         `json:"in,omitempty"`  // none for an internal entry
	Also        []int        `json:"also,omitempty"`
	After       []int        `json:"after,omitempty"`
	Kinds       string       `json:"kinds,omitempty"` // a digit for each link, unless all are needed
	Levels      []int        `json:"levels,omitempty"`
	Least       int          `json:"least,omitempty"`
	Items       []string     `json:"items,omitempty"`
	Tickable    bool         `json:"tickable,omitempty"`
	CompletedBy []string     `json:"completedBy,omitempty"`
	UnlockedBy  []string     `json:"unlockedBy,omitempty"`
	Marks       book.Marks   `json:"marks,omitempty"`
	Stages      *book.Stages `json:"stages,omitempty"`
	Order       int          `json:"order,omitempty"`

	State    string `json:"state,omitempty"`
	Readable bool   `json:"readable,omitempty"`
}

// PlayableRules are those of a whole book, for a reader whose progress begins at start.
func PlayableRules(b *book.Book, edition *book.Edition, start Save) BrowserRules {
	rules, logic := structure(edition), edition.Logic()
	rules.Choices, rules.SaveScripts, rules.HasFacts = b.Choices, b.SaveScripts, len(edition.Facts) > 0
	rules.StartItems, rules.StartFacts = specStrings(start.Items), slices.Sorted(maps.Keys(start.Facts))
	rules.StartTicks = slices.Sorted(maps.Keys(start.TickedKeys(edition.AllEntries())))

	rules.Gates = make([]any, len(logic.Circuit))
	for i, gate := range logic.Circuit {
		rules.Gates[i] = writtenGate(gate, rule.Signal(2*i))
	}
	last := rule.True
	rules.When = make([]any, 0, rule.Aspects*(len(logic.Entries)+len(logic.Categories)))
	for _, aspects := range slices.Concat(logic.Entries, logic.Categories) {
		for _, signal := range aspects {
			if signal <= rule.False {
				rules.When = append(rules.When, signal == rule.True)
			} else {
				rules.When, last = append(rules.When, signal-last), signal
			}
		}
	}
	return rules
}

func writtenGate(gate rule.Gate, own rule.Signal) any {
	switch gate.Test {
	case rule.TestsMark:
		return gate.Entry
	case rule.TestsFact:
		return gate.Fact
	}
	written := append(make([]int, 0, 1+len(gate.Inputs)), gate.Least)
	for _, input := range gate.Inputs {
		written = append(written, int(own-input))
	}
	return written
}

// FixedRules are those of a masked book. It cannot be played, so it carries its states.
func FixedRules(edition *book.Edition, states *Snapshot) BrowserRules {
	rules := structure(edition)
	for i, tally := range states.categories {
		written := &rules.Categories[i]
		written.State, written.Completed, written.Total, written.Greyed = tally.State.String(), tally.Completed, tally.Total, tally.Greyed
	}
	for i, standing := range states.entries {
		rules.Entries[i].State, rules.Entries[i].Readable = standing.State.String(), standing.Readable
	}
	return rules
}

func structure(edition *book.Edition) BrowserRules {
	entries := edition.AllEntries()
	rules := BrowserRules{Categories: make([]categoryRule, len(edition.Categories)), Entries: make([]entryRule, len(entries))}
	for i, entry := range entries {
		rules.Entries[i] = writtenEntry(entry)
	}
	for i, category := range edition.Categories {
		written := &rules.Categories[i]
		*written = categoryRule{ID: category.ID, Tutorial: category.Tutorial, Order: category.Order}
		written.Openers, _, written.Levels = writtenLinks(category.Openers)
		for _, placed := range category.Listed {
			if entry := &rules.Entries[placed.Index]; placed.Category == category {
				entry.Category = &category.Index
			} else {
				entry.Also = append(entry.Also, i)
			}
		}
	}
	return rules
}

func writtenEntry(entry *book.Entry) entryRule {
	written := entryRule{
		ID: entry.ID, Least: entry.Quota.Least, Items: specStrings(entry.Items), Tickable: entry.Tickable,
		CompletedBy: entry.CompletedBy, UnlockedBy: entry.UnlockedBy, Marks: entry.Marks, Stages: entry.Stages, Order: entry.Order,
	}
	written.After, written.Kinds, written.Levels = writtenLinks(slices.Concat(entry.Requires, entry.Behind))
	if _, name, _ := strings.Cut(entry.ID, "."); entry.StableKey == name && name != "" {
		written.Key = 1
	} else if entry.StableKey != "" {
		written.Key = entry.StableKey
	}
	return written
}

func writtenLinks(links []book.Requirement) (targets []int, kinds string, levels []int) {
	for _, link := range links {
		targets = append(targets, link.Index)
	}
	if slices.ContainsFunc(links, func(r book.Requirement) bool { return r.Link.Kind != book.Needed || r.Link.Level > 0 }) {
		for _, link := range links {
			kinds, levels = kinds+strconv.Itoa(int(link.Link.Kind)), append(levels, link.Link.Level)
		}
	}
	if !slices.ContainsFunc(levels, func(level int) bool { return level > 0 }) {
		levels = nil
	}
	return targets, kinds, levels
}

func specStrings(specs []item.Spec) []string {
	var written []string
	for _, spec := range specs {
		written = append(written, spec.String())
	}
	return written
}
