package ftbquests

import (
	"cmp"
	"slices"
	"strings"

	"packbook/generator/internal/model/book"
	"packbook/generator/internal/model/rule"
)

// A save holds these facts of quests, tasks and chapters alike. A quest is also ticked when it is done.
func doneFact(of id) string    { return "done:" + of.String() }
func startedFact(of id) string { return "started:" + of.String() }

func (c *chapter) isInvisible() bool { return c.flag("always_invisible") }

func (q *quest) isRepeatable() bool {
	return q.flagOr("can_repeat", q.chapter.flag("default_repeatable_quest"))
}

// isOptional reports whether its chapter can be completed without it.
func (q *quest) isOptional() bool { return q.flag("optional") || q.isRepeatable() }

// required is how many of its dependencies must hold. It may be more than there are.
func (q *quest) required() int {
	const most = 1 << 30
	switch least := q.whole("min_required_dependencies"); {
	case len(q.needs) == 0:
		return 0
	case least > 0:
		return int(min(least, most))
	case strings.HasPrefix(q.text("dependency_requirement"), "one_"):
		return 1
	}
	return len(q.needs)
}

func (q *quest) needsOnlyAStart() bool {
	return strings.HasSuffix(q.text("dependency_requirement"), "_started")
}

// mostDependents is how many of the quests that depend on it can be completed, or 0 if all can.
func (q *quest) mostDependents() int {
	if most := q.whole("max_completable_dependents"); most > 0 && most < int64(len(q.dependents)) {
		return int(most)
	}
	return 0
}

func (p *pack) isFlexible(q *quest) bool {
	const mode = "progression_mode"
	return cmp.Or(q.setting(mode), q.chapter.setting(mode), p.setting(mode)) == "flexible"
}

func (p *pack) rulesOf(q *quest) rule.Set {
	met, possible := q.atLeast(q.required(), isDone), rule.Is(q.entry, rule.Possible)
	if q.needsOnlyAStart() {
		met = q.atLeast(q.required(), isStarted)
	}
	rules := rule.Set{Ready: rule.All(met, possible), Done: rule.Marked(q.entry)}
	rules.Possible = rule.Any(rule.Marked(q.entry), q.atLeast(min(q.required(), len(q.needs)), isStillOpen))
	if len(q.tasks) == 0 {
		rules.Done = rule.Any(rules.Done, rule.Is(q.entry, rule.Ready))
	}
	if q.flagOr("hide_details_until_startable", q.chapter.flag("hide_quest_details_until_startable")) {
		startable := rule.Is(q.entry, rule.Ready)
		if p.isFlexible(q) {
			startable = possible
		}
		rules.Readable = rule.Any(startable, rule.Is(q.entry, rule.Done))
	}
	visible := []rule.Condition{q.visibleByDependencies(met), q.uncovered()}
	if p.flag("hide_excluded_quests") {
		visible = append(visible, possible)
	}
	rules.Visible = rule.All(visible...)
	return rules
}

func (q *quest) atLeast(n int, test func(dependency) rule.Condition) rule.Condition {
	each := make([]rule.Condition, len(q.needs))
	for i, need := range q.needs {
		each[i] = test(need)
	}
	return rule.AtLeast(n, each...)
}

func (q *quest) visibleByDependencies(met rule.Condition) rule.Condition {
	switch {
	case len(q.needs) == 0:
		return rule.Always()
	case q.flag("hide") || q.flagOr("hide_until_deps_complete", q.flagOr("hide", q.chapter.flag("hide_quest_until_deps_complete"))):
		return met
	case q.flagOr("hide_until_deps_visible", q.chapter.flag("hide_quest_until_deps_visible")):
		return q.atLeast(q.required(), isVisible)
	}
	return q.atLeast(1, isVisible)
}

// uncovered holds once a quest is no longer kept invisible.
func (q *quest) uncovered() rule.Condition {
	if !q.flag("invisible") {
		return rule.Always()
	}
	done, enough := rule.Is(q.entry, rule.Done), q.whole("invisible_until_tasks")
	if enough <= 0 || enough > int64(len(q.tasks)) {
		return done
	}
	var tasks []rule.Condition
	for _, t := range q.tasks {
		tasks = append(tasks, rule.Fact(doneFact(t.id)))
	}
	return rule.Any(done, rule.AtLeast(int(enough), tasks...))
}

func isDone(d dependency) rule.Condition {
	switch on := d.on.(type) {
	case *quest:
		return rule.Is(on.entry, rule.Done)
	case *task:
		withQuest := rule.Is(on.quest.entry, rule.Done)
		if on.isOptional() { // the game's save says whether it was done; a tick has to stand for all of the quest
			withQuest = rule.All(withQuest, rule.Not(rule.Fact(doneFact(on.quest.id))))
		}
		return rule.Any(rule.Fact(doneFact(on.id)), withQuest)
	}
	all := d.quests()
	needed := slices.DeleteFunc(slices.Clone(all), (*quest).isOptional)
	return rule.Any(rule.Fact(doneFact(d.on.key())), rule.All(rule.All(each(needed, rule.Done)...), rule.Any(each(all, rule.Done)...)))
}

func isStarted(d dependency) rule.Condition {
	begun := []rule.Condition{isDone(d), rule.Fact(startedFact(d.on.key()))}
	if d.quest() == nil {
		begun = append(begun, each(d.quests(), rule.Done)...)
	}
	return rule.Any(begun...)
}

func isVisible(d dependency) rule.Condition {
	switch on := d.on.(type) {
	case *quest:
		return rule.Is(on.entry, rule.Visible)
	case *task:
		return rule.Always()
	}
	return rule.Any(each(slices.DeleteFunc(slices.Clone(d.quests()), func(q *quest) bool { return q.chapter.isInvisible() }), rule.Visible)...)
}

// isStillOpen holds unless a dependency is ruled out, or enough of its other dependents were chosen.
func isStillOpen(d dependency) rule.Condition {
	on, isQuest := d.on.(*quest)
	if !isQuest {
		return rule.Always()
	}
	possible := rule.Is(on.entry, rule.Possible)
	if on.branches == nil {
		return possible
	}
	return rule.All(possible, rule.Not(rule.AtLeast(on.mostDependents(), on.branches...)))
}

func each(quests []*quest, aspect rule.Aspect) []rule.Condition {
	all := make([]rule.Condition, len(quests))
	for i, q := range quests {
		all[i] = rule.Is(q.entry, aspect)
	}
	return all
}

// links are the quests that a quest's page lists, and that its lines lead from.
func (q *quest) links() (links []book.Dependency, quota book.Quota) {
	kind, seen := book.Needed, map[*quest]bool{q: true}
	if q.required() < len(q.needs) {
		kind, quota.Least = book.OneOf, q.required()
	}
	var fork *quest
	for _, need := range q.needs {
		on := need.quest()
		if on == nil || seen[on] {
			continue
		}
		seen[on], links = true, append(links, book.Dependency{ID: on.entry, Kind: kind, Line: q.lineFrom(on), Started: q.needsOnlyAStart()})
		if fork == nil && kind == book.Needed && need.on == identified(on) && on.branches != nil {
			fork = on
		}
	}
	if fork != nil { // a quota counts one set of rivals; the rules know them all
		quota.Tolerated = fork.mostDependents() - 1
		for _, rival := range fork.dependents {
			if !seen[rival] {
				links = append(links, book.Dependency{ID: rival.entry, Kind: book.Excluding, Line: book.NotDrawn})
			}
		}
	}
	return links, quota
}
