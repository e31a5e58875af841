package betterquesting

import "packbook/generator/internal/model/rule"

// rulesOf compiles the game's rules for a quest. It has no silhouettes, so Named stands for "drawn, if its line is open".
func (b *questBook) rulesOf(n *node, listed map[*chapter]rule.Condition) rule.Set {
	isReady, isDone := rule.Is(n.entryID, rule.Ready), rule.Is(n.entryID, rule.Done)
	least, most := n.logic.bounds(len(n.needs))
	done := n.eachNeed(rule.Done)
	rules := rule.Set{Ready: rule.Between(least, most, done...), Done: rule.Marked(n.entryID), Named: b.drawn(n, isReady, isDone)}
	if n.completesItself() {
		rules.Done = rule.Any(rules.Done, isReady)
	}
	if !b.viewMode {
		rules.Readable = rule.Any(isReady, isDone)
	}
	attainable := n.eachNeed(rule.Possible)
	for i := range attainable {
		attainable[i] = rule.Any(attainable[i], done[i])
	}
	rules.Possible = rule.All(rule.Between(0, most, done...), rule.AtLeast(least, attainable...))

	if n.home == nil {
		rules.Visible, rules.Named = isDone, rule.Any(rules.Named, isDone)
		return rules
	}
	var lines []rule.Condition
	for _, p := range n.places {
		lines = append(lines, listed[p.chapter])
	}
	rules.Visible = rule.All(rule.Is(n.entryID, rule.Named), rule.Any(lines...))
	return rules
}

func (n *node) eachNeed(aspect rule.Aspect) []rule.Condition {
	conditions := make([]rule.Condition, len(n.needs))
	for i, needed := range n.needs {
		conditions[i] = rule.Is(needed.entryID, aspect)
	}
	return conditions
}

// completesItself reports whether the quest is done as soon as it is unlocked. Optional tasks always count as done.
func (q *quest) completesItself() bool {
	done := 0
	for _, task := range q.tasks {
		if task.Optional {
			done++
		}
	}
	least, most := q.taskLogic.bounds(len(q.tasks))
	return least <= done && done <= most
}

func (b *questBook) drawn(n *node, isReady, isDone rule.Condition) rule.Condition {
	switch b.visibilityOf(n) {
	case always:
		return rule.Always()
	case hidden:
		return rule.Never()
	case whenCompleted:
		return isDone
	case whenUnlocked, secret:
		return rule.Any(isDone, isReady)
	case chain:
		var drawn []rule.Condition
		for _, needed := range n.needs {
			if b.visibilityOf(needed.node) != hidden {
				drawn = append(drawn, rule.Is(needed.entryID, rule.Named))
			}
		}
		return rule.AtLeast(min(len(n.needs), 1), drawn...)
	default:
		return rule.Any(isDone, isReady, rule.All(n.eachNeed(rule.Ready)...))
	}
}

// listed holds while a line is in the game's list.
func (b *questBook) listed(c *chapter) rule.Condition {
	switch {
	case c.visibility == hidden:
		return rule.Never()
	case c.visibility == whenCompleted:
		return c.anyMember(rule.Done)
	case c.visibility == whenUnlocked && (!c.hasLongID || !b.listsLockedLines):
		return c.anyMember(rule.Ready)
	}
	return rule.Always()
}

func (c *chapter) anyMember(aspect rule.Aspect) rule.Condition {
	conditions := make([]rule.Condition, len(c.nodes))
	for i, n := range c.nodes {
		conditions[i] = rule.Is(n.entryID, aspect)
	}
	return rule.Any(conditions...)
}
