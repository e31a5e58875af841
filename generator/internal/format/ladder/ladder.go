// Package ladder holds the rules of books in which a player sees a little way ahead: an entry is one
// state below the weakest of those that it needs. Such a book cannot have a loop.
package ladder

import (
	"fmt"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/rule"
)

// longestLoopListed keeps the message about a huge loop readable.
const longestLoopListed = 12

// Apply gives every entry its rules, from its links. An entry with given Stages is done as soon as it is reached.
func Apply(draft *book.Draft) {
	opened := map[string]rule.Condition{}
	for _, category := range draft.Categories {
		if len(category.OpenedBy) > 0 {
			opened[category.ID] = rule.Any(each(nil, category.OpenedBy, rule.Done)...)
		}
	}
	for _, entry := range draft.Entries {
		var isOpen []rule.Condition
		if condition, isGated := opened[entry.CategoryID]; isGated {
			isOpen = []rule.Condition{condition}
		}
		rules := &entry.Rules
		rules.Visible = rule.All(each(isOpen, entry.After, rule.Named)...)
		rules.Named = rule.All(each(isOpen, entry.After, rule.Ready)...)
		rules.Ready = rule.All(each(isOpen, entry.After, rule.Done)...)
		rules.Readable, rules.Done = rules.Ready, rules.Ready
		if entry.Stages == nil || entry.Stages.Given == 0 {
			rules.Done = rule.All(rules.Ready, rule.Marked(entry.FullID()))
		}
	}
}

func each(first []rule.Condition, links []book.Dependency, aspect rule.Aspect) []rule.Condition {
	all := append(make([]rule.Condition, 0, len(first)+len(links)), first...)
	for _, link := range links {
		all = append(all, rule.Is(link.ID, aspect))
	}
	return all
}

// Loops returns an error for each loop that does not lie in what is unfinished.
func Loops(draft *book.Draft, unfinished []string) []diag.Diagnostic {
	var found []diag.Diagnostic
	for _, loop := range draft.Loops(unfinished) {
		hint := []string{"remove one of these dependencies:"}
		for _, step := range loop[:min(len(loop), longestLoopListed)] {
			hint = append(hint, fmt.Sprintf("%s:%d: %s needs %s", step.Link.At.File, step.Link.At.Line, step.From.FullID(), step.Link.ID))
		}
		if len(loop) > longestLoopListed {
			hint = append(hint, fmt.Sprintf("and %d more", len(loop)-longestLoopListed))
		}
		found = append(found, diag.Errorf(loop[0].Link.At, "dependency-loop", "%s depends on itself, so it can never be reached", diag.Quote(loop[0].From.FullID())).
			WithHint(strings.Join(hint, "\n")))
	}
	return found
}

// Finish is what a reader does last: it applies the rules, and reports loops.
func Finish(draft *book.Draft, unfinished []string, report *diag.Report) *book.Draft {
	Apply(draft)
	report.Add(Loops(draft, unfinished)...)
	return draft
}
