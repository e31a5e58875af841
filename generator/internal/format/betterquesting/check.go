package betterquesting

import (
	"slices"
	"strings"

	"packbook/generator/internal/base/diag"
	"packbook/generator/internal/model/text"
)

// longestLoopNamed keeps the message about a huge loop readable.
const longestLoopNamed = 8

// check reports what the site cannot show, and what no player can reach.
func (b *questBook) check(w *wording, report *diag.Report) {
	title := func(n *node) string {
		return diag.Quote(text.Strip(w.title(n.face, questKeys, w.original))) + " (" + n.id.String() + ")"
	}
	for _, n := range b.published {
		for _, link := range n.dangling {
			report.Add(diag.Warnf(link.at, "unknown-dependency", "the quest %s needs quest %s, which does not exist", title(n), link.id).
				WithHint("the site drops the link; the game counts it, and it is never done"))
		}
		for _, d := range slices.Concat(n.tasks, n.rewards) {
			if d.unknown != "" {
				report.Add(diag.Warnf(d.at, "unknown-type", "the quest %s has a task or reward of the type %s, which is shown by that id alone", title(n), diag.Quote(d.unknown)))
			}
		}
	}

	completable := b.completable()
	visited := map[*node]bool{}
	for _, n := range b.published {
		if completable[n] {
			continue
		}
		cause := "it needs a quest that does not exist"
		if blocker := n.blocker(completable); blocker != nil {
			cause = "it needs " + title(blocker) + ", which can never be completed"
		}
		report.Add(diag.Gamef(n.at, "never-unlocked", "the quest %s can never be unlocked: %s", title(n), cause))

		if loop := n.loopBehind(completable, visited); loop != nil {
			var names []string
			for _, member := range loop[:min(len(loop), longestLoopNamed)] {
				names = append(names, title(member))
			}
			report.Add(diag.Warnf(loop[0].at, "dependency-loop", "the quest %s depends on itself, and there is no way into that loop", names[0]).
				WithHint(strings.Join(names, " needs ") + pick(len(loop) > len(names), " needs …", " needs "+names[0])))
		}
	}
}

// completable finds the quests that some way of playing completes, be it only by another's reward.
func (b *questBook) completable() map[*node]bool {
	completable := map[*node]bool{}
	lacking, followers := map[*node]int{}, map[*node][]*node{}
	var queue []*node
	complete := func(n *node) {
		if n != nil && !completable[n] {
			completable[n], queue = true, append(queue, n)
		}
	}
	for _, n := range b.nodes {
		for _, needed := range n.needs {
			followers[needed.node] = append(followers[needed.node], n)
		}
		if lacking[n], _ = n.logic.bounds(len(n.needs) + len(n.dangling)); lacking[n] == 0 {
			complete(n)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, reward := range queue[0].rewards {
			if reward.quest != nil {
				complete(b.byID[*reward.quest])
			}
		}
		for _, next := range followers[queue[0]] {
			if lacking[next]--; lacking[next] == 0 {
				complete(next)
			}
		}
	}
	return completable
}

// blocker is a prerequisite that can never be completed, or nil.
func (n *node) blocker(completable map[*node]bool) *node {
	for _, needed := range n.needs {
		if !completable[needed.node] {
			return needed.node
		}
	}
	return nil
}

// loopBehind follows blockers, and returns the loop that they run into unless an earlier call has found it.
func (n *node) loopBehind(completable, visited map[*node]bool) []*node {
	var way []*node
	for ; n != nil && !visited[n]; n = n.blocker(completable) {
		visited[n], way = true, append(way, n)
	}
	if start := slices.Index(way, n); start >= 0 {
		return way[start:]
	}
	return nil
}
